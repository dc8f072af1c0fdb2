"""One page of a printout at a time, as it will be printed."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from wildshift.ui.print.pages.paged_document import PagedDocument
from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import column, label, row, small_button


class PagePreview(QWidget):
    """Shows one page at a time, with buttons to turn them."""

    def __init__(self) -> None:
        super().__init__()
        self._paper, self._place = _Paper(), label("", "hint")
        self._place.setAccessibleName("Page")
        self._of = "of"
        self._back = small_button("Previous page", lambda: self._turn(-1), "chevron-left")
        self._on = small_button("Next page", lambda: self._turn(1), "chevron-right")
        QShortcut(QKeySequence.StandardKey.MoveToPreviousPage, self, self._back.click)
        QShortcut(QKeySequence.StandardKey.MoveToNextPage, self, self._on.click)
        turner = row(None, self._back, self._place, self._on, None)
        self.setLayout(column(self._paper, turner, spacing=4))

    def show_document(self, paged: PagedDocument | None, *, whole: bool = True) -> None:
        self._paper.paged, self._of = paged, "of" if whole else "of the first"
        self._turn(0)

    def _turn(self, step: int) -> None:
        pages = len(self._paper.paged or ())
        self._paper.page = page = max(0, min(self._paper.page + step, pages - 1))
        self._place.setText(f"Page {page + 1:,} {self._of} {pages:,}" if pages else "No pages")
        self._back.setEnabled(page > 0)
        self._on.setEnabled(page < pages - 1)
        self._paper.update()


class _Paper(QWidget):
    """The area that the page is painted on."""

    def __init__(self) -> None:
        super().__init__()
        self.paged: PagedDocument | None = None
        self.page = 0
        self.setAccessibleName("Preview")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.paged is None:
            return
        room = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        area = QRectF()
        area.setSize(self.paged.size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        area.moveCenter(room.center())
        with QPainter(self) as painter:
            painter.setPen(QColor(colours().edge))
            painter.setBrush(QColor("white"))
            painter.drawRect(area)
            self.paged.paint(self.page, painter, area)
