"""The main window. It can be shown before the library is open, so it imports very little."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QPaintEvent
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

from wildshift.ui.scaling import room_for
from wildshift.ui.theme import apply_theme
from wildshift.user_files.preferences import Preferences
from wildshift_data import FOLDER

if TYPE_CHECKING:
    from wildshift.dice import Roller
    from wildshift.ui.context import AppContext
    from wildshift.ui.shell.entry_page import EntryPage
    from wildshift.ui.shell.main_view import MainView
    from wildshift.workspace import Workspace


class MainWindow(QMainWindow):
    """The top-level window. It is empty until `attach` gives it a library."""

    painted = Signal()
    closed = Signal()
    requested = Signal(object)
    """Carries a `LibraryRequest`."""

    def __init__(self, preferences: Preferences) -> None:
        apply_theme(preferences.chosen.theme or "system")
        super().__init__()
        self._preferences = preferences
        self._main_view: MainView | None = None
        waiting = QLabel("Opening your library…", alignment=Qt.AlignmentFlag.AlignCenter)
        waiting.setProperty("role", "hint")
        self.setCentralWidget(waiting)
        self.setWindowTitle("Wildshift")
        self.setWindowIcon(QIcon(str(FOLDER / "style/icon.svg")))
        self.resize(QSize(1280, 720).boundedTo(room_for(self)))
        self.restoreGeometry(preferences.chosen.geometry)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_the_desktop)

    def attach(self, workspace: "Workspace", dice: "Roller | None" = None) -> None:
        from wildshift.ui.shell.main_view import MainView

        # A library at schema 0001 has the theme among its own settings.
        if not self._preferences.chosen.theme and (theme := workspace.library.setting("theme")):
            self._preferences.change(theme=theme)
            apply_theme(theme)
        self._main_view = MainView(self, workspace, dice, self._preferences, self.requested.emit)
        self.setCentralWidget(self._main_view)
        if self.isVisible():
            self._main_view.paint_library()
        self._main_view.open_first()

    @property
    def main_view(self) -> "MainView":
        assert self._main_view is not None
        return self._main_view

    @property
    def context(self) -> "AppContext":
        return self.main_view.context

    @property
    def page(self) -> "EntryPage | None":
        return self.main_view.entry_host.page

    def open(self, entry_id: str | None) -> None:
        self.main_view.open(entry_id)

    def may_leave(self, then: Callable[[], object]) -> bool:
        return self.main_view.may_leave(then)

    def detach(self) -> None:
        """Save what is being typed and where the GM is, and stop using the library."""
        if not self.main_view.detached:
            self.main_view.detach()
            self.setEnabled(False)
            self._preferences.change(geometry=bytes(self.saveGeometry().data()))

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._main_view is None or not self.may_leave(self.close):
            event.ignore()
        elif not self.main_view.detached:
            self.detach()
            self.closed.emit()

    def _follow_the_desktop(self) -> None:
        apply_theme(self._preferences.chosen.theme or "system")
        if self._main_view:
            self.context.changed.emit()
