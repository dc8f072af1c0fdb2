"""Setting a combatant's numbers by hand, and the name that the players see."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit

from wildshift.rules.document import LONGEST_LINE
from wildshift.tracker import overrides
from wildshift.tracker.live_fight import LiveFight
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.widgets.basics import button, column, hint, label, row
from wildshift.ui.widgets.inputs import NumberBox


class NumbersDialog(QDialog):
    """A dialog that sets one combatant's numbers, and the name that the players see."""

    def __init__(self, runner: Runner, name: str) -> None:
        super().__init__(runner.context.window)
        self._runner, self._name, live = runner, name, runner.live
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
        self._problem = label("", "warning", wrap=True)
        runner.context.failed.connect(self._problem.setText)
        done = button("Set", self._set, primary=True)
        self.setLayout(
            column(
                label(name, "heading", wrap=True),
                hint("Nothing follows from these. To drop someone, do damage instead."),
                fields,
                self._problem,
                row(None, button("Cancel", self.reject), done),
                margin=16,
            )
        )
        done.setDefault(True)
        self.setWindowTitle("Set numbers")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def _set(self) -> None:
        for box in self._boxes.values():
            box.flush()
        typed = {key: box.value() for key, box in self._boxes.items()}
        changed = {key: value for key, value in typed.items() if value != self._before[key]}
        name, alias = self._name, self._alias.text().strip()

        def command(live: LiveFight) -> None:
            for dial, value in changed.items():
                overrides.set_dial(live, name, dial, value)
            live.note(name, alias=alias)

        if self._runner.take(f"Set the numbers of {name}", command):
            self.accept()
