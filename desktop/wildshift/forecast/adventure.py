"""Forecasting an adventure: many parties, each going from room to room."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from wildshift.errors import check_range
from wildshift.forecast.encounter import MOST_FIGHTS
from wildshift.forecast.retainers import PartyForecast, party_figures, set_apart
from wildshift.forecast.simulating import ForecastJob, kernel_seed
from wildshift.kernel.adventure import (
    AdventureSimulation,
    AdventureTally,
    ArrivalTally,
    Rest,
    Route,
)
from wildshift.kernel.supers.lineup import SupersLineup
from wildshift.progress import Progress, no_progress


@dataclass(frozen=True)
class PartyState:
    """Of the parties that get to some point: their share of all, and their mean state there."""

    reached: float
    hp: float
    hp_total: float
    spells: float
    """Spells in memory, or Hero Points."""
    spells_total: float
    """With every slot filled. For supers it is 0."""
    standing: float
    any_dead: float
    """Those who were dead before the party set out count."""
    new_death: float
    """Someone has died since the party set out."""
    pc_death: float
    """A player character has."""


@dataclass(frozen=True)
class Leg:
    """One stop of an adventure, as the forecast found it."""

    name: str
    arrival: PartyState
    breaks: float
    """The share of all parties whose adventure ends here."""
    fight: PartyForecast | None
    """For those that get here. None for a rest, or if none do."""
    rest: bool


@dataclass(frozen=True)
class AdventureForecast:
    """What came of many runs. The fields are keys of `wildshift forecast --json`."""

    runs: int
    supers: bool
    legs: list[Leg]
    end: PartyState
    has_retainers: bool
    """The party has both player characters and retainers."""

    @property
    def hardest(self) -> Leg | None:
        """Where it most often breaks."""
        breaking = [leg for leg in self.legs if leg.breaks]
        return max(breaking, key=lambda leg: leg.breaks, default=None)


def forecast_adventure(
    route: Route,
    runs: int,
    seed: int | None = None,
    progress: Progress = no_progress,
    preview: Callable[[AdventureForecast], object] | None = None,
    *,
    workers: int | None = None,
) -> AdventureForecast:
    """`preview` is shown the figures so far. With no `workers` given, every core is used."""
    check_range("The number of runs", runs, 1, MOST_FIGHTS)
    start = partial(AdventureSimulation, route, kernel_seed(seed))
    show = (lambda tally: preview(_figures(tally, route))) if preview else None
    return _figures(ForecastJob(start, runs, progress, show, workers).run(), route)


def _figures(tally: AdventureTally, route: Route) -> AdventureForecast:
    arrivals, runs, legs = tally.arrivals, tally.arrivals[0].parties, []
    for place, (name, stop) in enumerate(zip(route.names, route.stops, strict=True)):
        here, fight = arrivals[place], None
        if not isinstance(stop, Rest) and here.parties:
            fight = party_figures(tally.fights[place], stop)
        breaks = (here.parties - arrivals[place + 1].parties) / runs
        legs.append(Leg(name, _means(here, runs), breaks, fight, isinstance(stop, Rest)))
    supers = isinstance(route.rested, SupersLineup)
    return AdventureForecast(
        runs, supers, legs, _means(arrivals[-1], runs), any(set_apart(route.rested))
    )


def _means(totals: ArrivalTally, runs: int) -> PartyState:
    parties = totals.parties or 1
    return PartyState(
        reached=totals.parties / runs,
        hp=totals.hp / parties,
        hp_total=totals.full_hp / parties,
        spells=totals.spells / parties,
        spells_total=totals.spell_slots / parties,
        standing=totals.standing / parties,
        any_dead=totals.any_dead / parties,
        new_death=totals.new_death / parties,
        pc_death=totals.hero_death / parties,
    )
