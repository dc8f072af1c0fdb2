"""A fantasy fight's house rules, tables and combatants."""

from dataclasses import dataclass, field
from enum import Enum
from typing import final

from mypy_extensions import i64

from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.profile import Profile
from wildshift.kernel.fantasy.spell import Servant, Spell
from wildshift.kernel.lineup import SideTactics


class AttackRule(Enum):
    """How an attack is resolved."""

    D20 = "d20"
    ONE_ROLL = "one-roll"
    DIE_SHIFT = "die-shift"


class AtZero(Enum):
    """What happens to a character at 0 hit points."""

    DEAD = "dead"
    BLEEDING = "bleeding"
    UNCONSCIOUS = "unconscious"
    INJURY = "injury"


class Outcome(Enum):
    """A word in a row of a mishap or injury table. A row's words are played in this order."""

    NOTHING = "nothing"
    EXPOSED = "exposed"
    FALLS = "falls"
    DROPS_SHIELD = "drops shield"
    DROPS_WEAPON = "drops weapon"
    BREAKAGE = "breakage"
    DAZED = "dazed"
    STUNNED = "stunned"
    WEAKENED = "weakened"
    LAMED = "lamed"
    WINDED = "winded"
    DOWN = "down"
    BLEEDING = "bleeding"
    BROKEN = "broken"
    MAIMED = "maimed"
    DEAD = "dead"


@final
@dataclass(frozen=True)
class OutcomeRow:
    """One row of a mishap or injury table."""

    text: str
    outcomes: tuple[tuple[Outcome, int], ...]
    """Each word, with the number after it or else 1."""


@final
@dataclass(frozen=True)
class OutcomeTable:
    """A mishap or injury table, with a row for each total of its dice."""

    dice: Dice
    rows: dict[int, OutcomeRow]


@final
@dataclass(frozen=True)
class Rung:
    """One step of the die-shift ladder."""

    dice: Dice
    mean: i64
    """Rounded down."""


@final
@dataclass(frozen=True)
class Ladder:
    """The damage dice for each number of shifts."""

    rungs: list[Rung]
    lowest: i64
    """The shifts of the first rung."""
    stops: bool
    _past_the_ends: dict[int, Rung] = field(default_factory=dict, compare=False)

    def at(self, shifts: i64) -> Rung:
        """Each shift past either end is ±1 on the roll, unless the ladder stops there."""
        last: i64 = len(self.rungs) - 1
        place = min(max(shifts - self.lowest, 0), last)
        rung, beyond = self.rungs[place], shifts - self.lowest - place
        if self.stops or not beyond:
            return rung
        if shifts not in self._past_the_ends:
            self._past_the_ends[shifts] = Rung(rung.dice.plus(beyond), rung.mean + beyond)
        return self._past_the_ends[shifts]


@final
@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """The switches of a rule set that a fight looks at, with their tables.

    The other switches are in the profiles already: a strike scores feats only if feats are on.
    """

    name: str
    attack: AttackRule
    ladder: Ladder
    crits: bool
    mishap_saves: bool
    feats_need_a_hit: bool
    mishaps: OutcomeTable | None
    at_zero: AtZero
    injury_die: bool
    """A d6 is added to the deficit before an injury is graded."""
    injuries: tuple[OutcomeTable, ...]
    """Light, serious and grave."""
    sweep: bool
    pooled_attackers: bool
    wounds: bool
    wounds_fell: Outcome
    """What a wound does to the rank and file."""
    individual_initiative: bool
    spells_spoil: bool
    wild_lists: dict[int, list[Spell]]
    """The magic-user's spells of each level, in die order."""
    wild_dice: dict[int, Dice]
    """The die for each of those lists."""
    servants: dict[Servant, Profile]
    """Every kind of creature that could be summoned in this fight."""


@final
@dataclass(frozen=True, kw_only=True)
class Field:
    """How far apart the sides begin, and whether surprise is rolled."""

    distance: i64 = 0
    distance_dice: Dice | None = None
    """In tens, in place of `distance`."""
    surprise_dice: Dice | None = None
    """In place of those, when one side is surprised."""
    rolls_surprise: bool = False


@final
@dataclass(frozen=True)
class FantasyLineup:
    """All that a fantasy fight needs to start."""

    rules: HouseRules
    tactics: tuple[SideTactics, SideTactics]
    profiles: tuple[Profile, ...]
    """In listed order, the party first."""
    field: Field
