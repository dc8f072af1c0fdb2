"""Earning or spending a point, for a stated reason."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from wildshift.rules.document import LONGEST_LINE
from wildshift.tracker.hero_points import change_points, reasons_for
from wildshift.tracker.tracker import Command
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.editors.fight.step_dialog import StepDialog
from wildshift.ui.widgets.basics import captioned, hint
from wildshift.ui.widgets.inputs import DropDown


class PointsDialog(StepDialog):
    """Offers a super's own Weaknesses, Limitations and Motivation as reasons."""

    def __init__(self, runner: Runner, name: str) -> None:
        super().__init__(runner, f"A point for {name}")
        self._name, self._reasons = name, reasons_for(runner.live, name)
        self._reason = DropDown("Reason", dict(enumerate(map(str, self._reasons))))
        self._reason.setMinimumWidth(420)
        self._remark = QLineEdit(placeholderText="For the log", maxLength=LONGEST_LINE)
        self._remark.setAccessibleName("What happened")
        rule = hint("Earning as many points as one's MAX raises it by 1, when the fight ends.")
        self.lay_out("Do it", captioned(self._reason), captioned(self._remark), rule)

    def step(self) -> tuple[str, Command]:
        reason = self._reasons[self._reason.chosen()]
        change = partial(change_points, label=self._name, reason=reason, remark=self._remark.text())
        return f"{self._name}: {'Earn' if reason.earns else 'Spend'} a point", change
