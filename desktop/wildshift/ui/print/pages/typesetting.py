"""Text, broken into lines in the bundled fonts. It is never read as markup."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QTextCharFormat, QTextLayout, QTextOption

from wildshift.exchange.sheets.long_words import with_break_points
from wildshift.ui.print.pages.strips import Strip
from wildshift.ui.theme import LIGHT

INK, MUTED, ACCENT = LIGHT.text, LIGHT.muted, "#3f2f96"
RULE, EDGE, TINT = LIGHT.edge, "#8b8798", "#eeebf9"

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
OVERSIZE = 20
"""Text is laid out this many times larger and scaled down, since Qt's sizes are whole pixels."""
LONGEST_UNCACHED = 100
"""A longer paragraph keeps its glyphs, or Qt would shape it again to paint each of its lines.

Short ones don't, because that costs kilobytes each and notes may have tens of thousands.
"""
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffc]")


@dataclass(frozen=True)
class Style:
    """A font, with its size and line spacing in points, and a colour."""

    size: float
    leading: float
    colour: str = INK
    weight: QFont.Weight = QFont.Weight.Normal
    italic: bool = False
    family: str = "Inter"
    spacing: float = 0
    """Room between letters, as a fraction of the size."""
    outline: float = 0
    """The width of a line round the letters, likewise. They are then shapes, and not text."""


def display(size: float, colour: str = ACCENT) -> Style:
    return Style(size, size * 1.2, colour, QFont.Weight.Bold, family="Vollkorn")


BODY = Style(8.8, 12)
STRONG = Style(8.8, 12, weight=QFont.Weight.Bold)
ASIDE = Style(7.6, 10, MUTED)
LABEL = Style(7.4, 9.5, ACCENT, QFont.Weight.Bold)
SUBTITLE = Style(8.8, 12, MUTED, italic=True)

Run = tuple[str, Style]


def set_lines(
    runs: Sequence[Run], width: float, align: float = LEFT, hang: float = 0
) -> list[Strip]:
    """One paragraph. A word too long for a line is broken, and `hang` indents all but the first."""
    layout, style = _layout(runs), runs[0][1]
    strips: list[Strip] = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        indent = hang if strips else 0
        line.setLineWidth((width - indent) * OVERSIZE)
        spare = width - indent - line.naturalTextWidth() / OVERSIZE
        baseline = style.leading / 2 + style.size * 0.35
        corner = QPointF(indent + spare * align, baseline - line.ascent() / OVERSIZE)
        strips.append(Strip(style.leading, partial(_paint, layout, len(strips), corner)))
    layout.endLayout()
    return strips


def set_text(text: str, style: Style, width: float, align: float = LEFT) -> list[Strip]:
    """Lay out text that has its own line breaks, as a strip for each line."""
    return [each for line in text.splitlines() for each in set_lines([(line, style)], width, align)]


@lru_cache(maxsize=4096)
def width_of(text: str, style: Style) -> float:
    """The width of the text's longest line, rounded up slightly."""
    widths = [0.0]
    for line in text.splitlines():
        layout = _layout([(line, style)])
        layout.beginLayout()
        layout.createLine().setNumColumns(len(line) * 2)
        layout.endLayout()
        widths.append(layout.lineAt(0).naturalTextWidth() / OVERSIZE + 0.2)
    return max(widths)


def _layout(runs: Sequence[Run]) -> QTextLayout:
    runs = [(with_break_points(_CONTROLS.sub(" ", text)), style) for text, style in runs]
    whole = "".join(text for text, _ in runs)
    layout = QTextLayout(whole, _format(runs[0][1]).font())
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(len(whole) > LONGEST_UNCACHED)
    spans, start = [], 0
    for text, style in runs:
        span = QTextLayout.FormatRange()
        span.start, span.length = start, len(text.encode("utf-16-le", "replace")) // 2
        span.format = _format(style)
        spans.append(span)
        start += span.length
    layout.setFormats(spans)
    return layout


@cache
def _format(style: Style) -> QTextCharFormat:
    font = QFont([style.family, "Inter"])
    font.setPixelSize(round(style.size * OVERSIZE))
    font.setWeight(style.weight)
    font.setItalic(style.italic)
    if style.spacing:
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, style.spacing * font.pixelSize())
    if style.family == "Vollkorn":
        # Its own space is so narrow that some PDF readers run the words together.
        font.setWordSpacing(0.05 * font.pixelSize())
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for feature in ("liga", "calt", "lnum"):
        # A PDF can't say which letters these glyphs stand for, which would break search and copy.
        font.setFeature(QFont.Tag(feature), 0)
    made = QTextCharFormat()
    made.setFont(font)
    made.setForeground(QColor(style.colour))
    if style.outline:
        width = style.outline * font.pixelSize()
        made.setTextOutline(QPen(QColor(style.colour), width, j=Qt.PenJoinStyle.RoundJoin))
    return made


def _paint(layout: QTextLayout, line: int, corner: QPointF, painter: QPainter) -> None:
    painter.translate(corner)
    painter.scale(1 / OVERSIZE, 1 / OVERSIZE)
    layout.lineAt(line).draw(painter, QPointF())
