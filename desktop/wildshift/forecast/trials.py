"""Playing some runs of a route one stop at a time, so that each stop's result can be kept."""

import pickle
from copy import copy
from dataclasses import dataclass, replace
from functools import partial

from wildshift.forecast.retainers import PartyForecast, party_figures
from wildshift.forecast.routes import Route
from wildshift.forecast.simulating import ForecastJob, kernel_seed
from wildshift.forecast.stage_cache import StageCache
from wildshift.kernel.adventure import Journey, Stage, StageSimulation, empty_stage_tally
from wildshift.kernel.adventure_tally import StageTally
from wildshift.kernel.carrying import Party
from wildshift.kernel.games import Lineup, lines_of
from wildshift.kernel.rooms import Room
from wildshift.progress import Progress, part_of


@dataclass(frozen=True, eq=False)
class _Played:
    """What came of one stop."""

    tally: StageTally
    parties: bytes
    """Those that go on, pickled. As objects, there are enough to make garbage collection stall."""


class Trial:
    """Some runs of a route. Whatever its cache has isn't played again."""

    def __init__(
        self,
        route: Route,
        runs: range,
        seed: int,
        progress: Progress,
        workers: int | None,
        cache: StageCache,
    ) -> None:
        self._route, self._runs, self._seed = route, runs, seed
        self._progress, self._workers, self._cache = progress, workers, cache
        self._done, self._to_do = 0, 2 * len(route.waypoints) + 1

    def along_the_route(self) -> list[StageTally]:
        """A tally for each stop, and one for the end."""
        journeys = self._route.journeys
        known = [self._known(journey) for journey in journeys]
        tables = [*(each.table for each in self._route.waypoints), 0]
        tallies, last = [], None
        for stage, table in zip(stages_of(self._route), tables, strict=True):
            played = self._play(journeys[table], known[table], stage, last)
            tallies.append(played.tally)
            if stage.leads_on:
                last = played
        return tallies

    def each_room_fresh(self) -> list[StageTally]:
        rested = self._route.rested
        journey = self._known(Journey(setting_out=rested, rested=rested))
        stages = (Stage(room=each.stage.room) for each in self._route.waypoints)
        return [self._play(journey, journey, stage, None).tally for stage in stages]

    def _known(self, journey: Journey) -> Journey:
        """The cache's own copy. It is never played, so its wanderers' battles don't pile up."""
        return self._cache.shared("journey", replace(journey, wanderers=copy(journey.wanderers)))

    def _play(
        self, journey: Journey, known: Journey, stage: Stage, last: _Played | None
    ) -> _Played:
        """`last` has the parties that come here. With None, they have yet to set out."""
        report = part_of(self._progress, self._done / self._to_do, (self._done + 1) / self._to_do)

        def play() -> _Played:
            parties = pickle.loads(last.parties) if last else _setting_out(self._runs)
            tally = empty_stage_tally(stage)
            if parties:
                start = partial(StageSimulation, journey, stage, self._seed, parties)
                tally = ForecastJob(start, len(parties), report, None, self._workers).run()
            onward = pickle.dumps(list(tally.onward.items()))
            tally.onward.clear()
            return _Played(tally, onward)

        report(0)
        self._done += 1
        lines = lines_of(stage.room.lineup) if stage.room else []
        who = tuple((line.name, line.count) for line in lines)
        return self._cache.recall(
            (id(known), last, self._runs, self._seed, who), (stage, known), play
        )


def stages_of(route: Route) -> list[Stage]:
    """One for each stop, and one more at which those who get through are counted."""
    stages = [each.stage for each in route.waypoints]
    return [*stages, Stage(number=sum(stage.leads_on for stage in stages), is_the_end=True)]


def chance_of_getting_through(
    route: Route, runs: int, seed: int, progress: Progress, cache: StageCache
) -> float:
    on_the_way = tuple(each for each in route.waypoints if each.stage.leads_on)
    trial = Trial(
        replace(route, waypoints=on_the_way), range(runs), kernel_seed(seed), progress, 1, cache
    )
    return trial.along_the_route()[-1].arrivals.parties / runs


def forecast_room(rested: Lineup, room: Room, runs: int, seed: int) -> PartyForecast:
    """One room's odds for a fresh party. It is one call into the kernel, so keep `runs` few."""
    journey, parties = Journey(setting_out=rested, rested=rested), _setting_out(range(runs))
    simulation = StageSimulation(journey, Stage(room=room), kernel_seed(seed), parties)
    simulation.play(0, runs)
    assert simulation.tally.room
    return party_figures(simulation.tally.room, room.lineup)


def _setting_out(runs: range) -> list[tuple[int, Party]]:
    return [(run, ()) for run in runs]
