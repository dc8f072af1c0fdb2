"""The one background thread. Starting a job cancels the one before it."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from wildshift.errors import WildshiftError
from wildshift.progress import Progress

PreviewedWork = Callable[[Progress, Callable[[Any], None]], object]
"""Work that is also given a callback for results so far."""


class Job(QObject):
    """One piece of background work. It ends with one of `done`, `failed` or `stopped`."""

    progressed = Signal(float)
    previewed = Signal(object)
    done = Signal(object)
    failed = Signal(str)
    stopped = Signal()


class Worker(QObject):
    """Runs one job at a time on a thread, and passes its news to the window's thread."""

    _previewed = Signal(int, object)
    _progressed = Signal(int, float)
    _finished = Signal(int, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, "forecast")
        self._turn = 0
        self._job: Job | None = None
        self._progressed.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self._previewed.connect(self._show_preview, Qt.ConnectionType.QueuedConnection)
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self, work: Callable[[Progress], object]) -> Job:
        """`work` must touch neither Qt nor the library, and should call its argument often."""
        return self.start_with_previews(lambda progress, preview: work(progress))

    def start_with_previews(self, work: PreviewedWork) -> Job:
        self.cancel()
        turn, self._job = self._turn, Job()

        reported = 0.0

        def progress(share: float) -> None:
            nonlocal reported
            if turn != self._turn:
                raise CancelledError
            if abs(share - reported) >= 0.01:
                reported = share
                self._progressed.emit(turn, share)

        def run() -> object:
            progress(0)
            return work(progress, partial(self._previewed.emit, turn))

        self._thread.submit(run).add_done_callback(lambda over: self._finished.emit(turn, over))
        return self._job

    def cancel(self) -> None:
        self._turn += 1
        job, self._job = self._job, None
        if job:
            job.stopped.emit()

    def stop(self) -> None:
        self.cancel()
        self._thread.shutdown()

    def _report(self, turn: int, share: float) -> None:
        if turn == self._turn and self._job:
            self._job.progressed.emit(share)

    def _show_preview(self, turn: int, result: object) -> None:
        if turn == self._turn and self._job:
            self._job.previewed.emit(result)

    def _deliver(self, turn: int, outcome: "Future[Any]") -> None:
        if turn != self._turn or self._job is None:
            return
        job, self._job = self._job, None
        error = outcome.exception()
        if error is None:
            job.done.emit(outcome.result())
        else:
            job.failed.emit(str(error))
            if not isinstance(error, WildshiftError):
                raise error
