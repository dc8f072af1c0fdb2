"""A character, as the choices and rolls that made it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from wildshift.errors import check_range
from wildshift.rules.document import Document, EntryId, Line, Part, Text
from wildshift.rules.fantasy.abilities import Abilities, AbilityDice
from wildshift.rules.fantasy.classes import TOP_LEVEL
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.equipment import Armour, Plus
from wildshift.rules.fantasy.goods import Goods
from wildshift.rules.fantasy.saves import SaveNumber

MOST_HIT_POINTS = 9_999
MOST_XP = 999_999_999

HitPoints = Annotated[int, Meta(ge=1, le=MOST_HIT_POINTS)]
ArmourClass = Annotated[int, Meta(ge=-20, le=20)]
AttackBonus = Annotated[int, Meta(ge=-20, le=50)]
Alignment = Literal["Lawful", "Neutral", "Chaotic"]
InjuryGrade = Literal["light", "simple", "crippling", "permanent", "scar"]
InjuryEffect = Literal["nothing", "weakened", "lamed", "winded", "no attacks", "no shield", "down"]


class Wielded(Part, frozen=True, kw_only=True):
    """A weapon that a character carries, with any magical plus or name of its own."""

    weapon: EntryId = "weapon/sword"
    plus: Plus = 0
    name: Line = ""


class Overrides(Part, frozen=True, kw_only=True):
    """Numbers set by hand in place of the derived ones."""

    hp: HitPoints | None = None
    ac: ArmourClass | None = None
    attack: AttackBonus | None = None
    death: SaveNumber | None = None
    wands: SaveNumber | None = None
    paralysis: SaveNumber | None = None
    breath: SaveNumber | None = None
    spells: SaveNumber | None = None


class Injury(Part, frozen=True, kw_only=True):
    """A lasting hurt to one part of the body."""

    name: Line = ""
    """The part that is hurt."""
    grade: InjuryGrade = "simple"
    effect: InjuryEffect = "nothing"


class CurrentState(Part, frozen=True, kw_only=True):
    """A character's current state: damage, injuries and spent spells."""

    memory: dict[int, EntryId | None] = field(default_factory=dict)
    """What each changed spell slot has held since the last rest. None means spent."""
    damage: Annotated[int, Meta(ge=0, le=MOST_HIT_POINTS * 2)] = 0
    """The hit points that it has lost."""
    injuries: Annotated[tuple[Injury, ...], Meta(max_length=100)] = ()
    dead: bool = False


class Character(Document, frozen=True, kw_only=True, tag="character"):
    """A fantasy character's choices and rolls. `CharacterNumbers` derives the rest."""

    class_id: EntryId = field(default="class/fighter", name="class")
    level: int = 1
    xp: Annotated[int, Meta(ge=0, le=MOST_XP)] = 0
    alignment: Alignment = "Neutral"
    abilities: Abilities = Abilities()
    ability_dice: AbilityDice = "3d6"
    hit_dice: tuple[Annotated[int, Meta(ge=1)] | None, ...] = ()
    """The face of each hit die. One not yet rolled counts as average."""
    armour: Armour = "none"
    armour_plus: Plus = 0
    shield: bool = False
    shield_plus: Plus = 0
    helmet: bool = False
    weapons: tuple[Wielded, ...] = ()
    goods: Goods = Goods()
    gear: Text = ""
    """Whatever else it carries, in words."""
    languages: Line = ""
    """Those that it knows besides its class's, with commas between them."""
    spell_book: tuple[EntryId, ...] = ()
    memorised: Annotated[tuple[EntryId, ...], Meta(max_length=120)] = ()
    traits: tuple[Special, ...] = ()
    """Its own special abilities, besides those of its class."""
    morale: Annotated[int, Meta(ge=2, le=12)] | None = None
    """For when it is a foe. With None, it never flees."""
    overrides: Overrides = Overrides()
    present: CurrentState = CurrentState()

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("Level", self.level, 1, TOP_LEVEL)

    @property
    def memory(self) -> tuple[str | None, ...]:
        """What each memorised slot holds now."""
        return tuple(self.present.memory.get(*slot) for slot in enumerate(self.memorised))
