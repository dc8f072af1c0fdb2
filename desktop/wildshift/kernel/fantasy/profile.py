"""What never changes about a combatant. Characters and creatures come down to the same figures."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.spell import Resistance, Save, Spell
from wildshift.kernel.lineup import Line

NEVER_FLEES: Final = 12
ARMOUR_NUMBERS: Final = {"none": 0, "leather": 1, "chain": 2, "plate": 3}
SEARING: Final = 1
"""The bit of `Strike.harms` that fire and acid have. Their damage is never regenerated."""


@final
@dataclass(frozen=True)
class Grip:
    """A way of holding a foe."""

    instead_of_damage: bool
    constriction: Dice | None
    tearing: Dice | None
    """Damage for pulling free."""
    escape: bool
    latches: bool
    swallows: bool
    special: Spell
    """It says what sets the grip off, and whom it can hold."""


@final
@dataclass(frozen=True)
class Reasons:
    """Where a strike's figures come from, for the log."""

    bonus: str
    extra: str
    shifts: str


@final
@dataclass(frozen=True, kw_only=True)
class Strike:
    """One attack with a weapon, a claw or the like."""

    name: str
    number: i64
    """Which of several like attacks it is, counted from 1."""
    missile: bool
    range: i64
    volleys: i64
    """How many rounds of shooting it has missiles for. 0 is no limit."""
    bonus: i64
    """Added to the attack roll."""
    dice: Dice
    extra: i64
    """Added to the damage roll, whichever dice are rolled."""
    is_a_touch: bool
    """It does no damage, and only carries its riders."""
    multiplier: i64
    shifts: i64
    """Steps up the ladder from a d6, before the target's armour."""
    size: i64
    """0 is small and 2 is large."""
    edged: bool
    harms: i64
    """One bit for each thing that a resistance might answer to, such as blunt or mundane."""
    scores_feats: bool
    force: tuple[int, ...]
    """The totals of `dice` that score a Force feat."""
    finesse: tuple[int, ...]
    riders: tuple[Spell, ...]
    """Specials that come with a hit."""
    grip: Grip | None
    limbs_needed: i64
    reasons: Reasons
    slow: bool
    reloads: bool
    ammunition: i64
    """The place among its owner's supplies of what each shot spends, or −1."""
    bane_words: tuple[str, ...]
    bane: "Strike | None"
    """What it becomes against a foe with one of `bane_words` in its `Profile.words`."""


Routine = tuple[Strike, ...]
"""The attacks made with one action."""


@final
@dataclass(frozen=True, kw_only=True)
class Slot:
    """A place in a caster's memory, or one use of a special action."""

    spell: Spell
    level: i64
    spent: bool = False
    """It is empty when the fight starts."""
    special: bool = False
    at_will: bool = False
    rolls_to_cast: bool = False
    wild_up_to: i64 = 0
    critical_from: i64 = 21


@final
@dataclass(frozen=True, kw_only=True)
class Supply:
    """Something that gets used up: potions, flasks, charges, a scroll's spell or special arrows."""

    name: str
    uses: i64
    powers: tuple[Spell, ...]
    """Each spends one use. Ammunition and wards have none."""
    level: i64
    """The caster level at which it works."""
    last_resort: bool
    """Stock tactics keep it for foes that their weapons can't hurt."""


@final
@dataclass(frozen=True)
class Knack:
    """A bonus to attack or armour against certain foes."""

    against: tuple[str, ...]
    attack: i64
    armour: i64


@final
@dataclass(frozen=True)
class Ward:
    """Something that keeps spells off its owner."""

    name: str
    against: tuple[str, ...]
    """If there are any, a spell needs one of these in its `Spell.words`."""
    reflects: bool
    chance: i64
    """The percent chance that it works."""
    stops_areas: bool
    supply: i64
    """The place among its owner's supplies of what each use spends, or −1."""


@final
@dataclass(frozen=True)
class Limbs:
    """Limbs with hit points of their own."""

    count: i64
    per_attack: i64
    hit_points: Dice
    whole: bool
    """They have none of their own. One is lost with each equal share of the creature's."""


