"""The live forecast beside an adventure."""

from functools import partial

from PySide6.QtWidgets import QWidget

from wildshift.combat.expedition import Expedition, Route, forecast_adventure
from wildshift.combat.verdict import percent
from wildshift.errors import WildshiftError
from wildshift.exchange.sheets import Sheet
from wildshift.rules.adventure import Adventure
from wildshift.ui.desk import OpenEntry
from wildshift.ui.editors.adventure.wear_chart import WearChart
from wildshift.ui.widgets.basics import button, column, hint, label, panel, row, scrolling
from wildshift.ui.widgets.job_bar import JobBar
from wildshift.ui.widgets.sheet_view import FittedSheet
from wildshift.workspace.adventure_reports import left_out, legs_grid, outlook
from wildshift.workspace.forecasting import SEED, route_for

RUNS = 10_000


class AdventureForecast(QWidget):
    def __init__(self, opened: OpenEntry[Adventure]) -> None:
        super().__init__()
        self._opened = opened
        self._asked: Route | None = None
        self.result: Expedition | None = None
        """None until the forecast of the adventure as it now stands is in."""
        self._word, self._verdict = label("", "title"), label(wrap=True)
        self._verdict.setAccessibleName("Verdict")
        self._chart, self._legs, self._left_out = WearChart(), FittedSheet("Each stop"), hint()
        self._job = JobBar(opened.desk.worker)
        self._job.done.connect(self._show_result)
        self._job.failed.connect(self._show_obstacle)
        self._job.stopped.connect(self._show_stopped)
        self._again = button("Run again", self.refresh, "refresh")
        self._details = panel(column(self._chart, self._legs, self._left_out))
        self._details.hide()
        title = row(self._word, self._job)
        title.setStretch(1, 1)
        body = scrolling(title, self._verdict, self._again, self._details, role="paper", margin=18)
        self.setLayout(column(body))

    def refresh(self) -> None:
        self._again.hide()
        try:
            route = route_for(self._opened.desk.workspace, self._opened.document)
        except WildshiftError as error:
            self._job.cancel()
            self._show_obstacle(str(error))
            return
        if route != self._asked:
            self._asked, self.result = route, None
            self._job.run(partial(forecast_adventure, route, RUNS, SEED))
            if self._details.isHidden():
                self._word.setText("Playing…")
                self._verdict.clear()
        elif self.result:
            self._show_result(self.result)

    def _show_stopped(self) -> None:
        self._show_obstacle("The run was cancelled.")
        self._again.show()

    def _show_obstacle(self, reason: str) -> None:
        self._asked = self.result = None
        self._word.setText("No forecast")
        self._verdict.setText(reason)
        self._details.hide()
        self._again.hide()

    def _show_result(self, result: Expedition) -> None:
        self.result = result
        self._word.setText(f"{percent(result.end.reached)} get through")
        self._verdict.setText(outlook(result))
        self._chart.show_wear(result)
        self._legs.show_sheet(Sheet("", "").add(legs_grid(result)))
        missing = "; ".join(left_out(result))
        self._left_out.setText(
            f"From {RUNS:,} runs." + f" Not simulated. {missing}." * bool(missing)
        )
        self._details.show()
