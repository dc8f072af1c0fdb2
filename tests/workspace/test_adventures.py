"""Adventures, prep rolls, and what a fight leaves on the party's sheets."""

import pytest
from msgspec.structs import replace

from arena import dummy
from makers import Loaded, beast, character, creature, many, within_error
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.forecast.adventure import forecast_adventure
from wildshift.forecast.encounter import forecast
from wildshift.rules import prep
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter, Member, Party
from wildshift.rules.fantasy.character import CurrentState
from wildshift.rules.table_rolls import roll_out
from wildshift.rules.tables import Table
from wildshift.rules.tactics import Tactics
from wildshift.tracker import aftermath, order, overrides
from wildshift.tracker.table_referee import TableReferee
from wildshift.tracker.tracker import Tracker
from wildshift.workspace.forecasts.adventure_reports import legs_grid, outlook
from wildshift.workspace.forecasts.lineups import find_playable, lineup_for, route_for
from wildshift.workspace.play.running import fight_award, finish_fight, rest_party, start_fight

CLASSIC = "ruleset/classic"
FIRST = Tactics(surprise=True)


def room(*foes, **fields):
    members = tuple(each if isinstance(each, Member) else Member(own=each) for each in foes)
    return Stop(own=Encounter(name="Room", foes=members, **fields))


def journey(workspace, party, *stops, runs=4_000, **fields):
    own = tuple(Member(own=each) for each in party)
    adventure = Adventure(name="Trip", own_party=own, stops=stops, **{"rules": CLASSIC, **fields})
    return forecast_adventure(route_for(workspace, adventure), runs, seed=1)


@pytest.mark.parametrize("preset", ["classic", "die-shift", "lone-hero"])
def test_an_adventure_of_one_encounter_is_that_encounters_forecast(workspace, preset):
    bridge = replace(find_playable(workspace, "The toll bridge"), rules=f"ruleset/{preset}")
    adventure = Adventure(name="Trip", party=bridge.party, stops=(Stop(own=bridge),))
    whole = forecast_adventure(route_for(workspace, adventure), 2_000, seed=5)
    alone = forecast(lineup_for(workspace, bridge), 2_000, seed=5)
    assert (whole.legs[0].fight, whole.end.reached) == (alone, alone.win)


@pytest.mark.parametrize(("rest", "left"), [((), 0), (("breather",), 0), (("night",), 1)])
def test_a_spell_spent_in_one_room_is_gone_in_the_next_until_a_nights_rest(workspace, rest, left):
    caster = character("magic-user", spells=["sleep"], hp=50)
    kobolds = room(
        many(2, beast("kobold", hp=2)), party_tactics=Tactics(surprise=True, style="sharp")
    )
    result = journey(workspace, [caster], kobolds, *(Stop(rest=each) for each in rest), kobolds)
    first, second = result.legs[0], result.legs[-1]
    assert (first.arrival.spells, first.fight.spells_spent) == (1, 1)
    assert (second.arrival.spells, second.fight.spells_spent) == (left, left)


def test_hit_points_carry_and_the_chances_multiply(workspace):
    """The trap does 3 on 11 or more, until it falls to a dart that can't miss."""
    trap = creature("Trap", hp=1, damage="3", attack=-1, morale=None)
    caster = character("magic-user", level=3, spells=["magic-missile"] * 2, hp=5)
    stop = room(trap, foe_tactics=FIRST)
    result = journey(workspace, [caster], stop, stop, runs=20_000)
    # It has surprise, and wins the next initiative half of the time.
    none, one, two = 3 / 8, 1 / 2, 1 / 8
    first, second = result.legs
    assert within_error(first.breaks, two, 20_000)
    assert second.arrival.hp == pytest.approx((5 * none + 2 * one) / (none + one), abs=0.05)
    assert within_error(second.breaks, none * two + one * (one + two), 20_000)
    assert result.end.reached == pytest.approx(1 - first.breaks - second.breaks)
    assert result.hardest is second


def test_the_dead_stay_dead_through_a_rest(workspace):
    corpse = replace(character(name="Corpse"), present=CurrentState(dead=True))
    stops = room(dummy(hp=1)), Stop(rest="night"), room(dummy(hp=1))
    result = journey(workspace, [character(hp=8), corpse], *stops, runs=50)
    assert (result.end.any_dead, result.end.standing, result.legs[2].fight.any_death) == (1, 1, 0)


def test_an_adventure_counts_new_deaths_only_and_retainers_apart(workspace):
    corpse = replace(character(name="Corpse"), present=CurrentState(dead=True))
    hireling = many(1, creature("Hireling", hp=1, damage=""), henchman=True)
    party = (Member(own=creature("Hero", hp=500, damage="99")), Member(own=corpse), hireling)
    thug = room(creature("Thug", hp=1, damage="2"))
    trip = Adventure(name="Trip", own_party=party, stops=(thug, thug), rules="ruleset/die-shift")
    result = forecast_adventure(route_for(workspace, trip), 2_000, seed=1)
    # Every blow lands. Each thug goes first half of the time, and then picks one of two.
    assert within_error(result.end.new_death, 1 - (3 / 4) ** 2, 2_000)
    assert (result.legs[0].arrival.new_death, result.end.pc_death) == (0, 0)
    grid = legs_grid(result)
    assert [row[grid.header.index("A PC dies")].text for row in grid.content] == ["0%", "0%", ""]
    assert "0% have lost a player character" in outlook(result)


