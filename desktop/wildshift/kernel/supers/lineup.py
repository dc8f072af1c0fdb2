"""A conflict's rules, combatants and scene. Hit points stand for Fight."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.dice import Dice
from wildshift.kernel.lineup import Line, SideTactics, Targeting

NO_ABILITY: Final = -1


class Knack(Enum):
    """What a Power does besides adding to rolls. `rules/supers/tags.py` words each."""

    NONE = "none"
    STUNS = "stuns"
    ENTANGLES = "entangles"
    CONTROLS = "controls"
    NULLIFIES = "nullifies"
    BLINDS = "blinds"
    MOVES = "moves"
    DRAINS = "drains"
    PIERCES = "pierces"
    ENRAGES = "enrages"
    MIMICS = "mimics"
    INVULNERABLE = "invulnerable"
    ABSORBS = "absorbs"
    DUPLICATES = "duplicates"
    HIDES = "hides"
    SENSES = "senses"
    SHIELDS = "shields"
    REGENERATES = "regenerates"
    RISES = "rises"
    HEALS = "heals"
    HASTENS = "hastens"
    LUCKY = "lucky"
    FEEDS = "feeds"


class Effect(Enum):
    """What a Stunt does."""

    BONUS = "bonus"
    AREA = "area"
    TWICE = "twice"
    HIDES = "hides"
    KNACK = "knack"
    """An attack with a knack that nobody can resist."""
    DODGES = "dodges"
    REFLECTS = "reflects"
    SHIELDS = "shields"
    RISES = "rises"
    HEALS = "heals"
    RALLIES = "rallies"
    SOLVES = "solves"


class Limit(Enum):
    """How a Power's Limitation bites."""

    NONE = "none"
    UNRELIABLE = "unreliable"
    SLOW = "slow"
    BRIEF = "brief"
    TIRING = "tiring"
    EXPLOITED = "exploited"
    """The scene plays on it, so the Power doesn't work at all."""


@final
@dataclass(frozen=True, kw_only=True)
class AbilityProfile:
    """A Quality, a Power, or a part of a Power."""

    name: str
    is_power: bool = False
    attacks: bool = False
    defends: bool = False
    physical: bool = True
    """If not, it is mental."""
    super_scale: bool = False
    knack: Knack = Knack.NONE
    area: bool = False
    tasks: i64 = 0
    """A bit for each kind of job that it fits."""
    limit: Limit = Limit.NONE
    limitation: str = ""
    ranks: i64 = 0
    """The ranks above Average that it has when unhurt."""
    lost: i64 = 0
    """How many of those were lost in earlier scenes."""
    most_ranks: i64 = 0
    """More than `ranks` for one that a Stunt can grow."""
    part_of: i64 = NO_ABILITY
    """The place of its suit or Meta-Power."""
    capped: bool = False
    """It is part of a Meta-Power, whose rank caps it and takes its damage."""
    mends: bool = True
    """A Second Wind can restore it."""


@final
@dataclass(frozen=True, kw_only=True)
class StuntProfile:
    """Something that a point buys."""

    name: str
    effect: Effect
    knack: Knack
    ability: i64
    """The place of the Power or Quality that it uses, if it names one."""
    lowered: i64
    """What comes off that ability's MOD, as it does for all but a Signature Stunt."""


@final
@dataclass(frozen=True, kw_only=True)
class SuperProfile:
    """The figures that a line of like heroes or villains share."""

    line: Line
    abilities: tuple[AbilityProfile, ...]
    """The first holds the ranks that an override of Fight adds, which belong to no ability."""
    points: i64
    max_points: i64
    stunts: tuple[StuntProfile, ...]
    growth_stunt: str
    """The name of the Stunt that turns feeding into ranks."""
    weakness: str
    """The Weakness that bites in this scene, if one does."""
    is_goon: bool
    is_master: bool
    """It is a master villain, and the rules for those are in play."""
    targets: Targeting | None
    """In place of its side's tactics."""


class JobKind(Enum):
    """What sort of thing there is to work off."""

    OBJECTIVE = "objective"
    HAZARD = "hazard"
    BYSTANDERS = "bystanders"


class Cost(Enum):
    """What missing an objective's deadline does."""

    STORY = "story"
    BYSTANDERS = "bystanders"
    BLAST = "blast"
    ESCAPE = "escape"


@final
@dataclass(frozen=True, kw_only=True)
class JobProfile:
    """An objective, a hazard, or bystanders to bring to safety."""

    name: str
    kind: JobKind
    tn: i64
    ranks: i64
    fits: i64
    """An ability adds to the roll if its `tasks` share a bit with this."""
    deadline: i64 = 0
    """An objective's last round. 0 is none."""
    cost: Cost = Cost.STORY
    stakes: str = ""
    mod: i64 = 0
    """What a hazard attacks with."""
    physical: bool = True
    strikes_foes: bool = False


@final
@dataclass(frozen=True, kw_only=True)
class ConflictRules:
    """The switches that a conflict looks at, and our rulings' figures from `conflict.toml`."""

    name: str
    mod_per_rank: i64
    scale_adds_tn: bool
    flight_tasks: i64
    """The kinds of ability that fit getting away, as bits."""
    chase_tasks: i64
    second_wind: Dice
    weakness_penalty: i64
    hampered_penalty: i64
    spread_penalty: i64
    point_bonus: i64
    stunt_bonus: i64
    improvised_ranks: i64
    ready_bonus: i64
    brief_rounds: i64
    heroes_an_action: i64
    fight_for_master_attack: i64
    fight_for_master_defence: i64
    highest_mastery: i64
    bystander_tn: i64
    blast_mod: i64
    crowd_target: i64
    people_a_point: i64
    points_for_a_whole_crowd: i64
    smallest_mob: i64
    largest_mob_bonus: i64


@final
@dataclass(frozen=True, kw_only=True)
class SupersLineup:
    """All that a supers conflict needs to start."""

    rules: ConflictRules
    tactics: tuple[SideTactics, SideTactics]
    profiles: tuple[SuperProfile, ...]
    """In listed order, the team first."""
    crowd_size: i64
    enraged: i64
    """How many of the crowd are enraged at the start."""
    jobs: tuple[JobProfile, ...]
    head_start: i64
    unplayed: tuple[str, ...]
    """What the scene has that the kernel doesn't play."""
