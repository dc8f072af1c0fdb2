"""An adventure's forecast: each party goes from room to room as the last one left it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from wildshift.combat.battle import Battle, Status
from wildshift.combat.fight import Checkpoint, beaten, muster, play
from wildshift.combat.forecast import MOST_FIGHTS, Forecast, Tally, chunk_size
from wildshift.combat.lineup import Lineup
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.referee import Referee, StockReferee
from wildshift.combat.rules import camp
from wildshift.combat.selection import Group
from wildshift.errors import check_range
from wildshift.progress import Progress
from wildshift.rules.adventure import Rest


@dataclass(frozen=True)
class Route:
    """An adventure, ready for the kernel."""

    setting_out: Lineup
    """The party alone, as it starts."""
    rested: Lineup
    """The party alone, at full health."""
    stops: Sequence[tuple[str, Lineup | Rest]]
    """Each lineup has the party first, at full health."""


@dataclass(frozen=True)
class Wear:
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


@dataclass(frozen=True)
class Leg:
    name: str
    arrival: Wear
    breaks: float
    """The share of all parties whose adventure ends here."""
    fight: Forecast | None
    """For those that get here. None for a rest, or if none do."""
    rest: bool


@dataclass(frozen=True)
class Expedition:
    runs: int
    supers: bool
    legs: list[Leg]
    end: Wear

    @property
    def hardest(self) -> Leg | None:
        """Where it most often breaks."""
        return max(
            (leg for leg in self.legs if leg.breaks), key=lambda leg: leg.breaks, default=None
        )


def forecast_adventure(
    route: Route, runs: int, seed: int | None = None, progress: Progress = lambda done: None
) -> Expedition:
    check_range("The number of runs", runs, 1, MOST_FIGHTS)
    source = np.random.default_rng(seed)
    # The camp has dice of its own, so that a lone encounter rolls just what its forecast does.
    fighting, camping = StockReferee(source), StockReferee(source.spawn(1)[0])
    tallies = {
        n: Tally(each) for n, (_, each) in enumerate(route.stops) if isinstance(each, Lineup)
    }
    wear = [Counter[str]() for _ in range(len(route.stops) + 1)]
    chunk = min((chunk_size(each.lineup) for each in tallies.values()), default=runs)
    for start in range(0, runs, chunk):
        size = min(chunk, runs - start)
        party = _moved(muster(route.setting_out, camping, size), route.rested, camping)
        for place, (_, stop) in enumerate(route.stops):
            if not party.size:
                break
            if place and stop != "breather":
                _tend(party, everyone=stop == "night")
            wear[place].update(_wear(party))
            if isinstance(stop, Lineup):
                checkpoint = partial(progress, (start + size * place / len(route.stops)) / runs)
                winners = _fight(_moved(party, stop, fighting), tallies[place], checkpoint)
                party = _moved(winners, route.rested, camping)
            else:
                for one in Group(party, PARTY):
                    camp.rest(one, overnight=stop == "night")
        wear[-1].update(_wear(party))
    states = [_means(each, runs) for each in wear]
    legs = [
        Leg(
            name,
            states[place],
            (wear[place]["parties"] - wear[place + 1]["parties"]) / runs,
            tallies[place].result() if place in tallies and tallies[place].done else None,
            place not in tallies,
        )
        for place, (name, _) in enumerate(route.stops)
    ]
    return Expedition(runs, route.rested.supers, legs, states[-1])


def _moved(old: Battle, lineup: Lineup, referee: Referee) -> Battle:
    new = muster(lineup, referee, old.size)
    for before, after in (
        zip(Group(old, PARTY), Group(new, PARTY), strict=False) if old.size else ()
    ):
        camp.carry(before, after)
    return new


def _tend(party: Battle, *, everyone: bool) -> None:
    for one in Group(party, PARTY):
        camp.tend(one, everyone=everyone)


def _fight(battle: Battle, tally: Tally, checkpoint: Checkpoint) -> Battle:
    """Returns the fights that were won."""
    won = []
    tally.begin(battle)
    for finished in play(battle, checkpoint):
        tally.add(finished)
        won.append(finished.only(beaten(finished, FOES) & ~beaten(finished, PARTY)))
    tally.harm.update(battle.harm)
    return Battle.joined(won)


def _wear(battle: Battle) -> dict[str, int]:
    if not battle.size:
        return {}
    party, spells, most = Group(battle, PARTY), 0, 0
    alive = party.status != Status.DEAD
    for one, living in zip(party, alive, strict=True):
        slots = [n for n, slot in enumerate(one.profile.slots) if not slot.special]
        most += len(slots) * battle.size
        spells += int(((one.points + sum(one.memory(n) > 0 for n in slots)) * living).sum())
    return {
        "parties": battle.size,
        "hp": int((np.maximum(party.hp, 0) * alive).sum()),
        "hp_total": int(party.full_hp.sum()),
        "spells": spells,
        "spells_total": most,
        "standing": int(party.standing.sum()),
        "any_dead": int((~alive).any(axis=0).sum()),
    }


def _means(totals: Counter[str], runs: int) -> Wear:
    parties = totals["parties"]
    keys = ("hp", "hp_total", "spells", "spells_total", "standing", "any_dead")
    return Wear(parties / runs, *(totals[key] / (parties or 1) for key in keys))
