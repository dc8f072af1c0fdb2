"""The kernel's array types.

An array holds one value for each fight of a selection. One with no dimensions is a value that
they all share, which costs almost nothing to compute with.
"""

from collections.abc import Iterator
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Bools = NDArray[np.bool_]


def shared(value: int) -> Ints:
    """A NumPy scalar: it computes as an array does, but `+=` can't alter it for everyone."""
    return cast(Ints, np.int16(value))


def narrow(values: NDArray[Any], places: Ints) -> NDArray[Any]:
    return values.take(places) if values.ndim else values


def distinct(values: Ints) -> Iterator[tuple[int, Bools]]:
    """Each value that occurs, lowest first, with where it does."""
    if values.size:
        low = int(values.min())
        for offset in np.bincount((values - low).ravel()).nonzero()[0].tolist():
            yield low + offset, values == low + offset


def count(mask: Bools) -> Ints:
    """How many of a group are marked, in each fight."""
    narrowest = np.int8 if len(mask) < 128 else np.int16
    totals: Ints = np.add.reduce(mask.view(np.int8), axis=0, dtype=narrowest)
    return totals


def anyone(mask: Bools) -> Bools:
    """Whether any of a group is marked, in each fight."""
    marked: Bools = np.logical_or.reduce(mask, axis=0)
    return marked
