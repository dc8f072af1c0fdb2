"""The lone hero's wounds: a heavy blow hurts a part of the body."""

from wildshift.combat.arrays import Ints, some
from wildshift.combat.battle import Status
from wildshift.combat.blow import Blow
from wildshift.combat.rules.outcomes import BROKEN, MAIMED, can_suffer, kill, leave_mark, suffer
from wildshift.combat.rules.saves import saves
from wildshift.combat.selection import Selection
from wildshift.dice import die
from wildshift.rules.fantasy.injuries import HEAD, OFF_ARM, PARTS, PENALTIES, TORSO, WEAPON_ARM

D6 = die(6)
WOUNDING = 5
INJURED, CRIPPLED = 1, 2


def wound_heroes(hit: Blow) -> None:
    """One who was fighting on at 0 hit points has had this blow's wound already."""
    target = hit.target
    wounding = (hit.damage >= WOUNDING) & (target.hero == 1)
    if some(target.fighting_on):
        wounding &= (target.fighting_on == 0) | (target.hp + hit.damage > 0)
    victim = target.where(wounding)
    victim = victim.where(victim.status != Status.DEAD)
    wound(victim, edged="edged" in hit.strike.harms)


def fell_rank_and_file(hit: Blow) -> None:
    target = hit.target
    victim = target.where((hit.damage >= WOUNDING) & (target.rank_and_file == 1) & target.standing)
    suffer(victim, "dead" if victim.battle.lineup.rules.wounds_fell == "kill" else "down")


def wound(victim: Selection, *, edged: bool) -> None:
    for face, struck in victim.split(_location(victim)):
        part = PARTS[face - 1]
        earlier = struck.each(struck.mark(part))
        covered = (struck.helmet if part == HEAD else struck.metal_armour) == 1
        injured, crippled = (
            struck.where(covered & (earlier == 0)),
            struck.where(~covered | (earlier > 0)),
        )
        suffer(struck.where(earlier == 0), PENALTIES[face - 1])
        injured.set_mark(part, INJURED)
        leave_mark(injured, BROKEN)
        injured.report("wound", part=part, how="injured")
        if crippled:
            _cripple(crippled, part, severed=edged and part not in (HEAD, TORSO))


def _location(victim: Selection) -> Ints:
    """A face of the d6. A player may choose it."""
    if victim.consulted:
        options = ("Roll for it", *(part.capitalize() for part in PARTS))
        if some(chosen := victim.choose("Where is the wound?", options, stock=0)):
            return chosen
    return victim.roll(D6, "Wound location")


def _cripple(victim: Selection, part: str, *, severed: bool) -> None:
    victim.set_mark(part, CRIPPLED)
    leave_mark(victim, MAIMED if severed else BROKEN)
    victim.report("wound", part=part, how="severed" if severed else "crippled")
    if part in (HEAD, TORSO):
        kill(victim.where(~saves(victim, "death")))
    elif part == WEAPON_ARM:
        victim.arm_useless = 1
    elif part == OFF_ARM:
        suffer(victim.where(can_suffer(victim, "drops shield")), "drops shield")
