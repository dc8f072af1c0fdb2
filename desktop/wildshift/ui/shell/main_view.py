"""What fills the main window: the library on the left, and the open entry beside it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEventLoop, QObject, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from wildshift.dice import RandomRoller, Roller
from wildshift.errors import WildshiftError, quoted
from wildshift.rules.fight import Fight
from wildshift.ui.context import AppContext
from wildshift.ui.library.file_watcher import FileWatcher
from wildshift.ui.library.pane import LibraryPane
from wildshift.ui.library.replaced_bar import ReplacedBar
from wildshift.ui.library.unsaved_bar import UnsavedBar
from wildshift.ui.library_requests import LibraryRequest
from wildshift.ui.shell.entry_host import EntryHost
from wildshift.ui.shell.library_splitter import LibrarySplitter
from wildshift.ui.shell.menus import MenusAndToolBar
from wildshift.ui.shell.page_area import PageArea
from wildshift.ui.widgets.basics import column, label, panel, row, small_button
from wildshift.ui.widgets.busy_dialog import is_waiting
from wildshift.user_files.preferences import Preferences
from wildshift.workspace import Workspace
from wildshift.workspace.storage.listing import SET_ASIDE

BANNER_MILLISECONDS = 15_000
NARROW = 1120
"""Below this width, the library folds away and the tool bar loses some of its words."""


class MainView(QWidget):
    """The main window's contents for one library: its list, the open entry, and any warnings."""

    def __init__(
        self,
        window: QMainWindow,
        workspace: Workspace,
        dice: Roller | None,
        preferences: Preferences,
        request: Callable[[LibraryRequest], object],
    ) -> None:
        super().__init__()
        self.context = context = AppContext(
            workspace, dice or RandomRoller(), window, preferences, request
        )
        self.detached = False
        self._window = window
        self._set_aside: set[str] = set()
        """The damaged entries that the GM has been told of."""
        self._unsaved, replaced = UnsavedBar(context), ReplacedBar(context)
        self._watcher = FileWatcher(context)
        self._watcher.replaced.connect(replaced.announce)
        self._pane, self.entry_host = LibraryPane(context), EntryHost(context)
        self._menus = MenusAndToolBar(window, context, self._pane, self.entry_host.entry)
        self._problem = label(wrap=True)
        self._problem.setAccessibleName("Problem")
        dismiss = small_button("Dismiss", lambda: self._banner.hide(), "close")
        self._banner = panel(row(self._problem, dismiss, margin=8), "problem")
        self._banner.hide()
        self._banner_outlasts_success = False
        self._banner_timer = QTimer(self, singleShot=True, interval=BANNER_MILLISECONDS)
        self._banner_timer.timeout.connect(self._banner.hide)
        self._splitter = LibrarySplitter(
            self._pane, PageArea(self.entry_host), preferences.chosen.library_width, window.width()
        )
        layout = column(
            row(self._splitter.rail, self._splitter, spacing=0),
            replaced,
            self._unsaved,
            self._banner,
            spacing=0,
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        window.statusBar().showMessage("Every change is saved as you make it.")
        context.changed.connect(self._refresh)
        context.opening.connect(self.open)
        context.succeeded.connect(self._show_success)
        context.failed.connect(self._show_problem)
        context.refused_text.lost.connect(self._show_loss)

    def paint_library(self) -> None:
        """Put the library on the screen at once, since the first entry's page takes longer."""
        self._pane.refresh(None)
        self.show()
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def open_first(self) -> None:
        """Open the entry where the GM left off, or else the start page."""
        self.open(self.context.library.setting("open"))
        self._watcher.timer.start()

    def open(self, entry_id: str | None) -> None:
        self.context.flushing.emit()
        if self.entry_host.page is None or self.entry_host.page.opened.id != entry_id:
            if reasons := self.context.refused_text.reasons:
                self._pane.select_open_entry()
                self.context.refused_text.ask_to_discard(reasons, partial(self.open, entry_id))
                return
            self.entry_host.open(entry_id)
            if self._running_fight():
                self._remember_page()  # so that the fight opens again after a crash
        self._refresh()

    def may_leave(self, then: Callable[[], object]) -> bool:
        """Whether everything is saved. If not, the GM is asked, and may choose to call `then`."""
        if self.detached:
            return True
        if is_waiting():
            return False
        self._watcher.check()
        return self.typing_is_saved(then) and self._unsaved.may_leave(then)

    def typing_is_saved(self, then: Callable[[], object]) -> bool:
        """Save what is being typed. If it is refused, ask, and call `then` if it is discarded."""
        context = self.context
        # A number box doesn't keep a refused number, so only this signal tells of one.
        reasons: list[str] = []
        listening = context.failed.connect(lambda reason: reasons.append(reason))
        context.flushing.emit()
        QObject.disconnect(listening)
        reasons += context.refused_text.reasons
        if reasons:
            context.refused_text.ask_to_discard(reasons, then)
        return not reasons

    def detach(self) -> None:
        """Save what is being typed and which entry is open, and stop using the library."""
        self._watcher.check()
        self.context.flushing.emit()
        self.context.refused_text.stop()
        self._watcher.timer.stop()
        self._unsaved.stop_retrying()
        self.context.worker.stop()
        self.detached = True
        self.context.preferences.change(library_width=self._splitter.library_width)
        self._remember_page()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.detached:
            self._fit_the_width()

    def _fit_the_width(self) -> None:
        """A fight needs the library's room, and in a narrow window every page does."""
        is_narrow = self._window.width() < NARROW
        self._menus.make_compact(is_narrow)
        if is_narrow:
            self._splitter.make_room_for(self.entry_host.entry_id or "the start page")
        else:
            self._splitter.make_room_for(self._running_fight())

    def _running_fight(self) -> str | None:
        """The open entry's id, if it is a fight under way."""
        entry = self.entry_host.entry()
        is_running = entry and isinstance(entry.document, Fight) and not entry.trashed
        return self.entry_host.entry_id if is_running else None

    def _remember_page(self) -> None:
        library, page = self.context.library, self.entry_host.page
        open_id = page.opened.id if page else ""
        with suppress(WildshiftError):
            if (library.setting("open") or "") != open_id:
                library.set_setting("open", open_id)
            self.entry_host.recent.save()

    def _refresh(self) -> None:
        if self.detached:
            return
        self._unsaved.refresh()
        self.entry_host.refresh()
        try:
            self._refresh_frame()
        except WildshiftError as error:
            self.context.report(error)

    def _refresh_frame(self) -> None:
        self._pane.refresh(self.entry_host.entry_id)
        self._fit_the_width()
        self._menus.form.refresh()
        names = [entry.document.name] if (entry := self.entry_host.entry()) else []
        self._window.setWindowTitle(
            " – ".join([*names, self.context.library.path.stem, "Wildshift"])
        )
        for each in self._pane.listed(SET_ASIDE):
            if each.id not in self._set_aside and each.id != self.entry_host.damaged:
                self._show_problem(f"{quoted(each.name)} can't be read. It is under Set aside.")
            self._set_aside.add(each.id)

    def _show_success(self, news: str) -> None:
        if not self._banner_outlasts_success:
            self._banner.hide()
        if news:
            self._window.statusBar().showMessage(news)

    def _show_problem(self, message: str) -> None:
        self._problem.setText(message)
        self._banner_outlasts_success = False
        self._banner.show()
        self._banner_timer.start()

    def _show_loss(self, message: str) -> None:
        """Say that text was lost. The GM is busy with other edits, so those don't hide this."""
        self._show_problem(message)
        self._banner_outlasts_success = True
