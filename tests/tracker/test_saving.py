"""Nothing that the kernel knows of a combatant is lost in saving it, or in copying it."""

import pytest

from makers import CATALOG, beast, character, lineup
from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.log import FantasyLog
from wildshift.kernel.fantasy.profile import BodyPart, Wound
from wildshift.kernel.referee import Referee
from wildshift.kernel.supers.log import SupersLog
from wildshift.rules.fight import CombatantState, FightClock
from wildshift.tracker.narration.battles import narrated_battle
from wildshift.tracker.narration.fantasy import FantasyNarrator
from wildshift.tracker.narration.supers import SupersNarrator
from wildshift.tracker.saving import restore, saved_combatant

FIXED = {"line_number", "place", "side", "hero", "back_rank", "caster", "is_best_talker"}
FIXED |= {"foe_immunities", "aims_at_random", "can_pool", "shield_points", "sweeps"}
FIXED |= {"has_circumstances", "faces_a_gaze", "summoned", "least_attack", "least_defence"}
FIXED |= {"is_narrated", "can_evade"}
WORKED_OUT = {"in_melee", "standing", "fallen", "invulnerable", "flying"}
FOR_ONE_STEP = {"initiative", "saved", "fumbled", "harm_done"}
FOR_ONE_STEP |= {"routine_target", "last_hit", "hits", "last_harms", "last_dice"}
FOR_FORECASTS_ONLY = {"dropped", "wounded", "maimed", "spent", "items_used", "has_old_wound"}
FOR_FORECASTS_ONLY |= {"idle_spells"}
LINEUPS = [
    lineup(character("cleric", 3, shield=True, spells=["bless"]), beast("sand-star")),
    lineup(CATALOG.find_document("villain/furor"), CATALOG.find_document("villain/striker")),
]


def fresh(fight):
    return narrated_battle(fight, Referee())[0]


def numbers_of(one):
    """Every number and flag that can change. A new one is found without being listed here."""
    names = set(dir(one)) - FIXED - WORKED_OUT - FOR_ONE_STEP
    return {name: getattr(one, name) for name in names if isinstance(getattr(one, name), int)}


def with_everything_changed(fight):
    battle = fresh(fight)
    battle.set_up()
    one, foe = battle.everyone
    for value, (name, old) in enumerate(numbers_of(one).items(), start=2):
        setattr(one, name, True if isinstance(old, bool) else value)
    one.become(Status.HELD)
    if hasattr(one, "memory"):
        one.levels_lost = 2
        one.tested_by.append("Stench")
        one.held_by = one.pooling_on = foe
        one.grip = foe.profile.melee[0].grip
        one.wounds[BodyPart.HEAD] = Wound.INJURED
        one.affected_by.append("Bless")
        one.memory[0].spell = None
    return battle


def saved(battle):
    return {one.label: saved_combatant(one, CombatantState()) for one in battle.everyone}


@pytest.mark.parametrize("fight", LINEUPS)
def test_every_field_is_copied(fight):
    model, copy = with_everything_changed(fight), fresh(fight)
    copy.copy_from(model)
    assert numbers_of(copy.everyone[0]) == numbers_of(model.everyone[0])
    assert saved(copy) == saved(model)


@pytest.mark.parametrize("fight", LINEUPS)
def test_every_field_is_saved(fight):
    model, loaded = with_everything_changed(fight), fresh(fight)
    restore(FightClock(), saved(model), list(saved(model)), loaded)
    before, after = (numbers_of(battle.everyone[0]) for battle in (model, loaded))
    assert {name for name in before if before[name] != after[name]} <= FOR_FORECASTS_ONLY
    assert saved(loaded) == saved(model)


@pytest.mark.parametrize(
    ("log", "narrator"), [(FantasyLog, FantasyNarrator), (SupersLog, SupersNarrator)]
)
def test_every_event_is_put_into_words(log, narrator):
    events = [name for name in dir(log) if not name.startswith("_")]
    assert len(events) > 15
    assert [name for name in events if getattr(narrator, name) is getattr(log, name)] == []
