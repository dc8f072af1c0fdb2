"""A fight at the table: copies of its combatants, and every step taken so far."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from wildshift.errors import WildshiftError, check_range
from wildshift.rules.document import Document, Line, Part
from wildshift.rules.encounter import Crowd, Member
from wildshift.rules.fantasy.character import Injury
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.tactics import Tactics

LONGEST_CONDITION = 999
Number = Annotated[int, Meta(ge=-32_000, le=32_000)]
Side = Literal[0, 1]
"""0 is the party's."""


class Entrant(Part, frozen=True, kw_only=True):
    """A line of like combatants. A label is its combatant's id for the whole fight."""

    member: Member
    """Always with a copy of its own, so that the fight and the library leave each other alone."""
    side: Side
    labels: tuple[str, ...]
    source: str | None = None
    """The entry that it was copied from, to which results may be applied."""

    def __post_init__(self) -> None:
        if self.member.own is None or self.member.count != len(self.labels):
            raise WildshiftError("A line of a fight needs its own copy, and a label for each.")


class Condition(Part, frozen=True, kw_only=True):
    """One that the GM has named."""

    name: Line
    rounds: Annotated[int, Meta(ge=1, le=LONGEST_CONDITION)] | None = None
    secret: bool = False


class Standing(Part, frozen=True, kw_only=True, omit_defaults=True):
    """How one combatant stands."""

    numbers: dict[str, Number] = field(default_factory=dict)
    """The kernel's fields that aren't 0, less those that hold a place in some list."""
    memory: tuple[str, ...] = ()
    """The spell in each slot. An empty one is spent."""
    held_by: str | None = None
    grip: int = 0
    """Which of its holder's ways of holding it is."""
    pooling_on: str | None = None
    conditions: tuple[Condition, ...] = ()
    injuries: tuple[Injury, ...] = ()
    """Those taken in this fight."""
    hook: str = ""
    """The first ability that was hit."""
    hidden: bool = False
    alias: Line = ""
    """What the players know it as."""


class Clock(Part, frozen=True, kw_only=True, omit_defaults=True):
    """Whose turn it is, and the figures that belong to no one combatant."""

    round: int = 0
    turns: tuple[tuple[str, ...], ...] = ()
    """This round's turns, each with those who act in it."""
    turn: int = 0
    acted: tuple[str, ...] = ()
    morale_checks: Number = 0
    mob: Number = 0


class Step(Part, frozen=True, kw_only=True, omit_defaults=True):
    """What one action changed. It holds results and no dice, so redoing it never rolls again."""

    name: str
    log: tuple[str, ...] = ()
    clock: Clock
    changed: dict[str, Standing] = field(default_factory=dict)
    roster: tuple[Entrant, ...] | None = None
    """Only where someone came or went."""


@dataclass(frozen=True)
class Moment:
    roster: tuple[Entrant, ...]
    clock: Clock
    standings: dict[str, Standing]
    """It keeps those who have left, whose labels are never used again."""

    def after(self, step: Step) -> "Moment":
        return Moment(step.roster or self.roster, step.clock, self.standings | step.changed)


BEFORE_ANYONE_CAME = Moment((), Clock(), {})


class Fight(Document, frozen=True, kw_only=True, tag="fight"):
    rules: RuleSet
    tactics: tuple[Tactics, Tactics] = (Tactics(), Tactics())
    crowd: Crowd = Crowd()
    steps: tuple[Step, ...]
    """The first brings everyone in."""
    undone: int = 0
    """How many of the last steps have been taken back."""
    source: str | None = None
    """The encounter or adventure to go back to afterwards. The fight doesn't depend on it."""
    stop: int | None = None
    """Its place in that adventure."""
    settled: bool = False
    """Its results have been applied to the party."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("The number of steps undone", self.undone, 0, len(self.steps) - 1)

    @property
    def taken(self) -> tuple[Step, ...]:
        return self.steps[: len(self.steps) - self.undone]

    @property
    def now(self) -> Moment:
        moment = BEFORE_ANYONE_CAME
        for step in self.taken:
            moment = moment.after(step)
        return moment


def back(fight: Fight) -> Fight:
    if len(fight.taken) == 1:
        raise WildshiftError("There is no step to undo.")
    return replace(fight, undone=fight.undone + 1)


def forward(fight: Fight) -> Fight:
    if not fight.undone:
        raise WildshiftError("There is no step to redo.")
    return replace(fight, undone=fight.undone - 1)
