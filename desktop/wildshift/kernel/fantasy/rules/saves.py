"""Saving throws."""

from mypy_extensions import i64

from wildshift.kernel.dice import D20
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.spell import Save


def saves(victim: Combatant, against: Save, penalty: i64 = 0) -> bool:
    """A save succeeds on a d20 at or above its number."""
    needed: i64 = victim.profile.saves[against]
    needed += penalty - victim.save_mod
    if victim.body_mod and against == "body":
        needed -= victim.body_mod
    elif victim.speed_mod and against == "speed":
        needed -= victim.speed_mod
    roll = victim.roll(D20, "Save against {}", against)
    victim.log.save(victim, against, roll, needed)
    return roll >= needed
