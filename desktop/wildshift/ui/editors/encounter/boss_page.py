"""The balance page that scales a boss."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from wildshift.errors import WildshiftError
from wildshift.forecast.balance import Balance, Goal
from wildshift.forecast.balance_words import scaling_words
from wildshift.progress import Progress
from wildshift.rules.encounter import Encounter
from wildshift.ui.editors.members import combatants
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, column, hint, label, row
from wildshift.ui.widgets.charts import Curve
from wildshift.ui.widgets.inputs import DropDown, Picker
from wildshift.workspace.forecasts.bosses import (
    SCALES,
    Scaling,
    boss_search,
    scales_of,
    usual_minion,
)
from wildshift.workspace.forecasts.lineups import SEED

OWN_COPY = "This encounter gets its own copy of the boss. The one in the library doesn't change."


class BossPage(QWidget):
    """Searches for the strength of a boss, or the number of its minions, that meets a goal."""

    def __init__(
        self,
        opened: OpenEntry[Encounter],
        changed: Callable[[], None],
        finished: Callable[[], None],
    ) -> None:
        super().__init__()
        self._opened, self._changed, self._finished = opened, changed, finished
        self._goal, self._value = Goal("loss", 0), 0
        library, foes = opened.context.library, opened.document.foes
        bosses = {
            place: foe.resolve(library).name
            for place, foe in enumerate(foes)
            if foe.count == 1 and not foe.absent
        }
        game = opened.context.game_of(opened.document)
        self._minion = usual_minion(opened.document, library)
        self._boss, self._scale = DropDown("Boss", bosses), DropDown("What to scale")
        for choice in (self._boss, self._scale):
            choice.activated.connect(lambda: changed())
        self._picker = Picker(
            "Choose its minions", partial(combatants, library, game), self._take_minion
        )
        self._words, self._curve = label("", "strong", wrap=True), Curve("Risk by strength")
        self._words.setAccessibleName("Balance result")
        self._note = hint(OWN_COPY)
        self._use = button("Use this", self._use_value, "check", primary=True)
        top = row(label("Scale"), self._boss, label("by its"), self._scale, None, self._use)
        layout = column(top, self._picker, self._note, self._words, margin=12)
        layout.addWidget(self._curve, 1)
        self.setLayout(layout)

    def prepare(self, goal: Goal) -> Callable[[Progress], Balance]:
        self._offer_scales()
        if not self._boss.count():
            raise WildshiftError("A boss is a foe of which there is only one. Add one first.")
        self._goal = goal
        return boss_search(self._opened.context.workspace, self._scaling(), goal, SEED)

    def say(self, words: str) -> None:
        self._words.setText(words)
        self._curve.show_curve({}, 0, None)
        self._use.setEnabled(False)

    def show_result(self, result: Any) -> None:
        words = scaling_words(result, self._scaling().words, self._goal)
        is_near = result.count and self._goal.is_near(result.curve[result.count])
        if not is_near and self._scale.count() > 1:
            words += " Try scaling it by something else."
        self._words.setText(words)
        self._curve.show_curve(result.curve, self._goal.chance, result.count)
        self._value = result.count
        self._use.setEnabled(result.count is not None)

    def _offer_scales(self) -> None:
        library, foes = self._opened.context.library, self._opened.document.foes
        scales = scales_of(foes[self._boss.chosen()], library) if self._boss.count() else []
        self._scale.offer({each: SCALES[each] for each in scales})
        by_minions = bool(scales) and self._scale.chosen() == "minions"
        self._picker.setVisible(by_minions)
        self._note.setVisible(bool(scales) and not by_minions)

    def _scaling(self) -> Scaling:
        encounter, library = self._opened.document, self._opened.context.library
        return Scaling(encounter, self._boss.chosen(), self._scale.chosen(), library, self._minion)

    def _take_minion(self, entry_id: str) -> None:
        self._minion = entry_id
        self._changed()

    def _use_value(self) -> None:
        self._opened.change(lambda _: self._scaling().at(self._value))
        self._finished()
