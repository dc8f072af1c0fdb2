"""A trap as the kernel plays it."""

from wildshift.forecast.lineups.dice import optional_dice
from wildshift.kernel.fantasy.rules import traps as kernel
from wildshift.rules.traps import Trap


def kernel_trap(trap: Trap) -> kernel.Trap:
    return kernel.Trap(
        chance=trap.chance,
        victims=optional_dice(trap.victims),
        attack=trap.attack,
        damage=optional_dice(trap.damage),
        kills=trap.kills,
        save=trap.save,
        save_halves=trap.save_halves,
    )
