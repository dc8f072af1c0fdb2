"""Noticing what other programs do to the open library's file."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from wildshift.errors import WildshiftError
from wildshift.home.location import default_library
from wildshift.ui.desk import Desk
from wildshift.workspace.storage.library import Renamed, Replaced

WATCH_MILLISECONDS = 1_000
CHECKS_BEFORE_COMPLAINING = 3
"""A sync tool leaves the file missing or half written for a moment."""


class FileWatcher(QObject):
    """Looks at the file every second, and follows it when it is edited, renamed or replaced."""

    replaced = Signal(Replaced)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._failed_checks = desk, 0
        self.timer = QTimer(self, interval=WATCH_MILLISECONDS)
        self.timer.timeout.connect(self.check)

    def check(self) -> None:
        desk, old_path = self._desk, self._desk.library.path
        # An operation that is waiting on real dice must be checked against what it first read.
        if desk.is_busy:
            return
        if desk.library.changed_outside():
            desk.changed.emit()
        try:
            change = desk.library.follow_file(before_backup=desk.flushing.emit)
        except WildshiftError as error:
            self._failed_checks += 1
            if self._failed_checks == CHECKS_BEFORE_COMPLAINING:
                desk.failed.emit(f"{error} This window still has everything that it held.")
                desk.changed.emit()
            return
        self._failed_checks = 0
        match change:
            case Renamed(path):
                self._follow_rename(old_path, path)
            case Replaced():
                self.replaced.emit(change)
                desk.succeeded.emit("The library has been replaced.")
                desk.changed.emit()

    def _follow_rename(self, old: Path, new: Path) -> None:
        desk, preferences = self._desk, self._desk.preferences
        preferences.note_recent(new)
        if Path(preferences.chosen.library or default_library()).absolute() == old.absolute():
            preferences.change(library=str(new.absolute()))
        if desk.library.save_problem:
            desk.library.save_again()
        desk.succeeded.emit(f"The library has been renamed to {new.name}.")
        desk.changed.emit()
