"""A scene of a comic: where it is, and all that the heroes must do besides fight."""

from typing import Annotated, Literal

from msgspec import Meta

from wildshift.rules.document import Line, Part
from wildshift.rules.supers.tags import Realm, Task

MOST_OF_EACH = 12
"""The most objectives, hazards or groups of bystanders in a scene."""
HIGHEST_TN = 30
HIGHEST_HAZARD_MOD = 12
MOST_RANKS = 99
MOST_ROUNDS = 50

TargetNumber = Annotated[int, Meta(ge=2, le=HIGHEST_TN)]
Ranks = Annotated[int, Meta(ge=1, le=MOST_RANKS)]
Cost = Literal["story", "bystanders", "blast", "escape"]
COSTS: dict[Cost, str] = {
    "story": "Only the story changes",
    "bystanders": "Bystanders are hurt",
    "blast": "Every hero is attacked",
    "escape": "The villains get away",
}


class Job(Part, frozen=True, kw_only=True):
    """Something to work off. A roll that meets the TN takes its margin in ranks, and at least 1."""

    name: Line
    tn: TargetNumber = 9
    ranks: Ranks = 4
    fits: tuple[Task, ...] = ()
    """The kinds of ability that add to the roll. With none, any Quality and any Power do."""


class Objective(Job, frozen=True, kw_only=True):
    """Something that the heroes must get done, such as stopping the bus."""

    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    """Its deadline: it fails at the end of this round."""
    cost: Cost = "story"
    """What failing does."""
    stakes: Line = ""
    """What failing means, in words."""


class Hazard(Job, frozen=True, kw_only=True):
    """A danger that attacks at the end of each round, until it is dealt with."""

    mod: Annotated[int, Meta(ge=0, le=HIGHEST_HAZARD_MOD)] = 3
    realm: Realm = "physical"
    strikes: Literal["heroes", "anyone"] = "heroes"
    """Which combatants it picks from. It threatens any bystanders as well."""


class Bystanders(Job, frozen=True, kw_only=True):
    """People whom hazards and stray attacks can hurt, until they are brought to safety."""


class Scene(Part, frozen=True, kw_only=True):
    """What a supers encounter has besides its combatants and its crowd."""

    place: Line = ""
    objectives: Annotated[tuple[Objective, ...], Meta(max_length=MOST_OF_EACH)] = ()
    hazards: Annotated[tuple[Hazard, ...], Meta(max_length=MOST_OF_EACH)] = ()
    bystanders: Annotated[tuple[Bystanders, ...], Meta(max_length=MOST_OF_EACH)] = ()
    head_start: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 0
    """The rounds that the foes have before the heroes arrive."""
    exploits: tuple[Line, ...] = ()
    """The Weaknesses and Limitations that bite here, word for word as their owners have them."""

    @property
    def jobs(self) -> tuple[Job, ...]:
        return (*self.objectives, *self.hazards, *self.bystanders)
