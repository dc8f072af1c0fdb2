"""A dice expression as a value: pools of identical dice, plus a number."""

from collections.abc import Sequence
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Pool:
    """Dice of one size that are rolled together, such as the 4d6kh3 of 4d6kh3+1.

    Their faces are added up after any are dropped or, as in d66, read in order as digits.
    """

    count: int
    sides: int
    drop: int = 0
    keep_high: bool = True
    digits: bool = False
    times: int = 1

    @property
    def keep(self) -> int:
        return self.count - self.drop

    def kept(self, faces: Sequence[int]) -> list[bool]:
        """For each face, whether it counts."""
        best_first = sorted(range(self.count), key=faces.__getitem__, reverse=self.keep_high)
        counted = set(best_first[: self.keep])
        return [index in counted for index in range(self.count)]

    def total(self, faces: Sequence[int]) -> int:
        if self.digits:
            return self.times * int("".join(map(str, faces)))
        return self.times * sum(sorted(faces, reverse=self.keep_high)[: self.keep])

    @property
    def extremes(self) -> tuple[int, int]:
        return self.total([1] * self.count), self.total([self.sides] * self.count)

    def written(self, *, arrows: bool) -> str:
        """The pool's notation without its sign. With `arrows`, 2d6kl1 is written <2D."""
        if self.digits:
            text = "d" + str(self.sides) * self.count
        elif arrows and self.sides == 6 and self.drop == 1:
            text = f"{'>' if self.keep_high else '<'}{self.count}D"
        else:
            text = f"{self.count if self.count > 1 else ''}d{self.sides}"
            if self.drop:
                text += f"k{'h' if self.keep_high else 'l'}{self.keep}"
        return text if abs(self.times) == 1 else f"{text}x{abs(self.times)}"


@dataclass(frozen=True)
class Dice:
    """A whole dice expression, such as 2d6+d4+1. It has no result: that is a `Roll`."""

    pools: tuple[Pool, ...] = ()
    bonus: int = 0

    def __add__(self, other: "Dice | int") -> "Dice":
        if isinstance(other, int):
            return Dice(self.pools, self.bonus + other)
        return Dice(self.pools + other.pools, self.bonus + other.bonus)

    def __mul__(self, factor: int) -> "Dice":
        pools = tuple(replace(pool, times=pool.times * factor) for pool in self.pools)
        return Dice(pools, self.bonus * factor)

    @property
    def sides(self) -> list[int]:
        """The size of each die, in the order rolled."""
        return [pool.sides for pool in self.pools for _ in range(pool.count)]

    @property
    def lowest(self) -> int:
        return self.bonus + sum(min(pool.extremes) for pool in self.pools)

    @property
    def highest(self) -> int:
        return self.bonus + sum(max(pool.extremes) for pool in self.pools)

    def __str__(self) -> str:
        return self._written(arrows=False)

    def pretty(self, *, arrows: bool = False) -> str:
        """The notation with true minus and times signs, for sheets."""
        return self._written(arrows=arrows).replace("-", "−").replace("x", "×")

    def _written(self, *, arrows: bool) -> str:
        terms = [
            ("-" if pool.times < 0 else "+") + pool.written(arrows=arrows) for pool in self.pools
        ]
        if self.bonus or not terms:
            terms.append(f"{self.bonus:+}")
        return "".join(terms).removeprefix("+")


def die(sides: int, count: int = 1) -> Dice:
    return Dice((Pool(count, sides),))
