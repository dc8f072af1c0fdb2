"""The library: search, and every entry under its heading."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from wildshift.rules.catalog import is_shipped
from wildshift.ui.context import AppContext
from wildshift.ui.icons import icon
from wildshift.ui.library.game_switch import GameSwitch
from wildshift.ui.library.headings import EXPANDED_AT_FIRST, HEADINGS, TITLES
from wildshift.ui.widgets.basics import column, hint
from wildshift.ui.widgets.entry_model import SHELF_ROLE
from wildshift.ui.widgets.entry_tree import EntryTree
from wildshift.workspace import Summary, fold
from wildshift.workspace.storage.listing import (
    SET_ASIDE,
    TRASH,
    ListPage,
    shelf_of,
)

PAGE_SIZE, SEARCH_PAGE_SIZE = 100, 50
GROWTH = 4
"""How many times as long a list becomes with each Show more."""


class LibraryPane(QWidget):
    """The left of the window: a search box over the list of the library's entries."""

    selection_changed = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self._asked: object = None
        self._found: dict[str, ListPage] = {}
        self._listed: dict[str, ListPage] = {}
        self._query = ""
        self._sizes = dict.fromkeys(HEADINGS, PAGE_SIZE)
        self._expanded = set(EXPANDED_AT_FIRST)
        self._current: str | None = None
        self.search = QLineEdit()
        self.search.setAccessibleName("Search")
        self.search.setPlaceholderText("Search names, tags, notes")
        self.search.setClearButtonEnabled(True)
        self.search.addAction(icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(lambda: self.refresh(self._current))
        self.search.returnPressed.connect(self._open_first)
        self.tree = EntryTree(HEADINGS)
        self.tree.setAccessibleName("Library")
        self.tree.chosen.connect(context.opening)
        self.tree.more_wanted.connect(self._show_more)
        self.tree.dragged.connect(self.select_open_entry)
        self.tree.selectionModel().selectionChanged.connect(self.selection_changed)
        self.tree.expanded.connect(self._remember_expansion)
        self.tree.collapsed.connect(self._remember_expansion)
        self._nothing = hint("Nothing matches. Try fewer words, or part of a name.")
        self.games = GameSwitch(context)
        self.setLayout(column(self.search, self._nothing, self.tree, self.games, margin=8))

    def refresh(self, current: str | None) -> None:
        """List the library as it now is. `current` is the id of the open entry."""
        self.games.refresh()
        query = self.search.text().strip()
        found = self._find(query)
        self._listed = found if query else self._including(current, found)
        newly_opened, self._current = current != self._current, current
        ids = (each.id for page in self._listed.values() for each in page.entries)
        if newly_opened and query and current and current not in ids:
            self.search.clear()  # which refreshes again, with the open entry listed
        else:
            self.tree.entries.retitle(TITLES[self._context.game])
            self.tree.show_pages(self._listed)
            for shelf, heading in self.tree.entries.headings().items():
                self.tree.setExpanded(heading, bool(query) or shelf in self._expanded)
            self._nothing.setVisible(not self._listed)
        if newly_opened or not self.tree.selectionModel().hasSelection():
            self.tree.select(current, reveal=newly_opened)
        self.selection_changed.emit()

    def select_open_entry(self) -> None:
        self.tree.select(self._current, reveal=False)

    def selected(self) -> list[str]:
        """The ids of the selected entries, or else of the open one."""
        return self.tree.selected_ids() or ([self._current] if self._current else [])

    def deletable(self) -> list[str]:
        """The selected entries that are the GM's own, and not yet in the trash."""
        gone = {each.id for each in self.listed(TRASH) + self.listed(SET_ASIDE)}
        return [each for each in self.selected() if not is_shipped(each) and each not in gone]

    def listed(self, shelf: str) -> list[Summary]:
        return self._listed[shelf].entries if shelf in self._listed else []

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.search.clear()
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self._open_first()
            self.tree.setFocus()
        else:
            super().keyPressEvent(event)

    def _find(self, query: str) -> dict[str, ListPage]:
        """The pages that match. The library is asked again only when something has changed."""
        library, game = self._context.library, self._context.game
        if query != self._query:
            self._query = query
            self._sizes = dict.fromkeys(HEADINGS, SEARCH_PAGE_SIZE if query else PAGE_SIZE)
        if (asked := (query, dict(self._sizes), game, library.changes)) != self._asked:
            self._found, self._asked = library.pages(query, self._sizes, game), asked
        return self._found

    def _including(self, current: str | None, pages: dict[str, ListPage]) -> dict[str, ListPage]:
        """These pages with the open entry added, if it is past its page or in the other game."""
        if entry := self._context.library.find_entry(current) if current else None:
            page = pages.get(shelf := shelf_of(entry.summary), ListPage([], more=False))
            if entry.summary not in page.entries:
                return pages | {shelf: ListPage([*page.entries, entry.summary], page.more)}
        return pages

    def _show_more(self, shelf: str) -> None:
        self._sizes[shelf] *= GROWTH
        self.refresh(self._current)

    def _open_first(self) -> None:
        """Open the first match, preferring one by name to one by tags or notes."""
        query = fold(self.search.text().strip())
        listed = [each for page in self._listed.values() for each in page.entries]
        if matches := [each for each in listed if query in fold(each.name)] or listed:
            self._context.opening.emit(matches[0].id)

    def _remember_expansion(self, heading: QModelIndex) -> None:
        """A search expands every heading. Clearing it puts them back as the GM had them."""
        if self.search.text().strip():
            return
        if self.tree.isExpanded(heading):
            self._expanded.add(heading.data(SHELF_ROLE))
        else:
            self._expanded.discard(heading.data(SHELF_ROLE))
