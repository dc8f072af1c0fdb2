"""Dice as the kernel holds them: parsed already, and with their range worked out."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64


@final
@dataclass(frozen=True)
class DicePool:
    """Like dice rolled together: summed after any are dropped, or read in order as digits."""

    count: i64
    sides: i64
    drop: i64 = 0
    keep_high: bool = True
    digits: bool = False
    times: i64 = 1


@final
class Dice:
    """Pools of dice plus a number. With no pools it is only that number.

    It isn't a dataclass, because compiled code reads `Final` attributes quicker.
    """

    def __init__(self, pools: tuple[DicePool, ...], bonus: i64, lowest: i64, highest: i64) -> None:
        self.pools: Final = pools
        self.bonus: Final = bonus
        self.lowest: Final = lowest
        self.highest: Final = highest
        self.only_die: Final = _only_die(pools)
        """The sides of its die, if it has just one plain die. Most rolls take this short cut."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and (self.pools, self.bonus) == (other.pools, other.bonus)

    def __reduce__(self) -> tuple[object, ...]:
        return Dice, (self.pools, self.bonus, self.lowest, self.highest)

    def plus(self, amount: i64) -> "Dice":
        return Dice(self.pools, self.bonus + amount, self.lowest + amount, self.highest + amount)

    def dice_kept(self) -> i64:
        kept: i64 = 0
        for pool in self.pools:
            kept += pool.count - pool.drop
        return kept


def _only_die(pools: tuple[DicePool, ...]) -> i64:
    if len(pools) == 1 and pools[0].count == 1 and pools[0].times == 1:
        return pools[0].sides
    return 0


def die(sides: i64) -> Dice:
    return Dice((DicePool(1, sides),), 0, 1, sides)


D3: Final = die(3)
D6: Final = die(6)
D20: Final = die(20)
D100: Final = die(100)
TWO_D6: Final = Dice((DicePool(2, 6),), 0, 2, 12)
LOWER_OF_TWO_D6: Final = Dice((DicePool(2, 6, drop=1, keep_high=False),), 0, 1, 6)
