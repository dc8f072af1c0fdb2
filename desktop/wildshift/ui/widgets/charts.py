"""Small painted charts. Every value is also written out, or shown on hover."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import tip

Align = Qt.AlignmentFlag
MOST_COLUMNS = 100


class Chart(QWidget):
    """A painted widget whose tooltip explains the point under the mouse."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)

    def explain(self, x: int, y: int) -> str:
        """The tooltip for a point."""
        raise NotImplementedError

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tip(self.explain(event.x(), event.y())), self)
            return True
        return super().event(event)


@dataclass(frozen=True)
class Bar:
    """One bar of a `Bars` chart. `why` is its tooltip."""

    name: str
    share: float
    text: str
    why: str = ""
    span: tuple[float, float] | None = None
    """A range of shares, drawn as a bracket under the bar."""
    aside: str = ""
    """Fainter text, in a column after `text`."""
    long_name: bool = False
    """Its name has a line of its own, above it."""


class Bars(Chart):
    """Labelled bars from 0 to 1."""

    PITCH = 24
    NAME_LINE = 16

    def __init__(self, name: str, widest_aside: str = "") -> None:
        """Room is kept for `widest_aside`, so that the bars stay put when asides come later."""
        super().__init__(name)
        self.bars: Sequence[Bar] = ()
        self._bottoms: list[int] = []
        self._widest_aside = widest_aside

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        told = (f"{bar.name} {bar.text}" + (f", {bar.aside}" if bar.aside else "") for bar in bars)
        self.setAccessibleDescription("; ".join(told))
        heights = [self.PITCH + (self.NAME_LINE if bar.long_name else 0) for bar in bars]
        self._bottoms = list(accumulate(heights))
        self.setFixedHeight(sum(heights))
        self.update()

    def explain(self, x: int, y: int) -> str:
        index = bisect_right(self._bottoms, y)
        return self.bars[index].why if 0 <= index < len(self.bars) else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, metrics = colours(), self.fontMetrics()
        left = min(150, self.width() // 3)
        right = max([44, *(metrics.horizontalAdvance(bar.text) + 10 for bar in self.bars)])
        asides = metrics.horizontalAdvance(self._widest_aside) + 8 if self._widest_aside else 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for bar, bottom in zip(self.bars, self._bottoms, strict=True):
                line = QRectF(0, bottom - self.PITCH, self.width(), self.PITCH)
                room = line.adjusted(0, 0, left - 8 - self.width(), 0)
                if bar.long_name:
                    room = line.translated(0, -self.NAME_LINE)
                painter.setPen(QColor(theme.muted))
                painter.drawText(line, Align.AlignVCenter | Align.AlignRight, bar.aside)
                line.adjust(0, 0, -asides, 0)
                name = metrics.elidedText(bar.name, Qt.TextElideMode.ElideRight, int(room.width()))
                painter.setPen(QColor(theme.text))
                painter.drawText(room, Align.AlignVCenter, name)
                painter.drawText(line, Align.AlignVCenter | Align.AlignRight, bar.text)
                track = line.adjusted(left, 7, -right, -7)
                painter.setPen(Qt.PenStyle.NoPen)
                for share, colour in ((1.0, theme.panel), (bar.share, theme.accent)):
                    painter.setBrush(QColor(colour))
                    cut = track.width() * (share - 1)
                    painter.drawRoundedRect(track.adjusted(0, 0, cut, 0), 3, 3)
                if bar.span:
                    _draw_bracket(painter, track, bar.span)


def _draw_bracket(painter: QPainter, track: QRectF, span: tuple[float, float]) -> None:
    low, high = (track.left() + track.width() * share for share in span)
    top, bottom = track.bottom() - 1, track.bottom() + 4
    corners = ((low, top), (low, bottom), (high, bottom), (high, top))
    painter.setPen(QPen(QColor(colours().text), 1.3))
    painter.drawPolyline([QPointF(*corner) for corner in corners])


class Histogram(Chart):
    """A column for each value. With one `marked`, the others are drawn faint."""

    def __init__(self, name: str, height: int = 96) -> None:
        super().__init__(name)
        self._columns: list[tuple[int, int, float]] = []
        self._marked: int | None = None
        self.setFixedHeight(height)

    def show_shares(self, shares: Mapping[int, float], marked: int | None = None) -> None:
        values, step = list(shares), max(1, ceil(len(shares) / MOST_COLUMNS))
        runs = (values[start : start + step] for start in range(0, len(values), step))
        self._columns = [(run[0], run[-1], sum(shares[each] for each in run)) for run in runs]
        self._marked = marked
        self.update()

    def explain(self, x: int, y: int) -> str:
        index = int(x / self._pitch)
        if not 0 <= index < len(self._columns):
            return ""
        low, high, share = self._columns[index]
        values = str(low) if low == high else f"{low} to {high}"
        return f"{values}: {share:.1%}"

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._columns:
            return
        theme, pitch, floor = colours(), self._pitch, self.height() - 16
        tallest = max(share for _, _, share in self._columns) or 1
        font = self.font()
        font.setPixelSize(11)
        widest = max(len(str(self._columns[end][0])) for end in (0, -1)) * 7 + 8
        every = int(widest // pitch) + 1
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.setPen(QColor(theme.muted))
            for index, (low, high, share) in enumerate(self._columns):
                lit = self._marked is None or low <= self._marked <= high
                height = max(1.0, floor * share / tallest)
                box = QRectF(index * pitch, floor - height, pitch * 0.85, height)
                painter.fillRect(box, QColor(theme.accent if lit else theme.edge))
                under = QRectF(max(0, box.center().x() - widest / 2), floor + 2, widest, 14)
                if index % every == 0 and under.right() <= self.width() + 4:
                    painter.drawText(under, Align.AlignCenter, str(low))

    @property
    def _pitch(self) -> float:
        return min(48.0, self.width() / max(1, len(self._columns)))


class Curve(Chart):
    """A chance at each count, with the chance wanted as a dashed line and one count ringed."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.points: Mapping[int, float] = {}
        self._goal = 0.0
        self._chosen: int | None = None
        self.setMinimumHeight(220)

    def show_curve(self, points: Mapping[int, float], goal: float, chosen: int | None) -> None:
        self.points, self._goal, self._chosen = points, goal, chosen
        self.setAccessibleDescription("; ".join(f"{n}: {p:.0%}" for n, p in points.items()))
        self.update()

    def explain(self, x: int, y: int) -> str:
        if not self.points:
            return ""
        count = min(self.points, key=lambda each: abs(self._at(each, 0).x() - x))
        return f"{count}: {self.points[count]:.1%}"

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.points:
            return
        theme, most, font = colours(), max(self.points), self.font()
        font.setPixelSize(11)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            for share in (0, 0.25, 0.5, 0.75, 1):
                start = self._at(0, share)
                painter.setPen(QColor(theme.line))
                painter.drawLine(start, self._at(most, share))
                painter.setPen(QColor(theme.muted))
                painter.drawText(start + QPointF(-36, 4), f"{share:.0%}")
            painter.setPen(QPen(QColor(theme.muted), 1, Qt.PenStyle.DashLine))
            painter.drawLine(self._at(0, self._goal), self._at(most, self._goal))
            painter.setPen(QPen(QColor(theme.accent), 2))
            painter.drawPolyline([self._at(*point) for point in self.points.items()])
            labelled = 0.0
            for count, share in self.points.items():
                point, chosen = self._at(count, share), count == self._chosen
                painter.setPen(QPen(QColor(theme.accent), 2))
                painter.setBrush(QColor(theme.paper if chosen else theme.accent))
                painter.drawEllipse(point, 6 if chosen else 2, 6 if chosen else 2)
                if point.x() - labelled > 22:
                    labelled = point.x()
                    painter.setPen(QColor(theme.muted))
                    under = QRectF(point.x() - 20, self.height() - 16, 40, 16)
                    painter.drawText(under, Align.AlignCenter, str(count))

    def _at(self, count: int, share: float) -> QPointF:
        x = 40 + (self.width() - 56) * count / max(self.points)
        return QPointF(x, 10 + (self.height() - 34) * (1 - share))
