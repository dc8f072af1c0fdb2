"""The space beside the library: the open entry's page, a damage notice or the start page."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from wildshift.errors import WildshiftError
from wildshift.ui.context import AppContext
from wildshift.ui.shell.entry_page import EntryPage
from wildshift.ui.shell.start.recent import RecentEntries
from wildshift.ui.theme import drop_style_cache
from wildshift.ui.widgets.basics import column, discard
from wildshift.ui.widgets.job_bar import JobBar
from wildshift.workspace import Entry
from wildshift.workspace.storage.entry import Damaged
from wildshift.workspace.storage.errors import DamagedEntryError

if TYPE_CHECKING:
    from wildshift.ui.shell.start.page import StartPage

PAGES_TO_A_STYLE_CACHE = 50


class EntryHost(QWidget):
    """Shows one entry's page at a time, and closes a page that fails."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.page: EntryPage | None = None
        self.damaged: str | None = None
        """The damaged entry that stops the requested page from opening."""
        self._requested: str | None = None
        self._source: str | None = None
        """The built-in entry to go back to, if the copy that is open is undone."""
        self._shown: QWidget | None = None
        self._pages_closed = 0
        self.recent = RecentEntries(context.library)
        self._start_page: StartPage | None = None
        self._layout = column()
        self.setLayout(self._layout)
        context.open_id = lambda: self.entry_id

    @property
    def entry_id(self) -> str | None:
        return self.page.opened.id if self.page else self._requested

    def entry(self) -> Entry | None:
        return self._context.library.find_entry(self.page.opened.id) if self.page else None

    def open(self, entry_id: str | None) -> None:
        self._clear()
        with self._guarding(entry_id):
            if entry_id and self._context.library.find_even_damaged(entry_id):
                self._requested = entry_id
                self.page = EntryPage(self._context, entry_id)
                self._show(self.page)
                self.recent.note(entry_id)

    def refresh(self) -> None:
        library = self._context.library
        with self._guarding(self.entry_id):
            if self.damaged and not isinstance(library.find_even_damaged(self.damaged), Damaged):
                self.open(self._requested)
            elif self.page and library.find_even_damaged(self.page.opened.id) is None:
                self.open(self._source)
            elif self.page:
                self.page.form.refresh()
            entry = self.entry()
            self._source = entry.document.copy_of if entry else None
        if self._shown is None:
            self._open_start_page()
        if self._start_page:
            self._start_page.refresh()

    def _open_start_page(self) -> None:
        from wildshift.ui.shell.start.page import StartPage

        self._start_page = StartPage(self._context, self.recent)
        self._show(self._start_page)

    def _show(self, widget: QWidget) -> None:
        self._shown = widget
        self._layout.addWidget(widget)

    def _clear(self) -> None:
        shown, self._shown = self._shown, None
        self.page = self.damaged = self._requested = self._start_page = None
        if shown:
            # Its entry may have gone, so it must not be painted, or react to the cancelling.
            for job in shown.findChildren(JobBar):
                job.blockSignals(True)
            self._layout.removeWidget(shown)
            discard(shown)
            self._pages_closed += 1
            if self._pages_closed % PAGES_TO_A_STYLE_CACHE == 0:
                drop_style_cache()
        self._context.worker.cancel()

    @contextmanager
    def _guarding(self, entry_id: str | None) -> Iterator[None]:
        """A page that fails is closed, and the rest of the window carries on."""
        try:
            yield
        except DamagedEntryError as error:
            from wildshift.ui.library.versions import damage_page

            self._clear()
            self._requested, self.damaged = entry_id, error.entry_id
            self._show(damage_page(self._context, error))
        except WildshiftError as error:
            self._clear()
            self._context.report(error)
        except Exception as error:
            self._clear()
            sys.excepthook(type(error), error, error.__traceback__)
