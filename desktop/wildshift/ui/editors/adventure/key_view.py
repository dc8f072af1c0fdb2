"""An adventure's key: one line for each stop, with its danger at a glance."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from wildshift.exchange.sheets.adventure import contents_in_brief
from wildshift.ui.editors.adventure.open_adventure import OpenAdventure
from wildshift.ui.icons import icon
from wildshift.ui.theme import DARK, colours
from wildshift.ui.widgets.basics import column, hint, tip

Index = QModelIndex | QPersistentModelIndex
Role, Align = Qt.ItemDataRole, Qt.AlignmentFlag
NUMBER, NAME, FRESH, ON_THE_WAY, GETS_HERE = range(5)
WIDTHS = {NUMBER: 36, FRESH: 96, ON_THE_WAY: 96, GETS_HERE: 62}
HEADER_TIPS = {
    FRESH: "Its danger to those who come to it at full health.",
    ON_THE_WAY: "Its danger to those who have come through all that is before it.",
    GETS_HERE: "How often they get this far.",
}
FIRST_ROOM = "Add a room, or press Stock… to roll some. Foes and encounters can be dragged here."
FIRST_SCENE = "Add a scene. Villains and ready scenes can be dragged here."
ROW_HEIGHT = 38
ICON = 14
STALE_OPACITY = 0.45
_GREEN, _YELLOW, _ORANGE, _RED = 135, 46, 24, 356
HUES = {
    "Easy": _GREEN,
    "Risky": _YELLOW,
    "Bruising": _YELLOW,
    "Dangerous": _ORANGE,
    "Tough": _ORANGE,
    "Deadly": _RED,
    "Overwhelming": _RED,
    "Hopeless": _RED,
}
"""A verdict that isn't here is grey."""
WORST = ("Overwhelming", "Hopeless")


@dataclass(frozen=True)
class _Cell:
    """What one cell of the key shows."""

    text: str = ""
    below: str = ""
    why: str = ""
    symbols: tuple[str, ...] = ()
    faint: bool = False


