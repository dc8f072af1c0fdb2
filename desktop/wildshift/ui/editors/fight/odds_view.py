"""The odds from where a fight now stands."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from wildshift.forecast.encounter import DEFAULT_FIGHTS, forecast
from wildshift.forecast.figures import Forecast
from wildshift.forecast.speed import slow_kernel_note
from wildshift.forecast.verdict import not_simulated_note, percent
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.widgets.basics import button, label, row, tip
from wildshift.ui.widgets.job_bar import JobBar
from wildshift.workspace.forecasts.lineups import SEED

ODDS_FROM_HERE = "Odds from here"


class OddsView(QWidget):
    """The odds from here, kept up to date after every step. It shows while its button is down."""

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self._forecast_state: object = None
        self.result: Forecast | None = None
        self.switch_button = button(ODDS_FROM_HERE, self.refresh, "chart-bar")
        self.switch_button.setCheckable(True)
        # A click doesn't take the focus, so Enter still plays the turn.
        self.switch_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.switch_button.setToolTip(
            tip(f"Plays the rest {DEFAULT_FIGHTS:,} times with stock tactics. (O)")
        )
        self._words, self._job = label(wrap=True), JobBar(runner.context.worker)
        self._words.setAccessibleName("Odds")
        self._job.setFixedWidth(64)
        self._job.done.connect(self._show)
        self._job.failed.connect(self._words.setText)
        self._job.stopped.connect(self._stopped)
        layout = row(self._words, self._job)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setMinimumHeight(2 * self.fontMetrics().lineSpacing())

    def switch(self) -> None:
        self.switch_button.click()

    def refresh(self) -> None:
        tracker, wanted = self._runner.tracker, self.switch_button.isChecked()
        self.setVisible(wanted)
        if not wanted or self._runner.live.result:
            self._forecast_state = self.result = None
            self._job.cancel()
            self.switch_button.setChecked(wanted)
            self._words.setText("The fight is over." if wanted else "")
        elif self._forecast_state is not tracker.now:
            self._forecast_state, self.result = tracker.now, None
            play = partial(forecast, tracker.lineup, DEFAULT_FIGHTS, SEED)
            self._job.run(partial(play, resumption=tracker.resumption()))

    def _stopped(self) -> None:
        self._forecast_state = None
        self.switch_button.setChecked(False)
        self._words.clear()
        self.hide()

    def _show(self, result: Forecast) -> None:
        self.result = result
        cost = (
            f"someone is taken out in {percent(result.any_down)}"
            if result.supers
            else f"a player character dies in {percent(result.pc_death)}"
        )
        words = f"The {result.party_noun} wins {percent(result.win)}, and {cost}."
        for each in result.objectives:
            words += f" {each.name}: {percent(each.done)}."
        if result.not_simulated:
            words += " Some things aren't simulated: hover to see them."
        self._words.setText(words)
        notes = not_simulated_note(result.not_simulated), slow_kernel_note()
        self._words.setToolTip(tip(" ".join(notes).strip()))
