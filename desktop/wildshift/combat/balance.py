"""Balancing: finding how many of a foe give the risk that a GM wants."""

import random
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from wildshift.combat.forecast import forecast
from wildshift.combat.lineup import Lineup
from wildshift.combat.profiles import FOES, Profile
from wildshift.errors import WildshiftError
from wildshift.progress import Progress
from wildshift.rules.encounter import MOST_COMBATANTS

Measure = Literal["any_death", "any_maimed", "any_down", "loss"]
MEASURES: dict[Measure, str] = {
    "any_death": "someone dies",
    "any_maimed": "someone is maimed",
    "any_down": "someone drops",
    "loss": "the party loses",
}
CURVE_FIGHTS = 2_000
CURVE_POINTS = 9
PROPOSAL_FIGHTS = 500
MOST_PROPOSED = 30
"""The most of one foe in a proposed encounter."""
PROPOSALS = 5
ATTEMPTS = 14


@dataclass(frozen=True)
class Goal:
    measure: Measure
    chance: float

    def is_near(self, risk: float) -> bool:
        return abs(risk - self.chance) <= max(0.03, 0.4 * min(self.chance, 1 - self.chance))


@dataclass(frozen=True)
class Balance:
    count: int | None
    """The count whose risk is nearest the goal, or None if none reaches it."""
    curve: dict[int, float]


@dataclass(frozen=True)
class Proposal:
    counts: dict[int, int]
    """How many of each candidate, by its place in the list given."""
    risk: float


class _Trials:
    """The risk at each count of one line of a lineup, each forecast at most once."""

    def __init__(
        self, lineup: Lineup, line: int, goal: Goal, fights: int, seed: int, tick: Progress
    ) -> None:
        self._lineup, self._line, self._goal = lineup, line, goal
        self._fights, self._seed, self._tick = fights, seed, tick
        self.risks: dict[int, float] = {}
        self.most = MOST_COMBATANTS - len(lineup.combatants) + lineup.profiles[line].count

    def risk(self, count: int) -> float:
        if count not in self.risks:
            profiles = list(self._lineup.profiles)
            profiles[self._line] = replace(profiles[self._line], count=count)
            trial, done = replace(self._lineup, profiles=tuple(profiles)), len(self.risks)
            result = forecast(
                trial, self._fights, self._seed, lambda share: self._tick(done + share)
            )
            self.risks[count] = getattr(result, self._goal.measure)
        return self.risks[count]

    def search(self, most: int) -> int | None:
        """Double until the goal is passed, then halve the gap."""
        wanted, low, high = self._goal.chance, 0, 1
        while self.risk(high) < wanted:
            if high >= most:
                return None
            low, high = high, min(2 * high, most)
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.risk(middle) < wanted else (low, middle)
        return min(filter(None, (low, high)), key=lambda count: abs(self.risk(count) - wanted))


def check_reachable(lineup: Lineup, goal: Goal) -> None:
    """Refuse at once what no number of foes could bring about."""
    if lineup.supers and goal.measure in ("any_death", "any_maimed"):
        raise WildshiftError("No count reaches that: supers are taken out, not killed or maimed.")
    outcomes = (row for table in lineup.tables.outcomes.values() for row in table.outcomes.values())
    can_maim = lineup.rules.wounds or any("maimed" in row for row in outcomes)
    if goal.measure == "any_maimed" and not can_maim:
        raise WildshiftError(f"No count reaches that: nobody is maimed under {lineup.rules.name}.")


def balance(lineup: Lineup, line: int, goal: Goal, seed: int, progress: Progress) -> Balance:
    """`line` is the place in the lineup of the foe whose count varies."""
    trials = _Trials(
        lineup, line, goal, CURVE_FIGHTS, seed, lambda done: progress(done / (done + 4))
    )
    count = trials.search(trials.most)
    if count is not None:
        step = max(1, count // 5)
        for other in range(step, min(trials.most, step * CURVE_POINTS) + 1, step):
            trials.risk(other)
    return Balance(count, dict(sorted(trials.risks.items())))


def propose(
    lineup: Lineup, candidates: int, goal: Goal, seed: int, progress: Progress
) -> list[Proposal]:
    """Mixes of the lineup's last `candidates` profiles, added to its others, that meet the goal.

    Every other attempt puts a leader at the head of a weaker kind.
    """
    source, fixed = random.Random(seed), len(lineup.profiles) - candidates
    kept, pool = lineup.profiles[:fixed], lineup.profiles[fixed:]
    level = max(profile.level for profile in kept if profile.side != FOES)
    order = sorted(range(candidates), key=lambda n: source.random() * _misfit(pool[n], level))
    found: list[Proposal] = []
    for attempt, main in enumerate(order[:ATTEMPTS]):
        size = pool[main].hit_dice
        leaders = [n for n in order if size < pool[n].hit_dice <= level + 2]
        led = source.sample(leaders, 1) if leaders and attempt % 2 else []
        trial = replace(lineup, profiles=(*kept, *(pool[n] for n in led), pool[main]))
        share = max(attempt / ATTEMPTS, len(found) / PROPOSALS)
        line = len(trial.profiles) - 1
        trials = _Trials(
            trial, line, goal, PROPOSAL_FIGHTS, seed, partial(_stay_at, share, progress)
        )
        count = trials.search(min(MOST_PROPOSED, trials.most))
        if count and goal.is_near(trials.risk(count)):
            found.append(Proposal(dict.fromkeys(led, 1) | {main: count}, trials.risk(count)))
        if len(found) == PROPOSALS:
            break
    return sorted(found, key=lambda proposal: abs(proposal.risk - goal.chance))


def _stay_at(share: float, progress: Progress, done: float) -> None:
    progress(share)


def _misfit(profile: Profile, level: int) -> float:
    """Foes far stronger than the party are tried last, since even one is usually too many."""
    return max(1.0, profile.hit_dice / level) ** 3
