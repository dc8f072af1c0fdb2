"""Confusion."""

from typing import Final

from wildshift.kernel.dice import TWO_D6
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.hits import swing_at
from wildshift.kernel.fantasy.rules.swing import Swing
from wildshift.kernel.fantasy.rules.weapons import begin_routine, can_swing

ACTS_UP_TO: Final = 5
TURNS_ON_FRIENDS_FROM: Final = 9


def acts_despite_confusion(victim: Combatant) -> bool:
    """On 2d6: 2–5 it acts as usual, 6–8 it stands there, and 9–12 it attacks its own side."""
    victim.confused_rounds -= 1
    roll = victim.roll(TWO_D6, "Confusion")
    victim.log.confused(victim, roll)
    if roll >= TURNS_ON_FRIENDS_FROM:
        _attack_friends(victim)
    return roll <= ACTS_UP_TO


def _attack_friends(attacker: Combatant) -> None:
    for strike in begin_routine(attacker, attacker.profile.melee or attacker.profile.missiles):
        friends = [ally for ally in attacker.allies.standing if ally is not attacker]
        if friends and can_swing(attacker, strike):
            friend = attacker.referee.pick(attacker, attacker.allies, friends, friends, strike.name)
            swing_at(Swing(attacker, strike, pool_bonus=0), friend)
