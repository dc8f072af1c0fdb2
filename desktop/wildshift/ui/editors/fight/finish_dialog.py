"""After a fight: the GM chooses what to apply to the party."""

from collections import Counter
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from wildshift.errors import check_range
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.fantasy.supplies import supply_name
from wildshift.rules.figures import counted, plain
from wildshift.rules.supers.scene import Setback
from wildshift.tracker import aftermath
from wildshift.tracker.aftermath import MOST_POINTS, Result
from wildshift.tracker.scene_clocks import setbacks_of
from wildshift.ui.editors.awards.dialog import AWARD_DIALOG_SIZE, ApplyingDialog
from wildshift.ui.editors.awards.loot_column import Findings
from wildshift.ui.editors.awards.panel import AwardPanel
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.widgets.basics import (
    button,
    column,
    hint,
    label,
    no_mnemonic,
    order_tabs,
    row,
    scrolling,
    tabs,
)
from wildshift.ui.widgets.inputs import NumberBox
from wildshift.workspace.play.running import (
    fight_award,
    fight_hoard,
    finish_fight,
    treasure_in_words,
)
from wildshift.workspace.play.setbacks import can_carry_over

_NUMBERS = {
    "points": ("Points", MOST_POINTS),
    "max_points": ("MAX", MOST_POINTS),
}
UNANSWERED = "A question is still open, so that turn isn't counted here. Cancel to answer it."


class FinishDialog(ApplyingDialog):
    """Shows a fight's XP, loot and results, and applies them as it goes into the journal."""

    def __init__(self, runner: Runner) -> None:
        super().__init__(runner.context, "Finish the fight")
        live, fight, library = runner.live, runner.tracker.fight, runner.context.library
        self._runner, self._supers = runner, live.supers
        self._results = [] if fight.settled else aftermath.results(live, library)
        self._boxes: dict[tuple[int, str], NumberBox] = {}
        self._hooks: dict[int, QLineEdit] = {}
        parts = aftermath.SUPERS_PARTS if self._supers else aftermath.FANTASY_PARTS
        self._ticks = {part: QCheckBox(part) for part in parts if self._results}
        self._setbacks: dict[Setback, QCheckBox] = {}
        for setback, has_failed in setbacks_of(live, fight.scene).items():
            if can_carry_over(library, fight, setback):
                words = no_mnemonic(f"Setback: {setback.words}")
                tick = self._setbacks[setback] = QCheckBox(words)
                tick.setAccessibleName("Setback")
                tick.setChecked(has_failed)
        self._award: AwardPanel | None = None
        body = self._results_page(settled=fight.settled)
        if not (self._supers or fight.settled):
            award = fight_award(library, fight, live)
            spoils = aftermath.spoils(live, library)
            findings = Findings(fight_hoard(fight), treasure_in_words(fight), spoils)
            self._award = AwardPanel(self.context, award, findings)
            body = pages = tabs({"XP and loot": self._award, "Wounds and what was spent": body})
            if live.result == "loss" and not (award.foes_xp and award.recipients):
                pages.setCurrentIndex(1)
        apply = button("Apply and finish", lambda: self._finish(apply=True), primary=True)
        leave = button("Finish without applying", lambda: self._finish(apply=False))
        record = aftermath.fight_record(fight, live)
        objectives = (label(each, "strong", wrap=True) for each in record.objectives)
        layout = column(
            column(
                label(record.outcome, "title"), *objectives, *self._setbacks.values(), spacing=4
            ),
            body,
            self.problem,
            row(
                leave,
                hint("Either way, the fight and its log go in the journal."),
                button("Cancel", self.reject),
                apply,
            ),
            margin=18,
        )
        layout.setStretch(1, 1)
        if runner.pending:
            warning = label(UNANSWERED, "warning", wrap=True)
            warning.setAccessibleName("Unfinished turn")
            layout.insertWidget(1, warning)
        self.setLayout(layout)
        order_tabs(self)
        can_apply = bool(self._results or self._award or self._setbacks)
        apply.setVisible(can_apply)
        (apply if can_apply else leave).setFocus()
        small = 820, min(600, 260 + 38 * (len(self._results) + len(record.objectives)))
        self.resize(*(AWARD_DIALOG_SIZE if self._award else small))

    def _results_page(self, *, settled: bool) -> QWidget:
        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        grid.setColumnStretch(len(self._ticks), 1)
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
        if settled:
            words = "Its results have been applied already."
        elif not self._results:
            words = "Nobody on this side is in your library, so there is no sheet to change."
        elif self._supers:
            words = "Tick what should go on the heroes' sheets. Lost ranks last until they rest."
        else:
            words = "Tick what should go on the sheets."
        return scrolling(label(words, wrap=True), grid, margin=8)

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
        names = Counter(supply_name(each, self.context.library) for each in result.items_used)
        used = ", ".join(f"{count} × {name}" for name, count in names.items())
        return [
            label("dead" if result.dead else health),
            label(f"{left} of {len(result.memory)} left" if result.memory else "–"),
            label(used or "–", wrap=True),
            label(injuries or "–", wrap=True),
        ]

    def _for_a_super(self, index: int) -> list[QWidget]:
        points = QWidget()
        points.setLayout(
            row(self._box(index, "points"), label("of"), self._box(index, "max_points"))
        )
        hook = self._hooks[index] = QLineEdit(self._results[index].hook, maxLength=LONGEST_LINE)
        hook.setCursorPosition(0)
        hook.setAccessibleName(f"Story Hook for {self._results[index].label}")
        hook.setPlaceholderText("None from this conflict")
        lost = sum(ranks for _, ranks in self._results[index].lost_ranks)
        return [label(counted(lost, "rank") if lost else "unhurt"), points, hook]

    def _edited(self, index: int, result: Result) -> Result:
        for (place, field), box in self._boxes.items():
            if place == index:
                box.flush()
                check_range(box.accessibleName(), box.value(), 0, _NUMBERS[field][1])
                result = replace(result, **{field: box.value()})  # type: ignore[arg-type]
        return replace(result, hook=self._hooks[index].text().strip()) if self._hooks else result

    def _finish(self, *, apply: bool) -> None:
        context, fight_id = self.context, self._runner.opened.id
        parts = [part for part, tick in self._ticks.items() if tick.isChecked()]
        source, written = self._runner.tracker.fight.source or "", list[str]()

        def finish() -> None:
            results = [self._edited(*each) for each in enumerate(self._results)] if apply else []
            award = self._award.award() if apply and self._award else None
            setbacks = [each for each, tick in self._setbacks.items() if apply and tick.isChecked()]
            written.append(
                finish_fight(context.workspace, fight_id, results, parts, award, setbacks)
            )

        if self.attempt_to_close(finish):
            context.opening.emit(source if context.library.find_entry(source) else written[0])
