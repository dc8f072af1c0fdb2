"""Improvising: an action in the GM's own words, with a roll and an effect if it needs them."""

from collections.abc import Collection
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit

from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.fight import LONGEST_CONDITION
from wildshift.tracker import checks, free_action, order
from wildshift.tracker.free_action import FreeAction
from wildshift.tracker.tracker import Command
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.editors.fight.step_dialog import CombatantTicks, StepDialog
from wildshift.ui.widgets.basics import captioned, hint, panel, row
from wildshift.ui.widgets.inputs import DropDown, NumberBox

FIRST_COLUMN = 200


class FreeActionDialog(StepDialog):
    """Only the words are needed. Each other field appears when the roll or effect calls for it."""

    def __init__(self, runner: Runner, actor: str, targets: Collection[str]) -> None:
        super().__init__(runner, "Improvise")
        live = runner.live
        self._actor = _drop_down("Who acts", live.everyone)
        self._actor.choose(actor)
        self._words = _line("What they do", "Kicks the brazier over")
        self._takes_turn = QCheckBox("It takes their turn")
        self._takes_turn.setChecked(True)
        self._takes_turn.setAccessibleName("It takes their turn")
        self._roll = _drop_down("Kind of roll", free_action.rolls_for(live))
        self._bonus = NumberBox("Bonus", -checks.MOST_BONUS, checks.MOST_BONUS, "none")
        self._dice = _line("Dice", "2d6+1")
        self._effect = _drop_down("Effect", free_action.EFFECTS)
        self._amount = _line("Amount", "3, or 1d8")
        self._condition = _line("Condition", "prone, or any word")
        self._rounds = NumberBox("Rounds", 1, LONGEST_CONDITION, "no end")
        self._bonus.show_number(None)
        self._rounds.show_number(None)
        self._targets = CombatantTicks("Targets", live, targets)
        self._advice = hint()
        optional = (self._bonus, self._dice, self._amount, self._condition, self._rounds)
        self._boxes = {field: panel(captioned(field)) for field in optional}
        bonus, dice, amount, condition, rounds = self._boxes.values()
        self.lay_out(
            "Do it",
            row(captioned(self._actor), captioned(self._words)),
            row(captioned(self._roll), bonus, dice, None),
            row(captioned(self._effect), amount, condition, rounds, None),
            self._advice,
            self._targets,
            self._takes_turn,
        )
        for drop_down in (self._actor, self._roll, self._effect):
            drop_down.currentIndexChanged.connect(self._show_what_applies)
        self._show_what_applies()
        self._words.setFocus()

    def step(self) -> tuple[str, Command]:
        self._bonus.flush()
        self._rounds.flush()
        action = FreeAction(
            actor=self._actor.chosen(),
            words=self._words.text(),
            takes_turn=self._takes_turn.isEnabled() and self._takes_turn.isChecked(),
            roll=self._roll.chosen(),
            bonus=(self._bonus.number() or 0) if self._bonus.isVisible() else 0,
            dice=self._dice.text(),
            effect=self._effect.chosen(),
            amount=self._amount.text(),
            condition=self._condition.text(),
            rounds=self._rounds.number(),
            targets=self._targets.ticked(),
        )
        return f"{action.actor}: Improvise", partial(free_action.improvise, action=action)

    def _show_what_applies(self) -> None:
        live, actor = self.runner.live, self._actor.chosen()
        roll, effect = self._roll.chosen(), self._effect.chosen()
        for field, applies in (
            (self._bonus, roll not in (free_action.NO_ROLL, free_action.OWN_DICE)),
            (self._dice, roll == free_action.OWN_DICE),
            (self._amount, effect in (free_action.DAMAGE, free_action.HEALING)),
            (self._condition, effect == free_action.CONDITION),
            (self._rounds, effect == free_action.CONDITION),
        ):
            self._boxes[field].setVisible(applies)
        has_a_turn = actor == order.up_next(live.clock) and not live.one(actor).lost_actions
        if has_a_turn != self._takes_turn.isEnabled():
            self._takes_turn.setEnabled(has_a_turn)
            self._takes_turn.setChecked(has_a_turn)
        self._advice.setText(_advice(roll))


def _advice(roll: str) -> str:
    if roll in checks.SAVE_ROLLS:
        return "Each target saves. That halves damage, and avoids any other effect."
    if roll in checks.CHECK_ROLLS:
        return "The effect follows on a d20 at or under the score of whoever acts."
    if roll == free_action.ATTACK_ROLL:
        return "The effect follows on each target whose armour class is hit."
    if roll == free_action.OWN_DICE:
        return "You see the total, and then say whether the effect follows."
    return "With no roll, the effect simply happens. Your words go in the log."


def _drop_down(name: str, options: Collection[str]) -> DropDown:
    made = DropDown(name, {each: each for each in options})
    made.setFixedWidth(FIRST_COLUMN)
    return made


def _line(name: str, example: str) -> QLineEdit:
    made = QLineEdit(placeholderText=example, maxLength=LONGEST_LINE)
    made.setAccessibleName(name)
    return made
