"""Setting a combatant's numbers by hand, and the name that the players see."""

from PySide6.QtWidgets import QFormLayout, QLineEdit

from wildshift.rules.document import LONGEST_LINE
from wildshift.tracker import overrides
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.tracker import Command
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.editors.fight.step_dialog import StepDialog
from wildshift.ui.widgets.basics import hint, label
from wildshift.ui.widgets.inputs import NumberBox


class NumbersDialog(StepDialog):
    """A dialog that sets one combatant's numbers, and the name that the players see."""

    def __init__(self, runner: Runner, name: str) -> None:
        super().__init__(runner, "Set numbers")
        self._name, live = name, runner.live
        dials = overrides.dials_of(live.one(name))
        self._before = {key: dial.value for key, dial in dials.items()}
        self._boxes = {key: NumberBox(key, dial.low, dial.high) for key, dial in dials.items()}
        self._alias = QLineEdit(live.state_of(name).alias, maxLength=LONGEST_LINE)
        self._alias.setAccessibleName("Players see")
        self._alias.setPlaceholderText(name)
        fields = QFormLayout()
        for key, box in self._boxes.items():
            box.show_number(self._before[key])
            box.setFixedWidth(84)
            fields.addRow(key, box)
        fields.addRow("Players see", self._alias)
        advice = hint("Nothing follows from these. To drop someone, do damage instead.")
        self.lay_out("Set", label(name, "heading", wrap=True), advice, fields)

    def step(self) -> tuple[str, Command]:
        for box in self._boxes.values():
            box.flush()
        typed = {key: box.value() for key, box in self._boxes.items()}
        changed = {key: value for key, value in typed.items() if value != self._before[key]}
        name, alias = self._name, self._alias.text().strip()

        def command(live: LiveFight) -> None:
            for dial, value in changed.items():
                overrides.set_dial(live, name, dial, value)
            live.note(name, alias=alias)

        return f"Set the numbers of {name}", command
