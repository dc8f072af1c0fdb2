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
@dataclass(frozen=True)
class Dice:
    """Pools of dice plus a number. With no pools it is only that number."""

    pools: tuple[DicePool, ...]
    bonus: i64
    lowest: i64
    highest: i64
    only_die: i64 = 0
    """The sides of its die, if it has just one plain die. Most rolls take this short cut."""

    def plus(self, amount: i64) -> "Dice":
        lowest, highest = self.lowest + amount, self.highest + amount
        return Dice(self.pools, self.bonus + amount, lowest, highest, self.only_die)

    def dice_kept(self) -> i64:
        kept: i64 = 0
        for pool in self.pools:
            kept += pool.count - pool.drop
        return kept


def die(sides: i64) -> Dice:
    return Dice((DicePool(1, sides),), 0, 1, sides, only_die=sides)


D3: Final = die(3)
D6: Final = die(6)
D20: Final = die(20)
D100: Final = die(100)
TWO_D6: Final = Dice((DicePool(2, 6),), 0, 2, 12)
LOWER_OF_TWO_D6: Final = Dice((DicePool(2, 6, drop=1, keep_high=False),), 0, 1, 6)
