"""Critical hits and fumbles.

On a natural 20 the victim chooses: maximum damage, or rolled damage and a mishap. A mishap that
can't apply means maximum damage after all.

On a natural 1 the attacker has a mishap, and its routine ends. A mishap that can't apply does
nothing, and with a missile only those of the hands apply.
"""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.mishaps import mishap
from wildshift.kernel.fantasy.rules.swing import Swing
from wildshift.kernel.fantasy.tactics.choices import risks_a_mishap

QUESTION: Final = "A critical hit. The victim chooses"
CHOICES: Final[tuple[str, ...]] = ("Maximum damage", "Rolled damage and a mishap")
MEDIUM: Final = 1
"""A shooter has no opposing weapon, so its saves are as against one of this size."""


def is_critical(swing: Swing) -> bool:
    return swing.natural == 20 and swing.attacker.rules.crits


def critical_hit(swing: Swing, victim: Combatant) -> i64:
    """Returns the damage."""
    maximum = swing.maximum_damage()
    takes_the_risk = victim.takes_second(QUESTION, CHOICES, stock=risks_a_mishap(victim, maximum))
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
    attacker.fumbled = True
    attacker.log.fumbles(attacker)
    if swing.strike.missile:
        mishap(attacker, opposing_size=MEDIUM, hands_only=True)
    else:
        mishap(attacker, opposing_size=opponent.profile.weapon_size)
