"""A numbered list of things to do, taken by click or with Enter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import tip

DIGITS = "123456789"
MOST_ROWS = 7


@dataclass(frozen=True)
class Choice:
    """One line of a `ChoiceList`: its name, what picking it does, and a remark beside it."""

    name: str
    take: Callable[[], object] = field(compare=False)
    about: str = ""
    possible: bool = True
    """An impossible choice is greyed out. Picking it tells the GM why it can't be done."""


class ChoiceList(QTreeWidget):
    """A numbered list of actions or answers, picked by click, Enter or digit."""

    def __init__(self) -> None:
        super().__init__()
        self.choices: Sequence[Choice] = ()
        self._shown: object = None
        self.setAccessibleName("Choices")
        self.setColumnCount(3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setMinimumSectionSize(20)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.itemClicked.connect(lambda: self.take(self.currentIndex().row()))

    def offer(self, choices: Sequence[Choice], suggested: int, occasion: object) -> None:
        """Show these choices, with the one at `suggested` selected.

        If the choices and the `occasion` are the same as last time, the selection is kept.
        """
        self.choices = choices
        if self._shown == (shown := (choices, occasion, colours())):
            return
        self._shown, muted = shown, QColor(colours().muted)
        self.clear()
        for place, choice in enumerate(choices):
            item = QTreeWidgetItem(self, [DIGITS[place : place + 1], choice.name, choice.about])
            item.setData(0, Qt.ItemDataRole.AccessibleTextRole, f"{choice.name}. {choice.about}")
            item.setToolTip(2, tip(choice.about))
            for column in (0, 2) if choice.possible else (0, 1, 2):
                item.setForeground(column, muted)
        self.setCurrentIndex(self.model().index(suggested, 0))
        # The height is fixed, so that the log and the buttons below never move.
        self.setFixedHeight(self.sizeHintForRow(0) * MOST_ROWS + 4)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.take(self.currentIndex().row())
        else:
            super().keyPressEvent(event)

    def take(self, place: int) -> None:
        if 0 <= place < len(self.choices):
            self.choices[place].take()