class BodyPart(Enum):
    """A part of the body, in the order of the d6 that finds it."""

    HEAD = "head"
    TORSO = "torso"
    WEAPON_ARM = "weapon arm"
    OFF_ARM = "off arm"
    LEFT_LEG = "left leg"
    RIGHT_LEG = "right leg"


class Wound(Enum):
    """How badly a part of the body is hurt."""

    INJURED = "injured"
    CRIPPLED = "crippled"


class Handicap(Enum):
    """What a hurt part of the body does to its owner."""

    NOTHING = "nothing"
    WEAKENED = "weakened"
    LAMED = "lamed"
    WINDED = "winded"
    NO_ATTACKS = "no attacks"
    NO_SHIELD = "no shield"
    DOWN = "down"


@final
@dataclass(frozen=True)
class OldInjury:
    """An injury from before the fight."""

    handicap: Handicap
    lasting: bool
    """A night's rest doesn't end it."""
    part: BodyPart | None
    wound: Wound


@final
@dataclass(frozen=True, kw_only=True)
class Profile:
    """The figures that a line of like combatants share in a fantasy fight."""

    line: Line
    is_character: bool
    """It has a class and level. Only characters bleed, or roll on the injury tables."""
    rank_and_file: bool = False
    retainer: bool = False
    level: i64
    hit_dice: i64
    """Whole dice, and at least 1."""

    armour: str
    armour_class: i64
    """Ascending."""
    armour_shifts: i64
    saves: dict[Save, int]
    morale: i64 = NEVER_FLEES
    strength: i64
    dexterity: i64 = 10
    initiative: i64 = 0
    by_levels_lost: tuple[tuple[int, int], ...]
    """What is added to its attacks and its saves, for each number of levels drained from it."""
    speed: i64
    """How far it moves in a round."""
    flies: bool = False
    surprises: i64 = 2
    surprised: i64 = 2
    lurks: bool = False
    light_injury: i64
    """The most below 0 hit points that is a light injury."""
    serious_injury: i64

    melee: Routine
    missiles: Routine
    weapons: Routine = ()
    """Every weapon that a character carries, for its player to choose among."""
    ambush: Strike | None = None
    charge: Routine = ()
    prefers_missiles: bool
    latches: bool = False
    """One of its grips keeps it from attacking."""
    follow_through: i64 = 0
    slots: tuple[Slot, ...]
    supplies: tuple[Supply, ...] = ()
    throwing: i64
    """Its attack bonus with a flask, or anything else that needs an attack roll."""
    innate: tuple[Spell, ...] = ()
    """Specials whose modifiers are always in effect."""
    at_the_start: tuple[Spell, ...] = ()
    """Specials that it may come under as a fight starts."""
    auras: tuple[Spell, ...] = ()
    gazes: bool = False
    """One of its auras is a gaze."""
    reactions: tuple[Spell, ...] = ()
    """What being struck sets off."""
    on_death: tuple[Spell, ...] = ()
    knacks: tuple[Knack, ...] = ()
    wards: tuple[Ward, ...] = ()
    immune_to: tuple[str, ...] = ()
    """The conditions that it can't be put in."""
    resistances: tuple[Resistance, ...] = ()
    immunities: i64 = 0
    """The bits of `Strike.harms` that it takes no damage from, as a rule."""
    harms_dealt: i64 = 0
    """Every kind of harm that its attacks, spells and specials can do."""
    regeneration: i64 = 0
    limbs: Limbs | None = None

    words: str = ""
    """What it is called and what it is, for a bane or a spell's limits to look through."""
    large: bool = False
    bodiless: bool = False
    living: bool = True
    person: bool = True
    undead: bool = False
    turning_column: i64 = 0
    jointed: bool = True
    """It has legs to trip and a head to hit."""
    armed: bool
    weapon_size: i64
    shield_points: i64 = 0
    """The armour that goes if its shield does. Under die shift, a plain shield is usually 0."""
    helmet: bool = False
    metal_armour: bool = False
    breakable_armour: i64 = 0

    old_damage: i64 = 0
    """The hit points that it is down by when the fight starts."""
    old_injuries: tuple[OldInjury, ...] = ()
    dead: bool = False
