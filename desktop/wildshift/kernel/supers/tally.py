"""Counting what came of a scene, besides who won it."""

from dataclasses import dataclass
from typing import final

from wildshift.kernel.actor import Status
from wildshift.kernel.supers.battle import SupersBattle


@final
@dataclass
class SceneTally:
    """In how many conflicts each thing happened."""

    jobs_done: list[int]
    """By each job's place in the lineup."""
    escapes: int = 0
    bystanders_hurt: int = 0

    def count(self, battle: SupersBattle) -> None:
        for place, job in enumerate(battle.stage.jobs):
            if not job.ranks_left():
                self.jobs_done[place] += 1
        if battle.stage.bystanders_hurt:
            self.bystanders_hurt += 1
        for foe in battle.foes.members:
            if foe.status is Status.FLED and not foe.profile.is_goon:
                self.escapes += 1
                break

    def add(self, other: "SceneTally") -> None:
        for place, done in enumerate(other.jobs_done):
            self.jobs_done[place] += done
        self.escapes += other.escapes
        self.bystanders_hurt += other.bystanders_hurt
