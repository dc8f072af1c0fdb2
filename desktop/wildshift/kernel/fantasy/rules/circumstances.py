"""What range, a gaze, and a knack against certain foes add to an attack."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.fantasy.affecting import matches
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Strike
from wildshift.kernel.fantasy.reach import distance_between
from wildshift.kernel.fantasy.states import LOOKING_AWAY

FIGHTING_BLIND: Final = -4
AGAINST_THE_BLIND: Final = 2


def circumstances(attacker: Combatant, strike: Strike, target: Combatant) -> i64:
    """Ask only for an attacker that `has_circumstances`, which most haven't."""
    bonus: i64 = 0
    if strike.missile and attacker.allies.distance:
        bonus += _range_band(distance_between(attacker, target), strike.range)
    if attacker.states & LOOKING_AWAY and target.profile.gazes:
        bonus += FIGHTING_BLIND
    if target.states & LOOKING_AWAY and attacker.profile.gazes:
        bonus += AGAINST_THE_BLIND
    for knack in attacker.profile.knacks:
        if matches(target, knack.against):
            bonus += knack.attack
    for knack in target.profile.knacks:
        if matches(attacker, knack.against):
            bonus -= knack.armour
    return bonus


def _range_band(distance: i64, longest: i64) -> i64:
    """Short, medium and long range are each a third of the way."""
    if 3 * distance <= longest:
        return 1
    return 0 if 3 * distance <= 2 * longest else -1
