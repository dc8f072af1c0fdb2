"""What both games are told about a fight before it starts."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.dice import Dice

PARTY: Final = 0
FOES: Final = 1


class Style(Enum):
    """How well a side plays."""

    CARELESS = "careless"
    TYPICAL = "typical"
    SHARP = "sharp"


class Targeting(Enum):
    """Which foes a side prefers to attack."""

    RANDOM = "random"
    WEAKEST = "weakest"
    TOUGHEST = "toughest"
    CASTERS = "casters"
    FOCUSED = "focused"
    """The weakest caster, or else the weakest."""


class SpellUse(Enum):
    """How freely a side spends its spells."""

    SPEND = "spend"
    IN_TROUBLE = "in-trouble"
    SAVE = "save"


@final
@dataclass(frozen=True, kw_only=True)
class SideTactics:
    """How one side goes about the fight."""

    style: Style
    targets: Targeting
    spells: SpellUse
    uses_items: bool
    surprise: bool
    frontage: i64
    """How many can be in melee at once. 0 is any number."""
    retreat_at: i64
    """The rest run once this many are out of the fight. 0 is never."""
    poor_footing: bool
    calms: bool


@final
@dataclass(frozen=True, kw_only=True)
class Line:
    """One line of an encounter, such as "6 × Gnoll". Each game's profile holds one."""

    name: str
    side: i64
    count: i64
    hit_points: Dice
    """For supers, Fight."""
    rolled_hp: tuple[int, ...] = ()
    """For the first of the line, in place of `hit_points`."""
    hero: bool = False
    """It is on the party's side, and isn't a henchman."""
    needs_a_master: bool = False
    """It was summoned earlier in the fight, and goes once the rest of its side is out."""
    back_rank: bool = False
    caster: bool = False
    unplayed: tuple[str, ...] = ()
    """What it has that the kernel doesn't play."""
    warnings: tuple[str, ...] = ()
