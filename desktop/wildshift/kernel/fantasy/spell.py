"""Spells, and the specials that work like them, as the kernel plays them."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal, final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import Dice

Save = Literal["death", "wands", "paralysis", "breath", "spells", "body", "speed"]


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
class PutOut:
    """Takes the target out of the fight: dead, asleep, fled and so on."""

    status: Status


@final
@dataclass(frozen=True)
class Stun:
    """A spell's effect of costing its victim some actions."""

    rounds: Dice


@final
@dataclass(frozen=True)
class Confusion:
    """A spell's effect of making its victim act at random."""

    rounds: Dice


Effect = Damage | Healing | PutOut | Stun | Confusion


@final
@dataclass(frozen=True)
class Modifier:
    """A spell's effect of changing a number."""

    stat: Stat
    amount: Dice


@final
@dataclass(frozen=True, kw_only=True)
class Spell:
    """Whom a spell or special reaches, how they resist it, and what it does to them."""

    key: str
    """A spell's id. A special has one that no spell has."""
    listed_as: str
    """The id that stands for it on a wild list: for the user's version of a spell, the original."""
    name: str
    aim: Aim
    count: Dice | None
    """The most that it affects. None is all."""
    hit_dice: Dice | None
    """The Hit Dice that it affects, weakest first, in place of `count`."""
    max_hit_dice: i64
    """0 is no limit."""
    affects: Affects
    save: Save | None
    save_penalty: i64
    turns_undead: bool
    attack_roll: bool
    """It must hit, as a thrown flask must."""
    rounds: Dice | None
    """How long its modifiers and conditions last. None is the whole fight."""
    modifiers: tuple[Modifier, ...]
    """The same spell's never apply twice."""
    effects: tuple[Effect, ...]
    heals: bool
    damages: bool
    disables: bool

    @property
    def is_played(self) -> bool:
        return bool(self.effects) or bool(self.modifiers)

    @property
    def has_one_target(self) -> bool:
        return self.count is not None and self.count.highest == 1
