"""Entries under headings, a page at a time. Several can be picked out, and they can be dragged."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QItemSelectionModel, QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from wildshift.ui.icons import icon
from wildshift.workspace.storage.shelves import Page

ENTRIES_MIME = "application/x-wildshift-entries"
"""Ids, one a line."""
ID, SHELF = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_PICKING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


class EntryTree(QTreeWidget):
    chosen = Signal(str)
    """On a click's release and not its press, so that what is open stays open under a drag."""
    more_wanted = Signal(str)
    dragged = Signal()

    def __init__(self, headings: Mapping[str, tuple[str, str]]) -> None:
        """Each shelf has a title and an icon."""
        super().__init__()
        self.setHeaderHidden(True)
        self.setIndentation(16)
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setDragDropMode(self.DragDropMode.DragOnly)
        self.headings = {shelf: self._heading(shelf, *each) for shelf, each in headings.items()}
        self._pages: dict[str, Page | None] = dict.fromkeys(headings)
        self._rows: dict[str, dict[str, QTreeWidgetItem]] = {shelf: {} for shelf in headings}
        self._picking = False
        self.itemClicked.connect(self._click)

    def show_pages(self, pages: Mapping[str, Page]) -> None:
        """Only the shelves that differ are filled again. What was picked out stays so."""
        picked, current = self.picked(), self.currentItem()
        at, position = current.data(0, ID) if current else None, self.verticalScrollBar().value()
        stale = [shelf for shelf in self.headings if pages.get(shelf) != self._pages[shelf]]
        for shelf in stale:
            self._fill(shelf, pages.get(shelf))
        if stale:
            if row := self.row_of(at):
                self._move_to(row)
            for row in filter(None, map(self.row_of, picked)):
                if not row.isSelected():
                    row.setSelected(True)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(position)

    def row_of(self, entry_id: str | None) -> QTreeWidgetItem | None:
        return next((rows[entry_id] for rows in self._rows.values() if entry_id in rows), None)

    def picked(self) -> list[str]:
        """In the order that they are listed."""
        if not (picked := {item.data(0, ID) for item in self.selectedItems()}):
            return []
        return [key for rows in self._rows.values() for key in rows if key in picked]

    def mimeTypes(self) -> list[str]:
        return [ENTRIES_MIME]

    def mimeData(self, items: Sequence[QTreeWidgetItem]) -> QMimeData:
        data = QMimeData()
        data.setData(ENTRIES_MIME, "\n".join(self.picked()).encode())
        return data

    def startDrag(self, actions: Qt.DropAction) -> None:
        super().startDrag(Qt.DropAction.CopyAction)
        self.dragged.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._picking = bool(event.modifiers() & _PICKING)
        super().mousePressEvent(event)
        # The context menu acts on the open entry.
        if event.button() == Qt.MouseButton.RightButton and len(picked := self.picked()) == 1:
            self.chosen.emit(picked[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentItem()
        if before and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._use(before)
            return
        super().keyPressEvent(event)
        item = self.currentItem()
        if item and item is not before and item.data(0, ID) and not event.modifiers() & _PICKING:
            self.chosen.emit(item.data(0, ID))

    def _click(self, item: QTreeWidgetItem) -> None:
        if not self._picking:
            self._use(item)

    def _use(self, item: QTreeWidgetItem) -> None:
        if item.data(0, ID):
            self.chosen.emit(item.data(0, ID))
        elif heading := item.parent():
            place = heading.indexOfChild(item)
            self.more_wanted.emit(heading.data(0, SHELF))
            if following := heading.child(place):
                self._move_to(following)
        else:
            item.setExpanded(not item.isExpanded())

    def _move_to(self, row: QTreeWidgetItem) -> None:
        """Without picking it out, scrolling to it or opening its heading."""
        self.setAutoScroll(False)
        self.setCurrentItem(row, 0, QItemSelectionModel.SelectionFlag.NoUpdate)
        self.setAutoScroll(True)

    def _heading(self, shelf: str, title: str, symbol: str) -> QTreeWidgetItem:
        heading, bold = QTreeWidgetItem(self, [title]), self.font()
        bold.setWeight(bold.Weight.DemiBold)
        heading.setData(0, SHELF, shelf)
        heading.setIcon(0, icon(symbol))
        heading.setFont(0, bold)
        heading.setFlags(heading.flags() & ~Qt.ItemFlag.ItemIsDragEnabled)
        heading.setHidden(True)
        return heading

    def _fill(self, shelf: str, page: Page | None) -> None:
        heading, rows = self.headings[shelf], {}
        if (current := self.currentItem()) and current.parent() is heading:
            self._move_to(heading)
        self.model().removeRows(0, heading.childCount(), self.indexFromItem(heading))
        for summary in page.entries if page else ():
            rows[summary.id] = row = QTreeWidgetItem([summary.name])
            row.setData(0, ID, summary.id)
        heading.addChildren(list(rows.values()))
        if page and page.more:
            more = QTreeWidgetItem(heading, ["Show more"])
            more.setIcon(0, icon("chevron-double-down"))
            more.setFlags(heading.flags())
        heading.setHidden(page is None)
        self._pages[shelf], self._rows[shelf] = page, rows
