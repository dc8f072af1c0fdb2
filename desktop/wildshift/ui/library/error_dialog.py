"""Logging and showing unexpected errors, after which the app carries on."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from wildshift.ui.widgets.basics import button, hint, row
from wildshift.ui.widgets.notice import Notice
from wildshift.user_files.error_log import log_error

QUIET_SECONDS = 3
"""The least gap between dialogs, so that a repeating error can't stop the GM from quitting."""
WORDS = (
    "Wildshift couldn't finish what it was doing. Everything that was saved is safe, and you can "
    "carry on. If it happens again, please include these details in a bug report."
)


class ErrorReporter(QObject):
    """Logs each unexpected error, and shows its details in a dialog."""

    _caught = Signal(object)

    def __init__(self, log: Path) -> None:
        super().__init__()
        self._log, self._quiet_until = log, 0.0
        self._dialog: Notice | None = None
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Report errors from the event loop and from any thread, while this is in effect."""
        hooks = sys.excepthook, threading.excepthook
        sys.excepthook = lambda kind, error, trace: self._report(error)
        threading.excepthook = lambda caught: self._report(caught.exc_value or caught.exc_type())
        try:
            yield
        finally:
            sys.excepthook, threading.excepthook = hooks

    def _report(self, error: BaseException) -> None:
        self._caught.emit(log_error(error, self._log))

    def _show(self, details: str) -> None:
        if self._dialog or time.monotonic() < self._quiet_until:
            return
        box = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        box.setAccessibleName("Details")
        box.setMinimumSize(620, 160)
        copy = button("Copy details", lambda: QApplication.clipboard().setText(details))
        logged = row(copy, hint(f"They are also in {self._log}"))
        parent = QApplication.activeModalWidget() or QApplication.activeWindow()
        self._dialog = Notice(
            parent, "Something went wrong", WORDS, {}, box, logged, leave="Carry on"
        )
        self._dialog.destroyed.connect(self._forget)
        self._dialog.open()

    def _forget(self) -> None:
        self._dialog, self._quiet_until = None, time.monotonic() + QUIET_SECONDS
