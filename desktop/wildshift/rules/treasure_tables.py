"""The shape of the built-in tables of treasure and magic items. A `Catalog` provides them."""

from typing import Literal

from msgspec import field

from wildshift.errors import WildshiftError, check_range, quoted
from wildshift.rules.document import Part

DEEPEST_LEVEL = 99

MagicCategory = Literal["sword", "weapon", "armour", "potion", "scroll", "ring", "wand", "misc"]


class MagicFind(Part, frozen=True, kw_only=True):
    """Some magic items in a treasure type, such as "3, but no weapons"."""

    count: str
    of: tuple[MagicCategory, ...] = ()
    """If empty, they are of any category."""
    never: tuple[MagicCategory, ...] = ()

    def allows(self, category: MagicCategory) -> bool:
        return category in self.of if self.of else category not in self.never


class Find(Part, frozen=True, kw_only=True):
    """One line of a treasure type. Its amounts are dice."""

    chance: int = 100
    coins: dict[str, str] = field(default_factory=dict)
    gems: str = ""
    jewellery: str = ""
    magic: tuple[MagicFind, ...] = ()


class TreasureType(Part, frozen=True, kw_only=True):
    """What a hoard may hold."""

    held_by: Literal["lair", "individual", "group", "nobody"] = "lair"
    levels: tuple[int, int] | None = None
    """For unguarded treasure, the first and last dungeon level that it is found on."""
    finds: tuple[Find, ...]


class GemGrade(Part, frozen=True, kw_only=True):
    """The gems of one worth."""

    faces: int
    gp: int
    names: tuple[str, ...]


class JewelleryGrade(Part, frozen=True, kw_only=True):
    """What jewellery is made of, up to some worth."""

    up_to: int
    names: tuple[str, ...]


class Row(Part, frozen=True, kw_only=True):
    """A row of a magic table, and how many faces of the Basic and the Expert die give it."""

    basic: int = 0
    expert: int = 0


class CategoryRow(Row, frozen=True, kw_only=True):
    """Which table a magic item is rolled on."""

    category: MagicCategory


class SuitRow(Row, frozen=True, kw_only=True):
    """Which sort of armour is enchanted."""

    suit: str


class SpellLevelRow(Row, frozen=True, kw_only=True):
    """The level of a spell on a scroll."""

    arcane: int
    divine: int


class ItemRow(Row, frozen=True, kw_only=True):
    """A magic item, or armour with its shield."""

    items: tuple[str, ...]
    count: str = "1"
    charges: str = ""
    """If empty, the item's own dice."""
    spells: str = ""
    divine: int = 0
    """The chance in 100 that its spells are a cleric's."""


class MagicTables(Part, frozen=True, kw_only=True):
    """The tables for rolling magic items."""

    categories: tuple[CategoryRow, ...]
    suits: tuple[SuitRow, ...]
    spell_levels: tuple[SpellLevelRow, ...]
    items: dict[MagicCategory, tuple[ItemRow, ...]]


class TreasureTables(Part, frozen=True, kw_only=True):
    """Everything that a hoard is rolled on."""

    types: dict[str, TreasureType]
    gems: tuple[GemGrade, ...]
    jewellery_gp: str
    jewellery_forms: tuple[str, ...]
    jewellery_grades: tuple[JewelleryGrade, ...]
    magic: MagicTables

    def type_named(self, key: str) -> TreasureType:
        """Such as "A", in either case, or "unguarded-1"."""
        found = self.types.get(key.upper()) or self.types.get(key)
        if found is None:
            raise WildshiftError(f"There is no treasure type {quoted(key)}. They run from A to V.")
        return found

    def unguarded_type(self, level: int) -> str:
        """The key of the type for a dungeon level. The deepest one serves for all below it."""
        check_range("The dungeon level", level, 1, DEEPEST_LEVEL)
        starts = {each.levels[0]: key for key, each in self.types.items() if each.levels}
        return starts[max(start for start in starts if start <= level)]
