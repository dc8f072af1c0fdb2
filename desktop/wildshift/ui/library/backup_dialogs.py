"""Choosing a backup to restore, and checking the library."""

from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QListWidget, QProgressBar

from wildshift.errors import WildshiftError
from wildshift.ui.context import AppContext
from wildshift.ui.library.files import LIBRARIES
from wildshift.ui.library_requests import RestoreBackup
from wildshift.ui.widgets.basics import hint
from wildshift.ui.widgets.busy_dialog import wait_for
from wildshift.ui.widgets.file_chooser import choose_file
from wildshift.ui.widgets.notice import Notice
from wildshift.workspace import maintenance

ENTRIES_AT_A_TIME = 100
MOST_PROBLEMS_SHOWN = 8


class RestoreDialog(Notice):
    """Lists the library's backups, and asks for the chosen one to be restored."""

    def __init__(self, context: AppContext) -> None:
        context.flushing.emit()
        self._context, self._list = context, QListWidget()
        self._backups = maintenance.backups_of(context.library.path)
        folder = maintenance.folder_of(context.library.path.absolute())
        words = (
            "A backup takes the place of the whole library. What the library holds now is backed "
            "up first, so you can come back to it here."
        )
        choices = {"Restore": self._restore} if self._backups else {}
        choices["From a file…"] = lambda: _browse(context, folder)
        where = hint(f"Kept in {folder}" if self._backups else "There are no backups yet.")
        super().__init__(context.window, "Restore a backup", words, choices, self._list, where)
        self._list.setAccessibleName("Backups")
        self._list.addItems(
            [
                f"{maintenance.when(each.time)} · {each.reason.replace('-', ' ')}"
                for each in self._backups
            ]
        )
        self._list.setCurrentRow(0)
        self._list.setHidden(not self._backups)
        if self._backups:
            self._list.setFocus()

    def _restore(self) -> None:
        self._context.request(RestoreBackup(self._backups[self._list.currentRow()].path))


def _browse(context: AppContext, folder: Path) -> None:
    start = folder if folder.is_dir() else Path.home()
    choose_file(
        context.window,
        "Restore a backup",
        start,
        LIBRARIES,
        lambda path: context.request(RestoreBackup(path)),
    )


def check_library(context: AppContext) -> None:
    """Check the file, and then its entries."""
    check_file = partial(maintenance.check_file, context.library.path)
    if context.attempt(lambda: wait_for("Checking the library…", check_file)):
        CheckDialog(context).open()


class CheckDialog(Notice):
    """Reads every entry, a few at a time so that the window doesn't freeze, and lists problems."""

    def __init__(self, context: AppContext) -> None:
        self._context, self._bar = context, QProgressBar(textVisible=False)
        super().__init__(context.window, "Check the library", "Checking…", {}, self._bar)
        self._bar.setAccessibleName("Progress")
        self._findings = maintenance.CheckResult()
        self._steps = maintenance.check_entries(context.library, self._findings)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._go_on)
        self.finished.connect(self._timer.stop)
        self._timer.start()

    def _go_on(self) -> None:
        try:
            shares = list(islice(self._steps, ENTRIES_AT_A_TIME))
        except WildshiftError as error:
            self.reject()
            self._context.report(error)
            return
        if shares:
            self._bar.setValue(int(100 * shares[-1]))
            return
        self._timer.stop()
        self._bar.hide()
        problems = self._findings.problems[:MOST_PROBLEMS_SHOWN]
        self.message.setText("\n\n".join([self._findings.verdict, *problems]))
        self.adjustSize()
        self._context.changed.emit()
