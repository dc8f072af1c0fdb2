"""The referee, through whom every roll, target and choice passes.

A forecast's referee answers for a whole batch at once. The other kind is in `table_referee`.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np

from wildshift.combat.arrays import Bools, Ints, count, running_total, total
from wildshift.combat.selection import Group, Selection
from wildshift.combat.supply import DiceSupply
from wildshift.dice import Dice, Pool

Answer = tuple[int, ...]
"""The faces of a roll, or the one number of a choice or target."""


class Referee(ABC):
    players: Collection[int] = ()
    """The sides whose choices are put to the table."""
    aiming = False
    """Whether someone at the table is picking the targets."""

    @abstractmethod
    def roll(self, who: Selection, dice: Dice, why: str) -> Ints: ...

    @abstractmethod
    def choose(
        self, who: Selection, question: str, options: Sequence[str], stock: Ints
    ) -> Ints: ...

    @abstractmethod
    def pick(
        self, who: Selection, group: Group, allowed: Bools, preferred: Bools, what: str
    ) -> Ints:
        """A place in `group` for each fight."""


@dataclass
class Tape:
    """Every answer given in a batch, from which any one of its fights can be replayed."""

    calls: list[tuple[Ints, Ints]] = field(default_factory=list)

    def of(self, fight: int) -> list[Answer]:
        return [
            tuple(answer)
            for numbers, answers in self.calls
            for answer in answers[:, numbers == fight].T.tolist()
        ]


class StockReferee(Referee):
    """Random dice and stock tactics."""

    def __init__(self, source: np.random.Generator, tape: Tape | None = None) -> None:
        self._supply = DiceSupply(source)
        self._tape = tape

    def roll(self, who: Selection, dice: Dice, why: str) -> Ints:
        rolled, totals = [], []
        for pool in dice.pools:
            faces = self._supply.faces(pool.sides, pool.count * who.size)
            rolled.append(faces := faces if pool.count == 1 else faces.reshape(pool.count, -1))
            totals.append(_totals(pool, faces))
        self._record(who, *rolled)
        return total(totals[0], *totals[1:], dice.bonus)

    def choose(self, who: Selection, question: str, options: Sequence[str], stock: Ints) -> Ints:
        self._record(who, stock)
        return stock

    def pick(
        self, who: Selection, group: Group, allowed: Bools, preferred: Bools, what: str
    ) -> Ints:
        passed = running_total(preferred)
        places = count(passed <= self._supply.below(passed[-1]))
        self._record(who, places)
        return places

    def _record(self, who: Selection, *answers: Ints) -> None:
        if self._tape is not None:
            self._tape.calls.append((who.battle.numbers[who.fights], np.vstack(answers)))


def _totals(pool: Pool, faces: Ints) -> Ints:
    """`Pool.total` for an array of dice × fights, or for one die in each fight."""
    totals: Ints
    if pool.count == 1:
        totals = faces
    elif pool.digits:
        totals = (10 ** np.arange(pool.count, dtype=np.int16)[::-1]) @ faces
    elif pool.count == 2:
        combine = np.add if not pool.drop else np.maximum if pool.keep_high else np.minimum
        totals = combine(faces[0], faces[1])
    elif pool.drop > 1:
        ordered = np.sort(faces, axis=0)
        kept = ordered[pool.drop :] if pool.keep_high else ordered[: pool.keep]
        totals = kept.sum(axis=0, dtype=np.int16)
    else:
        totals = np.add.reduce(faces, axis=0, dtype=np.int16)
        if pool.drop:
            totals -= faces.min(axis=0) if pool.keep_high else faces.max(axis=0)
    return totals if pool.times == 1 else totals * pool.times
