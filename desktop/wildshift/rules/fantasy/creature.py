"""A creature, as its stat block states it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from wildshift.dice import parse
from wildshift.errors import check_range
from wildshift.rules.document import Document, EntryId, Line, Part, Text
from wildshift.rules.fantasy.character import (
    MOST_XP,
    Alignment,
    ArmourClass,
    AttackBonus,
    HitPoints,
)
from wildshift.rules.fantasy.classes import TOP_LEVEL
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.equipment import Armour, Edge, ascending, check_damage
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.saves import Saves

MOST_ATTACKS = 20
MOST_LIMBS = 40
NEVER_FLEES = 12

Morale = Annotated[int, Meta(ge=2, le=NEVER_FLEES)]
Body = Literal["humanoid", "beast", "formless"]
Nature = Literal["living", "undead", "mindless"]


class Attack(Part, frozen=True, kw_only=True):
    """One line of a creature's attacks, such as 2 claws for 1d4."""

    name: Line = "Attack"
    count: Annotated[int, Meta(ge=1, le=MOST_ATTACKS)] = 1
    damage: Line = "1d6"
    missile: bool = False
    edge: Edge | None = None
    range: Annotated[int, Meta(ge=5, le=5_000)] = 120
    """The farthest that a missile goes, in feet."""
    volleys: Annotated[int, Meta(ge=1, le=99)] | None = None
    """How many rounds of shooting it has missiles for. None means no limit."""

    def __post_init__(self) -> None:
        check_damage(self.damage)


class Sorcery(Part, frozen=True, kw_only=True):
    """A creature's level as a psychic sorcerer, and the disciplines that it knows."""

    level: int = 1
    disciplines: tuple[EntryId, ...] = ()
    signature: tuple[EntryId, ...] = ()
    """Every creature of its kind knows at least one of these disciplines."""

    def __post_init__(self) -> None:
        check_range("Sorcerer level", self.level, 1, TOP_LEVEL)


class Limbs(Part, frozen=True, kw_only=True):
    """Parts with hit points of their own, which make the creature's attacks."""

    name: Line = "tendril"
    count: Annotated[int, Meta(ge=1, le=MOST_LIMBS)] = 4
    count_dice: Line = ""
    hit_dice: Line = "1"
    per_attack: Annotated[int, Meta(ge=1, le=MOST_LIMBS)] = 1
    xp: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    whole: bool = False
    """They share the creature's own hit points, as a hydra's heads do, and go as those are lost."""

    def __post_init__(self) -> None:
        HitDice.read(self.hit_dice)
        if self.count_dice:
            dice = parse(self.count_dice)
            for extreme in (dice.lowest, dice.highest):
                check_range("The number of limbs", extreme, 1, MOST_LIMBS)


class Detail(Part, frozen=True, kw_only=True):
    """A piece of description that is rolled on a table, such as a disguise."""

    name: Line
    table: EntryId
    text: Text = ""


class Stated(Part, frozen=True, kw_only=True):
    """A figure as another game printed it, and the figure that Wildshift plays instead.

    The printed one is shown only while the creature's own field still equals `played`.
    """

    figure: int
    played: int


class Creature(Document, frozen=True, kw_only=True, tag="creature"):
    """A monster, as its stat block states it. `CreatureNumbers` derives the rest."""

    hit_dice: Line = "1"
    hp: HitPoints | None = None
    hp_per_die: Annotated[int, Meta(ge=1, le=20)] | None = None
    ac: ArmourClass = 9
    """The descending armour class."""
    armour: Armour | None = None
    """The armour that it counts as wearing under die shift. With None, that follows from AC."""
    attack: AttackBonus | None = None
    attack_adjust: Annotated[int, Meta(ge=-20, le=20)] = 0
    """Added to the usual attack bonus for its Hit Dice."""
    attacks: Annotated[tuple[Attack, ...], Meta(max_length=MOST_ATTACKS)] = ()
    saves: Saves | None = None
    """Its printed saves. With None, they follow from its Hit Dice."""
    morale: Morale | None = None
    xp: Annotated[int, Meta(ge=0, le=MOST_XP)] | None = None
    specials: Annotated[int, Meta(ge=0, le=20)] = 0
    """How many special abilities count toward its XP."""
    move: Line = ""
    appearing: Line = ""
    """The dice for how many are usually met."""
    treasure: Line = ""
    """Its treasure types, such as "C", or "P (B)" where the second is its lair's."""
    alignment: Alignment = "Neutral"
    body: Body = "humanoid"
    """A humanoid holds a weapon, a beast has only legs and a head, and the rest have neither."""
    nature: Nature = "living"
    large: bool = False
    bodiless: bool = False
    """Webs and grapples can't hold it."""
    surprises: Annotated[int, Meta(ge=0, le=6)] = 2
    """Its chance in 6 of surprising, where that is rolled."""
    surprised: Annotated[int, Meta(ge=0, le=6)] = 2
    """Its chance in 6 of being surprised."""
    lurks: bool = False
    """When it surprises, its prey is already in reach."""
    traits: tuple[Special, ...] = ()
    spells: Annotated[tuple[EntryId, ...], Meta(max_length=60)] = ()
    """Each is cast once a fight, at a level equal to its Hit Dice."""
    sorcery: Sorcery | None = None
    limbs: Limbs | None = None
    details: tuple[Detail, ...] = ()
    printed: dict[Line, Line] = field(default_factory=dict)
    """Imported fields that Wildshift has no place for, by label, as they were printed."""
    stated_ac: Stated | None = None
    """Its ascending AC, where its game's two scales don't add up to 19."""
    stated_morale: Stated | None = None
    original: Text = ""
    """The text that it was imported from."""

    def __post_init__(self) -> None:
        super().__post_init__()
        HitDice.read(self.hit_dice)
        if self.appearing:
            parse(self.appearing)

    @property
    def ac_ascending(self) -> int:
        stated = self.stated_ac
        return stated.figure if stated and stated.played == self.ac else ascending(self.ac)

    @property
    def morale_as_stated(self) -> int | None:
        stated = self.stated_morale
        return stated.figure if stated and stated.played == self.morale else self.morale
