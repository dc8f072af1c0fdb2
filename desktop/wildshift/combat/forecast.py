"""A forecast: many fights with stock tactics, and what came of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np

from wildshift.combat.arrays import Ints, anyone, some
from wildshift.combat.battle import Battle, Status
from wildshift.combat.fight import Turns, beaten, muster, play
from wildshift.combat.lineup import Lineup
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.referee import Referee, StockReferee
from wildshift.combat.rules.outcomes import BROKEN, MAIMED
from wildshift.combat.selection import Group
from wildshift.errors import WildshiftError, check_range
from wildshift.progress import Progress

MOST_FIGHTS = 10_000_000
CHUNK_FIGHTS = 80_000
CHUNK_CELLS = 2_000_000
"""Combatants × fights in a chunk, which bounds memory. Magic, with its many fields, halves it."""

Opening = Callable[[Referee, int], tuple[Battle, Turns | None]]
"""Makes a number of fights that are already under way, with what is left of their round."""


@dataclass(frozen=True)
class Risk:
    """One party member's chances, and the mean of what it spends."""

    name: str
    down: float
    death: float
    wound: float
    hp_lost: float
    spells: float


@dataclass(frozen=True)
class Harm:
    name: str
    count: int
    hit_points: float
    """What they cost the party in a fight. Putting someone out counts all that they had left."""


@dataclass(frozen=True)
class Forecast:
    """Chances are the party's, from 0 to 1. Foes that flee count as a win."""

    fights: int
    supers: bool
    """If so, hit points stand for ranks of Fight, and spells for Hero Points."""
    win: float
    loss: float
    unfinished: float
    wipe_out: float
    """A loss from which nobody gets away."""
    any_down: float
    any_death: float
    any_wound: float
    """Someone lives on with a lasting wound."""
    any_maimed: float
    """Someone is maimed for good, whether or not they then live."""
    rounds: float
    rounds_histogram: dict[int, float]
    hp_lost: float
    hp_total: float
    spells_spent: float
    risks: list[Risk]
    harm: list[Harm]
    """Worst first."""
    not_simulated: list[str]
    warnings: list[str]
    """Broken rules that were played as they stand."""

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
    progress: Progress = lambda done: None,
    opening: Opening | None = None,
) -> Forecast:
    check_range("The number of fights", fights, 1, MOST_FIGHTS)
    check_both_sides(lineup)
    referee, chunk, tally = (
        StockReferee(np.random.default_rng(seed)),
        chunk_size(lineup),
        Tally(lineup),
    )
    for start in range(0, fights, chunk):
        size = min(chunk, fights - start)
        battle, unplayed = (
            opening(referee, size) if opening else (muster(lineup, referee, size), None)
        )
        tally.begin(battle)
        for finished in play(battle, lambda: progress(tally.done / fights), unplayed):
            tally.add(finished)
        tally.harm.update(battle.harm)
    return tally.result()


def chunk_size(lineup: Lineup) -> int:
    cells = CHUNK_CELLS // (2 if lineup.spellbook.spells else 1)
    return min(CHUNK_FIGHTS, cells // len(lineup.combatants))


def forecast_each(
    lineups: Sequence[Lineup], fights: int, seed: int, progress: Progress
) -> list[Forecast]:
    results: list[Forecast] = []
    for lineup in lineups:
        results.append(
            forecast(
                lineup, fights, seed, lambda done: progress((len(results) + done) / len(lineups))
            )
        )
    return results


def check_both_sides(lineup: Lineup) -> None:
    if not lineup.sides[PARTY]:
        raise WildshiftError("There is nobody on the party's side. Add a party or a character.")
    if not lineup.sides[FOES]:
        raise WildshiftError("There are no foes. Add at least one.")


class Tally:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup, self.done = lineup, 0
        self.rounds, self.harm, self.fights = Counter[int](), Counter[int](), Counter[str]()
        size = len(lineup.sides[PARTY])
        self.each: dict[str, Ints] = defaultdict(lambda: np.zeros(size, np.int64))

    def begin(self, battle: Battle) -> None:
        """Leave out of the count whatever has happened to the party already."""
        party = Group(battle, PARTY)
        for field in ("dropped", "spent", "lasting"):
            battle.fields.pop(field, None)
        if some(dead := party.status == Status.DEAD):
            party.long_dead = dead.astype(np.int8)
        if some(damage := party.full_hp - np.maximum(party.hp, 0) * ~dead):
            party.old_damage = damage

    def add(self, finished: Battle) -> None:
        if not finished.size:
            return
        party, lost = Group(finished, PARTY), beaten(finished, PARTY)
        status, full = party.status, party.full_hp
        dead, down = status == Status.DEAD, party.spread(party.dropped == 1)
        wounded, died = ~dead & (party.lasting >= BROKEN), dead & (party.long_dead == 0)
        outcomes = {
            "win": beaten(finished, FOES) & ~lost,
            "loss": lost,
            "wipe_out": lost & ~anyone(status == Status.FLED),
            "any_down": anyone(down),
            "any_death": anyone(died),
            "any_wound": anyone(wounded),
            "any_maimed": anyone(party.spread(party.lasting == MAIMED)),
        }
        figures = {
            "down": down,
            "death": died,
            "wound": wounded,
            "hp_lost": np.maximum(full - party.old_damage - np.maximum(party.hp, 0) * ~dead, 0),
            "spells": np.broadcast_to(party.spent, status.shape),
            "hp": full,
        }
        self.done += finished.size
        self.rounds[finished.round] += finished.size
        self.fights.update({name: int(np.count_nonzero(mask)) for name, mask in outcomes.items()})
        for name, values in figures.items():
            self.each[name] += values.sum(axis=1)

    def result(self) -> Forecast:
        lineup, fights = self.lineup, self.done
        means = {name: (totals / fights).tolist() for name, totals in self.each.items()}
        hp_total = sum(means.pop("hp"))
        harm = [
            Harm(profile.name, profile.count, self.harm[line] / fights)
            for line, profile in enumerate(lineup.profiles)
            if profile.side == FOES
        ]
        unplayed = (f"{p.name}: {', '.join(p.unplayed)}" for p in lineup.profiles if p.unplayed)
        return Forecast(
            fights=fights,
            supers=lineup.supers,
            **{name: times / fights for name, times in self.fights.items()},
            unfinished=(fights - self.fights["win"] - self.fights["loss"]) / fights,
            rounds=sum(length * times for length, times in self.rounds.items()) / fights,
            rounds_histogram={n: times / fights for n, times in sorted(self.rounds.items())},
            hp_lost=sum(means["hp_lost"]),
            hp_total=hp_total,
            spells_spent=sum(means["spells"]),
            risks=[
                Risk(lineup.labels[who], **{name: each[who] for name, each in means.items()})
                for who in lineup.sides[PARTY]
            ],
            harm=sorted(harm, key=lambda each: -each.hit_points),
            not_simulated=list(dict.fromkeys(unplayed)),
            warnings=[f"{p.name}: {warning}" for p in lineup.profiles for warning in p.warnings],
        )
