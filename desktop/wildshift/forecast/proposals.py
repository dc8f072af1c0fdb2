"""Proposing groups of foes that give the risk that a GM wants."""

import random
from dataclasses import dataclass, replace
from functools import partial

from wildshift.errors import WildshiftError
from wildshift.forecast.balance import Goal, RiskByCount, room_for
from wildshift.forecast.encounter import forecast
from wildshift.forecast.speed import affordable
from wildshift.kernel.fantasy.lineup import FantasyLineup
from wildshift.kernel.fantasy.profile import Profile
from wildshift.kernel.games import Lineup, with_count
from wildshift.kernel.lineup import PARTY
from wildshift.progress import Progress, no_progress

PROPOSAL_FIGHTS = affordable(1_000)
MOST_PROPOSED = 30
"""The most of one foe in a proposed encounter."""
PROPOSALS = 5
ATTEMPTS = 14


@dataclass(frozen=True)
class Proposal:
    """A group of foes that comes near a goal."""

    counts: dict[int, int]
    """How many of each candidate, by its place in the list given."""
    risk: float
    loss: float


def propose(
    lineup: Lineup,
    candidates: int,
    goal: Goal,
    seed: int,
    progress: Progress = no_progress,
    *,
    workers: int | None = None,
) -> list[Proposal]:
    """Mixes of the lineup's last `candidates` profiles, added to its others, that meet the goal.

    Every other attempt puts a leader at the head of a weaker kind.
    """
    if not isinstance(lineup, FantasyLineup):
        raise WildshiftError("Encounters can be proposed only from the fantasy bestiary.")
    source, fixed = random.Random(seed), len(lineup.profiles) - candidates
    kept, pool = lineup.profiles[:fixed], lineup.profiles[fixed:]
    level = max(profile.level for profile in kept if profile.line.side == PARTY)
    order = sorted(range(candidates), key=lambda n: source.random() * _misfit(pool[n], level))
    found: list[Proposal] = []
    attempt = 0

    def overall(share: float) -> None:
        progress(max(attempt / ATTEMPTS, len(found) / PROPOSALS))

    run = partial(forecast, fights=PROPOSAL_FIGHTS, seed=seed, progress=overall, workers=workers)
    for attempt, main in enumerate(order[:ATTEMPTS]):
        leaders = [n for n in order if pool[main].hit_dice < pool[n].hit_dice <= level + 2]
        led = source.sample(leaders, 1) if leaders and attempt % 2 else []
        profiles = (*kept, *(pool[n] for n in led), pool[main])
        mixed, line = replace(lineup, profiles=profiles), len(profiles) - 1
        curve = RiskByCount(partial(with_count, mixed, line), goal, run)
        count = curve.search(min(MOST_PROPOSED, room_for(mixed, line)))
        if count and goal.is_near(curve.risk(count)):
            counts = dict.fromkeys(led, 1) | {main: count}
            found.append(Proposal(counts, curve.risk(count), curve.losses[count]))
        if len(found) == PROPOSALS:
            break
    return sorted(found, key=lambda proposal: abs(proposal.risk - goal.chance))


def _misfit(profile: Profile, level: int) -> float:
    """Foes far stronger than the party are tried last, since even one is usually too many."""
    return max(1.0, profile.hit_dice / level) ** 3
