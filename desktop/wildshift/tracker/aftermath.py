"""What a fight leaves the party with, for the GM to apply or not."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace

from wildshift.errors import WildshiftError
from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.lineup import AtZero
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.rules.awards import Recipient, recipient_for
from wildshift.rules.catalog import Catalog, is_shipped
from wildshift.rules.encounter import is_dead, xp_for
from wildshift.rules.fantasy.character import Character, Injury
from wildshift.rules.fantasy.character_builder import drained, with_slot, with_spells_back
from wildshift.rules.fantasy.dividing import together
from wildshift.rules.fantasy.goods import Goods
from wildshift.rules.fantasy.injuries import with_injury
from wildshift.rules.fantasy.outfit import belongings
from wildshift.rules.fantasy.supplies import Supply, supplies_of, without_supplies
from wildshift.rules.fight import Fight
from wildshift.rules.journal import FightRecord, FightResult
from wildshift.rules.supers.hero import Super
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.saving import supplies_used
from wildshift.tracker.scene_clocks import objective_results

MOST_POINTS = 99
FANTASY_PARTS = ("Hit points", "Spent spells", "Items used", "Injuries")
SUPERS_PARTS = ("Lost ranks", "Points and MAX", "Story Hooks")
_FALLEN = (Status.DOWN, Status.DEAD)
_RESULTS: dict[str | None, FightResult] = {"win": "won", "loss": "lost"}


@dataclass(frozen=True)
class Result:
    """What the fight leaves one member of the party who came from the library."""

    source: str
    label: str
    hp: int = 0
    damage: int = 0
    dead: bool = False
    memorised: tuple[str, ...] = ()
    memory: tuple[str | None, ...] = ()
    items_used: tuple[Supply, ...] = ()
    """One for each use."""
    injuries: tuple[Injury, ...] = ()
    drained_to: int | None = None
    """Its level, if energy drain has lowered it."""
    points: int = 0
    max_points: int = 0
    earned: int = 0
    """Toward the next rise in MAX."""
    lost_ranks: tuple[tuple[str, int], ...] = ()
    hook: str = ""


def xp_earned(fight: LiveFight, catalog: Catalog) -> int:
    """For the foes who are out of the fight, however they left it."""
    return sum(
        xp_for(line.member.resolve(catalog), catalog)
        for line in fight.roster
        for label in line.labels
        if line.side == FOES and not fight.one(label).standing
    )


def spoils(fight: LiveFight, catalog: Catalog) -> Goods:
    """What the NPCs who are beaten, and haven't fled, still have on them."""
    found = []
    for line in fight.roster:
        if line.side == FOES and isinstance(line.member.own, Character):
            ones = (fight.one(label) for label in line.labels)
            beaten = [one for one in ones if not one.standing and one.status is not Status.FLED]
            found += [
                belongings(as_it_stands(fight, one.label, line.member.own, catalog), catalog)
                for one in beaten
            ]
    return Goods() if fight.result == "loss" else together(found, catalog)


def as_it_stands(fight: LiveFight, label: str, who: Character, catalog: Catalog) -> Character:
    """A character of either side, with its wounds and without what it has spent."""
    now = applied(who, result_for(fight, label, "", who, catalog), FANTASY_PARTS, catalog)
    assert isinstance(now, Character)
    return now


def survivors(fight: LiveFight, catalog: Catalog) -> list[Recipient]:
    """Those of the party's side who are alive to share the XP and loot."""
    found = []
    for line in (each for each in fight.roster if each.side == PARTY):
        living = sum(fight.one(label).status is not Status.DEAD for label in line.labels)
        source = line.source if len(line.labels) == 1 else None
        if living:
            found.append(recipient_for(line.member, line.member.resolve(catalog), source, living))
    return found


def results(fight: LiveFight, catalog: Catalog) -> list[Result]:
    found: dict[str, Result] = {}
    for line in (each for each in fight.roster if each.side == PARTY):
        who, label = line.member.own, line.labels[0]
        if line.source is None or is_shipped(line.source) or not catalog.find_document(line.source):
            continue
        if len(line.labels) == 1 and isinstance(who, Character | Super):
            found.setdefault(line.source, result_for(fight, label, line.source, who, catalog))
    return list(found.values())


