"""Ctrl+K: type a few letters of any entry or command."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from wildshift.ui.context import AppContext
from wildshift.ui.icons import icon
from wildshift.ui.library.headings import HEADINGS
from wildshift.ui.shell.entry_page import EntryPage
from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import column, hint
from wildshift.workspace import fold
from wildshift.workspace.storage.listing import TRASH

MOST_SHOWN = 40
_STEERING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


@dataclass(frozen=True)
class Offer:
    """One line of the palette: an entry to open or a command to run."""

    name: str
    about: str
    take: Callable[[], object]


class CommandPalette(QDialog):
    """The command palette: a dialog that finds any entry or command by part of its name."""

    def __init__(self, context: AppContext, menus: QMenuBar) -> None:
        super().__init__(context.window)
        self._context, self._menus = (
            context,
            [*_buttons(context.window), *_menus(menus.actions(), ())],
        )
        self.offers: list[Offer] = []
        self._field = QLineEdit(placeholderText="An entry or a command")
        self._field.setAccessibleName("Go to")
        self._field.addAction(icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self._field.textChanged.connect(self._find)
        self._list = QTreeWidget(columnCount=2)
        self._list.setHeaderHidden(True)
        self._list.setRootIsDecorated(False)
        self._list.setUniformRowHeights(True)
        self._list.setAccessibleName("Matches")
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.header().setStretchLastSection(False)
        self._list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._list.itemClicked.connect(self._take)
        self._nothing = hint("Nothing matches. Try fewer letters.")
        self.setLayout(column(self._field, self._nothing, self._list, margin=10))
        self.setWindowTitle("Go to")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(560, 400)
        self._list.ensurePolished()  # or the rows would be measured without their padding
        self._find("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take()
        elif event.key() in _STEERING:
            # If it were sent as an event, a key that the list has no use for would come back here.
            self._list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _find(self, typed: str) -> None:
        """The matching commands and entries: exact names first, then those that start with it.

        Of two commands that match alike, the one in fewer submenus comes first.
        """
        query, context = " ".join(fold(typed).split()), self._context
        words = query.split()
        found = [each for each in self._menus if all(w in fold(each.name) for w in words)]
        page_sizes = {key: MOST_SHOWN for key in HEADINGS if key != TRASH}
        found += [
            Offer(each.name, HEADINGS[shelf].title, partial(context.opening.emit, each.id))
            for shelf, page in (
                context.library.pages(query, page_sizes, context.game) if query else {}
            ).items()
            for each in page.entries
        ]

        def distance(offer: Offer) -> tuple[int, ...]:
            name = fold(offer.name).removesuffix("…")
            misses = (any(start + w not in f" {name}" for w in words) for start in (" ", ""))
            return name != query, not name.startswith(query), *misses, name.count("▸")

        self.offers = sorted(found, key=distance)[:MOST_SHOWN]
        self._list.clear()
        for offer in self.offers:
            item = QTreeWidgetItem(self._list, [offer.name, offer.about])
            item.setForeground(1, QColor(colours().muted))
        self._list.setCurrentIndex(self._list.model().index(0, 0))
        self._nothing.setVisible(not self.offers)

    def _take(self) -> None:
        if self.offers:
            offer = self.offers[self._list.currentIndex().row()]
            self.accept()
            offer.take()


def _buttons(window: QWidget) -> Iterator[Offer]:
    """The buttons on the open page, except those that share a name."""
    shown = [
        each
        for page in window.findChildren(EntryPage)
        for each in page.findChildren(QPushButton)
        if each.isVisible() and each.isEnabled()
    ]
    named = [(each.text() or each.accessibleName(), each) for each in shown]
    names = Counter(name for name, _ in named)
    return (Offer(name, "On this page", each.click) for name, each in named if names[name] == 1)


def _menus(actions: list[QAction], path: tuple[str, ...]) -> Iterator[Offer]:
    """Every command in the menus that can be used now."""
    for action in actions:
        name = (
            action.text().partition("\t")[0].replace("&&", "\0").replace("&", "").replace("\0", "&")
        )
        if not (name and action.isEnabled() and action.isVisible()):
            continue
        if isinstance(menu := action.menu(), QMenu):
            menu.aboutToShow.emit()
            generic = not path and name in ("File", "Edit", "View", "Help")
            yield from _menus(menu.actions(), path if generic else (*path, name))
        else:
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            yield Offer(" ▸ ".join((*path, name)), keys or "Command", action.trigger)
