"""What a fight leaves the party with, for the GM to apply or not."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.lineup import AtZero
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.rules.catalog import Catalog, is_shipped
from wildshift.rules.encounter import xp_for
from wildshift.rules.fantasy.character import MOST_XP, Character, Injury
from wildshift.rules.fantasy.character_builder import with_slot, with_spells_back
from wildshift.rules.fantasy.injuries import with_injury
from wildshift.rules.supers.hero import Super
from wildshift.tracker.live_fight import LiveFight

FANTASY_PARTS = ("XP", "Hit points", "Spent spells", "Injuries")
SUPERS_PARTS = ("Points and MAX", "Story Hooks")


@dataclass(frozen=True)
class Result:
    """What the fight leaves one member of the party who came from the library."""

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


def xp_earned(fight: LiveFight, catalog: Catalog) -> int:
    """For the foes who are out of the fight, however they left it."""
    return sum(
        xp_for(line.member.resolve(catalog), catalog)
        for line in fight.roster
        for label in line.labels
        if line.side == FOES and not fight.one(label).standing
    )


def results(fight: LiveFight, catalog: Catalog) -> list[Result]:
    """The living share the XP, and a henchman has half a share."""
    party = [line for line in fight.roster if line.side == PARTY]
    shares = {
        label: 1 if line.member.henchman else 2
        for line in party
        for label in line.labels
        if fight.one(label).status is not Status.DEAD
    }
    earned = xp_earned(fight, catalog)
    found: dict[str, Result] = {}
    for line in party:
        who, label = line.member.own, line.labels[0]
        if line.source is None or is_shipped(line.source) or not catalog.find_document(line.source):
            continue
        if len(line.labels) == 1 and isinstance(who, Character | Super):
            xp = earned * shares.get(label, 0) // (sum(shares.values()) or 1)
            found.setdefault(line.source, _result(fight, label, line.source, who, xp))
    return list(found.values())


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
    xp = min(who.xp + result.xp, MOST_XP) if "XP" in parts else who.xp
    return replace(who, present=present, xp=xp)


def _result(fight: LiveFight, label: str, source: str, who: Character | Super, xp: int) -> Result:
    one, state = fight.one(label), fight.state_of(label)
    if isinstance(one, SuperCombatant):
        hook = f"{state.hook} was the first to suffer" if state.hook else ""
        most = one.profile.max_points
        return Result(source, label, points=one.points, max_points=most, hook=hook)
    assert isinstance(who, Character)
    hp = max(one.hp, 0) if one.rules.at_zero is AtZero.UNCONSCIOUS else one.hp
    slots = one.memory[: len(who.memorised)]
    return Result(
        source,
        label,
        xp=xp,
        hp=hp,
        damage=max(0, one.full_hp - hp),
        dead=one.status is Status.DEAD,
        memorised=who.memorised,
        memory=tuple(each.spell.key if each.spell else None for each in slots),
        injuries=state.injuries,
    )
