"""Spells and psychic disciplines, and the lists that they belong to."""

from typing import Annotated, Literal

from msgspec import Meta, field

from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, Line
from wildshift.rules.fantasy.effects import Mechanics

SpellList = Literal["magic-user", "cleric", "psychic"]
TOP_SPELL_LEVEL = 6


class Spell(Document, frozen=True, kw_only=True, tag="spell"):
    """A spell or psychic discipline. Its `notes` describe it, and fights play its `mechanics`."""

    levels: dict[SpellList, Annotated[int, Meta(ge=1, le=TOP_SPELL_LEVEL)]] = field(
        default_factory=dict
    )
    range: Line = ""
    duration: Line = ""
    reconstructed: bool = False
    reversed: bool = False
    """It is another spell's reverse. It can be chosen, but is never rolled at random."""
    mechanics: Mechanics = Mechanics()
    """With no effects, a forecast lists it as not simulated, unless it has no use in a fight."""
    improvised: bool = False
    """Its mechanics make the best of a wild spell. Stock tactics never choose to cast it."""
    no_use_in_a_fight: bool = False

    def level_on(self, spell_list: str) -> int:
        """Its level on that list or, if a GM allowed it from another, its lowest level on any."""
        levels = {str(name): level for name, level in self.levels.items()}
        return levels.get(spell_list, min(levels.values(), default=1))


def spells_by_level(
    spell_list: str, catalog: Catalog, *, choices: bool = False
) -> dict[int, list[str]]:
    """The ids of a list's spells at each level, in alphabetical order.

    Reversed spells and the user's copies of built-in ones are left out unless `choices` is set, so
    that they don't change the odds of a random spell.
    """
    listed = sorted(
        (spell.level_on(spell_list), spell.name.casefold(), spell_id)
        for spell_id, spell in catalog.every(Spell).items()
        if spell_list in spell.levels
        and (choices or not (spell.reversed or catalog.original_of(spell)))
    )
    levels: dict[int, list[str]] = {}
    for level, _, spell_id in listed:
        levels.setdefault(level, []).append(spell_id)
    return levels
