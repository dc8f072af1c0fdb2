"""The rooms that were read from a module, and the means to put a wrong guess right."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QLayout,
    QLineEdit,
    QScrollArea,
    QSplitter,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from wildshift.errors import WildshiftError
from wildshift.exchange.importers.adventures.key import ReadFoe, ReadKey, ReadRoom
from wildshift.rules.fantasy.treasure_words import summarise
from wildshift.ui.icons import icon
from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import (
    button,
    column,
    heading,
    hint,
    label,
    no_mnemonic,
    panel,
    row,
    tip,
)
from wildshift.ui.widgets.inputs import DropDown, Picker
from wildshift.workspace.importing.pending import Import

MOST_SHOWN = 20
"""Of a room's foes or warnings. The rest come in as they were read."""


class KeyView(QSplitter):
    """A list of rooms, over the findings of the one that is selected."""

    moved = Signal()
    """Another room is selected."""
    corrected = Signal()

    def __init__(self) -> None:
        super().__init__(orientation=Qt.Orientation.Vertical, childrenCollapsible=False)
        self._key = ReadKey("", "", [], [])
        self._plan: Import
        self._rooms = QTreeWidget(columnCount=3)
        self._rooms.setRootIsDecorated(False)
        self._rooms.setUniformRowHeights(True)
        self._rooms.setAccessibleName("Rooms")
        self._rooms.setHeaderLabels(["", "Room", "What is in it"])
        self._rooms.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self._rooms.setColumnWidth(1, 150)
        self._rooms.currentItemChanged.connect(self._show_room)
        self._findings = QScrollArea(widgetResizable=True)
        self._findings.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.addWidget(self._rooms)
        self.addWidget(self._findings)
        self.setSizes([5000, 5000])

    @property
    def room(self) -> ReadRoom:
        return self._key.rooms[self._index]

    @property
    def _index(self) -> int:
        return max(0, self._rooms.currentIndex().row())

    def show_key(self, key: ReadKey, plan: Import, *, keep_place: bool) -> None:
        index = min(self._index, len(key.rooms) - 1) if keep_place else 0
        self._key, self._plan = key, plan
        with QSignalBlocker(self._rooms):
            self._rooms.clear()
            for room in key.rooms:
                _describe(QTreeWidgetItem(self._rooms), room)
            self._rooms.setCurrentIndex(self._rooms.model().index(index, 0))
        self._show_findings()

    def _show_room(self) -> None:
        self._show_findings()
        self.moved.emit()

    def _show_findings(self) -> None:
        room = self.room
        self._problem = label("", "warning", wrap=True)
        self._problem.setAccessibleName("Correction refused")
        self._problem.hide()
        join = button("Not a room", self._join, "call-merge")
        join.setToolTip(tip("Make this text the end of the room before."))
        join.setEnabled(self._index > 0)
        title = heading(f"{room.key}. {room.name}")
        title.setWordWrap(True)
        top = row(title, self._tick("Optional", room, "optional"), join)
        top.setStretch(0, 1)
        layout = column(top, spacing=4)
        for foe in room.foes[:MOST_SHOWN]:
            layout.addLayout(self._foe_row(foe))
        layout.addWidget(self._problem)
        layout.addWidget(self._foe_picker())
        for trap in room.traps:
            layout.addWidget(self._tick(trap.summary, trap, "kept"))
        if found := summarise(room.hoard, self._plan) or room.treasure:
            layout.addWidget(self._tick("Treasure", room, "keeps_treasure"))
            layout.addWidget(hint(found[:400]))
        for words in room.unplayed[:MOST_SHOWN]:
            layout.addWidget(label(f"Not simulated: {words}", "warning", wrap=True))
        layout.addStretch(1)
        layout.setContentsMargins(0, 6, 8, 0)
        if old := self._findings.takeWidget():
            old.deleteLater()  # One of its fields may be the cause, and still be running.
        self._findings.setWidget(panel(layout))

    def _foe_row(self, foe: ReadFoe) -> QLayout:
        tick = self._tick("", foe, "kept")
        tick.setAccessibleName(f"Fight {foe.name}")
        count = QLineEdit(foe.count)
        count.setFixedWidth(64)
        count.setAccessibleName(f"Number of {foe.name}")
        count.textEdited.connect(lambda typed: self._correct(partial(foe.recount, typed)))
        monster = DropDown(f"Play {foe.name} as", {foe.entry: foe.name})

        def offer_all() -> None:
            monster.offer({foe.entry: foe.name} | self._plan.monsters())
            monster.choose(foe.entry)

        monster.wanted.connect(offer_all)
        monster.activated.connect(
            lambda: self._correct(partial(foe.become, monster.chosen(), monster.currentText()))
        )
        fields = row(tick, count, monster)
        fields.setStretch(2, 1)
        remark = foe.doubt if foe.kept else "Only named here. Tick it if it is there to fight."
        role = "warning" if foe.kept else "caption"
        return column(fields, label(remark, role, wrap=True), spacing=0) if remark else fields

    def _foe_picker(self) -> QWidget:
        def add(entry_id: str) -> None:
            foe = ReadFoe(entry_id, self._plan.monsters()[entry_id])

            def append() -> None:
                foe.recount(str(picker.count))
                self.room.foes.append(foe)

            if self._correct(append):
                self._show_findings()
                self._rooms.setFocus()

        picker = Picker("Add a foe", self._plan.monsters, add)
        picker.counts = True
        return picker

    def _tick(self, text: str, finding: object, field: str) -> QCheckBox:
        tick = QCheckBox(no_mnemonic(text))
        tick.setChecked(getattr(finding, field))
        tick.setAccessibleName(text)
        tick.clicked.connect(
            lambda: self._correct(partial(setattr, finding, field, tick.isChecked()))
        )
        return tick

    def _join(self) -> None:
        index = self._index
        self._rooms.setCurrentIndex(self._rooms.model().index(index - 1, 0))
        if self._correct(partial(self._key.join_to_previous, index, self._plan)):
            self.show_key(self._key, self._plan, keep_place=True)

    def _correct(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except WildshiftError as error:
            self._problem.setText(str(error))
            self._problem.show()
            return False
        self._problem.hide()
        if item := self._rooms.currentItem():
            _describe(item, self.room)
        self.corrected.emit()
        return True


def _describe(item: QTreeWidgetItem, room: ReadRoom) -> None:
    contents = room.summary or "".join(room.doubts[:1])
    for place, text in enumerate((room.key, room.name, contents)):
        item.setText(place, text)
        item.setToolTip(place, tip(text))
    item.setToolTip(2, tip("\n".join(filter(None, (room.summary, *room.doubts)))))
    item.setIcon(2, icon("alert-outline", colours().warning) if room.doubts else QIcon())
    item.setForeground(2, QColor(colours().warning if room.doubts else colours().text))
