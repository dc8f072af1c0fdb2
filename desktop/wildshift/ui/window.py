"""The main window: the library on the left, and the open entry beside it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QWidget

from wildshift.dice import RandomRoller, Roller
from wildshift.errors import WildshiftError, quoted
from wildshift.ui import creation_menus
from wildshift.ui.commands import Commands
from wildshift.ui.desk import Desk
from wildshift.ui.entry_page import EntryPage
from wildshift.ui.keeping.unsaved_bar import UnsavedBar
from wildshift.ui.keeping.versions import damage_page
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
from wildshift.workspace.entry import Damaged
from wildshift.workspace.preferences import Preferences
from wildshift.workspace.shelves import SET_ASIDE
from wildshift.workspace.troubles import DamagedEntryError

BANNER_MILLISECONDS = 15_000
FRAME = QSize(4, 32)
"""Room for the title bar, whose size isn't known until the window shows."""


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(
        self,
        workspace: Workspace,
        dice: Roller | None = None,
        preferences: Preferences | None = None,
    ) -> None:
        preferences = preferences or Preferences()
        # The first release kept the theme in the library.
        if not preferences.chosen.theme and (theme := workspace.library.setting("theme")):
            preferences.change(theme=theme)
        apply_theme(preferences.chosen.theme or "system")
        super().__init__()
        self.desk = desk = Desk(workspace, dice or RandomRoller(), self, preferences)
        self.page: EntryPage | None = None
        self._wanted: str | None = None
        """The entry asked for, which has no page while it or something it uses is damaged."""
        self._damage: tuple[str, QWidget] | None = None
        self._set_aside: set[str] = set()
        """The damaged entries that the GM has been told of."""
        self._retired = False
        self._unsaved = UnsavedBar(desk)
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
        layout.addWidget(self._unsaved)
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
        desk.watch()

    def open(self, entry_id: str | None) -> None:
        self.desk.flushing.emit()
        if self.page is None or self.page.opened.id != entry_id:
            self._open_page(entry_id)
        self._refresh()

    def may_leave(self, then: Callable[[], object]) -> bool:
        return self._retired or self._unsaved.may_leave(then)

    def retire(self) -> None:
        """Save what is being typed and where the GM is, and stop using the library."""
        if not self._retired:
            self.desk.close()
            self._retired, library = True, self.desk.library
            self.setEnabled(False)
            with suppress(WildshiftError):
                if self.page and library.setting("open") != self.page.opened.id:
                    library.set_setting("open", self.page.opened.id)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_leave(self.close):
            event.ignore()
        elif not self._retired:
            self.retire()
            self.closed.emit()

    def _current(self) -> Entry | None:
        return self.desk.library.find(self.page.opened.id) if self.page else None

    def _open_page(self, entry_id: str | None) -> None:
        self._close_page()
        with self._guarding(entry_id):
            if entry_id and self.desk.library.stored(entry_id):
                self.page = EntryPage(self.desk, entry_id)
                self._stage.addWidget(self.page)

    def _close_page(self) -> None:
        shown = self.page or (self._damage[1] if self._damage else None)
        self.page = self._damage = self._wanted = None
        self.desk.worker.cancel()
        if shown:
            self._stage.removeWidget(shown)
            discard(shown)

    @contextmanager
    def _guarding(self, entry_id: str | None) -> Iterator[None]:
        """A page that fails is closed, and the rest of the window carries on."""
        try:
            yield
        except DamagedEntryError as error:
            self._close_page()
            self._wanted, self._damage = entry_id, (error.entry_id, damage_page(self.desk, error))
            self._stage.addWidget(self._damage[1])
        except WildshiftError as error:
            self._close_page()
            self.desk.report(error)
        except Exception as error:
            self._close_page()
            sys.excepthook(type(error), error, error.__traceback__)

    def _first_entry(self) -> str | None:
        """Where the GM left off, or on first launch the sample encounter."""
        library = self.desk.library
        return library.setting("open") or next(iter(library.names("encounter")), None)

    def _refresh(self) -> None:
        if self._retired:
            return
        self._unsaved.refresh()
        with self._guarding(self.page.opened.id if self.page else None):
            self._refresh_page()
        try:
            self._refresh_frame()
        except WildshiftError as error:
            self.desk.report(error)

    def _refresh_page(self) -> None:
        library = self.desk.library
        if self._damage and not isinstance(library.stored(self._damage[0]), Damaged):
            self._open_page(self._wanted)
        elif self.page and library.stored(self.page.opened.id) is None:
            self._open_page(self._source)
        elif self.page:
            self.page.form.refresh()

    def _refresh_frame(self) -> None:
        entry, library = self._current(), self.desk.library
        self._source = entry.document.copy_of if entry else None
        self._welcome.setVisible(entry is None and self._damage is None)
        self._pane.refresh(entry.id if entry else self._wanted)
        self._commands.form.refresh()
        names = [entry.document.name] if entry else []
        self.setWindowTitle(" – ".join([*names, library.path.stem, "Wildshift"]))
        set_aside = {each.id: each.name for each in self._pane.listed(SET_ASIDE)}
        shown = {self._damage[0]} if self._damage else set()
        for entry_id in set_aside.keys() - self._set_aside - shown:
            name = quoted(set_aside[entry_id])
            self._show_problem(f"{name} can't be read. Open it under Set aside to bring it back.")
        self._set_aside |= set_aside.keys()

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
