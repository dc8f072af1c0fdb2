"""Exact odds, counted in whole numbers of equally likely rolls."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product
from math import comb

from wildshift.dice.expression import Dice, Pool
from wildshift.errors import WildshiftError

MOST_STEPS = 2_000_000
"""The most additions to attempt: well under a second, and enough for 100d100 or 20d20kh10."""
MOST_TOTALS = 50_000
"""How many different totals to list. Multiplied dice reach millions in few steps."""


@dataclass(frozen=True)
class Odds:
    """How many of the equally likely rolls give each total, lowest total first."""

    ways: dict[int, int]

    @property
    def rolls(self) -> int:
        return sum(self.ways.values())

    @property
    def chances(self) -> dict[int, Fraction]:
        rolls = self.rolls
        return {total: Fraction(ways, rolls) for total, ways in self.ways.items()}

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), self.rolls)

    def chance_of_at_least(self, target: int) -> Fraction:
        enough = sum(ways for total, ways in self.ways.items() if total >= target)
        return Fraction(enough, self.rolls)

    def floored(self, least: int) -> "Odds":
        """The odds when any lower total counts as `least`."""
        merged: Counter[int] = Counter()
        for total, ways in self.ways.items():
            merged[max(total, least)] += ways
        return Odds(dict(merged))


@lru_cache(maxsize=256)
def odds(dice: Dice) -> Odds:
    """The exact odds of every total, or a WildshiftError if there are too many to count."""
    if _steps(dice) > MOST_STEPS:
        raise _too_many_outcomes(dice)
    totals = {dice.bonus: 1}
    for pool in dice.pools:
        pool_totals = _ways(pool)
        combined: Counter[int] = Counter()
        for total, ways in totals.items():
            for pool_total, pool_ways in pool_totals.items():
                combined[total + pool_total * pool.times] += ways * pool_ways
            if len(combined) > MOST_TOTALS:
                raise _too_many_outcomes(dice)
        totals = combined
    return Odds(dict(sorted(totals.items())))


@lru_cache(maxsize=1024)
def mean(dice: Dice) -> Fraction:
    """The exact mean. Only a pool that drops dice needs its odds counted."""
    means = (
        odds(Dice((pool,))).mean if pool.drop else Fraction(sum(pool.extremes), 2)
        for pool in dice.pools
    )
    return sum(means, Fraction(dice.bonus))


def _too_many_outcomes(dice: Dice) -> WildshiftError:
    return WildshiftError(f"{dice} has too many outcomes to work out its exact odds.")


def _steps(dice: Dice) -> int:
    """Roughly how many additions `odds` would make."""
    steps, outcomes, span = 0, 1, 1
    for pool in dice.pools:
        own = pool.sides**pool.count if pool.digits else pool.keep * pool.sides
        steps += own * pool.count * (pool.sides * pool.keep if pool.drop else 1) + outcomes * own
        span += max(pool.extremes) - min(pool.extremes)
        outcomes = min(outcomes * own, span)
    return steps


def _ways(pool: Pool) -> dict[int, int]:
    if pool.digits:
        rolls = product(range(1, pool.sides + 1), repeat=pool.count)
        return {int("".join(map(str, faces))): 1 for faces in rolls}
    return _ways_keeping(pool) if pool.drop else _ways_summing(pool)


def _ways_summing(pool: Pool) -> dict[int, int]:
    """Add one die at a time; each new count is a sliding window over the old ones."""
    ways = [1]
    for _ in range(pool.count):
        running = list(accumulate([0] * pool.sides + ways + [0] * (pool.sides - 1)))
        ways = [late - early for early, late in zip(running, running[pool.sides :], strict=False)]
    return dict(enumerate(ways, start=pool.count))


def _ways_keeping(pool: Pool) -> dict[int, int]:
    """Deal out the faces best first, so that the first dice dealt are the ones kept."""
    faces = range(pool.sides, 0, -1) if pool.keep_high else range(1, pool.sides + 1)
    finished: Counter[int] = Counter()
    dealing = {(0, 0): 1}
    for seen, face in enumerate(faces, start=1):
        following: Counter[tuple[int, int]] = Counter()
        for (dealt, total), ways in dealing.items():
            left, wanted = pool.count - dealt, pool.keep - dealt
            # Every roll of the dice left, less those that show this face too seldom to finish.
            finishing = (pool.sides - seen + 1) ** left
            for showing in range(wanted):
                following[dealt + showing, total + showing * face] += ways * comb(left, showing)
                finishing -= comb(left, showing) * (pool.sides - seen) ** (left - showing)
            finished[total + wanted * face] += ways * finishing
        dealing = following
    return finished
