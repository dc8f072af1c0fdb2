"""The party level that an adventure suits."""

from bisect import bisect_left
from collections.abc import Callable

from wildshift.forecast.routes import Route
from wildshift.forecast.speed import affordable
from wildshift.forecast.stage_cache import StageCache
from wildshift.forecast.trials import chance_of_getting_through
from wildshift.progress import Progress

HIGHEST_LEVEL = 14
FAIR_CHANCE = 0.75
RUNS = affordable(200)
SEED = 1


def suited_level(
    route_at: Callable[[int], Route], progress: Progress, cache: StageCache
) -> int | None:
    """The lowest level whose party has a fair chance of getting through. None if none has."""
    tried = 0

    def overall(share: float) -> None:
        progress((tried + share) / HIGHEST_LEVEL.bit_length())

    def gets_through(level: int) -> bool:
        nonlocal tried
        chance = chance_of_getting_through(route_at(level), RUNS, SEED, overall, cache)
        tried += 1
        return chance >= FAIR_CHANCE

    level = 1 + bisect_left(range(1, HIGHEST_LEVEL + 1), True, key=gets_through)
    return level if level <= HIGHEST_LEVEL else None
