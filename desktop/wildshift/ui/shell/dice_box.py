"""The dice box: type any dice, and see the roll and its exact odds."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from wildshift.dice import Odds, Roll, Roller, odds, parse
from wildshift.errors import WildshiftError
from wildshift.rules.figures import plain
from wildshift.ui.icons import icon
from wildshift.ui.widgets.basics import column, hint, label, panel, row, small_button, tip
from wildshift.ui.widgets.charts import Histogram
from wildshift.ui.widgets.dice_view import DiceView

MOST_ROWS = 101
EXAMPLES = "d20, 3d6+1, 4d6kh3, 2d6kl1, <3D, d%, d66, 2-12, 3d10x10"


class DiceBox(QLineEdit):
    """The tool bar's field for rolling any dice.

    The result shows in a tray over `window`. The focus stays in the field for another roll.
    """

    def __init__(self, dice: Roller, window: QWidget) -> None:
        super().__init__()
        self._dice, self._window = dice, window
        self.setAccessibleName("Dice box")
        self.setToolTip(tip(f"Type dice and press Enter: {EXAMPLES}"))
        self.make_compact(False)
        self.addAction(icon("dice-d20-outline"), QLineEdit.ActionPosition.LeadingPosition)
        self.returnPressed.connect(self._roll)

        self._total, self._words = label("", "figure", wrap=True), hint()
        self._total.setAccessibleName("Dice total")
        self._words.setAccessibleName("Dice odds")
        self._faces, self._chart = DiceView(), Histogram("Odds of each total")
        self._table = QTreeWidget()
        self._table.setAccessibleName("Exact odds")
        self._table.setHeaderLabels(["Total", "Exactly", "Chance", "Or more"])
        self._table.setRootIsDecorated(False)
        self._table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._table.setMaximumHeight(190)
        close = small_button("Close the dice tray", lambda: self.tray.hide(), "close")
        parts = row(self._total, close), self._faces, self._words, self._chart, self._table
        self.tray = panel(column(*parts, margin=14), "card")
        self.tray.setParent(window)
        self.tray.setFixedWidth(380)
        self.tray.hide()

    def make_compact(self, compact: bool) -> None:
        self.setFixedWidth(104 if compact else 170)
        self.setPlaceholderText("3d6+1" if compact else "Roll dice: 3d6+1")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.tray.hide()
        super().keyPressEvent(event)

    def _roll(self) -> None:
        roll, exact = None, None
        try:
            roll = self._dice.roll(parse(self.text()), "Dice box")
            exact = odds(roll.dice)
            self._show_odds(roll, exact)
        except WildshiftError as error:
            self._words.setText(str(error) if roll else f"{error}\n\nThese all work: {EXAMPLES}")
        self._total.setText(f"{roll.dice.pretty()} = {plain(roll.total)}" if roll else "No roll")
        self._faces.show_roll(roll)
        self._faces.setVisible(roll is not None)
        self._chart.setVisible(exact is not None)
        self._table.setVisible(exact is not None)
        self.tray.show()
        below = self.mapTo(self._window, self.rect().bottomRight())
        self.tray.setMaximumHeight(self._window.height() - below.y() - 16)
        self.tray.adjustSize()
        self.tray.raise_()
        self.tray.move(max(0, below.x() - self.tray.width()), below.y() + 12)

    def _show_odds(self, roll: Roll, exact: Odds) -> None:
        chances, totals = exact.chances, list(exact.ways)
        self._words.setText(
            f"From {plain(totals[0])} to {plain(totals[-1])}, mean {float(exact.mean):.2f}. "
            f"This or more comes up {float(exact.chance_of_at_least(roll.total)):.1%} of the time."
        )
        self._chart.show_shares({total: float(p) for total, p in chances.items()}, roll.total)
        self._table.clear()
        start = max(0, min(totals.index(roll.total) - MOST_ROWS // 2, len(totals) - MOST_ROWS))
        or_more = exact.chance_of_at_least(totals[start])
        for total in totals[start : start + MOST_ROWS]:
            chance = chances[total]
            cells = [plain(total), str(chance), f"{float(chance):.2%}", f"{float(or_more):.2%}"]
            item = QTreeWidgetItem(self._table, cells)
            or_more -= chance
            if total == roll.total:
                self._table.setCurrentItem(item)
        if rolled := self._table.currentItem():
            self._table.scrollToItem(rolled, QTreeWidget.ScrollHint.PositionAtCenter)
