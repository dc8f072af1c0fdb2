"""The balance page that finds how many of one foe to use."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from wildshift.errors import WildshiftError
from wildshift.forecast.balance import Balance, Goal, balance, check_reachable
from wildshift.forecast.balance_words import balance_words
from wildshift.progress import Progress
from wildshift.rules.encounter import Encounter
from wildshift.rules.supers.tuning import is_unique
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, column, label, row
from wildshift.ui.widgets.charts import Curve
from wildshift.ui.widgets.inputs import DropDown
from wildshift.workspace.forecasts.lineups import SEED, lineup_for


class CountPage(QWidget):
    """Searches for the number of one foe that meets a goal, and draws the risk at each number."""

    def __init__(
        self,
        opened: OpenEntry[Encounter],
        changed: Callable[[], None],
        finished: Callable[[], None],
    ) -> None:
        super().__init__()
        self._opened, self._finished = opened, finished
        self._goal, self._count = Goal("loss", 0), 0
        foes = enumerate(opened.document.foes)
        self._foes = {n: foe.resolve(opened.context.library) for n, foe in foes if not foe.absent}
        names = {place: who.name for place, who in self._foes.items() if not is_unique(who)}
        self._foe = DropDown("Foe to vary", names)
        self._foe.setCurrentIndex(len(names) - 1)
        self._foe.activated.connect(lambda: changed())
        self._words, self._curve = label("", "strong", wrap=True), Curve("Risk by count")
        self._words.setAccessibleName("Balance result")
        self._use = button("Use this count", self._use_count, "check", primary=True)
        layout = column(
            row(label("Vary the number of"), self._foe, None, self._use), self._words, margin=12
        )
        layout.addWidget(self._curve, 1)
        self.setLayout(layout)

    def prepare(self, goal: Goal) -> Callable[[Progress], Balance]:
        lineup = lineup_for(self._opened.context.workspace, self._opened.document)
        check_reachable(lineup, goal)
        if not self._foe.count():
            raise WildshiftError("There are no foes. Add at least one.")
        self._goal = goal
        line = len(lineup.profiles) - len(self._foes) + list(self._foes).index(self._foe.chosen())
        return partial(balance, lineup, line, goal, SEED)

    def say(self, words: str) -> None:
        self._words.setText(words)
        self._curve.show_curve({}, 0, None)
        self._use.setEnabled(False)

    def show_result(self, result: Any) -> None:
        self._words.setText(balance_words(result, self._foe.currentText(), self._goal))
        self._curve.show_curve(result.curve, self._goal.chance, result.count)
        self._count = result.count
        self._use.setEnabled(result.count is not None)

    def _use_count(self) -> None:
        index: int = self._foe.chosen()
        count = self._opened.ref.at(lambda it: it.foes[index].count)
        self._opened.context.attempt(lambda: count.set(self._count))
        self._finished()
