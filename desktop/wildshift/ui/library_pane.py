"""The library: search, and every entry under its heading."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from wildshift.rules.catalog import is_shipped
from wildshift.ui.desk import Desk
from wildshift.ui.theme import icon
from wildshift.ui.widgets.basics import column, hint
from wildshift.workspace import Summary

ID = Qt.ItemDataRole.UserRole
GROUPS = {
    "fight": ("Fights under way", "play-circle-outline"),
    "adventure": ("Adventures", "map-outline"),
    "encounter": ("Encounters", "sword-cross"),
    "party": ("Parties", "account-group-outline"),
    "character": ("Characters", "shield-account-outline"),
    "hero": ("Heroes", "lightning-bolt-outline"),
    "villain": ("Villains", "domino-mask"),
    "creature": ("Creatures", "paw-outline"),
    "template": ("Templates", "content-copy"),
    "bestiary": ("Bestiary", "book-open-page-variant-outline"),
    "ruleset": ("Rule sets", "tune-variant"),
    "class": ("Classes", "school-outline"),
    "weapon": ("Weapons", "axe-battle"),
    "spell": ("Spells", "auto-fix"),
    "power": ("Powers", "star-four-points-outline"),
    "archetype": ("Archetypes", "drama-masks"),
    "table": ("Tables", "table"),
    "trash": ("Trash", "delete-outline"),
}
OPEN_AT_FIRST = set(list(GROUPS)[: list(GROUPS).index("template")])


class LibraryPane(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._listed: tuple[str, list[Summary]] | None = None
        self._items: dict[str, QTreeWidgetItem] = {}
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
        self.tree = QTreeWidget()
        self.tree.setAccessibleName("Library")
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(16)
        self.tree.setUniformRowHeights(True)
        self.tree.setExpandsOnDoubleClick(False)
        self.tree.currentItemChanged.connect(self._choose)
        self.tree.itemClicked.connect(lambda item: item.setExpanded(not item.isExpanded()))
        self.tree.itemExpanded.connect(self._remember)
        self.tree.itemCollapsed.connect(self._remember)
        self._nothing = hint("Nothing matches. Try fewer words, or part of a name.")
        self.setLayout(column(self.search, self._nothing, self.tree, margin=8))

    def refresh(self, current: str | None) -> None:
        query = self.search.text().strip()
        listed = (query, self._desk.library.search(query))
        if listed != self._listed and QApplication.mouseButtons() and self.tree.underMouse():
            # A click that saves a pending edit must land on the row that it was aimed at.
            self._wanted = current
            self._retry.start()
            return
        self._retry.stop()
        moved, self._current = current != self._current, current
        if moved and query and current and all(each.id != current for each in listed[1]):
            self.search.clear()
            return
        self.tree.blockSignals(True)
        if listed != self._listed:
            self._listed = listed
            self._fill(*listed)
        if item := self._items.get(current or ""):
            group = item.parent()
            if group and (moved or group.isExpanded()):
                self.tree.setCurrentItem(item)
                self._remember(group)
        else:
            self.tree.clearSelection()
        self.tree.blockSignals(False)

    def selected(self) -> list[str]:
        """The entries picked out in the list, or else the open one."""
        picked = [item.data(0, ID) for item in self.tree.selectedItems() if item.parent()]
        return picked or ([self._current] if self._current else [])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.search.clear()
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self._open_first()
            self.tree.setFocus()
        else:
            super().keyPressEvent(event)

    def _fill(self, query: str, summaries: list[Summary]) -> None:
        position = self.tree.verticalScrollBar().value()
        grouped: dict[str, list[Summary]] = {key: [] for key in GROUPS}
        for summary in summaries:
            grouped[_group_of(summary)].append(summary)
        self.tree.clear()
        self._items = {}
        bold = self.font()
        bold.setWeight(bold.Weight.DemiBold)
        for key, members in grouped.items():
            if not members:
                continue
            title, symbol = GROUPS[key]
            group = QTreeWidgetItem(self.tree, [title])
            group.setData(0, ID, key)
            group.setIcon(0, icon(symbol))
            group.setFont(0, bold)
            for summary in members:
                self._items[summary.id] = item = QTreeWidgetItem(group, [summary.name])
                item.setData(0, ID, summary.id)
            group.setExpanded(bool(query) or key in self._expanded)
        self._nothing.setVisible(not summaries)
        self.tree.doItemsLayout()
        self.tree.verticalScrollBar().setValue(position)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item is not None and item.parent() is not None:
            self._desk.opening.emit(item.data(0, ID))

    def _open_first(self) -> None:
        """The first whose name matches, before any that match only in their notes."""
        query = self.search.text().strip().casefold()
        named = (key for key, item in self._items.items() if query in item.text(0).casefold())
        if first := next(named, None) or next(iter(self._items), None):
            self._desk.opening.emit(first)

    def _remember(self, group: QTreeWidgetItem) -> None:
        if not self.search.text().strip():
            (self._expanded.add if group.isExpanded() else self._expanded.discard)(
                group.data(0, ID)
            )


def _group_of(summary: Summary) -> str:
    if summary.trashed:
        return "trash"
    if summary.template:
        return "template"
    return "bestiary" if summary.kind == "creature" and is_shipped(summary.id) else summary.kind
