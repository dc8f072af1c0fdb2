"""The order of a fight as a table, which shortens its rows to keep everyone in view."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QIcon, QImage, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from wildshift.rules.figures import plain
from wildshift.tracker.cards import Card
from wildshift.tracker.folding import Fold, folded
from wildshift.ui.icons import icon
from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import tip

NAME, HEALTH, DEFENCE, CONDITIONS = range(4)
ROOMIEST_PADDING, TIGHTEST_PADDING = 12, 2
MOST_BARS = 16
FACE_SIDE = 24
LEAST_FOR_CONDITIONS = 52
ROOMY = 360
"""In a narrower table, the faces and a long heading give their room to the names."""
LEAST_FOR_NAMES = 130


class _Row(QTreeWidgetItem):
    """One combatant or, with a child for each, a fold of several."""

    def __init__(self, line: Card | Fold, faces: Mapping[str, QImage]) -> None:
        card = line.summary if isinstance(line, Fold) else line
        conditions = ", ".join(card.conditions)
        health = f"{plain(card.health[0])} / {card.health[1]}"
        super().__init__([card.label, health, card.defence, conditions])
        self.cards = line.cards if isinstance(line, Fold) else (card,)
        self.fold_key = line.key if isinstance(line, Fold) else None
        face = faces.get(self.cards[0].label)
        self.mark = _mark(card)
        self.mark_and_face = self.mark if face is None else _with_face(self.mark, face, card)
        self.setToolTip(CONDITIONS, tip(conditions))
        side = "the players' side" if card.friendly else "the foes' side"
        turn = ", acting now" if card.acting else ", has acted" if card.acted else ""
        self.setToolTip(NAME, tip(f"{card.label}: {side}{turn}"))
        self.setData(NAME, Qt.ItemDataRole.AccessibleDescriptionRole, side + turn)
        font = QFont()
        font.setBold(card.acting)
        font.setStrikeOut(card.gone)
        self.setFont(NAME, font)
        if not card.standing:
            for place in range(self.columnCount()):
                self.setForeground(place, QColor(colours().muted))
        if self.fold_key:
            self.addChildren([_Row(each, faces) for each in self.cards])


class OrderView(QTreeWidget):
    """The combatants in turn order. Selecting a fold selects everyone in it."""

    picked = Signal(str)
    """A combatant was double-clicked, or Enter was pressed on it. Carries its label."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._rows: list[_Row] = []
        """Children too, each after its fold."""
        self._has_faces = self._is_supers = False
        self._cells = _Cells(self)
        self.setAccessibleName("Order")
        self.setObjectName("order")
        self.setColumnCount(4)
        self.setIndentation(16)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setExpandsOnDoubleClick(False)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(self._cells)
        self.header().setMinimumSectionSize(1)
        self.header().setSectionsMovable(False)
        self.header().setStretchLastSection(False)  # It would run on past the edge, unshortened.
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Fixed)
        self.header().setSectionResizeMode(CONDITIONS, QHeaderView.ResizeMode.Stretch)
        self.itemActivated.connect(self._activate)
        self.itemExpanded.connect(self._fit_rows)
        self.itemCollapsed.connect(self._fit_rows)

    @property
    def chosen(self) -> list[Card]:
        selected = (card for row in self._rows if row.isSelected() for card in row.cards)
        return list(dict.fromkeys(selected))

    def choose(self, label: str) -> None:
        """Select one combatant alone, opening its fold if it is in one."""
        for row in self._rows:
            if not row.fold_key and row.cards[0].label == label:
                self.setCurrentItem(row, NAME, _ALONE)
                self.scrollToItem(row)

    def show_cards(
        self, cards: Sequence[Card], faces: Mapping[str, QImage], *, supers: bool
    ) -> None:
        """`faces` has a small portrait for each hero and villain, by label."""
        if self._shown == (shown := (cards, faces, supers, colours())):
            return
        self._shown, position = shown, self.verticalScrollBar().value()
        chosen = {card.label for card in self.chosen}
        opened = {row.fold_key for row in self._rows if row.isExpanded()}
        self.blockSignals(True)
        self._rows = []
        self.clear()
        self._has_faces, self._is_supers = bool(faces), supers
        for line in folded(cards):
            self.addTopLevelItem(row := _Row(line, faces))
            row.setExpanded(row.fold_key is not None and row.fold_key in opened)
            children = map(row.child, range(row.childCount()))
            self._rows += [row, *(each for each in children if isinstance(each, _Row))]
        self._select(chosen)
        self._fit_faces_and_headings()
        self._fit_rows()
        self.verticalScrollBar().setValue(position)
        self.blockSignals(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_faces_and_headings()
        self._fit_rows()

    def _fit_faces_and_headings(self) -> None:
        is_roomy = self.width() >= ROOMY
        shows_faces = self._has_faces and is_roomy
        self.setIconSize(QSize(2 * FACE_SIDE, FACE_SIDE) if shows_faces else QSize())
        for row in self._rows:
            row.setIcon(NAME, row.mark_and_face if shows_faces else row.mark)
        figures = ("Fight", "Points" if is_roomy else "Pts") if self._is_supers else ("HP", "AC")
        self.setHeaderLabels(["In order", *figures, "Conditions"])

    def _select(self, labels: set[str]) -> None:
        """Those who have gone into a closed fold are let go, unless the whole fold is chosen."""
        rows = []
        for row in self._rows_in_view():
            if row.parent() not in rows and all(card.label in labels for card in row.cards):
                rows.append(row)
        rows = rows or [next((row for row in self._rows if row.cards[0].acting), self._rows[0])]
        self.setCurrentItem(rows[0], NAME, _ALONE)
        for row in rows:
            row.setSelected(True)

    def _rows_in_view(self) -> list[_Row]:
        return [row for row in self._rows if (fold := row.parent()) is None or fold.isExpanded()]

    def _fit_rows(self) -> None:
        text = self.fontMetrics().height()
        fitting = self.viewport().height() // max(1, len(self._rows_in_view()))
        self._cells.height = min(max(fitting, text + TIGHTEST_PADDING), text + ROOMIEST_PADDING)
        self.doItemsLayout()
        self._fit_names()

    def _fit_names(self) -> None:
        """Names come first, and are shortened only to leave room for the start of a condition."""
        left = self.viewport().width() - self.columnWidth(HEALTH) - self.columnWidth(DEFENCE)
        conditions = min(self.sizeHintForColumn(CONDITIONS), LEAST_FOR_CONDITIONS)
        room = max(left - conditions, min(left, LEAST_FOR_NAMES))
        names = min(self.sizeHintForColumn(NAME), room)
        self.setColumnWidth(NAME, names)
        has_room = left - names >= self.fontMetrics().horizontalAdvance("Conditions") + 8
        self.headerItem().setText(CONDITIONS, "Conditions" if has_room else "")

    def _activate(self, row: _Row) -> None:
        if row.fold_key:
            row.setExpanded(not row.isExpanded())
        else:
            self.picked.emit(row.cards[0].label)


_ALONE = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows


def _mark(card: Card) -> QIcon:
    if card.acting:
        return icon("play", colours().accent)
    if card.acted and card.standing:
        return icon("check")
    return icon("shield-outline") if card.friendly else icon("sword", colours().warning)


def _with_face(mark: QIcon, face: QImage, card: Card) -> QIcon:
    """The mark, and beside it a face, which fades once its owner is out of the fight."""
    side = face.width()
    both = QPixmap(2 * side, side)
    both.fill(Qt.GlobalColor.transparent)
    with QPainter(both) as painter:
        mark.paint(painter, side // 12, side // 6, side * 2 // 3, side * 2 // 3)
        painter.setOpacity(1 if card.standing else 0.4)
        painter.drawImage(side, 0, face)
    return QIcon(both)


class _Cells(QStyledItemDelegate):
    """Gives the rows their height, and paints under the hit points a bar for each combatant."""

    def __init__(self, view: OrderView) -> None:
        super().__init__(view)
        self._view, self.height = view, 0

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        if index.column() == NAME:
            # The number at the end of a name is what tells one goon from another.
            option.textElideMode = Qt.TextElideMode.ElideMiddle

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(super().sizeHint(option, index).width(), self.height)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        super().paint(painter, option, index)
        row = self._view.itemFromIndex(index)
        if index.column() != HEALTH or not isinstance(row, _Row):
            return
        cell, theme, cards = option.rect, colours(), row.cards[:MOST_BARS]
        pitch = (cell.width() - 12) / len(cards)
        for place, card in enumerate(cards):
            share = min(1.0, max(0, card.health[0]) / max(1, card.health[1]))
            bar = QRectF(cell.left() + 5 + place * pitch, cell.bottom() - 1, pitch - 1.5, 2)
            painter.fillRect(bar, QColor(theme.line))
            bar.setWidth(bar.width() * share)
            painter.fillRect(bar, QColor(theme.accent if share > 0.5 else theme.warning))
