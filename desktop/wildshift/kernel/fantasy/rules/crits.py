"""Critical hits and fumbles.

On a natural 20 the victim chooses: maximum damage, or rolled damage and a mishap. A mishap that
can't apply means maximum damage after all.

On a natural 1 the attacker has a mishap, and its routine ends. A mishap that can't apply does
nothing. With a missile, only dropping a shield or weapon applies, and there is no save.

The mishaps and their saves are in `mishaps.py`.
"""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.mishaps import mishap
from wildshift.kernel.fantasy.rules.swing import Swing
from wildshift.kernel.fantasy.tactics.choices import risks_a_mishap

CRIT_QUESTION: Final = "A critical hit. The victim chooses"
CRIT_CHOICES: Final[tuple[str, ...]] = ("Maximum damage", "Rolled damage and a mishap")


def is_critical(swing: Swing) -> bool:
    return swing.natural == 20 and swing.attacker.rules.crits


def critical_hit(swing: Swing, victim: Combatant) -> i64:
    """Returns the damage."""
    maximum = swing.maximum_damage()
    takes_the_risk = victim.chooses_second(
        CRIT_QUESTION, CRIT_CHOICES, stock=risks_a_mishap(victim, maximum)
    )
    if takes_the_risk and mishap(victim, opposing_size=swing.strike.size):
        rolled = swing.damage_for(swing.damage_roll())
        victim.log.critical_hit(rolled, is_maximum=False)
        return rolled
    victim.log.critical_hit(maximum, is_maximum=True)
    return maximum


def is_fumble(swing: Swing) -> bool:
    return swing.natural == 1 and swing.attacker.rules.crits


def fumble(swing: Swing, opponent: Combatant) -> None:
    attacker = swing.attacker
    attacker.fumbled = True  # It makes no more attacks this turn.
    attacker.log.fumbles(attacker)
    if swing.strike.missile:
        mishap(attacker, hands_only=True)
    else:
        mishap(attacker, opposing_size=opponent.profile.weapon_size)
