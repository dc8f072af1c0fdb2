"""Calling for a save, an ability check or morale."""

from collections.abc import Collection
from functools import partial

from wildshift.tracker import checks
from wildshift.tracker.tracker import Command
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.editors.fight.step_dialog import CombatantTicks, StepDialog
from wildshift.ui.widgets.basics import captioned, hint, row
from wildshift.ui.widgets.inputs import DropDown, NumberBox


class RollDialog(StepDialog):
    """Asks which roll is to be made, and by whom."""

    def __init__(self, runner: Runner, chosen: Collection[str]) -> None:
        super().__init__(runner, "Call for a roll")
        self._roll = DropDown("Kind of roll", {name: name for name in checks.ROLLS})
        self._bonus = NumberBox("Bonus", -checks.MOST_BONUS, checks.MOST_BONUS, "none")
        self._bonus.show_number(None)
        self._who = CombatantTicks("Who rolls", runner.live, chosen)
        fields = row(captioned(self._roll), captioned(self._bonus))
        fields.setStretch(0, 1)
        advice = hint("A bonus makes the roll easier, and a minus harder. It takes nobody's turn.")
        self.lay_out("Roll", fields, advice, self._who)

    def step(self) -> tuple[str, Command]:
        self._bonus.flush()
        roll, bonus = self._roll.chosen(), self._bonus.number() or 0
        return roll, partial(checks.call_for, roll=roll, labels=self._who.ticked(), bonus=bonus)
