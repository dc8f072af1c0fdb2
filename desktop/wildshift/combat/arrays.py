"""The kernel's array types.

An array holds one value for each fight of a selection. One with no dimensions is a value that
they all share, which costs almost nothing to compute with.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Bools = NDArray[np.bool_]

ALWAYS = cast(Bools, np.True_)


def shared(value: int) -> Ints:
    """A NumPy scalar: it computes as an array does, but `+=` can't alter it for everyone."""
    return cast(Ints, np.int16(value))


def narrow(values: NDArray[Any], places: Ints) -> NDArray[Any]:
    return values.take(places) if values.ndim else values


def distinct(values: Ints) -> Iterator[tuple[int, Bools]]:
    """Each value that occurs, lowest first, with where it does."""
    if values.ndim == 0:
        yield int(values), values == values
    elif values.size:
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


def running_total(values: NDArray[Any], dtype: type[np.signedinteger] = np.int16) -> Ints:
    """Down a group's rows. `cumsum` is several times slower when the rows are long."""
    totals: Ints = values.astype(dtype, order="C")
    for above, row in pairwise(totals):
        row += above
    return totals


def or_else(best: Bools, allowed: Bools) -> Bools:
    """The best of those allowed in each fight, or all of them where none is best."""
    best = best & allowed
    return best | (allowed & ~anyone(best))
