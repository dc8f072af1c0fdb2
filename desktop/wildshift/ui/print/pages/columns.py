"""Dividing strips among columns."""

from collections.abc import Sequence

from wildshift.ui.print.pages.strips import Strip, stack

Column = list[Strip]


def fill_columns(
    strips: Sequence[Strip], start: int, height: float, count: int, *, force: bool = True
) -> tuple[list[Column], int]:
    """Up to `count` columns from `start`, and where they end.

    With `force`, strips that ask to be kept together are parted if a column can't hold them.
    """
    columns: list[Column] = []
    while start < len(strips) and len(columns) < count:
        end = _end_of_column(strips, start, height, force)
        columns.append([*strips[start].resume, *strips[start:end]])
        start = end
    return columns, start


def balanced(strips: Sequence[Strip], start: int, height: float, count: int) -> list[Column]:
    """The last columns of a sheet, which are known to fit, made as equal in height as possible."""
    low, high = 0.0, height
    while high - low > 1:
        middle = (low + high) / 2
        fits = fill_columns(strips, start, middle, count, force=False)[1] == len(strips)
        low, high = (low, middle) if fits else (middle, high)
    return fill_columns(strips, start, high, count)[0]


def _end_of_column(strips: Sequence[Strip], start: int, height: float, force: bool) -> int:
    used = stack([*strips[start].resume, strips[start]]).height - strips[start].height
    used -= strips[start].gap
    last_break = start
    for place in range(start, len(strips)):
        used += strips[place].gap + strips[place].height
        if used > height:
            return last_break if last_break > start or not force else max(place, start + 1)
        if not strips[place].keep:
            last_break = place + 1
    return len(strips)
