"""Balancing: finding how many of a foe, or how strong a boss, gives the risk that a GM wants."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from wildshift.errors import WildshiftError
from wildshift.forecast.encounter import forecast
from wildshift.forecast.lineups.build import check_both_sides
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.speed import affordable
from wildshift.kernel.fantasy.lineup import FantasyLineup, HouseRules, Outcome
from wildshift.kernel.games import Lineup, lines_of, with_count
from wildshift.progress import Progress, no_progress
from wildshift.rules.encounter import MOST_COMBATANTS

Measure = Literal["any_death", "pc_death", "any_maimed", "any_down", "loss"]
MEASURES: dict[Measure, str] = {
    "pc_death": "a player character dies",
    "any_death": "someone dies",
    "any_maimed": "someone is maimed",
    "any_down": "someone drops",
    "loss": "the party loses",
}
SUPERS_MEASURES: dict[Measure, str] = {"any_down": "someone is out", "loss": "the team loses"}
CURVE_FIGHTS = affordable(2_000)
CURVE_POINTS = 9
_NEVER = "No count reaches that"


@dataclass(frozen=True)
class Goal:
    """The risk that a GM wants an encounter to have."""

    measure: Measure
    chance: float
    supers: bool = False

    @property
    def event(self) -> str:
        """Such as "someone dies"."""
        return (MEASURES | SUPERS_MEASURES if self.supers else MEASURES)[self.measure]

    def is_near(self, risk: float) -> bool:
        return abs(risk - self.chance) <= max(0.03, 0.4 * min(self.chance, 1 - self.chance))


@dataclass(frozen=True)
class Balance:
    """The result of a search for a number, such as how many of one foe to use."""

    count: int | None
    """The count whose risk is nearest the goal, or None if none reaches it."""
    curve: dict[int, float]
    """The risk at each count that was tried."""
    losses: dict[int, float]
    """The chance of a defeat at each of them."""


class RiskByCount:
    """The risk at each count, each forecast at most once."""

    def __init__(
        self, lineup_at: Callable[[int], Lineup], goal: Goal, run: Callable[[Lineup], PartyForecast]
    ) -> None:
        self._lineup_at, self._goal, self._run = lineup_at, goal, run
        self.risks: dict[int, float] = {}
        self.losses: dict[int, float] = {}

    def risk(self, count: int) -> float:
        if count not in self.risks:
            result = self._run(self._lineup_at(count))
            self.risks[count] = getattr(result, self._goal.measure)
            self.losses[count] = result.loss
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


def usual_measure(lineup: Lineup) -> Measure:
    """What Balance goes by, unless the GM chooses another risk."""
    if not isinstance(lineup, FantasyLineup):
        return "loss"
    return "pc_death" if any(each.hero for each in lines_of(lineup)) else "any_death"


def check_reachable(lineup: Lineup, goal: Goal) -> None:
    """Refuse at once what no number of foes could bring about."""
    check_both_sides(lineup)
    if not isinstance(lineup, FantasyLineup):
        if goal.measure not in SUPERS_MEASURES:
            raise WildshiftError(f"{_NEVER}: supers are taken out, not killed or maimed.")
    elif goal.measure == "any_maimed" and not _can_maim(lineup.rules):
        raise WildshiftError(f"{_NEVER}: nobody is maimed under {lineup.rules.name}.")
    if goal.measure == "pc_death" and not any(each.hero for each in lines_of(lineup)):
        raise WildshiftError(f"{_NEVER}: everyone in the party is a retainer.")


def balance(
    lineup: Lineup,
    line: int,
    goal: Goal,
    seed: int | None,
    progress: Progress = no_progress,
    *,
    workers: int | None = None,
) -> Balance:
    """`line` is the place in the lineup of the foe whose count varies."""
    lineup_at, most = partial(with_count, lineup, line), room_for(lineup, line)
    return balance_by(lineup_at, most, goal, seed, progress, workers=workers)


def balance_by(
    lineup_at: Callable[[int], Lineup],
    most: int,
    goal: Goal,
    seed: int | None,
    progress: Progress = no_progress,
    *,
    workers: int | None = None,
) -> Balance:
    """Search any number from 1 to `most` that makes a fight harder, such as a boss's Hit Dice."""

    def overall(share: float) -> None:
        """The number of trials isn't known in advance, so this only nears the end."""
        done = len(curve.risks) + share
        progress(done / (done + 4))

    run = partial(forecast, fights=CURVE_FIGHTS, seed=seed, progress=overall, workers=workers)
    curve = RiskByCount(lineup_at, goal, run)
    count = curve.search(most)
    if count is not None:
        step = max(1, count // 5)
        for other in range(step, min(most, step * CURVE_POINTS) + 1, step):
            curve.risk(other)
    return Balance(count, dict(sorted(curve.risks.items())), curve.losses)


def room_for(lineup: Lineup, line: int) -> int:
    """The most of one line that a fight can hold."""
    others = sum(each.count for place, each in enumerate(lines_of(lineup)) if place != line)
    return MOST_COMBATANTS - others


def _can_maim(rules: HouseRules) -> bool:
    tables = [*rules.injuries, *([rules.mishaps] if rules.mishaps else [])]
    rows = (row for table in tables for row in table.rows.values())
    return rules.wounds or any(word is Outcome.MAIMED for row in rows for word, _ in row.outcomes)
