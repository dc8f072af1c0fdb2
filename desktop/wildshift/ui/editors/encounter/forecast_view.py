"""The live forecast beside an encounter."""

from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from wildshift.combat.forecast import Forecast, check_both_sides, forecast
from wildshift.combat.lineup import Lineup
from wildshift.combat.verdict import difficulty, percent, verdict
from wildshift.errors import WildshiftError
from wildshift.rules.encounter import Encounter
from wildshift.ui.desk import OpenEntry
from wildshift.ui.editors.encounter.sample_fight import SampleFightDialog
from wildshift.ui.widgets.basics import (
    button,
    column,
    heading,
    hint,
    label,
    panel,
    row,
    scrolling,
)
from wildshift.ui.widgets.charts import Bar, Bars, Histogram
from wildshift.ui.widgets.inputs import DropDown
from wildshift.workspace.forecasting import lineup_for

FIGHTS = {count: f"{count:,} fights" for count in (10_000, 100_000, 1_000_000)}
SEED = 1
"""Fixed, so that an encounter shows the same odds each time it is opened."""


class ForecastView(QWidget):
    def __init__(self, opened: OpenEntry[Encounter]) -> None:
        super().__init__()
        self._opened = opened
        self._asked: tuple[Lineup, int] | None = None
        self.result: Forecast | None = None
        """None until the forecast of the encounter as it now stands is in."""
        self._word, self._verdict = label("", "title"), label(wrap=True)
        self._verdict.setAccessibleName("Verdict")
        self._chances, self._risks = Bars("Chances"), Bars("Risk to each character")
        self._rounds, self._mean = Histogram("Rounds", 80), label("", "hint")
        self._left_out, self._left_out_title = hint(), heading("Not simulated")
        self._left_out.setAccessibleName("Not simulated")
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName("Forecast progress")
        self._fights = DropDown("Number of fights", FIGHTS)
        self._fights.activated.connect(self.refresh)
        self._sample = button("Read a sample fight", self._read_sample, "script-text-outline")
        self._details = panel(
            column(
                self._chances,
                heading("Chance of dying"),
                self._risks,
                row(heading("Rounds"), None, self._mean),
                self._rounds,
                self._left_out_title,
                self._left_out,
            )
        )
        self._details.hide()
        body = scrolling(self._word, self._verdict, self._details, role="paper", margin=18)
        footer = panel(row(self._fights, self._progress, self._sample, margin=8), "paper")
        self.setLayout(column(body, footer, spacing=0))

    def refresh(self) -> None:
        try:
            lineup = lineup_for(self._opened.desk.workspace, self._opened.document)
            check_both_sides(lineup)
        except WildshiftError as error:
            self._opened.desk.worker.cancel()
            self._asked = None
            self._show_obstacle(str(error))
            return
        if (asked := (lineup, self._fights.chosen())) != self._asked:
            self._asked, self.result = asked, None
            job = self._opened.desk.worker.start(partial(forecast, *asked, SEED))
            job.progressed.connect(self._show_progress)
            job.done.connect(self._show_result)
            job.failed.connect(self._show_obstacle)
            self._sample.setEnabled(True)
            self._word.setText("Playing it out…" if self._details.isHidden() else self._word.text())

    def _read_sample(self) -> None:
        if self._asked:
            SampleFightDialog(self._asked[0], self).open()

    def _show_progress(self, share: float) -> None:
        self._progress.setValue(int(share * 100))

    def _show_obstacle(self, reason: str) -> None:
        self.result = None
        self._word.setText("No forecast yet")
        self._verdict.setText(reason)
        self._details.hide()
        self._sample.setEnabled(False)
        self._progress.reset()

    def _show_result(self, result: Forecast) -> None:
        def bar(name: str, chance: float) -> Bar:
            low, high = result.interval(chance)
            why = f"{name}: {chance:.1%}, and 95% sure to be from {low:.1%} to {high:.1%}."
            return Bar(name, chance, percent(chance), why)

        self.result = result
        word = difficulty(result)[0]
        sentence = verdict(result).removeprefix(f"{word}: ")
        self._word.setText(word)
        self._verdict.setText(sentence[0].upper() + sentence[1:])
        chances = {"Party wins": result.win, "Someone dies": result.any_death}
        chances["Party is wiped out"] = result.loss
        if result.unfinished:
            chances["Never ends"] = result.unfinished
        self._chances.show_bars([bar(*each) for each in chances.items()])
        self._risks.show_bars([bar(risk.name, risk.death) for risk in result.risks])
        shares = result.rounds_histogram
        self._rounds.show_shares({n: shares.get(n, 0) for n in range(1, max(shares) + 1)})
        self._mean.setText(f"{result.rounds:.1f} on average")
        self._left_out.setText("\n".join(result.not_simulated))
        self._left_out_title.setVisible(bool(result.not_simulated))
        self._details.show()
        self._progress.reset()
