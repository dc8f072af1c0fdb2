"""The live forecast above an adventure's key."""

import time
from collections.abc import Callable
from functools import lru_cache, partial

from PySide6.QtWidgets import QLabel

from wildshift.forecast.stage_cache import StageCache
from wildshift.forecast.verdict import percent
from wildshift.ui.editors.adventure.open_adventure import OpenAdventure
from wildshift.ui.editors.live_forecast import LiveForecast
from wildshift.ui.widgets.basics import column, label, row, scrolling, tip
from wildshift.ui.worker import PreviewedWork
from wildshift.workspace.forecasts.adventure_reports import headline_figures, perils
from wildshift.workspace.forecasts.adventures import AdventureJob, AdventureReport

PATIENCE_SECONDS = 0.7
"""For this long after an edit, the old figures are better to look at than rough new ones."""
WALL = 0.25
"""A room that a fresh party wins less often than this is seldom meant to be fought."""
LONGEST_NOTE = 64


@lru_cache(maxsize=2)
def _cache_for(entry_id: str) -> StageCache:
    """It outlasts the page, so that coming back from another entry replays nothing."""
    return StageCache()


class AdventureForecastView(LiveForecast):
    """An adventure's odds in brief. It passes the whole report on, for the key to show."""

    def __init__(self, adventure: OpenAdventure, reported: Callable[[], object]) -> None:
        super().__init__(adventure.context.worker)
        self._adventure, self._reported = adventure, reported
        self._asked_at = 0.0
        self._headline = [(label("", "strong"), label("", "caption")) for _ in range(3)]
        self._left_out = label("", "warning", wrap=True)
        self._left_out.setAccessibleName("Not simulated")
        self._figures.addWidget(self._left_out)
        figures = (column(*pair, spacing=0) for pair in self._headline)
        title = row(self._word, self._job, *figures, spacing=14)
        title.setStretch(1, 1)
        body = scrolling(title, self._verdict, self._details, self._again, role="paper", margin=10)
        self.setLayout(column(body))

    def question(self) -> tuple[object, PreviewedWork]:
        job = AdventureJob(self._adventure.context.workspace, self._adventure.document)
        return job.question, partial(job, cache=_cache_for(self._adventure.opened.id))

    def result_changed(self) -> None:
        if self.result is None:
            self._asked_at, self._adventure.is_stale = time.monotonic(), True

    def show_figures(self, result: AdventureReport) -> None:
        shown = self._adventure.report
        is_rougher = shown is not None and result.runs < shown.runs and self.result is None
        if is_rougher and time.monotonic() - self._asked_at < PATIENCE_SECONDS:
            return
        self._word.setText(f"{percent(result.end.reached)} get through")
        self._verdict.setText(
            " ".join(filter(None, (_who(result), perils(result), _advice(result))))
        )
        self._show_headline(result)
        _show_left_out(self._left_out, result.not_simulated)
        if result is not shown:
            self._adventure.take_report(result)
            self._reported()

    def _show_headline(self, result: AdventureReport | None) -> None:
        figures = headline_figures(result) if result else []
        for place, (value, caption) in enumerate(self._headline):
            value.setVisible(bool(figures))
            caption.setVisible(bool(figures))
            if figures:
                name, cell = figures[place]
                value.setText(cell.text)
                value.setAccessibleName(name)
                value.setToolTip(tip(cell.why))
                caption.setText(name)
                caption.setToolTip(tip(cell.why))
        if figures and result and self.result is None and result.suits_level is None:
            self._headline[0][0].setText("…")

    def _show_obstacle(self, reason: str) -> None:
        super()._show_obstacle(reason)
        self._show_headline(None)
        self._adventure.take_report(None)
        self._reported()


def _who(result: AdventureReport) -> str:
    level = result.stock_party_level
    return f"No party is chosen, so a stock party of level {level} is sent." if level else ""


def _advice(result: AdventureReport) -> str:
    hardest = result.hardest
    is_a_wall = hardest and hardest.fresh and hardest.fresh.win < WALL
    if hardest and is_a_wall and not result.supers:
        return f"If {hardest.name} can be avoided, tick it as Optional."
    return ""


def _show_left_out(note: QLabel, left_out: list[str]) -> None:
    listed = "; ".join(left_out)
    if len(listed) > LONGEST_NOTE:
        listed = f"{len(left_out)} in all, listed under Odds"
    note.setText(f"Not simulated: {listed}." if left_out else "")
    note.setToolTip(tip("\n".join(left_out)))