def fight_record(fight: Fight, live: LiveFight) -> FightRecord:
    """What the journal keeps of a fight. `live` is how it ended."""
    foes: Counter[str] = Counter()
    fallen = []
    for line in live.roster:
        who = line.member.own
        assert who is not None
        if line.side == FOES:
            foes[who.name] += len(line.labels)
        elif not is_dead(who):
            ends = ((label, live.one(label).status) for label in line.labels)
            fallen += [f"{label} ({end.value})" for label, end in ends if end in _FALLEN]
    return FightRecord(
        result=_RESULTS.get(live.result, "undecided"),
        rounds=live.clock.round,
        foes=", ".join(name if count == 1 else f"{count} × {name}" for name, count in foes.items()),
        fallen=tuple(fallen),
        objectives=objective_results(live),
        log=tuple(line for step in fight.taken for line in step.log),
    )


def applied(
    who: Character | Super, result: Result, parts: Collection[str], catalog: Catalog
) -> Character | Super:
    if isinstance(who, Super):
        return _applied_to_super(who, result, parts)
    # Slots are known by their place, which means nothing if others have been memorised since.
    if "Spent spells" in parts and who.memorised == result.memorised:
        who = with_spells_back(who)
        for slot, spell in enumerate(result.memory):
            who = who if spell == who.memorised[slot] else with_slot(who, slot, spell)
    if "Items used" in parts:
        who = without_supplies(who, result.items_used, catalog)
    if "Injuries" in parts and result.drained_to:
        who = drained(who, result.drained_to, catalog)
    present = who.present
    if "Hit points" in parts:
        present = replace(present, damage=result.damage, dead=result.dead)
    for injury in result.injuries if "Injuries" in parts else ():
        present = replace(present, injuries=with_injury(present.injuries, injury))
    return replace(who, present=present)


def _applied_to_super(who: Super, result: Result, parts: Collection[str]) -> Super:
    if "Points and MAX" in parts:
        if result.points > result.max_points:
            raise WildshiftError(f"{result.label} can't hold more points than MAX.")
        most, earned = result.max_points, result.earned
        who = replace(who, points=result.points, max_points=most, earned=earned)
    if "Lost ranks" in parts:
        who = replace(who, lost_ranks=result.lost_ranks)
    if result.hook and "Story Hooks" in parts:
        others = (each for each in who.hooks if each != result.hook)
        who = replace(who, hooks=(*others, result.hook))
    return who


def raised_max(most: int, earned: int) -> tuple[int, int]:
    """MAX rises by 1 each time that as many points are earned. Returns it, and those left over."""
    while 0 < most <= earned and most < MOST_POINTS:
        most, earned = most + 1, earned - most
    return most, min(earned, MOST_POINTS)


def lost_ranks(one: SuperCombatant) -> tuple[tuple[str, int], ...]:
    """By each ability's name. Someone who is out has lost them all."""
    lost = (
        (each.name, each.profile.ranks - (0 if one.fallen else each.ranks))
        for each in one.losing_order
    )
    return tuple((name, min(ranks, MOST_POINTS)) for name, ranks in lost if ranks > 0)


def result_for(
    fight: LiveFight, label: str, source: str, who: Character | Super, catalog: Catalog
) -> Result:
    one, state = fight.one(label), fight.state_of(label)
    if isinstance(one, SuperCombatant):
        assert isinstance(who, Super)
        most, earned = raised_max(who.max_points, who.earned + one.earned)
        return Result(
            source,
            label,
            points=min(one.points, most),
            max_points=most,
            earned=earned,
            lost_ranks=lost_ranks(one),
            hook=f"Trouble over {state.hook}, which took the first hit" if state.hook else "",
        )
    assert isinstance(who, Character)
    hp = max(one.hp, 0) if one.rules.at_zero is AtZero.UNCONSCIOUS else one.hp
    slots = one.memory[: len(who.memorised)]
    uses = zip(supplies_of(who, catalog), supplies_used(one), strict=True)
    return Result(
        source,
        label,
        hp=hp,
        damage=max(0, one.full_hp - hp),
        dead=one.status is Status.DEAD,
        memorised=who.memorised,
        memory=tuple(each.spell.key if each.spell else None for each in slots),
        items_used=tuple(supply for supply, count in uses for _ in range(count)),
        injuries=state.injuries,
        drained_to=who.level - one.levels_lost if one.levels_lost else None,
    )
