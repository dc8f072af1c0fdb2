"""Character classes, and what each level of one gives."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from wildshift.errors import check_range
from wildshift.rules.document import Document, EntryId, Line, Part
from wildshift.rules.fantasy.abilities import Ability, Score
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.equipment import ARMOURS, Armour
from wildshift.rules.fantasy.saves import Saves

TOP_LEVEL = 36
MOST_LEVEL_XP = 20_000_000


class ClassLevel(Part, frozen=True, kw_only=True):
    """One row of a class's level table."""

    xp: Annotated[int, Meta(ge=0, le=MOST_LEVEL_XP)]
    dice: Annotated[int, Meta(ge=1, le=TOP_LEVEL)]
    flat: Annotated[int, Meta(ge=0, le=100)] = 0
    attack: Annotated[int, Meta(ge=-10, le=40)]
    saves: Saves
    slots: tuple[Annotated[int, Meta(ge=0, le=20)], ...] = ()
    skills: tuple[Line, ...] = ()
    """One figure for each of the class's `skills`."""


class Kit(Part, frozen=True, kw_only=True):
    """Starting equipment."""

    armour: Armour = "none"
    shield: bool = False
    helmet: bool = False
    weapons: tuple[EntryId, ...] = ()


class PrimeBonus(Part, frozen=True, kw_only=True):
    """The extra XP for having at least these scores in a class's two prime requisites."""

    percent: Annotated[int, Meta(ge=-100, le=100)] = 5
    first: Score = 13
    second: Score = 13


class CharacterClass(Document, frozen=True, kw_only=True, tag="class"):
    """A class, such as Fighter: its level table, equipment and abilities."""

    hit_die: Annotated[int, Meta(ge=2, le=20)]
    prime: Ability
    second_prime: Ability | None = None
    prime_bonuses: Annotated[tuple[PrimeBonus, ...], Meta(max_length=20)] = ()
    """With a second prime requisite, the best of these that is met replaces the usual bonus."""
    levels: Annotated[tuple[ClassLevel, ...], Meta(min_length=1, max_length=TOP_LEVEL)]
    levels_per_shift: Annotated[int, Meta(ge=1, le=TOP_LEVEL)]
    feats: bool = False
    spell_list: str = ""
    spell_book: bool = False
    wild: bool = False
    armours: tuple[Armour, ...] = ARMOURS
    shield: bool = True
    kits: Annotated[tuple[Kit, ...], Meta(min_length=1)]
    gear: Line = ""
    languages: Line = "Common"
    listens: Annotated[int, Meta(ge=0, le=6)] = 1
    """Its chance in 6 of hearing through a door. 0 is for a class with a skill for that."""
    name_table: EntryId = "table/names"
    skills_title: Line = ""
    skills: tuple[Line, ...] = ()
    traits: tuple[Special, ...] = ()

    def at(self, level: int) -> ClassLevel:
        """The row for a level. Past the table's end, only XP and flat hit points keep growing."""
        check_range("Level", level, 1, TOP_LEVEL)
        beyond = level - len(self.levels)
        if beyond <= 0:
            return self.levels[level - 1]
        before, last = self.levels[-2:][0], self.levels[-1]
        return replace(
            last,
            xp=last.xp + beyond * max(0, last.xp - before.xp),
            flat=last.flat + beyond * max(0, last.flat - before.flat),
        )
