"""The odds from where a fight now stands."""

from PySide6.QtWidgets import QWidget

from wildshift.combat.forecast import Forecast
from wildshift.combat.verdict import percent
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.widgets.basics import button, label, row, tip
from wildshift.ui.widgets.job_bar import JobBar
from wildshift.workspace.forecasts.lineups import SEED

FIGHTS = 4_000


class OddsView(QWidget):
    """Once switched on, it follows every step."""

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self._moment: object = None
        self.result: Forecast | None = None
        self._switch = button("Odds from here", self.refresh, "chart-bar")
        self._switch.setCheckable(True)
        self._switch.setToolTip(tip(f"Plays the rest {FIGHTS:,} times with stock tactics. (O)"))
        self._words, self._job = label(wrap=True), JobBar(runner.desk.worker)
        self._words.setAccessibleName("Odds")
        self._job.setFixedWidth(64)
        self._job.done.connect(self._show)
        self._job.failed.connect(self._words.setText)
        self._job.stopped.connect(self._stopped)
        layout = row(self._switch, self._words, self._job)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setMinimumHeight(36)

    def switch(self) -> None:
        self._switch.click()

    def refresh(self) -> None:
        tracker, wanted = self._runner.tracker, self._switch.isChecked()
        if not wanted or self._runner.bout.result:
            self._moment = self.result = None
            self._job.cancel()
            self._switch.setChecked(wanted)
            self._words.setText("The fight is over." if wanted else "")
        elif self._moment is not tracker.now:
            self._moment, self.result = tracker.now, None
            self._job.run(tracker.odds(FIGHTS, SEED))

    def _stopped(self) -> None:
        self._moment = None
        self._switch.setChecked(False)
        self._words.clear()

    def _show(self, result: Forecast) -> None:
        self.result = result
        cost = (
            f"someone is taken out in {percent(result.any_down)}"
            if result.supers
            else f"someone dies in {percent(result.any_death)}"
        )
        self._words.setText(f"The party wins {percent(result.win)}, and {cost}.")
        left_out = "; ".join(result.not_simulated)
        self._words.setToolTip(tip(left_out and f"Not simulated. {left_out}."))
