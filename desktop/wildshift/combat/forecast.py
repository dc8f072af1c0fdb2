"""A forecast: many fights with stock tactics, and what came of them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt

import numpy as np

from wildshift.combat.battle import Battle
from wildshift.combat.fight import beaten, muster, play
from wildshift.combat.lineup import Lineup
from wildshift.combat.playbook import not_simulated
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.referee import StockReferee
from wildshift.combat.selection import Group
from wildshift.errors import WildshiftError, check_range

MOST_FIGHTS = 10_000_000
CHUNK_FIGHTS = 25_000
CHUNK_CELLS = 2_000_000
"""Combatants × fights in a chunk, which bounds memory in a large encounter."""


@dataclass(frozen=True)
class Risk:
    name: str
    down: float
    death: float


@dataclass(frozen=True)
class Forecast:
    """Chances are the party's, from 0 to 1. Foes that flee count as a win."""

    fights: int
    win: float
    loss: float
    unfinished: float
    any_down: float
    any_death: float
    rounds: float
    rounds_histogram: dict[int, float]
    risks: list[Risk]
    not_simulated: list[str]

    def interval(self, chance: float) -> tuple[float, float]:
        """The 95% Wilson interval around one of the chances."""
        spread = 1.96**2 / self.fights
        margin = sqrt(spread * chance * (1 - chance) + spread**2 / 4)
        low, high = ((chance + spread / 2 + sign * margin) / (1 + spread) for sign in (-1, 1))
        return max(0.0, low), min(1.0, high)


def forecast(
    lineup: Lineup,
    fights: int,
    seed: int | None = None,
    progress: Callable[[float], None] = lambda done: None,
) -> Forecast:
    """`progress` is told the share done after every round, and may raise to cancel."""
    check_range("The number of fights", fights, 1, MOST_FIGHTS)
    check_both_sides(lineup)
    referee = StockReferee(np.random.default_rng(seed))
    chunk = min(CHUNK_FIGHTS, CHUNK_CELLS // len(lineup.combatants))
    tally = _Tally(lineup)
    for start in range(0, fights, chunk):
        for finished in play(muster(lineup, referee, min(chunk, fights - start))):
            tally.add(finished)
            progress(tally.rounds.total() / fights)
    return tally.result()


def check_both_sides(lineup: Lineup) -> None:
    if not lineup.sides[PARTY]:
        raise WildshiftError("There is nobody on the party's side. Add a party or a character.")
    if not lineup.sides[FOES]:
        raise WildshiftError("There are no foes. Add at least one.")


@dataclass
class _Tally:
    lineup: Lineup
    rounds: Counter[int] = field(default_factory=Counter)
    totals: Counter[str] = field(default_factory=Counter)
    deaths: Counter[int] = field(default_factory=Counter)

    def add(self, finished: Battle) -> None:
        if not finished.size:
            return
        lost, fallen = beaten(finished, PARTY), ~Group(finished, PARTY).standing
        self.rounds[finished.round] += finished.size
        self.totals["win"] += int((beaten(finished, FOES) & ~lost).sum())
        self.totals["loss"] += int(lost.sum())
        self.totals["any_death"] += int(fallen.any(axis=0).sum())
        self.deaths.update(dict(enumerate(fallen.sum(axis=1).tolist())))

    def result(self) -> Forecast:
        fights, totals = self.rounds.total(), self.totals
        return Forecast(
            fights=fights,
            win=totals["win"] / fights,
            loss=totals["loss"] / fights,
            unfinished=(fights - totals["win"] - totals["loss"]) / fights,
            any_down=totals["any_death"] / fights,
            any_death=totals["any_death"] / fights,
            rounds=sum(length * times for length, times in self.rounds.items()) / fights,
            rounds_histogram={n: times / fights for n, times in sorted(self.rounds.items())},
            risks=[
                Risk(self.lineup.labels[who], self.deaths[who] / fights, self.deaths[who] / fights)
                for who in self.lineup.sides[PARTY]
            ],
            not_simulated=not_simulated(self.lineup),
        )
