"""The live sheet, with the few controls that go with reading one."""

from dataclasses import replace
from typing import cast

from PySide6.QtWidgets import QCheckBox, QWidget

from wildshift.rules.document import Document
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.switches import LADDERS
from wildshift.rules.tables import Table
from wildshift.ui.editors.rulebook.table_roller import TableRoller
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import Item, column, label, panel, row, tip
from wildshift.ui.widgets.inputs import DropDown
from wildshift.ui.widgets.sheet_view import SheetView


class SheetPane(QWidget):
    """The open entry's sheet, shown beside its editor and kept up to date."""

    def __init__(self, opened: OpenEntry[Document]) -> None:
        super().__init__()
        self._opened, self._view = opened, SheetView()
        self._ladder = DropDown("Ladder", {None: "As the rules say"} | dict(LADDERS))
        self._ladder.activated.connect(self.refresh)
        self._arrows = QCheckBox("Write as <2D")
        self._arrows.setAccessibleName("Write as <2D")
        self._arrows.setToolTip(tip("<2D drops the higher of two dice, and >2D the lower."))
        self._arrows.clicked.connect(self.refresh)
        self._roller: TableRoller | None = None
        layout = column(self._view, spacing=0)
        layout.setStretch(0, 1)
        if controls := self._controls(opened.document):
            layout.addWidget(panel(row(*controls, margin=8), "paper"))
        self.setLayout(layout)

    def refresh(self) -> None:
        ladder, arrows = self._ladder.chosen(), self._arrows.isChecked()
        sheet_context = replace(self._opened.context.sheet_context, ladder=ladder, arrows=arrows)
        portrait = self._opened.context.library.portrait(self._opened.id)
        self._view.show_document(self._opened.document, sheet_context, portrait)
        if self._roller:
            self._roller.refresh()

    def _controls(self, document: Document) -> list[Item]:
        if isinstance(document, Character | Creature):
            return [label("Damage ladder", "hint"), self._ladder, self._arrows, None]
        if isinstance(document, Table):
            self._roller = TableRoller(cast(OpenEntry[Table], self._opened))
            return [self._roller]
        return []
