"""Single rolls, whether the app makes them or a player types in real dice."""

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from wildshift.dice.expression import Dice, Pool, die
from wildshift.errors import WildshiftError, quoted

T = TypeVar("T")


@dataclass(frozen=True)
class Roll:
    """Dice and the faces that they show. Impossible faces are refused."""

    dice: Dice
    faces: tuple[int, ...]

    def __post_init__(self) -> None:
        sides = self.dice.sides
        if len(self.faces) != len(sides):
            wanted = "1 number" if len(sides) == 1 else f"{len(sides)} numbers, one for each die"
            raise WildshiftError(f"{self.dice} needs {wanted}, not {len(self.faces)}.")
        for face, size in zip(self.faces, sides, strict=True):
            if not 1 <= face <= size:
                raise WildshiftError(f"A d{size} can't roll {face}.")

    @property
    def total(self) -> int:
        return self.dice.bonus + sum(pool.total(faces) for pool, faces in self._by_pool())

    @property
    def kept(self) -> list[bool]:
        return [counts for pool, faces in self._by_pool() for counts in pool.kept(faces)]

    def _by_pool(self) -> Iterator[tuple[Pool, tuple[int, ...]]]:
        start = 0
        for pool in self.dice.pools:
            yield pool, self.faces[start : start + pool.count]
            start += pool.count


def read_faces(dice: Dice, text: str) -> Roll:
    """The roll that a player typed: "3 1 5", "3, 1, 5", or "315" when all the dice are small."""
    words = re.findall(r"[^\s,;+]+", text)
    if len(words) == 1 and all(size < 10 for size in dice.sides) and len(dice.sides) > 1:
        words = list(words[0])
    if not all(re.fullmatch(r"[0-9]{1,6}", word) for word in words):
        raise WildshiftError(f"{quoted(text)} isn't dice. Type the number on each die.")
    return Roll(dice, tuple(map(int, words)))


class Roller(ABC):
    """A source of rolls: random numbers, a player's real dice, or a test's script."""

    @abstractmethod
    def roll(self, dice: Dice, why: str) -> Roll:
        """Roll `dice`. `why` tells a player with real dice what the roll is for."""

    def for_details(self) -> "Roller":
        """The dice for small rolls that are too many to ask a player for."""
        return self

    def pick(self, options: Sequence[T], why: str) -> T:
        if len(options) == 1:
            return options[0]
        return options[self.roll(die(len(options)), why).total - 1]

    def pick_several(self, options: Sequence[T], count: int, why: str) -> list[T]:
        """Up to `count` different options."""
        left = list(options)
        return [left.pop(self.pick(range(len(left)), why)) for _ in range(min(count, len(left)))]


class RandomRoller(Roller):
    """Rolls with random numbers. The same seed gives the same rolls."""

    def __init__(self, seed: int | None = None) -> None:
        self._source = random.Random(seed)

    def roll(self, dice: Dice, why: str) -> Roll:
        return Roll(dice, tuple(self._source.randint(1, size) for size in dice.sides))


class RecordingRoller(Roller):
    """Passes each roll on to another roller, and keeps the results."""

    def __init__(self, roller: Roller) -> None:
        self._roller = roller
        self.rolls: list[Roll] = []

    def roll(self, dice: Dice, why: str) -> Roll:
        self.rolls.append(self._roller.roll(dice, why))
        return self.rolls[-1]
