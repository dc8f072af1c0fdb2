"""Random numbers in bulk. Asking NumPy for a few at a time costs more than the rules do."""

import numpy as np
from numpy.typing import NDArray

from wildshift.combat.arrays import Ints

STOCK = 1 << 16
BITS = 16


class DiceSupply:
    def __init__(self, source: np.random.Generator) -> None:
        self._source = source
        self._stock: dict[int, Ints] = {}

    def faces(self, sides: int, number: int) -> Ints:
        stock = self._stock.get(sides)
        if stock is None or len(stock) < number:
            stock = self._roll(sides, max(number, STOCK))
        self._stock[sides] = stock[number:]
        return stock[:number]

    def below(self, limits: Ints) -> Ints:
        """A number from 0 up to each limit. Their chances differ by at most 1 in 65,536."""
        scaled = np.multiply(self._words(len(limits)), limits, dtype=np.int32)
        return (scaled >> BITS).astype(limits.dtype)

    def _roll(self, sides: int, number: int) -> Ints:
        """Lemire's method: scale random bits, and roll again the few that would make it unfair."""
        scaled = np.multiply(self._words(number), sides, dtype=np.int32)
        faces = (scaled >> BITS).astype(np.int16)
        unfair = (scaled.astype(np.uint16) < (1 << BITS) % sides).nonzero()[0]
        faces[unfair] = self._source.integers(0, sides, len(unfair))
        faces += 1
        return faces

    def _words(self, number: int) -> NDArray[np.uint16]:
        raw: NDArray[np.uint64] = self._source.bit_generator.random_raw(number // 4 + 1)
        return raw.view(np.uint16)[:number]
