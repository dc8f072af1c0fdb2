"""A field for a name, in large letters."""

from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from wildshift.ui.widgets.basics import tip

SIZES = (18, 16, 14, 13)
PADDING = 12


class TitleField(QLineEdit):
    """Its letters shrink to fit a long name. If that isn't enough, its tooltip has the name."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "title")
        self.setMinimumWidth(60)
        self.textChanged.connect(self._fit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        fitting = [size for size in SIZES if self._fits_at(size)]
        size = max(fitting, default=SIZES[-1])
        style = "" if size == SIZES[0] else f"QLineEdit {{ font-size: {size}px; }}"
        if style != self.styleSheet():
            self.setStyleSheet(style)
        self.setToolTip("" if fitting else tip(self.text()))

    def _fits_at(self, size: int) -> bool:
        font = self.font()
        font.setPixelSize(size)
        return QFontMetrics(font).horizontalAdvance(self.text()) + PADDING <= self.width()
