"""How a supers scene stands: its objectives, its dangers and its mob."""

from dataclasses import dataclass

from wildshift.kernel.supers.battle import SupersBattle
from wildshift.kernel.supers.lineup import JobKind
from wildshift.kernel.supers.stage import Crowd, Job
from wildshift.rules.figures import counted, signed
from wildshift.rules.supers.scene import Scene, Setback
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.order import up_next

_FINISHED = {JobKind.OBJECTIVE: "done", JobKind.HAZARD: "dealt with", JobKind.BYSTANDERS: "safe"}


@dataclass(frozen=True)
class SceneClock:
    """One part of a scene, and how far it has got."""

    name: str
    state: str
    """What the players may know, such as "2 rounds left"."""
    numbers: str = ""
    """What only the GM is shown, such as the TN."""
    share: float | None = None
    """How much of it is worked off, or of a crowd is enraged."""
    is_urgent: bool = False

    @property
    def details(self) -> str:
        return ", ".join(filter(None, (self.numbers, self.state)))

    def __str__(self) -> str:
        return f"{self.name}: {self.details}"


def scene_clocks(fight: LiveFight) -> list[SceneClock]:
    """A fantasy fight has none."""
    if not isinstance(fight.battle, SupersBattle):
        return []
    stage = fight.battle.stage
    rounds_over = fight.clock.round - (1 if up_next(fight.clock) else 0)
    clocks = [_job(job, rounds_over) for job in stage.jobs]
    if stage.crowd.size:
        clocks.append(_mob(stage.crowd))
    if stage.bystanders_hurt:
        clocks.append(
            SceneClock("Bystanders hurt", counted(stage.bystanders_hurt, "time"), is_urgent=True)
        )
    return clocks


def objective_results(fight: LiveFight) -> tuple[str, ...]:
    """Such as "Stop the bus: failed"."""
    return tuple(f"{job.name}: {_result(job)}" for job in _objectives(fight))


def setbacks_of(fight: LiveFight, scene: Scene) -> dict[Setback, bool]:
    """The setback of each objective that has one, and whether that objective has failed."""
    pairs = zip(scene.objectives, _objectives(fight), strict=False)
    return {objective.setback: job.failed for objective, job in pairs if objective.setback}


def _objectives(fight: LiveFight) -> list[Job]:
    jobs = fight.battle.stage.jobs if isinstance(fight.battle, SupersBattle) else []
    return [job for job in jobs if job.profile.kind is JobKind.OBJECTIVE]


def _result(job: Job) -> str:
    if job.is_open():
        return "unfinished"
    return "failed" if job.failed else _FINISHED[job.profile.kind]


def _job(job: Job, rounds_over: int) -> SceneClock:
    profile = job.profile
    share = 1 - int(job.ranks_left()) / int(profile.ranks)
    if not job.is_open():
        return SceneClock(job.name, _result(job), share=share, is_urgent=job.failed)
    numbers = f"{job.ranks_left()} to go at TN {profile.tn}"
    if profile.kind is JobKind.HAZARD:
        numbers += f", attacks at {signed(profile.mod)}"
    if not profile.deadline:
        return SceneClock(job.name, "", numbers, share)
    left = profile.deadline - rounds_over
    return SceneClock(job.name, f"{counted(left, 'round')} left", numbers, share, left <= 1)


def _mob(crowd: Crowd) -> SceneClock:
    return SceneClock(
        "The crowd",
        f"{crowd.enraged:,} of {crowd.size:,} enraged",
        f"attacks at {signed(crowd.mob_bonus())}" if crowd.mob_bonus() else "",
        int(crowd.enraged) / int(crowd.size),
        crowd.mob_bonus() > 0,
    )
