"""After a fight: the GM chooses what to apply to the party."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QLineEdit, QWidget

from wildshift.errors import check_range
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.fantasy.character import MOST_XP
from wildshift.rules.figures import plain
from wildshift.tracker import aftermath
from wildshift.tracker.aftermath import Result
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.widgets.basics import button, column, hint, label, row, scrolling
from wildshift.ui.widgets.inputs import NumberBox
from wildshift.workspace.play.running import finish_fight

MOST_POINTS = 99
_NUMBERS = {
    "xp": ("XP", MOST_XP),
    "points": ("Points", MOST_POINTS),
    "max_points": ("MAX", MOST_POINTS),
}


class FinishDialog(QDialog):
    """Lists a fight's results for each character, and applies those that the GM ticks."""

    def __init__(self, runner: Runner) -> None:
        super().__init__(runner.context.window)
        self._runner, live, library = runner, runner.live, runner.context.library
        self._supers, settled = live.supers, runner.tracker.fight.settled
        self._results = [] if settled else aftermath.results(live, library)
        self._boxes: dict[tuple[int, str], NumberBox] = {}
        self._hooks: dict[int, QLineEdit] = {}
        parts = aftermath.SUPERS_PARTS if self._supers else aftermath.FANTASY_PARTS
        self._ticks = {part: QCheckBox(part) for part in parts if self._results}
        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        grid.setColumnStretch(len(parts), 1)
        for place, (part, tick) in enumerate(self._ticks.items(), start=1):
            tick.setAccessibleName(part)
            tick.setChecked(True)
            grid.addWidget(tick, 0, place)
        for index, result in enumerate(self._results):
            grid.addWidget(label(result.label, "strong"), index + 1, 0)
            cells = self._for_a_super if self._supers else self._for_a_character
            for place, (cell, tick) in enumerate(
                zip(cells(index), self._ticks.values(), strict=True)
            ):
                tick.toggled.connect(cell.setEnabled)
                grid.addWidget(cell, index + 1, place + 1)
        earned = aftermath.xp_earned(live, library)
        words = (
            "Its results have been applied already."
            if settled
            else "Nobody in this party is in your library, so there is nothing to apply."
            if not self._results
            else "Tick what should go on the heroes' sheets. Add any points that they have earned."
            if self._supers
            else f"The foes who are out are worth {earned:,} XP. Tick what should go on the sheets."
        )
        self._problem = label("", "warning", wrap=True)
        runner.context.failed.connect(self._problem.setText)
        apply = button("Apply and finish", lambda: self._finish(apply=True), primary=True)
        leave = button("Finish without applying", lambda: self._finish(apply=False))
        self.setLayout(
            column(
                label("After the fight", "title"),
                label(words, wrap=True),
                scrolling(grid, margin=0),
                hint("The fight then goes to the trash, where its log can still be read."),
                self._problem,
                row(leave, None, button("Cancel", self.reject), apply),
                margin=18,
            )
        )
        apply.setVisible(bool(self._results))
        (apply if self._results else leave).setDefault(True)
        (apply if self._results else leave).setFocus()
        self.setWindowTitle("Finish the fight")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(760, min(600, 260 + 38 * len(self._results)))

    def _box(self, index: int, field: str) -> NumberBox:
        name, most = _NUMBERS[field]
        box = self._boxes[index, field] = NumberBox(
            f"{name} for {self._results[index].label}", 0, most
        )
        box.show_number(getattr(self._results[index], field))
        return box

    def _for_a_character(self, index: int) -> list[QWidget]:
        result = self._results[index]
        health = f"{plain(result.hp)} of {result.hp + result.damage}" if result.damage else "unhurt"
        left = sum(map(bool, result.memory))
        injuries = ", ".join(f"{each.name} ({each.grade})" for each in result.injuries)
        return [
            self._box(index, "xp"),
            label("dead" if result.dead else health),
            label(f"{left} of {len(result.memory)} left" if result.memory else "–"),
            label(injuries or "–", wrap=True),
        ]

    def _for_a_super(self, index: int) -> list[QWidget]:
        points = QWidget()
        points.setLayout(
            row(self._box(index, "points"), label("of"), self._box(index, "max_points"))
        )
        hook = self._hooks[index] = QLineEdit(self._results[index].hook, maxLength=LONGEST_LINE)
        hook.setAccessibleName(f"Story Hook for {self._results[index].label}")
        hook.setPlaceholderText("None from this conflict")
        return [points, hook]

    def _edited(self, index: int, result: Result) -> Result:
        for (place, field), box in self._boxes.items():
            if place == index:
                box.flush()
                check_range(box.accessibleName(), box.value(), 0, _NUMBERS[field][1])
                result = replace(result, **{field: box.value()})  # type: ignore[arg-type]
        return replace(result, hook=self._hooks[index].text().strip()) if self._hooks else result

    def _finish(self, *, apply: bool) -> None:
        context, fight_id = self._runner.context, self._runner.opened.id
        parts = [part for part, tick in self._ticks.items() if tick.isChecked()]

        def finish() -> None:
            results = [self._edited(*each) for each in enumerate(self._results)] if apply else []
            finish_fight(context.workspace, fight_id, results, parts)

        source = self._runner.tracker.fight.source
        if context.attempt(finish):
            self.accept()
            if source and context.library.find_entry(source):
                context.opening.emit(source)
