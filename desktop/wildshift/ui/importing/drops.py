"""Catching files and text that are dropped on a window."""

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

Dropped = list[str] | str
"""The paths of files, or else text."""


def paths_or_text(data: QMimeData | None) -> Dropped:
    """The paths of the dropped files, or else the text. A web link is never fetched."""
    if data is None:
        return ""
    return [url.toLocalFile() for url in data.urls() if url.isLocalFile()] or data.text()


class DropCatcher(QObject):
    """Takes files anywhere on a window, and text wherever no field wants it."""

    dropped = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget):
            # The native window hears of a drop first, before a field can take a path for text.
            watched.windowHandle().installEventFilter(self)
        if not isinstance(event, QDropEvent):
            return False
        content = paths_or_text(event.mimeData())
        if not content or (isinstance(content, str) and (event.source() or watched.isWindowType())):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            # The program that the drag came from waits until this returns.
            QTimer.singleShot(0, self, lambda: self.dropped.emit(content))
        return True
