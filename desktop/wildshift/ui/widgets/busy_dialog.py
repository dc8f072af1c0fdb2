"""Waiting for slow work on the library without freezing the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar

from wildshift.ui.widgets.basics import column, label

T = TypeVar("T")

QUICK_SECONDS = 0.1
POLL_MILLISECONDS = 15


def wait_for(doing: str, work: Callable[[], T]) -> T:
    """Do `work` on another thread, and return its result or raise its error.

    Unless it is quick, a dialog shows what is happening. The window is drawn meanwhile, but it
    takes no input, so nothing else can change the library.
    """
    with ThreadPoolExecutor(1, "library") as thread:
        outcome = thread.submit(work)
        if not wait([outcome], QUICK_SECONDS).done:
            dialog = next(iter(_showing()), None) or BusyDialog()
            dialog.show_until_done(doing, outcome)
        return outcome.result()


def is_waiting() -> bool:
    return any(dialog.working for dialog in _showing())


class BusyDialog(QDialog):
    """Says what is being waited for. It can't be closed until the work is done."""

    def __init__(self) -> None:
        # A dialog that has just closed may still be active, and would take this one with it.
        parent = QApplication.activeModalWidget() or QApplication.activeWindow()
        super().__init__(parent if parent and parent.isVisible() else None)
        self.working = False
        self._words = label()
        self._words.setAccessibleName("Please wait")
        bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        bar.setAccessibleName("Progress")
        bar.setMinimumWidth(320)
        self.setLayout(column(self._words, bar, spacing=12, margin=18))
        self.setWindowTitle("Wildshift")
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def show_until_done(self, doing: str, outcome: "Future[Any]") -> None:
        self.working = True
        self._words.setText(doing)
        self.show()
        loop, poll = QEventLoop(), QTimer(interval=POLL_MILLISECONDS)
        poll.timeout.connect(lambda: loop.quit() if outcome.done() else None)
        poll.start()
        loop.exec()
        poll.stop()
        self.working = False
        # Closing a little later lets an operation's next slow part use the same dialog.
        QTimer.singleShot(0, self, self.reject)

    def reject(self) -> None:
        if not self.working:
            super().reject()


def _showing() -> list[BusyDialog]:
    windows = QApplication.topLevelWidgets()
    return [each for each in windows if isinstance(each, BusyDialog) and each.isVisible()]
