"""Noticing what other programs do to the open library's file."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from wildshift.errors import WildshiftError
from wildshift.ui.context import AppContext
from wildshift.user_files.location import default_library
from wildshift.workspace.storage.library import Renamed, Replaced

WATCH_MILLISECONDS = 1_000
CHECKS_BEFORE_COMPLAINING = 3
"""A sync tool leaves the file missing or half written for a moment."""


class FileWatcher(QObject):
    """Looks at the file every second, and follows it when it is edited, renamed or replaced."""

    replaced = Signal(Replaced)

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._context, self._failed_checks = context, 0
        self.timer = QTimer(self, interval=WATCH_MILLISECONDS)
        self.timer.timeout.connect(self.check)

    def check(self) -> None:
        context, old_path = self._context, self._context.library.path
        # An operation that is waiting on real dice must be checked against what it first read.
        if context.is_busy:
            return
        if context.library.catch_up():
            context.changed.emit()
        try:
            change = context.library.follow_file(before_backup=context.flushing.emit)
        except WildshiftError as error:
            self._failed_checks += 1
            if self._failed_checks == CHECKS_BEFORE_COMPLAINING:
                context.failed.emit(f"{error} This window still has everything that it held.")
                context.changed.emit()
            return
        self._failed_checks = 0
        match change:
            case Renamed(path):
                self._follow_rename(old_path, path)
            case Replaced():
                self.replaced.emit(change)
                context.succeeded.emit("The library has been replaced.")
                context.changed.emit()

    def _follow_rename(self, old: Path, new: Path) -> None:
        context, preferences = self._context, self._context.preferences
        preferences.note_recent(new)
        if Path(preferences.chosen.library or default_library()).absolute() == old.absolute():
            preferences.change(library=str(new.absolute()))
        if context.library.save_problem:
            context.library.save_again()
        context.succeeded.emit(f"The library has been renamed to {new.name}.")
        context.changed.emit()
