"""The order of a fight as a table, for the GM or for the players."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from wildshift.rules.figures import plain
from wildshift.tracker.cards import Card
from wildshift.ui.icons import icon
from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import tip

NAME, HEALTH, DEFENCE, CONDITIONS = range(4)
SHARE = Qt.ItemDataRole.UserRole


class OrderView(QTreeWidget):
    """A table of the combatants in turn order, with their health and conditions."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self.cards: Sequence[Card] = ()
        self.setAccessibleName("Order")
        self.setObjectName("order")
        self.setColumnCount(4)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setItemDelegateForColumn(HEALTH, _Gauge(self))
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)

    @property
    def chosen(self) -> Card | None:
        place = self.currentIndex().row()
        return self.cards[place] if 0 <= place < len(self.cards) else None

    def choose(self, label: str | None) -> None:
        for place, card in enumerate(self.cards):
            if card.label == label:
                self.setCurrentIndex(self.model().index(place, NAME))

    def show_cards(self, cards: Sequence[Card], *, supers: bool) -> None:
        if self._shown == (shown := (cards, supers, colours())):
            return
        chosen, position = self.chosen, self.verticalScrollBar().value()
        self._shown, self.cards = shown, cards
        figures = ("Fight", "Points") if supers else ("Hit points", "AC")
        self.blockSignals(True)
        self.clear()
        self.setHeaderLabels(["In order", *figures, "Conditions"])
        self.addTopLevelItems([self._item(card) for card in cards])
        self.doItemsLayout()
        self.verticalScrollBar().setValue(position)
        self.choose(chosen.label if chosen else None)
        self.blockSignals(False)

    def _item(self, card: Card) -> QTreeWidgetItem:
        health = f"{plain(card.health[0])} / {card.health[1]}" if card.health else ""
        conditions = ", ".join(card.conditions)
        item = QTreeWidgetItem([card.label, health, card.defence, conditions])
        item.setIcon(NAME, _mark(card))
        item.setToolTip(CONDITIONS, tip(conditions))
        side = "the party's side" if card.friendly else "a foe"
        turn = ", acting now" if card.acting else ", has acted" if card.acted else ""
        item.setToolTip(NAME, tip(f"{card.label}: {side}{turn}"))
        item.setData(NAME, Qt.ItemDataRole.AccessibleDescriptionRole, side + turn)
        if card.health:
            item.setData(HEALTH, SHARE, min(1.0, max(0, card.health[0]) / max(1, card.health[1])))
        font = QFont()
        font.setBold(card.acting)
        font.setStrikeOut(card.gone)
        item.setFont(NAME, font)
        for place in range(self.columnCount()) if not card.standing else ():
            item.setForeground(place, QColor(colours().muted))
        return item


def _mark(card: Card) -> QIcon:
    if card.acting:
        return icon("play", colours().accent)
    if card.acted and card.standing:
        return icon("check")
    return icon("shield-outline" if card.friendly else "sword")


class _Gauge(QStyledItemDelegate):
    """Paints a health cell: its numbers, above a thin bar that shows the share left."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        super().paint(painter, option, index)
        if (share := index.data(SHARE)) is not None:
            cell, theme = option.rect, colours()
            track = QRectF(cell.left() + 5, cell.bottom() - 3, cell.width() - 14, 2)
            painter.fillRect(track, QColor(theme.line))
            track.setWidth(track.width() * share)
            painter.fillRect(track, QColor(theme.accent if share > 0.5 else theme.warning))
