"""A progress bar with a Cancel button, for work on the background thread."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from wildshift.progress import Progress
from wildshift.ui.widgets.basics import row, small_button
from wildshift.ui.worker import PreviewedWork, Worker


class JobBar(QWidget):
    """Runs a job on the background thread, and shows its progress while it does."""

    previewed = Signal(object)
    done = Signal(object)
    failed = Signal(str)
    stopped = Signal()
    """The job was cancelled, by the GM or by another job taking the thread."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker, self._running = worker, False
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._bar.setMinimumWidth(24)
        self._cancel = small_button("Cancel the run", self.cancel, "stop-circle-outline")
        self.setLayout(row(self._bar, self._cancel, spacing=4))
        self.setMinimumHeight(30)
        self._show(running=False)

    def run(self, work: Callable[[Progress], Any]) -> None:
        self.run_with_previews(lambda progress, preview: work(progress))

    def run_with_previews(self, work: PreviewedWork) -> None:
        self._running = False
        job = self._worker.start_with_previews(work)
        job.previewed.connect(self.previewed)
        job.progressed.connect(self._advance)
        job.done.connect(self._finish)
        job.failed.connect(self._fail)
        job.stopped.connect(self._stop)
        self._show(running=True)

    def cancel(self) -> None:
        if self._running:
            self._worker.cancel()

    def _advance(self, share: float) -> None:
        self._bar.setValue(int(share * 100))

    def _finish(self, result: object) -> None:
        self._show(running=False)
        self.done.emit(result)

    def _fail(self, reason: str) -> None:
        self._show(running=False)
        self.failed.emit(reason)

    def _stop(self) -> None:
        if self._running:
            self._show(running=False)
            self.stopped.emit()

    def _show(self, *, running: bool) -> None:
        self._running = running
        self._bar.setValue(0)
        self._bar.setVisible(running)
        self._cancel.setVisible(running)
