"""Passing a double-clicked library to the window that is already open.

The new process leaves a note in the user's data folder, where that window looks for it. So no
socket is opened. macOS starts no new process, and sends the running one an event instead.
"""

import os
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QLockFile, QObject, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from wildshift.user_files.location import data_folder

PATIENCE = 3.0
"""Seconds to wait for the open window to take a note, before opening another."""
STALE_AFTER = 60.0
"""Seconds. An older note was left by a process that was killed."""
LOOK_EVERY = 400
"""Milliseconds."""


class Application(QApplication):
    """The application, which also hears of the files that macOS asks it to open."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            _leave_note(Path(event.file()))
        return super().event(event)


class NoteReader(QObject):
    """Looks for notes. Of several running copies of the app, only the first does."""

    opened = Signal(object)
    """Carries the path of the library."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lock = _lock()
        self._timer = QTimer(self, interval=LOOK_EVERY)
        self._timer.timeout.connect(self._take_notes)
        if self._lock.tryLock(0):
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._lock.unlock()

    def _take_notes(self) -> None:
        """Not while a dialog is open, since changing the library would lose what is in it."""
        if QApplication.activeModalWidget():
            return
        for note in data_folder().glob("*.open"):
            with suppress(OSError):  # Its writer has given up waiting.
                library = Path(os.fsdecode(note.read_bytes()))
                age = time.time() - note.stat().st_mtime
                note.unlink()
                if age < STALE_AFTER:
                    self.opened.emit(library)


def hand_over(library: Path) -> bool:
    """Returns whether a window that was already open has taken the library."""
    lock = _lock()
    if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
        lock.unlock()
        return False
    _let_another_come_to_the_front()
    note = _leave_note(library)
    deadline = time.monotonic() + PATIENCE
    while note.exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    try:
        note.unlink()
    except FileNotFoundError:
        return True
    return False


def _let_another_come_to_the_front() -> None:
    """Windows gives that right to the process that was just started, which may pass it on."""
    if sys.platform == "win32":
        import ctypes

        any_process = -1
        ctypes.windll.user32.AllowSetForegroundWindow(any_process)


def _lock() -> QLockFile:
    lock = QLockFile(str(data_folder() / "window.lock"))
    lock.setStaleLockTime(0)  # It is stale only once its process has gone.
    return lock


def _leave_note(library: Path) -> Path:
    """The note appears whole or not at all."""
    data_folder().mkdir(parents=True, exist_ok=True)
    draft = data_folder() / f"{uuid.uuid4().hex}.draft"
    draft.write_bytes(os.fsencode(library.absolute()))
    return draft.rename(draft.with_suffix(".open"))
