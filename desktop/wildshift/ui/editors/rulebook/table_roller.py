"""Rolling on a table, and making an encounter from the result."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wildshift.rules.table_rolls import roll_within
from wildshift.rules.tables import Table
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, label, row, scrolling
from wildshift.workspace.play.wandering import Bestiary

TALLEST_RESULT = 140


class TableRoller(QWidget):
    """The Roll button under a table's sheet, with its result."""

    def __init__(self, opened: OpenEntry[Table]) -> None:
        super().__init__()
        self._opened, self._context = opened, opened.context
        self._result = label(role="strong", wrap=True)
        self._result.setAccessibleName("Result")
        self._result.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._area = scrolling(self._result, role="paper", margin=6)
        self._area.setFixedHeight(32)
        self._fight = button("Make an encounter", self._make_encounter, "sword-cross")
        self._fight.hide()
        roll = button("Roll", self._roll, "dice-multiple", primary=True)
        layout = row(roll, self._area, self._fight)
        for each in (roll, self._fight):
            layout.setAlignment(each, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(layout)

    def refresh(self) -> None:
        self.setVisible(bool(self._opened.document.dice))
        text = self._result.text()
        self._fight.setVisible(bool(text) and Bestiary(self._context.library).has_foes(text))
        beside = self._fight.sizeHint().width() if self._fight.isVisibleTo(self) else 0
        height = self._result.heightForWidth(max(80, self.width() - beside - 110)) + 14
        self._area.setFixedHeight(min(max(32, height), TALLEST_RESULT))

    def _roll(self) -> None:
        def roll() -> None:
            self._result.clear()
            table, roller = self._opened.document, self._context.roller()
            self._result.setText(
                roll_within(table.roll(roller), table, self._context.library, roller)
            )

        self._context.attempt(roll)

    def _make_encounter(self) -> None:
        make_encounter(self._opened, self._result.text())


def make_encounter(opened: OpenEntry[Table], text: str) -> None:
    context = opened.context
    context.add(
        lambda: Bestiary(context.library).encounter(text, opened.document, context.roller())
    )
