"""A numbered list of things to do, taken by click or with Enter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import tip

GAP = 9
DIGITS = "123456789"
FEWEST_ROWS, MOST_ROWS, MOST_COLUMNS = 4, len(DIGITS), 3
SCROLL_BAR_ROOM = 14
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


@dataclass(frozen=True)
class Choice:
    """One line of a `ChoiceList`: its name, what picking it does, and a remark beside it."""

    name: str
    take: Callable[[], object] = field(compare=False)
    about: str = ""
    possible: bool = True
    """An impossible choice is greyed out. Picking it tells the GM why it can't be done."""


class ChoiceList(QListWidget):
    """Actions or answers, picked by click, Enter or digit. A long list runs on in columns."""

    def __init__(self) -> None:
        super().__init__()
        self.choices: Sequence[Choice] = ()
        self._shown: object = None
        self._row_height = self.fontMetrics().height() + 8
        self.setAccessibleName("Choices")
        self.setObjectName("numbered")
        self.setWrapping(True)
        self.setItemDelegate(_Line(self))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # The height doesn't depend on the choices, so the log and the buttons below never move.
        self.setMinimumHeight(self._row_height * FEWEST_ROWS + SCROLL_BAR_ROOM)
        self.setMaximumHeight(self._row_height * MOST_ROWS + SCROLL_BAR_ROOM)
        self.itemClicked.connect(lambda: self.take(self.currentRow()))

    def offer(self, choices: Sequence[Choice], suggested: int, occasion: object) -> None:
        """Show these choices, with the one at `suggested` selected.

        If the choices and the `occasion` are the same as last time, the selection is kept.
        """
        self.choices = choices
        if self._shown == (shown := (choices, occasion)):
            return
        self._shown = shown
        self.clear()
        for choice in choices:
            words = f"{choice.name}. {choice.about}" if choice.about else choice.name
            QListWidgetItem(words, self).setToolTip(tip(words))
        self._fit_columns()
        self.setCurrentRow(suggested)

    def take(self, place: int) -> None:
        if 0 <= place < len(self.choices):
            self.choices[place].take()

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.maximumHeight())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.take(self.currentRow())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        rows = self.contentsRect().height() // self._row_height
        columns = min(max(1, ceil(len(self.choices) / rows)), MOST_COLUMNS)
        self.setGridSize(QSize((self.width() - 2) // columns, self._row_height))


def fitted_name(choice: Choice, metrics: QFontMetrics, width: int) -> str:
    """Its name, shortened to make room for a brief remark, such as the roll that it needs."""
    remark = metrics.horizontalAdvance(choice.about) + 2 * GAP
    if choice.about and remark <= width / 3:
        width -= remark
    return metrics.elidedText(choice.name, Qt.TextElideMode.ElideRight, width)


class _Line(QStyledItemDelegate):
    """Paints a choice: its digit, its name and then, as far as there is room, its remark."""

    def __init__(self, view: ChoiceList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return self._view.gridSize()

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        place, theme, metrics = index.row(), colours(), option.fontMetrics
        choice = self._view.choices[place]
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme.tint))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(option.rect, QColor(theme.panel))
        ink = theme.accent if option.state & QStyle.StateFlag.State_HasFocus else theme.text
        room = option.rect.adjusted(6, 0, -4, 0)
        name = fitted_name(choice, metrics, room.width() - 2 * GAP)
        for text, colour in (
            (DIGITS[place : place + 1], theme.muted),
            (name, ink if choice.possible else theme.muted),
            (choice.about, theme.muted),
        ):
            fitted = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width())
            painter.setPen(QColor(colour))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, fitted)
            if text:
                room.setLeft(room.left() + max(metrics.horizontalAdvance(text), GAP) + GAP)
