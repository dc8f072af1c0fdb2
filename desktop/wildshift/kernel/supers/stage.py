"""The scene around a conflict as it stands: its crowd, and the jobs that there are to do."""

from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import A, Actor
from wildshift.kernel.supers.lineup import ConflictRules, JobKind, JobProfile, SupersLineup


@final
class Crowd:
    """The onlookers. Those who are enraged make a mob."""

    def __init__(self, size: i64, enraged: i64, rules: ConflictRules) -> None:
        self.size: Final = size
        self.enraged = enraged
        self._rules: Final = rules

    def mob_bonus(self) -> i64:
        return self.bonus_for(self.enraged)

    def bonus_for(self, enraged: i64) -> i64:
        """+1 for the smallest mob, and +1 for each doubling."""
        bonus: i64 = 0
        while enraged >= self._rules.smallest_mob and bonus < self._rules.largest_mob_bonus:
            bonus += 1
            enraged //= 2
        return bonus


@final
class Job:
    """An objective, a hazard or some bystanders, with the work that has been done on it."""

    def __init__(self, profile: JobProfile) -> None:
        self.profile: Final = profile
        self.name: Final = profile.name
        self.worked: i64 = 0
        self.failed = False
        self.hands: i64 = 0
        """How many have worked on it in this round."""

    def ranks_left(self) -> i64:
        return max(0, self.profile.ranks - self.worked)

    def is_open(self) -> bool:
        return self.worked < self.profile.ranks and not self.failed


@final
class Stage:
    """All of a scene that isn't a combatant."""

    def __init__(self, lineup: SupersLineup) -> None:
        self.crowd: Final = Crowd(lineup.crowd_size, lineup.enraged, lineup.rules)
        self.jobs: Final = [Job(each) for each in lineup.jobs]
        self.round: i64 = 0
        self.bystanders_hurt: i64 = 0
        """How many times."""
        self.guard: Actor | None = None
        """Whoever will take the next harm that is meant for bystanders."""

    def first_open(self, kind: JobKind) -> Job | None:
        for job in self.jobs:
            if job.profile.kind is kind and job.is_open():
                return job
        return None

    def copy_from(self, model: "Stage", everyone: list[A]) -> None:
        self.crowd.enraged = model.crowd.enraged
        self.bystanders_hurt = model.bystanders_hurt
        self.guard = None if model.guard is None else everyone[model.guard.place]
        for place, job in enumerate(self.jobs):
            job.worked = model.jobs[place].worked
            job.failed = model.jobs[place].failed
            job.hands = model.jobs[place].hands