class _KeyModel(QAbstractTableModel):
    """Works out each row when it is first drawn, so a long key costs no more than a short one."""

    def __init__(self, adventure: OpenAdventure, parent: QTreeView) -> None:
        super().__init__(parent)
        self._adventure = adventure
        self._keys: list[str] = []
        self._rows: dict[int, list[_Cell]] = {}

    def refresh(self) -> None:
        keys, before = self._adventure.document.keys, len(self._keys)
        self._rows.clear()
        if len(keys) > before:
            self.beginInsertRows(QModelIndex(), before, len(keys) - 1)
            self._keys = keys
            self.endInsertRows()
        elif len(keys) < before:
            self.beginRemoveRows(QModelIndex(), len(keys), before - 1)
            self._keys = keys
            self.endRemoveRows()
        self._keys = keys
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, NAME, NAME)

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self._keys)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return GETS_HERE + 1

    def headerData(self, section: int, _: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role == Role.DisplayRole:
            noun = self._adventure.noun.capitalize()
            return ("No.", noun, "Fresh", "On the way", "Get here")[section]
        if role == Role.TextAlignmentRole:
            return (Align.AlignLeft if section == NAME else Align.AlignHCenter) | Align.AlignVCenter
        return tip(HEADER_TIPS.get(section, "")) if role == Role.ToolTipRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == Role.DisplayRole:
            return self.cell(index).text
        if role == Role.AccessibleDescriptionRole:
            return self.cell(index).why
        return tip(self.cell(index).why) if role == Role.ToolTipRole else None

    def cell(self, index: Index) -> _Cell:
        place = index.row()
        if place >= len(self._adventure.stops.get()):
            return _Cell()
        if place not in self._rows:
            self._rows[place] = [*self._description(place), *self._odds(place)]
        return self._rows[place][index.column()]

    def _description(self, place: int) -> list[_Cell]:
        adventure = self._adventure
        stop, leg = adventure.stops.get()[place], adventure.leg_at(place)
        contents = contents_in_brief(stop, adventure.library)
        marks = (("Done", stop.done), ("Optional", stop.optional))
        below = " · ".join(filter(None, (*(mark for mark, has in marks if has), contents)))
        left_out = leg.not_simulated if leg else []
        symbols = {"alert-outline": left_out, "lock-outline": stop.locked, "campfire": stop.rest}
        why = [adventure.title_of(stop), contents, *(f"Not simulated: {line}" for line in left_out)]
        name = _Cell(
            adventure.title_of(stop),
            below,
            "\n".join(filter(None, why)),
            tuple(symbol for symbol, applies in symbols.items() if applies),
            faint=stop.done,
        )
        return [_Cell(self._keys[place], faint=True), name]

    def _odds(self, place: int) -> list[_Cell]:
        leg = self._adventure.leg_at(place)
        if leg is None:
            return [_Cell()] * 3
        # The forecast has loaded this by now. Until then, the editor doesn't wait for it.
        from wildshift.forecast.verdict import difficulty, percent, verdict
        from wildshift.workspace.forecasts.adventure_reports import on_the_way

        fights = (leg.fresh, on_the_way(leg))
        dangers = [_Cell(difficulty(it)[0], why=verdict(it)) if it else _Cell() for it in fights]
        return [*dangers, _Cell(percent(leg.arrival.reached), faint=True)]


class _KeyDelegate(QStyledItemDelegate):
    """Draws a room's contents under its name, and each verdict on a patch of colour."""

    def __init__(self, model: _KeyModel, adventure: OpenAdventure, parent: QTreeView) -> None:
        super().__init__(parent)
        self._model, self._adventure = model, adventure

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        """Qt draws only the background."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        cell, area = self._model.cell(index), option.rect.adjusted(3, 2, -3, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colours().muted if cell.faint else colours().text))
        if index.column() > NAME and self._adventure.is_stale:
            painter.setOpacity(STALE_OPACITY)
        if index.column() == NAME:
            _paint_name(painter, area, cell)
        elif index.column() in (FRESH, ON_THE_WAY):
            _paint_verdict(painter, area.adjusted(0, 6, 0, -6), cell.text)
        else:
            _paint_text(painter, area, cell.text, Align.AlignHCenter)
        painter.restore()


def _paint_text(
    painter: QPainter, area: QRect, text: str, across: Qt.AlignmentFlag, size: int = 13
) -> None:
    font = painter.font()
    font.setPixelSize(size)
    painter.setFont(font)
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, across | Align.AlignVCenter, fitted)


def _paint_name(painter: QPainter, area: QRect, cell: _Cell) -> None:
    for symbol in cell.symbols:
        colour = colours().warning if symbol == "alert-outline" else colours().muted
        spot = QRect(area.right() - ICON, area.center().y() - ICON // 2, ICON, ICON)
        icon(symbol, colour).paint(painter, spot)
        area = area.adjusted(0, 0, -ICON - 3, 0)
    if not cell.below:
        _paint_text(painter, area, cell.text, Align.AlignLeft)
        return
    half = area.height() // 2
    _paint_text(painter, area.adjusted(0, 0, 0, 1 - half), cell.text, Align.AlignLeft)
    painter.setPen(QColor(colours().muted))
    _paint_text(painter, area.adjusted(0, half + 1, 0, 0), cell.below, Align.AlignLeft, 11)


def _paint_verdict(painter: QPainter, area: QRect, word: str) -> None:
    if not word:
        return
    fill, ink = QColor(colours().panel), QColor(colours().muted)
    if word in WORST:
        fill, ink = QColor.fromHsl(HUES[word], 170, 100), QColor("white")
    elif word in HUES and colours() is DARK:
        fill, ink = QColor.fromHsl(HUES[word], 110, 52), QColor.fromHsl(HUES[word], 220, 210)
    elif word in HUES:
        fill, ink = QColor.fromHsl(HUES[word], 150, 219), QColor.fromHsl(HUES[word], 220, 48)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2)
    painter.setPen(ink)
    _paint_text(painter, area, word, Align.AlignHCenter, 11)


class KeyView(QTreeView):
    """The list of stops. Its current row is the one that is being edited."""

    def __init__(self, adventure: OpenAdventure, chosen: Callable[[int], object]) -> None:
        super().__init__()
        self._adventure, self._chosen, self._refreshing = adventure, chosen, False
        self._model = _KeyModel(adventure, self)
        self.setModel(self._model)
        self.setItemDelegate(_KeyDelegate(self._model, adventure, self))
        self.setAccessibleName("Key")
        self.setObjectName("order")
        self.setStyleSheet(f"QTreeView::item {{ height: {ROW_HEIGHT}px; }}")
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setVerticalScrollMode(QTreeView.ScrollMode.ScrollPerPixel)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        for section, width in WIDTHS.items():
            header.resizeSection(section, width)
        self._what_next = hint()
        self._what_next.setAlignment(Align.AlignCenter)
        self.viewport().setLayout(column(self._what_next, margin=40))

    def refresh(self) -> None:
        self._refreshing = True
        self._model.refresh()
        selected = self._adventure.selected
        if selected is not None and selected != self.currentIndex().row():
            self.setCurrentIndex(self._model.index(selected, NAME))
        self._refreshing = False
        self._what_next.setText(FIRST_SCENE if self._adventure.is_supers else FIRST_ROOM)
        self._what_next.setVisible(selected is None)
        self.viewport().update()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._refreshing and current.isValid() and current.row() != previous.row():
            self._chosen(current.row())
