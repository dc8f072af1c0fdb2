"""A part of an editor onto which entries can be dragged from the library."""

from collections.abc import Callable

from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent
from PySide6.QtWidgets import QFrame, QLayout

from wildshift.ui.widgets.basics import restyle
from wildshift.ui.widgets.entry_model import ENTRIES_MIME


class DropZone(QFrame):
    """A frame that accepts entries dragged from the library, and passes on their ids."""

    def __init__(self, name: str, layout: QLayout, dropped: Callable[[list[str]], object]) -> None:
        super().__init__()
        self._dropped = dropped
        self.setAccessibleName(name)
        self.setProperty("role", "zone")
        self.setAcceptDrops(True)
        self.setLayout(layout)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(ENTRIES_MIME))
        restyle(self, "aimed", event.isAccepted())

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        restyle(self, "aimed", False)

    def dropEvent(self, event: QDropEvent) -> None:
        restyle(self, "aimed", False)
        event.accept()
        self._dropped(bytes(event.mimeData().data(ENTRIES_MIME).data()).decode().split())
