"""Opening and switching libraries. Each gets a new window, which replaces the one before."""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import assert_never

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog

from wildshift.dice import Roller
from wildshift.errors import WildshiftError
from wildshift.ui.library.backup_scheduler import BackupScheduler
from wildshift.ui.library.files import choose_library, choose_new_library
from wildshift.ui.library.rescue import rescue_notice
from wildshift.ui.library_requests import (
    LibraryRequest,
    OfferRescue,
    OpenLibrary,
    Restart,
    RestoreBackup,
    SaveElsewhere,
)
from wildshift.ui.shell.window import MainWindow
from wildshift.ui.theme import apply_theme
from wildshift.ui.widgets.basics import discard
from wildshift.ui.widgets.busy_dialog import wait_for
from wildshift.ui.widgets.notice import Choices
from wildshift.user_files.location import default_library, named_library
from wildshift.user_files.preferences import Preferences
from wildshift.workspace import Workspace, maintenance

_LATER = Qt.ConnectionType.QueuedConnection
"""A window can't be replaced from inside one of its own events."""


class LibraryWindows(QObject):
    """Opens, switches, restores and closes libraries, and gives each one a window."""

    finished = Signal(int)
    """Nothing is left on the screen. Carries the exit status."""
    reopening = Signal(object)
    """The app should start again, with the library at this path."""

    def __init__(
        self, preferences: Preferences, dice: Roller | None = None, blank: MainWindow | None = None
    ) -> None:
        """The first library goes into `blank`, a window that is already on the screen."""
        super().__init__()
        self._blank = blank
        self._preferences, self._dice = preferences, dice
        self.window: MainWindow | None = None
        self._backups: BackupScheduler | None = None
        self._dialog: QDialog | None = None
        self._rescue_offered = False

    def start(self, named: Path | None = None) -> None:
        """Open the library named, or else the one last chosen in the window."""
        apply_theme(self._preferences.chosen.theme or "system")
        named, last = named or named_library(), self._preferences.chosen.library
        path = named or (Path(last) if last else default_library())
        expected = (last and not named) or maintenance.backups_of(path)
        if expected and not path.exists():
            error = WildshiftError(f"The library {path} is no longer there.")
            choices = {
                "Try again": partial(self.start, named),
                "Start empty": partial(self._open, path),
            }
            self._rescue(path, error, retries=choices)
        else:
            self._open(path)

    def bring_up(self, path: Path) -> None:
        """Open a library that was double-clicked, and come to the front."""
        self._switch(path)
        if self.window:
            self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
            self.window.raise_()
            self.window.activateWindow()

    def close(self) -> None:
        """Close the window and its library, without asking about unsaved changes."""
        window, self.window = self.window, None
        if window:
            window.detach()
            window.close()
            self._close_library()
            window.deleteLater()

    def _open(self, path: Path, *, chosen: bool = False, carrying: bool = False) -> None:
        """Open a library. With `carrying`, the current window's unsaved changes move into it."""
        old = self.window
        try:
            window = self._window_on(path, old.context.workspace if old and carrying else None)
        except WildshiftError as error:
            self._rescue(path, error)
            return
        except Exception as error:
            self._rescue(path, WildshiftError(f"Something went wrong in opening {path}."))
            sys.excepthook(type(error), error, error.__traceback__)
            return
        if old:
            window.restoreGeometry(old.saveGeometry())
        window.show()
        self.close()
        context, self.window = window.context, window
        self._backups = BackupScheduler(context.library, window)
        self._backups.failed.connect(context.report)
        self._rescue_offered = False
        window.requested.connect(self._handle, _LATER)
        window.closed.connect(self._finish, _LATER)
        self._preferences.note_recent(path)
        if chosen:
            self._preferences.change(library=str(path.absolute()))

    def _window_on(self, path: Path, unsaved: Workspace | None) -> MainWindow:
        workspace = Workspace(path)
        try:
            workspace.library.hold_failed_writes(partial(wait_for, "Saving…"))
            if unsaved:
                workspace.take_unsaved(unsaved.library.unsaved_changes())
            window = self._blank or MainWindow(self._preferences)
            window.attach(workspace, self._dice)
            self._blank = None
            return window
        except BaseException:
            workspace.library.close()
            raise

    def _handle(self, request: LibraryRequest) -> None:
        if self.window is None:
            return
        path = self.window.context.library.path
        match request:
            case OpenLibrary():
                self._switch(request.path)
            case SaveElsewhere():
                self._save_elsewhere(self.window, request.path)
            case RestoreBackup():
                self._restore(path, request.backup)
            case OfferRescue():
                if self._dialog is None and not self._rescue_offered:
                    self._rescue_offered = True
                    self._rescue(path, request.error)
            case Restart():
                self._reopen()
            case _:
                assert_never(request)

    def _switch(self, path: Path) -> None:
        switch = partial(self._open, path, chosen=True)
        if self.window is None or (not self._is_open(path) and self.window.may_leave(switch)):
            switch()

    def _save_elsewhere(self, window: MainWindow, path: Path) -> None:
        if not window.main_view.typing_is_saved(partial(self._save_elsewhere, window, path)):
            return
        if window.context.attempt(partial(window.context.library.copy_to, path)):
            self._open(path, chosen=True, carrying=True)

    def _restore(self, path: Path, backup: Path) -> None:
        window = self.window if self._is_open(path) else None
        again = partial(self._restore, path, backup)
        if self.window and not window and not self.window.may_leave(again):
            return
        if window and not window.main_view.typing_is_saved(again):
            return
        try:
            wait_for("Checking the backup…", partial(maintenance.check_file, backup))
            if window:
                window.detach()
                # A new backup might thin out the one that is wanted.
                self._close_library(back_up=False)
            kept = wait_for("Restoring…", partial(maintenance.restore, path, backup, time.time()))
        except WildshiftError as error:
            if window and self._backups is None:
                self._open(path, carrying=True)
            self._rescue(path, error, refused=backup)
            return
        self._open(path, chosen=window is not self.window, carrying=window is not None)
        if self.window and kept:
            news = "Restored. What the library held before is kept among its backups."
            self.window.statusBar().showMessage(news)

    def _rescue(
        self,
        path: Path,
        error: WildshiftError,
        *,
        refused: Path | None = None,
        retries: Choices | None = None,
    ) -> None:
        """Say why a library can't be used, or why a backup was `refused`, and what can be done."""
        blank, self._blank = self._blank, None
        if blank:
            discard(blank)
        parent, others = self.window, dict[str, Callable[[], object]]()
        if self._backups is None:
            if parent:
                parent.hide()  # Its library is closed, but it may hold changes for the next.
            parent = None
            others |= retries or {"Try again": partial(self._open, path, carrying=True)}
            others["Open another…"] = partial(self._choose, choose_library, path)
            others["New…"] = partial(self._choose, choose_new_library, path)
        self._show(
            rescue_notice(parent, path, error, partial(self._restore, path), others, refused)
        )

    def _choose(self, choose: Callable[..., QDialog], beside: Path) -> None:
        opening = partial(self._open, chosen=True)
        self._show(choose(None, beside, opening))

    def _show(self, dialog: QDialog) -> None:
        def forget(result: int) -> None:
            if self._dialog is dialog:
                self._dialog = None
            if result == QDialog.DialogCode.Rejected and self._backups is None:
                self.close()
                self.finished.emit(2)

        self._dialog = dialog
        dialog.finished.connect(forget)
        dialog.open()

    def _is_open(self, path: Path) -> bool:
        return (
            self.window is not None and self.window.context.library.path.resolve() == path.resolve()
        )

    def _close_library(self, *, back_up: bool = True) -> None:
        backups, self._backups = self._backups, None
        if backups:
            backups.close(back_up=back_up)

    def _reopen(self) -> None:
        if self.window and self.window.may_leave(self._reopen):
            path = self.window.context.library.path
            self._finish()
            self.reopening.emit(path)

    def _finish(self) -> None:
        self.close()
        self.finished.emit(0)
