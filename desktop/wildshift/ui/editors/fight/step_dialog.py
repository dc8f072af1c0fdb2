"""What the dialogs that set up a step of a fight share."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QListWidget, QListWidgetItem, QWidget

from wildshift.kernel.lineup import FOES, PARTY
from wildshift.tracker.cards import cards
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.parley import standing_on
from wildshift.tracker.tracker import Command
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.widgets.basics import Item, button, column, label, order_tabs, row
from wildshift.ui.widgets.dialog import Dialog

TICKED, UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
TICK_BOX = QSize(160, 26)
TICK_ROWS, TICK_COLUMNS = 8, 3


class StepDialog(Dialog):
    """A dialog that ends in one step of the fight. It stays open if the step is refused."""

    def __init__(self, runner: Runner, title: str) -> None:
        super().__init__(runner.context.window)
        self.runner = runner
        self._problem = label("", "warning", wrap=True)
        self._problem.setAccessibleName("Problem")
        runner.context.failed.connect(self._problem.setText)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def step(self) -> tuple[str, Command]:
        """The name and the command of the step that the fields now describe."""
        raise NotImplementedError

    def lay_out(self, verb: str, *items: Item) -> None:
        done = button(verb, self._take, primary=True)
        buttons = row(None, button("Cancel", self.reject), done)
        self.setLayout(layout := column(*items, self._problem, buttons, margin=16))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        done.setDefault(True)
        order_tabs(self)

    def _take(self) -> None:
        if self.runner.take(*self.step()):
            self.accept()


class CombatantTicks(QWidget):
    """A tick box for everyone who is still there, with buttons that tick a whole side."""

    def __init__(self, name: str, live: LiveFight, ticked: Collection[str]) -> None:
        super().__init__()
        self._list = QListWidget()
        self._list.setAccessibleName(name)
        self._list.setWrapping(True)
        self._list.setGridSize(TICK_BOX)
        self._list.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        present = [card for card in cards(live) if not card.gone]
        present.sort(key=lambda card: not card.friendly)
        self._items = [QListWidgetItem(card.label, self._list) for card in present]
        rows = min(-(-len(present) // TICK_COLUMNS), TICK_ROWS)
        self._list.setFixedSize(TICK_BOX.width() * TICK_COLUMNS + 6, TICK_BOX.height() * rows + 14)
        for item in self._items:
            item.setSizeHint(TICK_BOX)
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
        self._tick(ticked)
        self._list.itemClicked.connect(_toggle)
        QShortcut(
            QKeySequence("Space"),
            self._list,
            self._toggle_current,
            context=Qt.ShortcutContext.WidgetShortcut,
        )
        sides = row(
            label(name, "strong"),
            None,
            button(f"The {live.party_noun}", partial(self._tick, standing_on(live, PARTY))),
            button("The foes", partial(self._tick, standing_on(live, FOES))),
            button("Nobody", partial(self._tick, ())),
        )
        self.setLayout(column(sides, self._list, spacing=4))

    def ticked(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self._items if item.checkState() == TICKED)

    def _tick(self, labels: Collection[str]) -> None:
        for item in self._items:
            item.setCheckState(TICKED if item.text() in labels else UNTICKED)

    def _toggle_current(self) -> None:
        if item := self._list.currentItem():
            _toggle(item)


def _toggle(item: QListWidgetItem) -> None:
    """Qt would tick only on a click in the box itself, and not on the name."""
    item.setCheckState(UNTICKED if item.checkState() == TICKED else TICKED)
