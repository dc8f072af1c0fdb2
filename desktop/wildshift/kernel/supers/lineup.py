"""A conflict's rules and combatants. Hit points stand for Fight."""

from dataclasses import dataclass
from enum import Enum
from typing import final

from mypy_extensions import i64

from wildshift.kernel.dice import Dice
from wildshift.kernel.lineup import Line, SideTactics, Targeting


class Knack(Enum):
    """What a Power does in a conflict, besides adding to rolls."""

    NONE = "none"
    INVULNERABLE = "invulnerable"
    STUNS = "stuns"
    ENRAGES = "enrages"
    FEEDS = "feeds"


@final
@dataclass(frozen=True, kw_only=True)
class AbilityProfile:
    """A Quality, a Power, or a part of a Power."""

    name: str
    is_power: bool
    attacks: bool
    defends: bool
    physical: bool
    """If not, it is mental."""
    super_scale: bool
    knack: Knack
    ranks: i64
    """The ranks above Average that it starts with."""
    most_ranks: i64
    """More than `ranks` for one that a Stunt can grow."""
    capped_by: int | None
    """For part of a Meta-Power, the place of the whole. The part itself takes no damage."""
    mends: bool
    """A Second Wind can restore it."""


@final
@dataclass(frozen=True, kw_only=True)
class SuperProfile:
    """The figures that a line of like heroes or villains share."""

    line: Line
    abilities: tuple[AbilityProfile, ...]
    """The first holds the ranks that an override of Fight adds, which belong to no ability."""
    points: i64
    max_points: i64
    stunt: str | None
    """The name of its Signature Stunt."""
    growth_stunt: str | None
    """The name of the Stunt that turns feeding into ranks."""
    penalty: i64
    """What its Weakness takes off every roll, if that applies."""
    targets: Targeting | None
    """In place of its side's tactics."""


@final
@dataclass(frozen=True, kw_only=True)
class ConflictRules:
    """The switches of a rule set that a conflict looks at, and the figures behind our rulings."""

    name: str
    mod_per_rank: i64
    scale_adds_tn: bool
    stunt_bonus: i64
    second_wind: Dice
    crowd_target: i64
    people_a_point: i64
    smallest_mob: i64
    largest_mob_bonus: i64


@final
@dataclass(frozen=True)
class SupersLineup:
    """All that a supers conflict needs to start."""

    rules: ConflictRules
    tactics: tuple[SideTactics, SideTactics]
    profiles: tuple[SuperProfile, ...]
    """In listed order, the team first."""
    crowd_size: i64
    enraged: i64
    """How many of the crowd are enraged at the start."""
