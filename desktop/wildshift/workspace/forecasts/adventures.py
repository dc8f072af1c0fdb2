"""All that is forecast of an adventure, as one job for a background thread."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from msgspec import structs

from wildshift.forecast.adventure import AdventureForecast, forecast_adventure
from wildshift.forecast.encounter import DEFAULT_FIGHTS
from wildshift.forecast.routes import NO_PARTY, Route, RouteBuilder, UnplayableError
from wildshift.forecast.stage_cache import StageCache
from wildshift.forecast.suited_level import HIGHEST_LEVEL, suited_level
from wildshift.progress import Progress, no_progress, part_of
from wildshift.rules.adventure import Adventure
from wildshift.rules.catalog import Catalog
from wildshift.rules.rewards import Rewards, rewards_of
from wildshift.rules.supers.hero import Super
from wildshift.workspace.forecasts.library_copy import LibraryCopy
from wildshift.workspace.forecasts.lineups import SEED
from wildshift.workspace.storage.dungeon_content import stock_party
from wildshift.workspace.workspace import Workspace

LONGEST_SHORT_ADVENTURE = 12
"""One with more stops than this is run a fifth as many times."""
LEVEL_SHARE = 0.2
"""About how much of the work goes on finding the level that it suits."""


@dataclass(frozen=True, kw_only=True)
class AdventureReport(AdventureForecast):
    """The figures that a GM is shown. These fields, too, are keys of `forecast --json`."""

    rewards: Rewards
    suits_level: int | None
    """None for supers, in a preview, and if no level is high enough."""
    stock_party_level: int | None
    """Set if the adventure has no party, and the stock party was sent instead."""


class AdventureJob:
    """It takes a copy of what it needs, which is quick, and never touches the library again."""

    def __init__(self, workspace: Workspace, adventure: Adventure) -> None:
        self._adventure = adventure
        self._copy = LibraryCopy(workspace)
        documents = self._copy.take_all_for(adventure, workspace.rules)
        self._rules_id = workspace.rules_id
        self._copy.find_document(self._rules_id)
        self._copy.detach()
        self.question = (_without_text(adventure), self._rules_id, documents)
        """Two jobs with equal questions give the same report."""

    def __call__(
        self,
        progress: Progress = no_progress,
        preview: Callable[[AdventureReport], object] | None = None,
        *,
        runs: int | None = None,
        seed: int | None = SEED,
        workers: int | None = None,
        cache: StageCache | None = None,
    ) -> AdventureReport:
        adventure, cache = self._adventure, cache or StageCache()
        builder = RouteBuilder(adventure, self._rules_id, self._copy)
        rewards = rewards_of((stop for stop in adventure.stops if not stop.done), self._copy)

        def stock_route(level: int) -> Route:
            return builder.route(stock_party(level))

        def report(result: AdventureForecast) -> AdventureReport:
            return AdventureReport(
                **vars(result), rewards=rewards, suits_level=level, stock_party_level=stock_level
            )

        level = stock_level = None
        if adventure.party_members(self._copy):
            route, playing = builder.route(), part_of(progress, 0, 1 - LEVEL_SHARE)
        elif _has_fantasy_dangers(adventure, self._copy):
            level = suited_level(stock_route, part_of(progress, 0, LEVEL_SHARE), cache)
            stock_level = level or HIGHEST_LEVEL
            route, playing = stock_route(stock_level), part_of(progress, LEVEL_SHARE, 1)
        else:
            raise UnplayableError(NO_PARTY)
        show = (lambda result: preview(report(result))) if preview else None
        runs = _usual_runs(adventure) if runs is None else runs
        found = report(
            forecast_adventure(route, runs, seed, playing, show, workers=workers, cache=cache)
        )
        if not found.supers and stock_level is None:
            if preview:
                preview(found)
            level = suited_level(stock_route, part_of(progress, 1 - LEVEL_SHARE, 1), cache)
        cache.forget_the_unused()
        return replace(found, suits_level=level)


def _has_fantasy_dangers(adventure: Adventure, catalog: Catalog) -> bool:
    rooms = filter(None, (stop.resolve(catalog) for stop in adventure.stops))
    foes = [foe.resolve(catalog) for room in rooms for foe in room.foes]
    if foes:
        return not isinstance(foes[0], Super)
    return any(stop.traps for stop in adventure.stops)


def _usual_runs(adventure: Adventure) -> int:
    is_short = len(adventure.stops) <= LONGEST_SHORT_ADVENTURE
    return DEFAULT_FIGHTS if is_short else DEFAULT_FIGHTS // 5


def _without_text(adventure: Adventure) -> Adventure:
    stops = tuple(structs.replace(stop, notes="", locked=False) for stop in adventure.stops)
    return structs.replace(adventure, name="Any", notes="", stops=stops)
