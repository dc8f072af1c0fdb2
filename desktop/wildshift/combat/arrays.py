"""The kernel's array types.

An array holds one value for each fight of a selection. One with no dimensions is a value that
they all share, which costs almost nothing to compute with.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Bools = NDArray[np.bool_]

ALWAYS = cast(Bools, np.True_)
FEW = 200
"""Below this many values, the cost of calling NumPy outweighs the work."""


def shared(value: int) -> Ints:
    """A NumPy scalar: it computes as an array does, but `+=` can't alter it for everyone."""
    return cast(Ints, np.int16(value))


def narrow(values: NDArray[Any], places: Ints) -> NDArray[Any]:
    return values.take(places) if values.ndim else values


def narrowed(values: Ints, mask: Bools) -> Ints:
    return values[mask] if values.ndim and mask.ndim else values


def some(values: NDArray[Any]) -> bool:
    """Whether any is true or non-zero. It is several times quicker to call than `any`."""
    if not values.ndim:
        return bool(values)
    if values.size < FEW * 10 and values.dtype.kind == "b":
        return b"\1" in values.tobytes()
    return bool(np.count_nonzero(values))


def total(first: Ints, *others: Ints | int) -> Ints:
    """A sum that makes no NumPy call for a term that is a shared zero."""
    for term in others:
        if isinstance(term, np.ndarray) or term:
            first = first + term
    return first


def at_least(values: Ints, low: int) -> Ints:
    """`maximum` is quick between two arrays, and slow between an array and a number."""
    if not values.ndim:
        return shared(max(int(values), low))
    return np.maximum(values, _filled(low, values.size))


def clamp(values: Ints, low: int, high: int) -> Ints:
    if not values.ndim:
        return shared(min(max(int(values), low), high))
    return np.minimum(at_least(values, low), _filled(high, values.size))


def distinct(values: Ints) -> Iterator[tuple[int, Bools]]:
    """Each value that occurs, lowest first, with where it does."""
    if values.ndim == 0:
        yield int(values), ALWAYS
        return
    if values.size < FEW:
        present = sorted(set(values.tolist()))
    else:
        low, high = int(values.min()), int(values.max())
        between = range(low, high + 1)
        present = (
            [*between]
            if len(between) < 8
            else (np.bincount(values - low).nonzero()[0] + low).tolist()
        )
    for value in present:
        if some(where := values == value):
            yield value, where


def count(mask: Bools) -> Ints:
    """How many of a group are marked, in each fight."""
    totals: Ints = np.add.reduce(mask.view(np.int8), axis=0, dtype=_counter_for(mask))
    return totals


def anyone(mask: Bools) -> Bools:
    """Whether any of a group is marked, in each fight."""
    marked: Bools = np.logical_or.reduce(mask, axis=0)
    return marked


def running_total(values: NDArray[Any]) -> Ints:
    """Down a group's rows. `cumsum` is several times slower once the rows are long."""
    counter = _counter_for(values) if values.dtype == np.bool_ else np.int32
    totals: Ints = values.astype(counter, order="C")
    if totals.shape[1] < FEW:
        return np.add.accumulate(totals, axis=0, out=totals)
    for above, row in pairwise(totals):
        row += above
    return totals


def or_else(best: Bools, allowed: Bools) -> Bools:
    """The best of those allowed in each fight, or all of them where none is best."""
    best = best & allowed
    return best | (allowed & ~anyone(best))


def _counter_for(mask: NDArray[Any]) -> type[np.signedinteger]:
    return np.int8 if len(mask) < 128 else np.int16


def _filled(value: int, size: int) -> Ints:
    return _constant(value, size.bit_length())[:size]


@lru_cache(maxsize=128)
def _constant(value: int, bits: int) -> Ints:
    return np.full(1 << bits, value, np.int16)
