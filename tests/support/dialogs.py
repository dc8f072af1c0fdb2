"""Answering dialogs that block until they are closed."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication


def when_asked(*steps):
    """Run each step inside the next modal dialog to open."""

    def look():
        dialog = QApplication.activeModalWidget()
        if dialog is None:
            return when_asked(*steps)
        try:
            steps[0]()
        finally:
            dialog.close()
        return when_asked(*steps[1:])

    if steps:
        QTimer.singleShot(0, look)
