"""How a party wears down from stop to stop."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from wildshift.forecast.adventure import AdventureForecast, PartyState
from wildshift.ui.theme import colours
from wildshift.ui.widgets.charts import Align, Chart

LEFT, RIGHT, TOP, BOTTOM = 40, 10, 30, 20
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine)


class WearChart(Chart):
    """Columns for the parties that get to each stop, and lines for what they have left."""

    def __init__(self) -> None:
        super().__init__("Wear")
        self._stops: Sequence[tuple[str, PartyState]] = ()
        self._keys: Sequence[str] = ()
        self._lines: dict[str, list[float]] = {}
        self.setFixedHeight(190)

    def show_wear(self, result: AdventureForecast) -> None:
        self._stops = [*((leg.name, leg.arrival) for leg in result.legs), ("The end", result.end)]
        self._keys = [*(leg.key for leg in result.legs), "End"]
        reached = [wear for _, wear in self._stops if wear.reached]
        health, magic = ("Fight", "Points") if result.supers else ("Hit points", "Spells")
        self._lines = {health: [wear.hp / (wear.hp_total or 1) for wear in reached]}
        if most := max(max(wear.spells, wear.spells_total) for wear in reached):
            self._lines[magic] = [wear.spells / most for wear in reached]
        self.setAccessibleDescription("; ".join(map(self._words, range(len(self._stops)))))
        self.update()

    def explain(self, x: int, y: int) -> str:
        place = int((x - LEFT) // self._pitch)
        return self._words(place) if 0 <= place < len(self._stops) else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, font = colours(), self.font()
        font.setPixelSize(11)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            for share in (0, 0.5, 1):
                painter.setPen(QColor(theme.line))
                painter.drawLine(self._at(-0.5, share), self._at(len(self._stops) - 0.5, share))
                painter.setPen(QColor(theme.muted))
                painter.drawText(self._at(-0.5, share) + QPointF(-LEFT, 4), f"{share:.0%}")
            every = int(24 // self._pitch) + 1
            for place, (_, wear) in enumerate(self._stops):
                column = QRectF(self._at(place - 0.35, wear.reached), self._at(place + 0.35, 0))
                painter.fillRect(column, QColor(theme.tint))
                last = place == len(self._stops) - 1
                if last or (place % every == 0 and place + every < len(self._stops)):
                    under = QRectF(column.center().x() - 20, column.bottom() + 2, 40, 16)
                    painter.drawText(under, Align.AlignCenter, self._keys[place])
            painter.fillRect(QRectF(LEFT, 4, 18, 12), QColor(theme.tint))
            x = self._legend(painter, LEFT, "Gets here")
            for (name, shares), dashes in zip(self._lines.items(), _DASHES, strict=False):
                painter.setPen(QPen(QColor(theme.accent), 2, dashes))
                painter.drawPolyline([self._at(*point) for point in enumerate(shares)])
                painter.drawLine(QPointF(x, 10), QPointF(x + 18, 10))
                x = self._legend(painter, x, f"{name} left")

    def _legend(self, painter: QPainter, x: float, name: str) -> float:
        """Draw one item of the legend, and return where the next one goes."""
        painter.setPen(QColor(colours().text))
        painter.drawText(QPointF(x + 24, 14), name)
        return x + 42 + painter.fontMetrics().horizontalAdvance(name)

    def _words(self, place: int) -> str:
        name, wear = self._stops[place]
        left = (
            f", with {line[place]:.0%} of their {key.lower()}"
            for key, line in self._lines.items()
            if place < len(line)
        )
        return f"{name}: {wear.reached:.0%} get here{''.join(left)}"

    @property
    def _pitch(self) -> float:
        return (self.width() - LEFT - RIGHT) / max(1, len(self._stops))

    def _at(self, place: float, share: float) -> QPointF:
        height = self.height() - TOP - BOTTOM
        return QPointF(LEFT + self._pitch * (place + 0.5), TOP + height * (1 - share))
