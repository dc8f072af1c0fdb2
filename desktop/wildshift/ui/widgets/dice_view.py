"""Dice drawn as dice."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from wildshift.dice import Roll
from wildshift.ui.theme import colours

_CORNERS = {4: 3, 8: 4, 10: 4, 12: 5, 20: 6}
_PAIRS = ((-1, 1), (-1, -1), (-1, 0))
"""Pips come in opposite pairs: one pair from 2, two from 4, and three on 6."""


def paint_die(painter: QPainter, box: QRectF, sides: int, face: int, *, kept: bool = True) -> None:
    """Draw one die in `box`. A face of 0 is blank, and a die that isn't kept is struck through."""
    theme, size, middle = colours(), box.width(), box.center()
    ink = QColor("white" if kept else theme.muted)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen if kept else QColor(theme.edge))
    painter.setBrush(QColor(theme.fill if kept else theme.panel))
    if corners := _CORNERS.get(sides):
        middle += QPointF(0, size / 8 if corners == 3 else 0)
        reach = size * (0.58 if corners == 3 else 0.52)
        turns = (2 * pi * corner / corners for corner in range(corners))
        painter.drawPolygon(QPolygonF([middle + QPointF(sin(a), -cos(a)) * reach for a in turns]))
    else:
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), size / 5, size / 5)
    if sides == 6:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        pips = [(x * way, y * way) for x, y in _PAIRS[: face // 2] for way in (1, -1)]
        if face % 2 == 1:
            pips.append((0, 0))
        for x, y in pips:
            painter.drawEllipse(middle + QPointF(x, y) * size * 0.24, size / 11, size / 11)
    elif face:
        font = painter.font()
        font.setPixelSize(int(size * (0.4 if face < 100 else 0.3)))
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(
            box.translated(middle - box.center()), Qt.AlignmentFlag.AlignCenter, str(face)
        )
    if not kept and face:
        painter.setPen(ink)
        painter.drawLine(box.bottomLeft(), box.topRight())


class DiceView(QWidget):
    """A row of dice. Dropped ones are struck through."""

    def __init__(self, size: int = 36, blanks: int = 0) -> None:
        super().__init__()
        self._size, self._blanks = size, blanks
        self.roll: Roll | None = None
        self.setAccessibleName("Dice rolled")
        self.setFixedHeight(size + 4)
        self.setMinimumWidth((size + 6) * max(1, blanks))

    def show_roll(self, roll: Roll | None) -> None:
        self.roll = roll
        self.setAccessibleDescription(" ".join(map(str, roll.faces[:50])) if roll else "")
        self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        roll, pitch = self.roll, self._size + 6
        blanks = [(6, 0, False)] * self._blanks
        dice = list(zip(roll.dice.sides, roll.faces, roll.kept, strict=True)) if roll else blanks
        room = self.width() // pitch
        shown = dice if len(dice) <= room else dice[: max(0, room - 2)]
        with QPainter(self) as painter:
            if len(shown) < len(dice):
                rest = self.rect().adjusted(len(shown) * pitch, 0, 0, 0)
                more = f"+{len(dice) - len(shown)} more"
                painter.drawText(rest, Qt.AlignmentFlag.AlignVCenter, more)
            for index, (sides, face, kept) in enumerate(shown):
                box = QRectF(2 + index * pitch, 2, self._size, self._size)
                paint_die(painter, box, sides, face, kept=kept)
