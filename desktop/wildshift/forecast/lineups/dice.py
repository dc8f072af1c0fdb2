"""Dice expressions in the kernel's form, and back."""

from functools import lru_cache

from wildshift import dice
from wildshift.kernel.dice import Dice, DicePool


@lru_cache(maxsize=1024)
def to_kernel(expression: dice.Dice | str) -> Dice:
    parsed = dice.parse(expression) if isinstance(expression, str) else expression
    pools = tuple(
        DicePool(pool.count, pool.sides, pool.drop, pool.keep_high, pool.digits, pool.times)
        for pool in parsed.pools
    )
    return Dice(pools, parsed.bonus, parsed.lowest, parsed.highest)


def optional_dice(text: str) -> Dice | None:
    return to_kernel(text) if text else None


def from_kernel(rolled: Dice) -> dice.Dice:
    pools = tuple(
        dice.Pool(pool.count, pool.sides, pool.drop, pool.keep_high, pool.digits, pool.times)
        for pool in rolled.pools
    )
    return dice.Dice(pools, rolled.bonus)
