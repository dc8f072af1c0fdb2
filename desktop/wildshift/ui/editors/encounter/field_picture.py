"""A sketch of the two sides as a fight begins."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from wildshift.rules.encounter import Sides
from wildshift.rules.grounds import distance_words
from wildshift.ui.theme import colours

HEIGHT = 170
PITCH = 18
MOST_ABREAST = 6
MOST_FILES = 3
"""How many columns of dots are drawn for one rank."""


class FieldPicture(QWidget):
    """A dot for each combatant, in its rank, with the gap between the sides and any walls."""

    def __init__(self) -> None:
        super().__init__()
        self._sides = Sides([], [])
        self.setFixedHeight(HEIGHT)
        self.setAccessibleName("Picture of the field")

    def show_sides(self, sides: Sides) -> None:
        self._sides = sides
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, distance = colours(), self._sides.field.distance
        half_gap = PITCH * 0.6 if distance == 0 else self.width() * 0.17
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.edge))
            painter.setBrush(QColor(theme.panel))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
            self._paint_walls(painter)
            self._paint_side(painter, 0, -half_gap, QColor(theme.fill))
            self._paint_side(painter, 1, half_gap, QColor(theme.muted))
            if distance != 0:
                self._paint_gap(painter, half_gap)

    def _middle(self) -> QPointF:
        return QPointF(self.width() / 2, HEIGHT / 2 + 8)

    def _paint_walls(self, painter: QPainter) -> None:
        ours, theirs = (tactics.frontage for tactics in self._sides.tactics)
        if ours and ours == theirs and ours <= MOST_ABREAST:
            painter.setPen(QPen(QColor(colours().muted), 3))
            for way in (-1, 1):
                y = self._middle().y() + way * (ours * PITCH / 2 + 4)
                painter.drawLine(QPointF(12, y), QPointF(self.width() - 12, y))

    def _paint_side(self, painter: QPainter, side: int, edge: float, colour: QColor) -> None:
        """`edge` is how far to the right of the middle its front rank stands."""
        lines = self._sides.foes if side else self._sides.party
        tactics, way = self._sides.tactics[side], 1 if side else -1
        abreast = min(tactics.frontage or MOST_ABREAST, MOST_ABREAST)
        x = self._middle().x() + edge
        for rank in ("front", "back"):
            count = sum(member.count for member, _ in lines if member.rank == rank)
            painter.setPen(QPen(colour, 2))
            painter.setBrush(colour if rank == "front" else Qt.BrushStyle.NoBrush)
            for first in range(0, min(count, abreast * MOST_FILES), abreast):
                in_file = min(abreast, count - first)
                for place in range(in_file):
                    y = self._middle().y() + (place - (in_file - 1) / 2) * PITCH
                    painter.drawEllipse(QPointF(x, y), 5.5, 5.5)
                x += way * PITCH
        total = sum(member.count for member, _ in lines)
        title = f"Foes: {total}" if side else f"Party: {total}"
        if tactics.surprise:
            title += ", with surprise"
        align = Qt.AlignmentFlag.AlignRight if side else Qt.AlignmentFlag.AlignLeft
        painter.setPen(QColor(colours().muted))
        painter.drawText(self.rect().adjusted(14, 8, -14, 0), align, title)

    def _paint_gap(self, painter: QPainter, half_gap: float) -> None:
        middle, reach = self._middle(), half_gap - PITCH
        painter.setPen(QPen(QColor(colours().muted), 1, Qt.PenStyle.DashLine))
        painter.drawLine(middle - QPointF(reach, 0), middle + QPointF(reach, 0))
        above = QRectF(0, middle.y() - 24, self.width(), 20)
        painter.drawText(above, Qt.AlignmentFlag.AlignCenter, distance_words(self._sides.field))
