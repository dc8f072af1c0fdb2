"""The library: search, and every entry under its heading."""

from functools import partial

from PySide6.QtCore import QItemSelectionModel, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QTreeWidgetItem, QWidget

from wildshift.rules.catalog import is_shipped
from wildshift.ui.desk import Desk
from wildshift.ui.icons import icon
from wildshift.ui.widgets.basics import column, hint
from wildshift.ui.widgets.entry_tree import SHELF, EntryTree
from wildshift.workspace import Summary, fold
from wildshift.workspace.storage.shelves import (
    BESTIARY,
    SET_ASIDE,
    TEMPLATES,
    TRASH,
    Page,
    shelf_of,
)

PAGE, PAGE_OF_MATCHES = 100, 50
GROWTH = 4
"""How many times as long a list becomes with each Show more."""
GROUPS = {
    SET_ASIDE: ("Set aside", "alert-outline"),
    "fight": ("Fights under way", "play-circle-outline"),
    "adventure": ("Adventures", "map-outline"),
    "encounter": ("Encounters", "sword-cross"),
    "party": ("Parties", "account-group-outline"),
    "character": ("Characters", "shield-account-outline"),
    "hero": ("Heroes", "lightning-bolt-outline"),
    "villain": ("Villains", "domino-mask"),
    "creature": ("Creatures", "paw-outline"),
    TEMPLATES: ("Templates", "content-copy"),
    BESTIARY: ("Bestiary", "book-open-page-variant-outline"),
    "ruleset": ("Rule sets", "tune-variant"),
    "class": ("Classes", "school-outline"),
    "weapon": ("Weapons", "axe-battle"),
    "spell": ("Spells", "auto-fix"),
    "power": ("Powers", "star-four-points-outline"),
    "archetype": ("Archetypes", "drama-masks"),
    "table": ("Tables", "table"),
    TRASH: ("Trash", "delete-outline"),
}
OPEN_AT_FIRST = set(list(GROUPS)[: list(GROUPS).index(TEMPLATES)])


class LibraryPane(QWidget):
    selection_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._asked: object = None
        self._found: dict[str, Page] = {}
        self._listed: dict[str, Page] = {}
        self._query = ""
        self._sizes = dict.fromkeys(GROUPS, PAGE)
        self._expanded = set(OPEN_AT_FIRST)
        self._current: str | None = None
        self._wanted: str | None = None
        self._retry = QTimer(self, singleShot=True, interval=50)
        self._retry.timeout.connect(lambda: self.refresh(self._wanted))
        self.search = QLineEdit()
        self.search.setAccessibleName("Search")
        self.search.setPlaceholderText("Search names, tags, notes")
        self.search.setClearButtonEnabled(True)
        self.search.addAction(icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.textChanged.connect(lambda: self.refresh(self._current))
        self.search.returnPressed.connect(self._open_first)
        self.tree = EntryTree(GROUPS)
        self.tree.setAccessibleName("Library")
        self.tree.chosen.connect(desk.opening)
        self.tree.more_wanted.connect(self._show_more)
        self.tree.dragged.connect(partial(self._pick_current, reveal=False))
        self.tree.itemSelectionChanged.connect(self.selection_changed)
        self.tree.itemExpanded.connect(self._remember)
        self.tree.itemCollapsed.connect(self._remember)
        self._nothing = hint("Nothing matches. Try fewer words, or part of a name.")
        self.setLayout(column(self.search, self._nothing, self.tree, margin=8))

    def refresh(self, current: str | None) -> None:
        query = self.search.text().strip()
        found = self._find(query)
        listed = found if query else self._with(current, found)
        if listed != self._listed and QApplication.mouseButtons() and self.tree.underMouse():
            # A click that saves a pending edit must land on the row that it was aimed at.
            self._wanted = current
            self._retry.start()
            return
        self._retry.stop()
        moved, self._current = current != self._current, current
        ids = (each.id for page in listed.values() for each in page.entries)
        if moved and query and current and current not in ids:
            self.search.clear()
            self._pick_current(reveal=True)
            return
        self.tree.blockSignals(True)
        self._listed = listed
        self.tree.show_pages(listed)
        for shelf, heading in self.tree.headings.items():
            heading.setExpanded(bool(query) or shelf in self._expanded)
        self._nothing.setVisible(not listed)
        if moved or not self.tree.selectedItems():
            self._pick_current(reveal=moved)
        self.tree.blockSignals(False)
        self.selection_changed.emit()

    def selected(self) -> list[str]:
        """The entries picked out in the list, or else the open one."""
        return self.tree.picked() or ([self._current] if self._current else [])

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

    def _find(self, query: str) -> dict[str, Page]:
        library = self._desk.library
        if query != self._query:
            self._query = query
            self._sizes = dict.fromkeys(GROUPS, PAGE_OF_MATCHES if query else PAGE)
        if (asked := (query, dict(self._sizes), library.changes)) != self._asked:
            self._found, self._asked = library.pages(query, self._sizes), asked
        return self._found

    def _with(self, current: str | None, pages: dict[str, Page]) -> dict[str, Page]:
        """The open entry is listed even if its place is further down."""
        if entry := self._desk.library.find(current) if current else None:
            page = pages.get(shelf := shelf_of(entry.summary))
            if page and entry.summary not in page.entries:
                return pages | {shelf: Page([*page.entries, entry.summary], page.more)}
        return pages

    def _pick_current(self, *, reveal: bool) -> None:
        self.tree.clearSelection()
        row = self.tree.row_of(self._current)
        if row and (heading := row.parent()):
            if reveal:
                self.tree.setCurrentItem(row, 0, QItemSelectionModel.SelectionFlag.ClearAndSelect)
                self._remember(heading)
            elif heading.isExpanded():
                row.setSelected(True)

    def _show_more(self, shelf: str) -> None:
        self._sizes[shelf] *= GROWTH
        self.refresh(self._current)

    def _open_first(self) -> None:
        """The first whose name matches, before any that match only in their notes."""
        query = fold(self.search.text().strip())
        listed = [each for page in self._listed.values() for each in page.entries]
        for first in ([each for each in listed if query in fold(each.name)] or listed)[:1]:
            self._desk.opening.emit(first.id)

    def _remember(self, heading: QTreeWidgetItem) -> None:
        if not self.search.text().strip():
            remember = self._expanded.add if heading.isExpanded() else self._expanded.discard
            remember(heading.data(0, SHELF))
