"""Spells, and the specials that work like them, as the kernel plays them."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, Literal, final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import Dice

Save = Literal["death", "wands", "paralysis", "breath", "spells", "body", "speed"]
ANY_RANGE: Final = 1_000_000


class Aim(Enum):
    """Whom a spell is cast on."""

    FOES = "foes"
    ALLIES = "allies"
    SELF = "self"


class Affects(Enum):
    """The kinds of creature that a spell works on."""

    ANY = "any"
    LIVING = "living"
    PERSON = "person"
    UNDEAD = "undead"


class Stat(Enum):
    """A number that a spell can change."""

    ATTACK = "attack"
    DAMAGE = "damage"
    ARMOUR = "armour"
    MISSILE_ARMOUR = "missile-armour"
    SET_AC = "ac"
    SAVES = "saves"
    ATTACKS = "attacks"
    IMAGES = "images"
    MULTIPLIER = "multiplier"
    HIT_POINTS = "hit-points"
    MORALE = "morale"


class Takes(Enum):
    """How much of some damage gets through a resistance."""

    NONE = "none"
    HALF = "half"
    QUARTER_LESS = "quarter-less"
    ONE_LESS = "one-less"
    ONE_MORE = "one-more"
    HALF_MORE = "half-more"
    DOUBLE = "double"


@final
@dataclass(frozen=True)
class Resistance:
    """Taking less, or more, from one kind of harm."""

    to: i64
    """A bit of `Strike.harms`."""
    takes: Takes
    unless: i64
    """A bit of `Strike.harms` that gets past it, or 0."""


@final
@dataclass(frozen=True)
class Damage:
    """A spell's effect of taking hit points."""

    dice_by_level: dict[int, Dice]
    """For the level of each combatant who might use it. Empty means the user's own hit points."""
    harms: i64
    """Its element, as a bit of `Strike.harms`."""
    rounds: i64
    """It is rolled again in each of this many rounds."""


@final
@dataclass(frozen=True)
class Healing:
    """A spell's effect of giving hit points back."""

    dice: Dice


@final
@dataclass(frozen=True)
class Disable:
    """A spell's effect of putting its victim in a condition."""

    condition: str
    status: Status | None
    """Set for the conditions that take it out of the fight: dead, asleep, fled and so on."""
    rounds: Dice
    """How long it is stunned or confused."""


@final
@dataclass(frozen=True)
class Drain:
    """A spell's effect of taking levels or Strength."""

    levels: i64
    strength: i64


@final
@dataclass(frozen=True)
class Dispel:
    """A spell's effect of ending what ails an ally, or helps a foe."""

    ends: tuple[str, ...]
    """The only conditions that it ends, if there are any."""


@final
@dataclass(frozen=True)
class Servant:
    """A kind of creature that can be summoned. `HouseRules.servants` has its profile."""

    name: str
    hit_dice: str
    ac: int
    damage: str
    needs_magic: bool
    is_a_piece: bool = False
    """It was cut from its master, and fights on without it."""
    proof_against: tuple[tuple[str, str], ...] = ()
    """The harms that can't hurt it, each with the one that gets past, if any."""


@final
@dataclass(frozen=True)
class Summon:
    """A spell's effect of bringing more creatures into the fight."""

    servant: Servant
    count: Dice
    delay: Dice
    replaces: bool


@final
@dataclass(frozen=True)
class Rise:
    """The effect of getting up again after death."""

    rounds: Dice


Effect = Damage | Healing | Disable | Drain | Dispel | Summon | Rise


@final
@dataclass(frozen=True)
class Modifier:
    """A spell's effect of changing a number."""

    stat: Stat
    amount: Dice


@final
@dataclass(frozen=True, kw_only=True)
class Trigger:
    """What it takes to set off a special. The rules' `Special` explains each field."""

    chance: i64 = 100
    needs_company: i64 = 1
    opens: bool = False
    free: bool = False
    once: bool = False
    once_each: bool = False
    is_gaze: bool = False
    is_reaction: bool = False
    needs_hits: i64 = 1
    needs_roll: i64 = 0
    needs_margin: i64 = 0
    struck_by: i64 = 0
    not_struck_by: i64 = 0


@final
@dataclass(frozen=True, kw_only=True)
class Spell:
    """Whom a spell or special reaches, how they resist it, and what it does to them."""

    key: str
    """A spell's id. A special has one that no spell has."""
    listed_as: str
    """The id that stands for it on a wild list: for the user's version of a spell, the original."""
    name: str
    words: str
    """Its name, for a ward to look through."""
    is_special: bool
    improvised: bool
    """Stock tactics use it only when it comes up wild."""
    trigger: Trigger
    aim: Aim
    count: Dice | None
    """The most that it affects. None is all."""
    hit_dice: Dice | None
    """The Hit Dice that it affects, weakest first, in place of `count`."""
    max_hit_dice: i64
    """0 is no limit."""
    affects: Affects
    only: tuple[str, ...]
    """If there are any, a target needs one of these in its `Profile.words`."""
    never: tuple[str, ...]
    range: i64
    """0 is melee only."""
    area: bool
    """It catches friends who are in melee with its targets."""
    save: Save | None
    save_penalty: i64
    save_negates: bool
    turns_undead: bool
    attack_roll: bool
    """It must hit, as a thrown flask must."""
    attack_bonus: i64
    rounds: Dice | None
    """How long its conditions, and all that `lasts`, go on. None is the whole fight."""
    modifiers: tuple[Modifier, ...]
    states: i64
    resistances: tuple[Resistance, ...]
    lasts: bool
    """It has modifiers, states or resistances. The same spell's never apply twice."""
    effects: tuple[Effect, ...]
    is_played: bool
    heals: bool
    damages: bool
    disables: bool
    dispels: bool

    @property
    def has_one_target(self) -> bool:
        return self.count is not None and self.count.highest == 1
