"""Forecasting an encounter: many fights with stock tactics."""

from collections.abc import Callable, Sequence
from functools import partial

from wildshift.errors import check_range
from wildshift.forecast.lineups.build import check_both_sides
from wildshift.forecast.retainers import PartyForecast, party_figures
from wildshift.forecast.simulating import ForecastJob, kernel_seed
from wildshift.forecast.speed import affordable
from wildshift.kernel.encounter import EncounterSimulation, Resumption
from wildshift.kernel.games import Lineup
from wildshift.kernel.tally import Tally
from wildshift.progress import Progress, no_progress, part_of

DEFAULT_FIGHTS = affordable(10_000)
MOST_FIGHTS = 10_000_000


def forecast(
    lineup: Lineup,
    fights: int,
    seed: int | None = None,
    progress: Progress = no_progress,
    preview: Callable[[PartyForecast], object] | None = None,
    *,
    workers: int | None = None,
    resumption: Resumption | None = None,
) -> PartyForecast:
    """`preview` is shown the figures so far. With no `workers` given, every core is used."""
    check_range("The number of fights", fights, 1, MOST_FIGHTS)
    check_both_sides(lineup)

    def figures(tally: Tally) -> PartyForecast:
        return party_figures(tally, lineup, resumption.labels if resumption else None)

    start = partial(EncounterSimulation, lineup, kernel_seed(seed), resumption)
    show = (lambda tally: preview(figures(tally))) if preview else None
    return figures(ForecastJob(start, fights, progress, show, workers).run())


def forecast_each(
    lineups: Sequence[Lineup], fights: int, seed: int, progress: Progress
) -> list[PartyForecast]:
    """On the same dice, so that the differences between them are not just chance."""
    count = len(lineups)
    return [
        forecast(lineup, fights, seed, part_of(progress, place / count, (place + 1) / count))
        for place, lineup in enumerate(lineups)
    ]
