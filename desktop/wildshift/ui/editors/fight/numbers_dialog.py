"""Overriding a combatant's numbers, and what the players know it as."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit

from wildshift.combat.tracker import overrides
from wildshift.combat.tracker.bout import Bout
from wildshift.rules.document import LONGEST_LINE
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.widgets.basics import button, column, hint, label, row
from wildshift.ui.widgets.inputs import NumberBox

MOB = "mob"


class NumbersDialog(QDialog):
    def __init__(self, runner: Runner, name: str) -> None:
        super().__init__(runner.desk.window)
        self._runner, self._name, bout = runner, name, runner.bout
        one, crowd = bout.one(name), bout.battle.lineup.crowd.size
        dials = overrides.dials_of(one)
        self._before = {field: int(getattr(one, field).item()) for field in dials}
        if crowd:
            dials = dials | {MOB: overrides.Dial("Enraged in the crowd", 0, crowd)}
            self._before[MOB] = bout.clock.mob
        self._boxes = {
            key: NumberBox(dial.name, dial.low, dial.high) for key, dial in dials.items()
        }
        self._alias = QLineEdit(bout.standings[name].alias, maxLength=LONGEST_LINE)
        self._alias.setAccessibleName("Players see")
        self._alias.setPlaceholderText(name)
        fields = QFormLayout()
        for key, box in self._boxes.items():
            box.show_number(self._before[key])
            box.setFixedWidth(84)
            fields.addRow(dials[key].name, box)
        fields.addRow("Players see", self._alias)
        self._problem = label("", "warning", wrap=True)
        runner.desk.failed.connect(self._problem.setText)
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

        def command(bout: Bout) -> None:
            for field, value in changed.items():
                if field == MOB:
                    overrides.set_mob(bout, value)
                else:
                    overrides.set_dial(bout, name, field, value)
            bout.note(name, alias=alias)

        if self._runner.take(f"Set the numbers of {name}", command):
            self.accept()
