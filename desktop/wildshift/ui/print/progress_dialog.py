"""A progress dialog for work that must run on the window's thread, such as laying out pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from wildshift.errors import WildshiftError
from wildshift.progress import Progress

STEPS = 1000
WIDTH = 380
SHOWN_AFTER_MS = 400


@contextmanager
def progress_dialog(
    parent: QWidget, doing: str, stopped: str = "Stopped. Nothing was printed or written."
) -> Iterator[Progress]:
    """Yields a progress callback. The dialog shows only if the work takes long.

    Each call lets the window repaint, and raises an error if the user has pressed Stop.
    """
    bar = QProgressDialog(doing, "Stop", 0, STEPS, parent, minimumDuration=SHOWN_AFTER_MS)
    bar.setWindowTitle(parent.windowTitle())
    bar.setAccessibleName(doing)
    bar.setMinimumWidth(WIDTH)
    bar.setWindowModality(Qt.WindowModality.WindowModal)

    def report(done: float) -> None:
        bar.setValue(int(done * STEPS))
        if bar.wasCanceled():
            raise WildshiftError(stopped)

    try:
        yield report
    finally:
        bar.reset()
        bar.deleteLater()
