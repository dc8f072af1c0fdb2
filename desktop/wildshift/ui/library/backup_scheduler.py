"""Checking and backing up the open library on a thread of its own."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from wildshift.errors import WildshiftError
from wildshift.ui.widgets.busy_dialog import wait_for
from wildshift.workspace import maintenance
from wildshift.workspace.storage.errors import UnusableLibraryError
from wildshift.workspace.storage.library import Library

FIRST_MILLISECONDS = 500


class BackupScheduler(QObject):
    """Checks and backs up the library soon after it opens, every 15 minutes, and on closing."""

    failed = Signal(object)
    """Carries a WildshiftError."""
    _finished = Signal(object, object)

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library, self._closed = library, False
        self._thread = ThreadPoolExecutor(1, "backup")
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._timer = QTimer(self, interval=FIRST_MILLISECONDS)
        self._timer.timeout.connect(self._check_and_back_up)
        self._timer.start()

    def close(self, *, back_up: bool) -> None:
        """Stop, and close the library. With `back_up`, first make sure every edit is backed up."""
        library, self._closed = self._library, True
        self._timer.stop()
        wait_for("Backing up…", self._thread.shutdown)
        with suppress(WildshiftError):
            library.tidy()
        library.close()
        if back_up:
            with suppress(WildshiftError):
                last = partial(maintenance.back_up_if_changed, library.path, library.clock())
                wait_for("Backing up…", last)

    def _check_and_back_up(self) -> None:
        library, path = self._library, self._library.path
        self._timer.setInterval(maintenance.BACKUP_SECONDS * 1000)

        def back_up() -> None:
            maintenance.back_up_if_changed(path, library.clock())

        def once_checked() -> None:
            library.note_check(sound=True)
            if not library.read_only:
                self._run(back_up)

        self._run(lambda: maintenance.check_file(path), once_checked)

    def _run(self, work: Callable[[], object], then: Callable[[], object] = lambda: None) -> None:
        """Call `work` on the backup thread and, if it succeeds, `then` on the window's thread."""
        self._thread.submit(work).add_done_callback(lambda over: self._finished.emit(over, then))

    def _deliver(self, outcome: "Future[object]", then: Callable[[], object]) -> None:
        if self._closed:
            return
        try:
            outcome.result()
        except WildshiftError as error:
            if isinstance(error, UnusableLibraryError):
                self._library.note_check(sound=False)
            self.failed.emit(error)
        else:
            then()
