"""The live forecast beside an adventure."""

from functools import partial

from wildshift.exchange.sheets import Sheet
from wildshift.forecast.adventure import AdventureForecast, forecast_adventure
from wildshift.forecast.encounter import DEFAULT_FIGHTS
from wildshift.forecast.speed import slow_kernel_note
from wildshift.forecast.verdict import not_simulated_note, percent
from wildshift.rules.adventure import Adventure
from wildshift.ui.editors.adventure.wear_chart import WearChart
from wildshift.ui.editors.live_forecast import LiveForecast
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import column, hint
from wildshift.ui.widgets.sheet_view import FittedSheet
from wildshift.ui.worker import PreviewedWork
from wildshift.workspace.forecasts.adventure_reports import left_out, legs_grid, outlook
from wildshift.workspace.forecasts.lineups import SEED, route_for


class AdventureForecastView(LiveForecast):
    """An adventure's odds, stop by stop."""

    def __init__(self, opened: OpenEntry[Adventure]) -> None:
        super().__init__(opened.context.worker)
        self._opened = opened
        self._chart, self._legs, self._left_out = WearChart(), FittedSheet("Each stop"), hint()
        self._figures.addLayout(column(self._chart, self._legs, self._left_out))
        self.setLayout(column(self.body()))

    def question(self) -> tuple[object, PreviewedWork]:
        route = route_for(self._opened.context.workspace, self._opened.document)
        return route, partial(forecast_adventure, route, DEFAULT_FIGHTS, SEED)

    def show_figures(self, result: AdventureForecast) -> None:
        self._word.setText(f"{percent(result.end.reached)} get through")
        self._verdict.setText(outlook(result))
        self._chart.show_wear(result)
        self._legs.show_sheet(Sheet("", "").add(legs_grid(result)))
        missing = not_simulated_note(left_out(result))
        notes = (f"From {result.runs:,} runs.", missing)
        self._left_out.setText(" ".join(filter(None, (*notes, slow_kernel_note()))))
