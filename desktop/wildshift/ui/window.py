"""The main window: the library on the left, and the open entry beside it."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QSplitter

from wildshift.dice import RandomRoller, Roller
from wildshift.errors import WildshiftError, quoted
from wildshift.ui.commands import Commands
from wildshift.ui.desk import Desk
from wildshift.ui.entry_page import EntryPage
from wildshift.ui.keeping.unsaved_bar import UnsavedBar
from wildshift.ui.library_pane import LibraryPane
from wildshift.ui.stage import Stage
from wildshift.ui.theme import LIGHT, apply_theme, icon
from wildshift.ui.widgets.basics import column, label, panel, row, small_button
from wildshift.workspace import Workspace
from wildshift.workspace.preferences import Preferences
from wildshift.workspace.shelves import SET_ASIDE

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
        self._set_aside: set[str] = set()
        """The damaged entries that the GM has been told of."""
        self._retired = False
        self._unsaved = UnsavedBar(desk)
        self._pane, self._stage = LibraryPane(desk), Stage(desk)
        self._commands = Commands(self, desk, self._pane, self._stage.entry)
        self._problem = label(wrap=True)
        self._problem.setAccessibleName("Problem")
        dismiss = small_button("Dismiss", lambda: self._banner.hide(), "close")
        self._banner = panel(row(self._problem, dismiss, margin=8), "problem")
        self._banner.hide()
        self._banner_timer = QTimer(self, singleShot=True, interval=BANNER_MILLISECONDS)
        self._banner_timer.timeout.connect(self._banner.hide)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        splitter.addWidget(self._pane)
        splitter.addWidget(self._stage)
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

    @property
    def page(self) -> EntryPage | None:
        return self._stage.page

    def open(self, entry_id: str | None) -> None:
        self.desk.flushing.emit()
        if self.page is None or self.page.opened.id != entry_id:
            self._stage.open(entry_id)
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

    def _first_entry(self) -> str | None:
        """Where the GM left off, or on first launch the sample encounter."""
        library = self.desk.library
        return library.setting("open") or next(iter(library.names("encounter")), None)

    def _refresh(self) -> None:
        if self._retired:
            return
        self._unsaved.refresh()
        self._stage.refresh()
        try:
            self._refresh_frame()
        except WildshiftError as error:
            self.desk.report(error)

    def _refresh_frame(self) -> None:
        self._pane.refresh(self._stage.entry_id)
        self._commands.form.refresh()
        names = [entry.document.name] if (entry := self._stage.entry()) else []
        self.setWindowTitle(" – ".join([*names, self.desk.library.path.stem, "Wildshift"]))
        for each in self._pane.listed(SET_ASIDE):
            if each.id not in self._set_aside and each.id != self._stage.damaged:
                self._show_problem(f"{quoted(each.name)} can't be read. It is under Set aside.")
            self._set_aside.add(each.id)

    def _show_success(self, news: str) -> None:
        self._banner.hide()
        if news:
            self.statusBar().showMessage(news)

    def _show_problem(self, message: str) -> None:
        self._problem.setText(message)
        self._banner.show()
        self._banner_timer.start()
