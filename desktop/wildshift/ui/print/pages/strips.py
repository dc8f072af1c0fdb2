"""A page is a stack of strips, none taller than a few lines, so it can break between any two.

Measures are in points, from the top left.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

Paint = Callable[[QPainter], object]


@dataclass(frozen=True)
class Strip:
    """A horizontal slice of a page: its height, and a function that paints it."""

    height: float
    paint: Paint = lambda painter: None
    gap: float = 0
    """Space above it, except at the top of a column."""
    keep: bool = False
    """It stays with the next strip, if a column can hold both."""
    resume: tuple["Strip", ...] = ()
    """What to put above it when it starts a column, such as its table's header."""


Placed = tuple[float, float, Strip]


def group(height: float, placed: Iterable[Placed], scale: float = 1) -> Strip:
    """Combine strips, each at its own x and y, into one. `scale` applies to what is placed."""
    parts = list(placed)

    def paint(painter: QPainter) -> None:
        for x, y, strip in parts:
            painter.save()
            painter.scale(scale, scale)
            painter.translate(x, y)
            strip.paint(painter)
            painter.restore()

    return Strip(height, paint)


def stack(strips: Sequence[Strip], scale: float = 1) -> Strip:
    """Combine strips into one, from top to bottom."""
    placed, y = [], -strips[0].gap if strips else 0
    for strip in strips:
        placed.append((0.0, y + strip.gap, strip))
        y += strip.gap + strip.height
    return group(y * scale, placed, scale)


def beside(columns: Sequence[tuple[float, Sequence[Strip]]]) -> list[Strip]:
    """Columns of lines, each at its x, as strips that run across them all."""
    rows = zip_longest(*(lines for _, lines in columns), fillvalue=Strip(0))
    return [
        group(
            max(line.height for line in row),
            ((x, 0, line) for (x, _), line in zip(columns, row, strict=True)),
        )
        for row in rows
    ]


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips)


def spaced(gap: float, strips: Sequence[Strip]) -> list[Strip]:
    """The strips with a gap above the first."""
    return [replace(first, gap=gap) for first in strips[:1]] + list(strips[1:])


def kept(strips: Iterable[Strip]) -> list[Strip]:
    """The strips, marked to stay with each other and with whatever follows."""
    return [replace(strip, keep=True) for strip in strips]


def together(strips: Sequence[Strip], most: float) -> list[Strip]:
    """The strips, marked to stay in one column if they are no taller than `most`.

    Taller ones may be split, but never so as to leave one line alone.
    """
    whole, last = height_of(strips) <= most, len(strips) - 1
    return [
        replace(strip, keep=True) if place < last and (whole or place in (0, last - 1)) else strip
        for place, strip in enumerate(strips)
    ]


def with_repeated_heading(heading: Sequence[Strip], strips: Iterable[Strip]) -> list[Strip]:
    """The strips, with a heading to repeat above any of them that starts a column."""
    return [replace(strip, resume=(*heading, *strip.resume)) for strip in strips]


def rule(width: float, colour: str, weight: float = 0.4, gap: float = 0) -> Strip:
    def paint(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(colour), weight, c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(QLineF(0, weight / 2, width, weight / 2))

    return Strip(weight, paint, gap)


def box(width: float, height: float, *, fill: str = "", edge: str = "", radius: float = 0) -> Strip:
    def paint(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(edge), 0.6) if edge else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(0, 0, width, height), radius, radius)

    return Strip(height, paint)
