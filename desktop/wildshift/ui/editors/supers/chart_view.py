"""A power chart, with the cell just rolled lit."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent

from wildshift.rules.supers.chart import ChartGrid
from wildshift.ui.theme import colours
from wildshift.ui.widgets.charts import Chart
from wildshift.ui.widgets.dice_view import paint_die

EDGE = 20
ROW = 36


class ChartView(Chart):
    """Draws one page of a power chart, and highlights the cell that was last rolled."""

    def __init__(self, describe: Callable[[str], str]) -> None:
        super().__init__("Power chart")
        self._describe = describe
        self._page: ChartGrid | None = None
        self.lit: tuple[int, int] | None = None
        """The second and third dice."""
        self.setFixedHeight(EDGE + 6 * ROW)

    def show_page(self, page: ChartGrid, lit: tuple[int, int] | None) -> None:
        self._page, self.lit = page, lit
        self.setAccessibleDescription(page.cells[lit[0] - 1][lit[1] - 1] if lit else "")
        self.update()

    def explain(self, x: int, y: int) -> str:
        if self._page is None or min(x, y) < EDGE:
            return ""
        name = self._page.cells[min(5, (y - EDGE) // ROW)][min(5, int((x - EDGE) / self._pitch))]
        return f"{name}: {self._describe(name)}"

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._page is None:
            return
        pitch = self._pitch
        with QPainter(self) as painter:
            for index in range(6):
                top = QRectF(EDGE + (index + 0.5) * pitch - 8, 0, 16, 16)
                side = QRectF(0, EDGE + (index + 0.5) * ROW - 9, 16, 16)
                for box in (top, side):
                    paint_die(painter, box, 6, index + 1)
            for second, names in enumerate(self._page.cells):
                for third, name in enumerate(names):
                    box = QRectF(EDGE + third * pitch, EDGE + second * ROW, pitch - 2, ROW - 2)
                    self._paint_cell(painter, box, name, lit=self.lit == (second + 1, third + 1))

    def _paint_cell(self, painter: QPainter, box: QRectF, name: str, *, lit: bool) -> None:
        theme, font = colours(), self.font()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.fill if lit else theme.paper))
        painter.drawRoundedRect(box, 4, 4)
        font.setBold(lit)
        for size in (12, 11, 10, 9):
            font.setPixelSize(size)
            words = name.replace("-", "- ").split()
            if max(map(QFontMetrics(font).horizontalAdvance, words), default=0) <= box.width() - 2:
                break
        painter.setFont(font)
        painter.setPen(QColor("white" if lit else theme.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, name)

    @property
    def _pitch(self) -> float:
        return (self.width() - EDGE) / 6
