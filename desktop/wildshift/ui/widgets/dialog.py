"""A dialog that stays on the screen, however large the text is."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog

from wildshift.ui.scaling import room_for
from wildshift.ui.widgets.basics import column, panel, scrolling_if_cramped

SCROLL_BARS = QSize(12, 12)


class Dialog(QDialog):
    """It opens no larger than the screen. If its contents need more room than that, they scroll."""

    def setVisible(self, visible: bool) -> None:
        if visible and not self.isVisible():
            self._fit_the_screen()
        super().setVisible(visible)

    def _fit_the_screen(self) -> None:
        room, contents = room_for(self), self.layout()
        if contents is None:
            return
        self.ensurePolished()
        wanted = (
            self.size() if self.testAttribute(Qt.WidgetAttribute.WA_Resized) else self.sizeHint()
        )
        least = self.minimumSizeHint()
        if least.boundedTo(room) != least:
            self.setLayout(column(scrolling_if_cramped(panel(contents))))
            self.resize((wanted.expandedTo(least) + SCROLL_BARS).boundedTo(room))
        elif wanted.boundedTo(room) != wanted:
            self.resize(wanted.boundedTo(room))
