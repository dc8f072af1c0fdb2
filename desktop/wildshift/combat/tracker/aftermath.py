"""What a fight leaves the party with, for the GM to apply or not."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace

from wildshift.combat.battle import Status
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.tracker.bout import Bout
from wildshift.rules.catalog import Catalog, is_shipped
from wildshift.rules.encounter import xp_for
from wildshift.rules.fantasy.character import MOST_XP, Character, Injury
from wildshift.rules.fantasy.character_builder import with_slot, with_spells_back
from wildshift.rules.fantasy.injuries import with_injury
from wildshift.rules.fantasy.recovery import rest_erases_hits
from wildshift.rules.supers.hero import Super

FANTASY_PARTS = ("XP", "Hit points", "Spent spells", "Injuries")
SUPERS_PARTS = ("Points and MAX", "Story Hooks")


@dataclass(frozen=True)
class Result:
    """For one member of the party who came from the library."""

    source: str
    label: str
    xp: int = 0
    hp: int = 0
    damage: int = 0
    dead: bool = False
    memorised: tuple[str, ...] = ()
    memory: tuple[str | None, ...] = ()
    injuries: tuple[Injury, ...] = ()
    points: int = 0
    max_points: int = 0
    hook: str = ""


def xp_earned(bout: Bout, catalog: Catalog) -> int:
    """For the foes who are out of the fight, however they left it."""
    return sum(
        xp_for(line.member.resolve(catalog), catalog)
        for line in bout.roster
        for label in line.labels
        if line.side == FOES and bout.one(label).status.item() != Status.STANDING
    )


def results(bout: Bout, catalog: Catalog) -> list[Result]:
    """The living share the XP, and a henchman has half a share."""
    party = [line for line in bout.roster if line.side == PARTY]
    shares = {
        label: (bout.one(label).status.item() != Status.DEAD) * (2 - line.member.henchman)
        for line in party
        for label in line.labels
    }
    earned, found = xp_earned(bout, catalog), []
    for line in party:
        who, label = line.member.own, line.labels[0]
        own = line.source and not is_shipped(line.source) and catalog.lookup(line.source)
        if own and len(line.labels) == 1 and isinstance(who, Character | Super):
            xp = earned * shares[label] // (sum(shares.values()) or 1)
            found.append(_result(bout, label, str(line.source), who, xp))
    return list({each.source: each for each in reversed(found)}.values())[::-1]


def applied(who: Character | Super, result: Result, parts: Collection[str]) -> Character | Super:
    if isinstance(who, Super):
        if "Points and MAX" in parts:
            who = replace(who, points=result.points, max_points=result.max_points)
        hooks = (result.hook,) if result.hook and "Story Hooks" in parts else ()
        return replace(who, hooks=who.hooks + hooks)
    # Slots are known by their place, which means nothing if others have been memorised since.
    if "Spent spells" in parts and who.memorised == result.memorised:
        who = with_spells_back(who)
        for slot, spell in enumerate(result.memory):
            who = who if spell == who.memorised[slot] else with_slot(who, slot, spell)
    present = who.present
    if "Hit points" in parts:
        present = replace(present, damage=result.damage, dead=result.dead)
    for injury in result.injuries if "Injuries" in parts else ():
        present = replace(present, injuries=with_injury(present.injuries, injury))
    return replace(who, present=present, xp=min(who.xp + result.xp * ("XP" in parts), MOST_XP))


def _result(bout: Bout, label: str, source: str, who: Character | Super, xp: int) -> Result:
    one, standing = bout.one(label), bout.standings[label]
    if isinstance(who, Super):
        hook = standing.hook and f"{standing.hook} was the first to suffer"
        return Result(source, label, points=one.points.item(), max_points=who.max_points, hook=hook)
    hp = max(one.hp.item(), 0) if rest_erases_hits(one.battle.lineup.rules) else one.hp.item()
    return Result(
        source,
        label,
        xp=xp,
        hp=hp,
        damage=max(0, one.full_hp.item() - hp),
        dead=one.status.item() == Status.DEAD,
        memorised=who.memorised,
        memory=tuple(each or None for each in standing.memory[: len(who.memorised)]),
        injuries=standing.injuries,
    )
