"""The view of the library's list, and what clicks and keys do in it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QTreeView

from wildshift.ui.widgets.entry_model import ID_ROLE, SHELF_ROLE, EntryModel, Heading
from wildshift.workspace.storage.listing import ListPage

_SELECTING_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
SelectionFlag = QItemSelectionModel.SelectionFlag


class EntryTree(QTreeView):
    """Shows an `EntryModel`. A click opens an entry, and several can be selected and dragged."""

    chosen = Signal(str)
    """Carries an entry's id. A click emits it on release, so that a drag opens nothing."""
    more_wanted = Signal(str)
    """Carries the shelf whose "Show more" was used."""
    dragged = Signal()

    def __init__(self, headings: Mapping[str, Heading]) -> None:
        super().__init__()
        self.entries = EntryModel(headings, self)
        self.setModel(self.entries)
        self.setHeaderHidden(True)
        self.setIndentation(16)
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setDragDropMode(self.DragDropMode.DragOnly)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # mousePressEvent takes the focus for a click
        self._pressed_row = QPersistentModelIndex()
        self._pressed_at = QPoint()
        self.pressed.connect(self._remember_pressed_row)
        self.show_pages({})

    def show_pages(self, pages: Mapping[str, ListPage]) -> None:
        """List these pages, and hide the headings of the other shelves."""
        with self._without_scrolling():
            self.entries.show_pages(pages)
        for shelf, heading in self.entries.headings().items():
            self.setRowHidden(heading.row(), QModelIndex(), shelf not in pages)

    def selected_ids(self) -> list[str]:
        return self.entries.entry_ids(self.selectionModel().selectedIndexes())

    def select(self, entry_id: str | None, *, reveal: bool) -> None:
        """Select only this entry. Unless `reveal`, nothing is scrolled or expanded to show it."""
        self.clearSelection()
        row = self.entries.index_of(entry_id) if entry_id else None
        if row is None:
            return
        if reveal:
            self.expand(row.parent())
            self.selectionModel().setCurrentIndex(row, SelectionFlag.ClearAndSelect)
        elif self.isExpanded(row.parent()):
            with self._without_scrolling():
                self.selectionModel().setCurrentIndex(row, SelectionFlag.ClearAndSelect)

    def startDrag(self, actions: Qt.DropAction) -> None:
        self._pressed_row = QPersistentModelIndex()
        super().startDrag(Qt.DropAction.CopyAction)
        self.dragged.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_row, self._pressed_at = QPersistentModelIndex(), event.position().toPoint()
        super().mousePressEvent(event)
        if event.modifiers() & _SELECTING_KEYS:
            self._pressed_row = QPersistentModelIndex()
        # Taking the focus saves what was being typed, which can reorder the list. So it comes
        # after the press has found its row.
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        # The context menu acts on the open entry.
        if event.button() == Qt.MouseButton.RightButton and len(ids := self.selected_ids()) == 1:
            self.chosen.emit(ids[0])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A click uses the row that was pressed, even if that has since moved."""
        super().mouseReleaseEvent(event)
        row, self._pressed_row = self._pressed_row, QPersistentModelIndex()
        position = event.position().toPoint()
        held_still = (
            position - self._pressed_at
        ).manhattanLength() < QApplication.startDragDistance()
        on_the_row = held_still or row == self.indexAt(position)
        if event.button() == Qt.MouseButton.LeftButton and row.isValid() and on_the_row:
            self._use(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        if before.isValid() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._use(before)
            return
        super().keyPressEvent(event)
        row = self.currentIndex()
        if row != before and row.data(ID_ROLE) and not event.modifiers() & _SELECTING_KEYS:
            self.chosen.emit(row.data(ID_ROLE))

    def _remember_pressed_row(self, row: QModelIndex) -> None:
        self._pressed_row = QPersistentModelIndex(row)

    def _use(self, row: QModelIndex | QPersistentModelIndex) -> None:
        """Open an entry, open or close a heading, or show more of a shelf."""
        if entry_id := row.data(ID_ROLE):
            self.chosen.emit(entry_id)
        elif row.data(SHELF_ROLE):
            self.setExpanded(row, not self.isExpanded(row))
        else:
            self._show_more(row.parent(), row.row())

    def _show_more(self, heading: QModelIndex, position: int) -> None:
        """The keyboard carries on from the row that takes the place of "Show more"."""
        self.clearSelection()
        self.more_wanted.emit(heading.data(SHELF_ROLE))
        following = self.entries.index(position, 0, heading)
        with self._without_scrolling():
            self.selectionModel().setCurrentIndex(following, SelectionFlag.NoUpdate)

    @contextmanager
    def _without_scrolling(self) -> Iterator[None]:
        """Stop Qt from scrolling to a new current row, and from expanding its heading."""
        self.setAutoScroll(False)
        try:
            yield
        finally:
            self.setAutoScroll(True)
