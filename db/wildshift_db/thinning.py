"""Which backups, and which versions of an entry, are worth keeping."""

from collections.abc import Mapping, Sequence

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
MONTH = 30 * DAY


def surplus(times: Sequence[float], latest: int, periods: Mapping[int, int]) -> list[int]:
    """The indexes of the items to drop, given their times in seconds with the newest first.

    The `latest` few are kept. `periods` maps a length of time to a count, and the newest item in
    each of that many periods is kept too. Empty periods don't count, so a year away from the table
    drops nothing.
    """
    kept = set(range(latest))
    for length, count in periods.items():
        last_of: dict[float, int] = {}
        for position, time in enumerate(times):
            last_of.setdefault(time // length, position)
        kept.update(list(last_of.values())[:count])
    return [position for position in range(len(times)) if position not in kept]
