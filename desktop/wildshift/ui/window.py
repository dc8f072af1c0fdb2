"""The main window: the library on the left, and the open entry beside it."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QWidget

from wildshift.dice import RandomRoller, Roller
from wildshift.errors import WildshiftError
from wildshift.ui import creation_menus
from wildshift.ui.commands import Commands
from wildshift.ui.desk import Desk
from wildshift.ui.entry_page import EntryPage
from wildshift.ui.library_pane import LibraryPane
from wildshift.ui.theme import LIGHT, apply_theme, icon
from wildshift.ui.widgets.basics import (
    button,
    column,
    discard,
    label,
    panel,
    row,
    small_button,
)
from wildshift.workspace import Entry, Workspace

BANNER_MILLISECONDS = 15_000
FRAME = QSize(4, 32)
"""Room for the title bar, whose size isn't known until the window shows."""


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace, dice: Roller | None = None) -> None:
        apply_theme(workspace.library.setting("theme") or "system")
        super().__init__()
        self.desk = desk = Desk(workspace, dice or RandomRoller(), self)
        self.page: EntryPage | None = None
        self._pane, self._welcome = LibraryPane(desk), self._make_welcome()
        self._commands = Commands(self, desk, self._pane, self._current)
        self._problem = label(wrap=True)
        self._problem.setAccessibleName("Problem")
        dismiss = small_button("Dismiss", lambda: self._banner.hide(), "close")
        self._banner = panel(row(self._problem, dismiss, margin=8), "problem")
        self._banner.hide()
        self._banner_timer = QTimer(self, singleShot=True, interval=BANNER_MILLISECONDS)
        self._banner_timer.timeout.connect(self._banner.hide)
        self._source: str | None = None
        """The built-in entry to go back to, if the copy that is open is undone."""
        self._stage = column(self._welcome)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        splitter.addWidget(self._pane)
        splitter.addWidget(panel(self._stage))
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([230, 1050])
        layout = column(spacing=0)
        layout.addWidget(splitter, 1)
        layout.addWidget(self._banner)
        self.setCentralWidget(panel(layout))
        self.setWindowIcon(icon("dice-d20", LIGHT.fill))
        self.statusBar().showMessage("Every change is saved as you make it.")
        self.resize(QSize(1280, 720).boundedTo(self.screen().availableSize() - FRAME))
        desk.changed.connect(self._refresh)
        desk.opening.connect(self.open)
        desk.succeeded.connect(self._show_success)
        desk.failed.connect(self._show_problem)
        self.open(self._first_entry())

    def open(self, entry_id: str | None) -> None:
        self.desk.flushing.emit()
        if self.page is None or self.page.opened.id != entry_id:
            self._close_page()
            try:
                if entry_id and self.desk.library.find(entry_id):
                    self.page = EntryPage(self.desk, entry_id)
                    self._stage.addWidget(self.page)
            except WildshiftError as error:
                self._show_problem(str(error))
        self._refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.desk.close()
        with suppress(WildshiftError):
            self.desk.library.set_setting("open", self.page.opened.id if self.page else "")
        event.accept()

    def _current(self) -> Entry | None:
        return self.desk.library.find(self.page.opened.id) if self.page else None

    def _close_page(self) -> None:
        page, self.page = self.page, None
        if page:
            self.desk.worker.cancel()
            self._stage.removeWidget(page)
            discard(page)

    def _first_entry(self) -> str | None:
        """Where the GM left off, or on first launch the sample encounter."""
        library = self.desk.library
        return library.setting("open") or next(iter(library.names("encounter")), None)

    def _refresh(self) -> None:
        try:
            if self.page and self._current() is None:
                source, self._source = self._source, None
                self._close_page()
                self.open(source)
            if self.page:
                self.page.form.refresh()
        except WildshiftError as error:
            self._close_page()
            self._show_problem(str(error))
        entry = self._current()
        self._source = entry.document.copy_of if entry else None
        self._welcome.setVisible(entry is None)
        self._pane.refresh(entry.id if entry else None)
        self._commands.form.refresh()
        self.setWindowTitle(f"{entry.document.name} – Wildshift" if entry else "Wildshift")

    def _show_success(self, news: str) -> None:
        self._banner.hide()
        if news:
            self.statusBar().showMessage(news)

    def _show_problem(self, message: str) -> None:
        self._problem.setText(message)
        self._banner.show()
        self._banner_timer.start()

    def _make_welcome(self) -> QWidget:
        desk = self.desk
        starts = row(
            button("Roll a hero", partial(creation_menus.roll, desk, "hero"), primary=True),
            button("Roll a fighter", partial(creation_menus.roll, desk, "fighter")),
            button("Build an encounter", partial(creation_menus.new_encounter, desk)),
        )
        words = label("Pick something from the library, or start here.", "hint")
        return panel(
            row(None, column(None, label("Wildshift", "title"), words, starts, None), None)
        )
