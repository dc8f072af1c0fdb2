"""The live forecast beside an encounter.

Its dialogs and the tracker are imported when they are first asked for, to keep start-up short.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QDialog

from wildshift.exchange.sheets import Sheet
from wildshift.forecast.bad_fights import worst_trouble
from wildshift.forecast.encounter import DEFAULT_FIGHTS, forecast
from wildshift.forecast.levers import Explanation
from wildshift.forecast.lineups.build import check_both_sides
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.speed import slow_kernel_note
from wildshift.forecast.verdict import difficulty, not_simulated_note, percent, verdict
from wildshift.rules.encounter import Encounter
from wildshift.ui.editors.encounter.levers_view import LeversView
from wildshift.ui.editors.encounter.what_ifs_view import WhatIfsView
from wildshift.ui.editors.live_forecast import LiveForecast
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import (
    button,
    column,
    heading,
    hint,
    label,
    order_tabs,
    panel,
    row,
    tip,
)
from wildshift.ui.widgets.charts import Bar, Bars, Histogram
from wildshift.ui.widgets.inputs import DropDown
from wildshift.ui.widgets.sheet_view import FittedSheet
from wildshift.ui.worker import PreviewedWork
from wildshift.workspace.forecasts.lever_reports import range_words, style_range, style_words
from wildshift.workspace.forecasts.lineups import SEED, lineup_for
from wildshift.workspace.forecasts.reports import (
    chances,
    cost_words,
    idle_spells_note,
    interval_words,
    risks_grid,
    units,
)

FIGHTS = {count: f"{count:,} fights" for count in (DEFAULT_FIGHTS, 100_000, 1_000_000)}
STYLES_KEY = "Each range covers careless, typical and sharp play by the {}."


class ForecastView(LiveForecast):
    """An encounter's odds, with the buttons that balance, compare, sample and run it."""

    def __init__(self, opened: OpenEntry[Encounter]) -> None:
        super().__init__(opened.context.worker)
        self._opened = opened
        self._paused = False
        """Whether a dialog is using the background thread."""
        self._chances, self._harm = Bars("Chances", ">99–100%"), Bars("Harm done")
        self._range_key = label("", "caption", wrap=True)
        self._bad_fight = button("Show me how it goes wrong", self._read_bad_fight, "skull-outline")
        self._what_ifs, self.levers = WhatIfsView(opened), LeversView(opened)
        self.levers.styles_known.connect(lambda: self._show_chances(self.result))
        self._risks, self._cost = FittedSheet("Each character"), hint()
        self._rounds, self._mean = Histogram("Rounds", 72), label("", "hint")
        self._left_out, self._harm_title = label("", "caption", wrap=True), heading("")
        self._left_out.setAccessibleName("Not simulated")
        self._fights = DropDown("Number of fights", FIGHTS)
        self._fights.activated.connect(self.refresh)
        self._sample = button("Sample fight", self._read_sample)
        self._compare = button("Compare rules", self._compare_rules)
        balance = button("Balance", self._balance)
        self._run = button("Run", self._start_fight, "play", primary=True)
        self._run.setToolTip(tip("Play it at the table, with the tracker."))
        self._figures.addLayout(
            column(
                self._chances,
                row(self._range_key, self._bad_fight),
                self._left_out,
                self.levers,
                self._risks,
                self._cost,
                self._harm_title,
                self._harm,
                row(heading("Rounds"), None, self._mean),
                self._rounds,
                spacing=6,
            )
        )
        footer = panel(
            row(balance, self._compare, self._sample, None, self._run, margin=8, spacing=6), "paper"
        )
        self.setLayout(column(self.body(self._fights, notice=self._what_ifs), footer, spacing=0))
        order_tabs(self)

    def refresh(self) -> None:
        if not self._paused:
            super().refresh()

    def question(self) -> tuple[object, PreviewedWork]:
        ready = False
        try:
            self._what_ifs.refresh()
            lineup = lineup_for(self._opened.context.workspace, self._opened.document)
            check_both_sides(lineup)
            ready = True
        finally:
            for needs_a_fight in (self._sample, self._compare, self._run):
                needs_a_fight.setEnabled(ready)
        asked = lineup, self._fights.chosen()
        return asked, partial(forecast, *asked, SEED)

    def result_changed(self) -> None:
        self._bad_fight.setEnabled(bool(self.result and worst_trouble(self.result)))
        if self.result is None:
            self.levers.forget()
        else:
            self.levers.explain(self.result)

    def _balance(self) -> None:
        from wildshift.ui.editors.encounter.balance_dialog import BalanceDialog

        self._open_dialog(BalanceDialog)

    def _compare_rules(self) -> None:
        from wildshift.ui.editors.encounter.compare_dialog import CompareDialog

        self._open_dialog(CompareDialog)

    def _read_bad_fight(self) -> None:
        from wildshift.ui.editors.encounter.bad_fight import BadFightDialog

        self._opened.context.flushing.emit()  # Text that is still being typed may change the odds.
        if trouble := self.result and worst_trouble(self.result):
            self._open_dialog(partial(BadFightDialog, result=self.result, trouble=trouble))

    def _open_dialog(self, make: Callable[[OpenEntry[Encounter]], QDialog]) -> None:
        self._opened.context.flushing.emit()
        self._paused = True
        self._job.cancel()
        self._again.hide()
        dialog = make(self._opened)
        dialog.finished.connect(self._resume)
        dialog.open()

    def _resume(self) -> None:
        self._opened.context.worker.cancel()
        self._paused = False
        self.refresh()

    def _read_sample(self) -> None:
        from wildshift.ui.editors.encounter.sample_fight import SampleFightDialog

        SampleFightDialog(self._opened).open()

    def _start_fight(self) -> None:
        from wildshift.ui.editors.fight import starting

        starting.run(self._opened.context, lambda: self._opened.document, self._opened.id)

    def show_figures(self, result: PartyForecast) -> None:
        self._word.setText(difficulty(result)[0])
        self._verdict.setText(verdict(result))
        self._show_chances(result)
        self._risks.show_sheet(Sheet("", "").add(risks_grid(result)))
        self._cost.setText(cost_words(result))
        self._harm_title.setText(f"{units(result)[0].capitalize()} that each foe costs")
        worst = result.harm[0].hit_points or 1
        self._harm.show_bars(
            [
                Bar(f"{foe.count} × {foe.name}", foe.hit_points / worst, f"{foe.hit_points:.1f}")
                for foe in result.harm
            ]
        )
        shares = result.rounds_histogram
        self._rounds.show_shares({n: shares.get(n, 0) for n in range(1, max(shares) + 1)})
        self._mean.setText(f"{result.rounds:.1f} on average")
        notes = (
            not_simulated_note(result.not_simulated),
            idle_spells_note(result),
            *result.warnings,
        )
        self._left_out.setText("\n".join(filter(None, (*notes, slow_kernel_note()))))
        self._left_out.setVisible(bool(self._left_out.text()))

    def _show_chances(self, result: PartyForecast) -> None:
        styles = self.levers.explanation
        bars = [_bar(result, styles, *each) for each in chances(result).items()]
        self._chances.show_bars(bars)
        has_ranges = any(bar.span for bar in bars)
        self._range_key.setText(STYLES_KEY.format(result.party_noun) if has_ranges else "")


def _bar(result: PartyForecast, styles: Explanation | None, key: str, name: str) -> Bar:
    chance = result.chance(key)
    why = f"{name}: {chance:.1%}. The 95% interval is {interval_words(result, chance)}."
    bar = Bar(name, chance, percent(chance), why, long_name=key in result.job_chances())
    if styles is None:
        return bar
    why += f"\nBy the {result.party_noun}'s style: {style_words(styles, key)}."
    aside = range_words(styles, key)
    return replace(bar, why=why, aside=aside, span=style_range(styles, key) if aside else None)
