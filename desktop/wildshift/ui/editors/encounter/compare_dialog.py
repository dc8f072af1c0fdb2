"""The same encounter under several rule sets, side by side."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from wildshift.errors import WildshiftError
from wildshift.exchange.sheets import Sheet
from wildshift.forecast.encounter import DEFAULT_FIGHTS, forecast_each
from wildshift.forecast.lineups.build import line_up
from wildshift.forecast.retainers import PartyForecast
from wildshift.rules.encounter import Encounter, supposed_sides
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.switches import supers_alternatives
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, column, label, no_mnemonic, row, scrolling
from wildshift.ui.widgets.dialog import Dialog
from wildshift.ui.widgets.job_bar import JobBar
from wildshift.ui.widgets.sheet_view import SheetView
from wildshift.workspace.forecasts.lineups import SEED, rules_for
from wildshift.workspace.forecasts.reports import comparison_sheet

TICKED_AT_FIRST = ("ruleset/classic", "ruleset/die-shift", "ruleset/feats-and-mishaps")


class CompareDialog(Dialog):
    """Forecasts an encounter under each rule set that is ticked."""

    def __init__(self, opened: OpenEntry[Encounter]) -> None:
        super().__init__(opened.context.window)
        self._opened, context = opened, opened.context
        self._rules, ticked = _rules_to_compare(opened)
        self._known: dict[str, PartyForecast] = {}
        self._running: list[str] = []
        self._ticks = {key: QCheckBox(no_mnemonic(each.name)) for key, each in self._rules.items()}
        for key, tick in self._ticks.items():
            tick.setAccessibleName(self._rules[key].name)
            tick.setChecked(key in ticked)
            tick.clicked.connect(self._run)
        self._sheet, self._job = SheetView(), JobBar(context.worker)
        self._job.done.connect(self._take)
        self._job.failed.connect(self._say)
        self._job.stopped.connect(self._show_known)
        choices = scrolling(label("Rule sets", "strong"), *self._ticks.values(), margin=4)
        choices.setFixedWidth(max(200, min(choices.sizeHint().width() + 12, 340)))
        footer = row(self._job, button("Close", self.accept))
        self.setLayout(column(row(choices, self._sheet), footer, margin=12))
        self.setWindowTitle("Compare rules")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1000, 620)
        self._run()

    def _ticked(self) -> list[str]:
        return [key for key, tick in self._ticks.items() if tick.isChecked()]

    def _run(self) -> None:
        library, encounter = self._opened.context.library, self._opened.document
        self._job.cancel()
        self._running = [key for key in self._ticked() if key not in self._known]
        try:
            sides = supposed_sides(encounter, library)
            lineups = [line_up(sides, self._rules[key], library) for key in self._running]
        except WildshiftError as error:
            self._say(str(error))
            return
        self._show_known()
        if lineups:
            self._job.run(partial(forecast_each, lineups, DEFAULT_FIGHTS, SEED))

    def _take(self, results: list[PartyForecast]) -> None:
        self._known.update(zip(self._running, results, strict=True))
        self._show_known()

    def _show_known(self) -> None:
        results = [
            (self._rules[key].name, self._known[key])
            for key in self._ticked()
            if key in self._known
        ]
        if results:
            self._sheet.show_sheet(comparison_sheet(self._opened.document.name, results))
        else:
            self._say("Each rule set that is ticked gets a column here, once it is played out.")

    def _say(self, words: str) -> None:
        self._sheet.show_sheet(Sheet(self._opened.document.name, words))


def _rules_to_compare(opened: OpenEntry[Encounter]) -> tuple[dict[str, RuleSet], set[str]]:
    """The rules on offer, and the keys of those that are ticked at first.

    Most rule sets differ only in fantasy, so supers compare each of their own switches instead.
    """
    context, encounter = opened.context, opened.document
    if context.game_of(encounter) != "supers":
        in_use = encounter.rules or context.workspace.rules_id
        return context.library.every(RuleSet), {*TICKED_AT_FIRST, in_use}
    rules = rules_for(context.workspace, encounter)
    offered = {"Your rules": rules} | supers_alternatives(rules)
    return {name: replace(each, name=name) for name, each in offered.items()}, set(offered)