def test_a_forecast_starts_from_today_or_from_full_health(workspace):
    hurt = replace(character(hp=8), present=CurrentState(damage=5))
    arrivals = [
        journey(workspace, [hurt], room(dummy(hp=1)), start=start, runs=10).legs[0].arrival.hp
        for start in ("present", "full")
    ]
    assert arrivals == [3, 8]


def test_a_night_heals_d3(workspace):
    hurt = replace(character(hp=8), present=CurrentState(damage=5))
    result = journey(workspace, [hurt], Stop(rest="night"), room(dummy(hp=1)), runs=20_000)
    assert within_error((result.legs[1].arrival.hp - 4) / 2, 0.5, 20_000)


def test_stops_that_are_done_are_left_out(workspace):
    stops = replace(room(beast("red-dragon")), done=True), room(dummy(hp=1))
    assert journey(workspace, [character()], *stops, runs=50).end.reached == 1
    with pytest.raises(WildshiftError, match="Every encounter is done"):
        journey(workspace, [character()], stops[0])


def test_the_sample_ends_with_a_mind_devil_and_survives_losing_its_parts(workspace):
    library, sample = workspace.library, find_playable(workspace, "The new abbot of Wick")
    assert sample.stops[-1].resolve(library).foes[0].entry == "creature/mind-devil"
    before = forecast_adventure(route_for(workspace, sample), 300, seed=1)
    workspace.purge([sample.party, *filter(None, (stop.encounter for stop in sample.stops))])
    orphan = find_playable(workspace, "The new abbot of Wick")
    assert forecast_adventure(route_for(workspace, orphan), 300, seed=1) == before


def test_prep_rolls_the_number_then_each_foes_hit_points_then_the_tables(workspace):
    lair = Encounter(name="Lair", foes=(Member(entry="creature/gnoll", appearing="1d4"),))
    dice = Loaded(2, 3, 4, 8, 1, 6, 6, 2, 5, 2)
    rolled = prep.roll_everything(lair, workspace.library, dice)
    assert (rolled.foes[0].count, rolled.foes[0].rolled_hp) == (2, (7, 9))
    assert (rolled.reaction, rolled.treasure) == ("Friendly: they offer help.", "700 sp")


@pytest.mark.parametrize("name", ["pockets", "lair", "hoard"])
def test_treasure_comes_fully_rolled(workspace, name):
    table, dice = workspace.library.get_document(f"table/treasure-{name}", Table), RandomRoller(1)
    found = " ".join(roll_out(table, workspace.library, dice) for _ in range(200))
    assert not any(mark in found for mark in ("[", "×", "*", "d6", "d4", "d3", "d8"))


@pytest.fixture
def fought(workspace):
    """A caster who has put a kobold worth 300 XP to sleep, and a henchman who took 3."""
    caster, porter, kobold = workspace.add(
        character("magic-user", spells=["sleep"], hp=4),
        character(hp=8),
        beast("kobold", hp=2, xp=300),
    )
    members = (Member(entry=caster), Member(entry=porter, henchman=True))
    (party,) = workspace.add(Party(name="Pair", members=members))
    encounter = Encounter(
        name="Den", party=party, foes=(Member(entry=kobold),), rules=CLASSIC, party_tactics=FIRST
    )
    fight_id = start_fight(workspace, encounter, RandomRoller(1), party)
    tracker = Tracker(workspace.library.find_document(fight_id), workspace.library)
    for step in (
        lambda live: overrides.hurt(live, "Fighter", 3),
        order.start_round,
        order.play_side,
    ):
        tracker.take("Step", step, TableReferee([], RandomRoller(1)))
    workspace.save(fight_id, tracker.fight)
    return fight_id, aftermath.results(tracker.look(), workspace.library), members, kobold


def today(workspace, members):
    sheets = (workspace.library.find_document(each.entry) for each in members)
    return [(each.xp, each.present.damage, each.memory) for each in sheets]


def test_finishing_applies_everything_ticked_as_one_undo_step(workspace, fought):
    fight_id, results, members, kobold = fought
    before = workspace.library.find_document(kobold)
    fight = workspace.library.find_document(fight_id)
    award = fight_award(workspace.library, fight, Tracker(fight, workspace.library).look())
    finish_fight(workspace, fight_id, results, aftermath.FANTASY_PARTS, award)
    assert today(workspace, members) == [(200, 0, (None,)), (100, 3, ())]
    assert workspace.library.find_document(kobold) == before
    assert workspace.library.find_entry(fight_id) is None
    workspace.history.undo()
    assert today(workspace, members) == [(0, 0, ("spell/sleep",)), (0, 0, ())]
    assert workspace.library.find_document(fight_id) == fight


def test_what_is_not_ticked_is_not_applied_and_a_rest_mends_the_party(workspace, fought):
    fight_id, results, members, _ = fought
    finish_fight(workspace, fight_id, results, ["Hit points", "Spent spells"])
    rest_party(workspace, members, 1, Loaded(2))
    assert today(workspace, members) == [(0, 0, ("spell/sleep",)), (0, 1, ())]
