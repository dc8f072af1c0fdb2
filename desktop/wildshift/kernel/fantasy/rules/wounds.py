"""The lone hero's wounds: a heavy blow hurts a part of the body."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import D6
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import Outcome
from wildshift.kernel.fantasy.profile import BodyPart, Strike, Wound
from wildshift.kernel.fantasy.rules.outcomes import kill, suffer
from wildshift.kernel.fantasy.rules.saves import saves

WOUNDING_DAMAGE: Final = 5
PARTS: Final = list(BodyPart)
LOCATIONS: Final[tuple[str, ...]] = ("Roll for it", *[part.value.capitalize() for part in BodyPart])
PENALTIES: Final = {
    BodyPart.HEAD: Outcome.WEAKENED,
    BodyPart.TORSO: Outcome.WINDED,
    BodyPart.WEAPON_ARM: Outcome.WEAKENED,
    BodyPart.OFF_ARM: Outcome.NOTHING,
    BodyPart.LEFT_LEG: Outcome.LAMED,
    BodyPart.RIGHT_LEG: Outcome.LAMED,
}


def wound_if_heavy(victim: Combatant, strike: Strike, damage: i64) -> None:
    """Follows a weapon's damage. A hero is wounded, and the rank and file may be felled."""
    if damage < WOUNDING_DAMAGE or victim.status is Status.DEAD:
        return
    # A hero who was fighting on at 0 hit points has had this blow's wound already.
    was_fighting_on = victim.fighting_on and victim.hp + damage <= 0
    if victim.hero and not was_fighting_on:
        wound(victim, edged=strike.edged)
    if victim.profile.rank_and_file and victim.standing:
        suffer(victim, victim.rules.wounds_fell)


def wound(victim: Combatant, *, edged: bool) -> None:
    """A part under metal is injured the first time. Otherwise it is crippled."""
    part = _location(victim)
    is_first = part not in victim.wounds
    covered = victim.profile.helmet if part is BodyPart.HEAD else victim.profile.metal_armour
    victim.wounded = True
    if is_first:
        suffer(victim, PENALTIES[part])
    if is_first and covered:
        victim.wounds[part] = Wound.INJURED
        victim.log.wound(victim, part, Wound.INJURED, severed=False)
    else:
        _cripple(victim, part, edged=edged)


def _location(victim: Combatant) -> BodyPart:
    """On a d6, unless a player chooses."""
    face: i64 = 0
    if victim.referee.asks(victim):
        face = victim.choose("Where is the wound?", LOCATIONS, stock=0)
    if not face:
        face = victim.roll(D6, "Wound location")
    return PARTS[face - 1]


def _cripple(victim: Combatant, part: BodyPart, *, edged: bool) -> None:
    """An edge severs a limb that it would cripple."""
    is_vital = part is BodyPart.HEAD or part is BodyPart.TORSO
    severed = edged and not is_vital
    victim.wounds[part] = Wound.CRIPPLED
    victim.maimed = victim.maimed or severed
    victim.log.wound(victim, part, Wound.CRIPPLED, severed)
    if is_vital and not saves(victim, "death"):
        kill(victim)
    elif part is BodyPart.WEAPON_ARM:
        victim.arm_useless = True
    elif part is BodyPart.OFF_ARM:
        suffer(victim, Outcome.DROPS_SHIELD)
