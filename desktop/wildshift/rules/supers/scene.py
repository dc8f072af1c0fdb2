"""A scene of a comic: where it is, and all that the heroes must do besides fight."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from wildshift.rules.document import Line, Part
from wildshift.rules.figures import counted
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


class Setback(Part, frozen=True, kw_only=True, omit_defaults=True):
    """How failing an objective makes a later scene of the same adventure harder."""

    scene: Line = ""
    """That scene's number in the key."""
    head_start: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 0
    ranks: Annotated[int, Meta(ge=0, le=MOST_RANKS)] = 0
    """They are added to its first objective."""
    captive: Line = ""
    """Someone who must be led clear there."""

    @property
    def words(self) -> str:
        effects = []
        if self.head_start:
            effects.append(f"the villains gain {counted(self.head_start, 'round')} of head start")
        if self.ranks:
            effects.append(f"the objective gains {counted(self.ranks, 'rank')}")
        if self.captive:
            effects.append(f"{self.captive} must be rescued as well")
        return f"In scene {self.scene}, {' and '.join(effects) or 'nothing changes'}."


class Objective(Job, frozen=True, kw_only=True):
    """Something that the heroes must get done, such as stopping the bus."""

    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    """Its deadline: it fails at the end of this round."""
    cost: Cost = "story"
    """What failing does."""
    stakes: Line = ""
    """What failing means, in words."""
    setback: Setback | None = None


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

    def after(self, setback: Setback) -> "Scene":
        objectives, bystanders = list(self.objectives), list(self.bystanders)
        if objectives:
            ranks = min(MOST_RANKS, objectives[0].ranks + setback.ranks)
            objectives[0] = replace(objectives[0], ranks=ranks)
        if setback.captive:
            bystanders.append(people_to_rescue(setback.captive))
        return replace(
            self,
            head_start=min(MOST_ROUNDS, self.head_start + setback.head_start),
            objectives=tuple(objectives),
            bystanders=tuple(bystanders[:MOST_OF_EACH]),
        )


def people_to_rescue(name: str) -> Bystanders:
    return Bystanders(name=name, ranks=2, fits=("rescue", "talk"))
