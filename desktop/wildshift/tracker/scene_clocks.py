"""How a supers scene stands, for the GM: its clocks, its dangers and its mob."""

from wildshift.kernel.supers.battle import SupersBattle
from wildshift.kernel.supers.lineup import JobKind
from wildshift.kernel.supers.stage import Crowd, Job
from wildshift.rules.figures import counted, signed
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.order import up_next

_FINISHED = {JobKind.OBJECTIVE: "done", JobKind.HAZARD: "dealt with", JobKind.BYSTANDERS: "safe"}


def scene_clocks(fight: LiveFight) -> list[str]:
    """A line for each part. A fantasy fight has none."""
    if not isinstance(fight.battle, SupersBattle):
        return []
    stage = fight.battle.stage
    rounds_over = fight.clock.round - (1 if up_next(fight.clock) else 0)
    lines = [f"{job.name}: {_standing(job, rounds_over)}" for job in stage.jobs]
    if stage.crowd.size:
        lines.append(_mob(stage.crowd))
    if stage.bystanders_hurt:
        often = f" {stage.bystanders_hurt} times" if stage.bystanders_hurt > 1 else ""
        lines.append(f"Bystanders have been hurt{often}")
    return lines


def _standing(job: Job, rounds_over: int) -> str:
    profile = job.profile
    if not job.is_open():
        return "failed" if job.failed else _FINISHED[profile.kind]
    words = [f"{job.ranks_left()} to go at TN {profile.tn}"]
    if profile.deadline:
        words.append(f"{counted(profile.deadline - rounds_over, 'round')} left")
    if profile.kind is JobKind.HAZARD:
        words.append(f"attacks at {signed(profile.mod)}")
    return ", ".join(words)


def _mob(crowd: Crowd) -> str:
    attack = f", attacks at {signed(crowd.mob_bonus())}" if crowd.mob_bonus() else ""
    return f"The mob: {crowd.enraged:,} of {crowd.size:,} enraged{attack}"
