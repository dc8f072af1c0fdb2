"""The frame around the open page, which scrolls when large text leaves the page too little room."""

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

MARGIN = QSize(12, 12)


class PageArea(QScrollArea):
    """It keeps in view whichever field the keyboard moves to."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._page = page
        self.setWidget(page)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_the_focus)

    @Slot()
    def _follow_the_focus(self) -> None:
        field = QApplication.focusWidget()
        if field and self._page.isAncestorOf(field) and not QApplication.mouseButtons():
            middle = field.mapTo(self._page, field.rect().center())
            half = field.size() / 2 + MARGIN
            self.ensureVisible(middle.x(), middle.y(), half.width(), half.height())
