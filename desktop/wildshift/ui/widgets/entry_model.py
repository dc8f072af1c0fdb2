"""The model of the library's list: a heading for each shelf, and a page of entries under it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QModelIndex, QObject, Qt
from PySide6.QtGui import QFont, QStandardItem, QStandardItemModel

from wildshift.ui.icons import icon
from wildshift.workspace.storage.listing import ListPage

ENTRIES_MIME = "application/x-wildshift-entries"
"""The type of dragged entries. The data is their ids, one a line."""
ID_ROLE = Qt.ItemDataRole.UserRole
SHELF_ROLE = Qt.ItemDataRole.UserRole + 1
_POSITION_ROLE = Qt.ItemDataRole.UserRole + 2
_SHOW_MORE = ""
"""Stands for the "Show more" row among the ids of a shelf's entries."""
_SELECTABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_DRAGGABLE = _SELECTABLE | Qt.ItemFlag.ItemIsDragEnabled


class Heading(NamedTuple):
    """The title of a shelf, and the name of its icon."""

    title: str
    icon: str


class EntryModel(QStandardItemModel):
    """Library entries under headings.

    An update touches only the rows that differ, so a view keeps its selection and its scroll
    position without help.
    """

    def __init__(self, headings: Mapping[str, Heading], parent: QObject) -> None:
        super().__init__(parent)
        self.setSortRole(_POSITION_ROLE)
        self._shelves = {shelf: _Shelf(shelf, heading) for shelf, heading in headings.items()}
        for shelf in self._shelves.values():
            self.appendRow(shelf.heading)

    def show_pages(self, pages: Mapping[str, ListPage]) -> None:
        """List these pages. A shelf that has none is emptied."""
        for name, shelf in self._shelves.items():
            shelf.show_page(pages.get(name))

    def retitle(self, titles: Mapping[str, str]) -> None:
        """Give these shelves other titles, and the rest their usual ones."""
        for name, shelf in self._shelves.items():
            shelf.heading.setText(titles.get(name, shelf.title))

    def headings(self) -> dict[str, QModelIndex]:
        """The index of each shelf's heading."""
        return {name: shelf.heading.index() for name, shelf in self._shelves.items()}

    def index_of(self, entry_id: str) -> QModelIndex | None:
        for shelf in self._shelves.values():
            if entry_id in shelf.rows:
                return shelf.rows[entry_id].index()
        return None

    def entry_ids(self, indexes: Iterable[QModelIndex]) -> list[str]:
        """The ids of the entries among these rows, in the order that they are listed."""
        in_order = sorted(indexes, key=lambda index: (index.parent().row(), index.row()))
        return [entry_id for index in in_order if (entry_id := index.data(ID_ROLE))]

    def mimeTypes(self) -> list[str]:
        return [ENTRIES_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(ENTRIES_MIME, "\n".join(self.entry_ids(indexes)).encode())
        return data


class _Shelf:
    """One heading of the model, and the rows under it."""

    def __init__(self, name: str, heading: Heading) -> None:
        bold = QFont()
        bold.setWeight(QFont.Weight.DemiBold)
        self.title = heading.title
        self.heading = QStandardItem(icon(heading.icon), heading.title)
        self.heading.setData(name, SHELF_ROLE)
        self.heading.setFont(bold)
        self.heading.setFlags(_SELECTABLE)
        self.rows: dict[str, QStandardItem] = {}
        """By entry id, in the order that they are listed."""
        self._page: ListPage | None = None

    def show_page(self, page: ListPage | None) -> None:
        if page == self._page:
            return
        self._page = page
        names = {entry.id: entry.name for entry in page.entries} if page else {}
        if page and page.more:
            names[_SHOW_MORE] = "Show more"
        self._remove_old_rows(names)
        self._update_kept_rows(names)
        self._insert_new_rows(names)

    def _remove_old_rows(self, names: Mapping[str, str]) -> None:
        listed = list(self.rows)
        self.rows = {key: row for key, row in self.rows.items() if key in names}
        for run in reversed(_runs_missing_from(names, listed)):
            self.heading.removeRows(run.start, len(run))

    def _update_kept_rows(self, names: Mapping[str, str]) -> None:
        for key, row in self.rows.items():
            row.setText(names[key])
        order = [key for key in names if key in self.rows]
        if order != list(self.rows):
            for position, key in enumerate(order):
                self.rows[key].setData(position, _POSITION_ROLE)
            self.heading.sortChildren(0)

    def _insert_new_rows(self, names: Mapping[str, str]) -> None:
        runs = _runs_missing_from(self.rows, list(names))
        self.rows = {key: self.rows.get(key) or _new_row(key, name) for key, name in names.items()}
        rows = list(self.rows.values())
        for run in runs:
            self.heading.insertRows(run.start, rows[run.start : run.stop])


def _runs_missing_from(known: Mapping[str, object], keys: list[str]) -> list[range]:
    """The positions of the keys that aren't known, as runs of neighbours."""
    runs = []
    for is_known, group in groupby(range(len(keys)), lambda position: keys[position] in known):
        if not is_known:
            positions = list(group)
            runs.append(range(positions[0], positions[-1] + 1))
    return runs


def _new_row(key: str, name: str) -> QStandardItem:
    row = QStandardItem(name)
    if key == _SHOW_MORE:
        row.setIcon(icon("chevron-double-down"))
        row.setFlags(_SELECTABLE)
    else:
        row.setData(key, ID_ROLE)
        row.setFlags(_DRAGGABLE)
    return row
