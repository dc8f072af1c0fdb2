"""A progress bar for work that has to stay on the window's own thread, as type does."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from wildshift.errors import WildshiftError
from wildshift.progress import Progress

STEPS = 1000
SHOWN_AFTER_MS = 400


@contextmanager
def waiting(parent: QWidget, doing: str) -> Iterator[Progress]:
    """It shows only if the work is long, and then each report lets the window catch up."""
    bar = QProgressDialog(doing, "Stop", 0, STEPS, parent, minimumDuration=SHOWN_AFTER_MS)
    bar.setWindowTitle(parent.windowTitle())
    bar.setAccessibleName(doing)
    bar.setWindowModality(Qt.WindowModality.WindowModal)

    def report(done: float) -> None:
        bar.setValue(int(done * STEPS))
        if bar.wasCanceled():
            raise WildshiftError("Stopped. Nothing was printed or written.")

    try:
        yield report
    finally:
        bar.reset()
        bar.deleteLater()
