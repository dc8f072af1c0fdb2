"""Rolling magic items, with their charges and spells.

With `basic`, they come from the shorter tables that suit characters of levels 1 to 3.
"""

from collections.abc import Sequence
from typing import TypeVar

from wildshift.dice import Roller, die, parse
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.goods import Carried
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.spells import spells_by_level
from wildshift.rules.treasure_tables import ItemRow, MagicCategory, MagicFind, Row

R = TypeVar("R", bound=Row)

CATEGORY_NAMES: dict[MagicCategory, str] = {
    "sword": "Sword",
    "weapon": "Other weapon",
    "armour": "Armour or shield",
    "potion": "Potion",
    "scroll": "Scroll or map",
    "ring": "Ring",
    "wand": "Rod, staff or wand",
    "misc": "Wondrous item",
}


def roll_magic_items(
    category: MagicCategory, catalog: Catalog, roller: Roller, *, basic: bool = False
) -> tuple[Carried, ...]:
    """One roll on a category's table. It gives two items where armour comes with a shield."""
    rows = catalog.treasure_tables.magic.items[category]
    row = _roll_row(rows, roller, f"Magic: {CATEGORY_NAMES[category].lower()}", basic)
    return tuple(_found(key, row, catalog, roller.for_details(), basic) for key in row.items)


def roll_magic_find(
    find: MagicFind, catalog: Catalog, roller: Roller, *, basic: bool = False
) -> tuple[Carried, ...]:
    rows = [row for row in catalog.treasure_tables.magic.categories if find.allows(row.category)]
    # Nobody owns a die that fits only part of the table.
    category_roller = roller.for_details() if find.of or find.never else roller
    items: tuple[Carried, ...] = ()
    for _ in range(roller.roll(parse(find.count), "Number of magic items").total):
        category = _roll_row(rows, category_roller, "Kind of magic item", basic).category
        items += roll_magic_items(category, catalog, roller, basic=basic)
    return items


def _found(item_id: str, row: ItemRow, catalog: Catalog, roller: Roller, basic: bool) -> Carried:
    if "{suit}" in item_id:
        suits = catalog.treasure_tables.magic.suits
        item_id = item_id.format(suit=_roll_row(suits, roller, "Kind of armour", basic).suit)
    item = catalog.get_document(item_id, Item)
    charges = row.charges or item.charges
    return Carried(
        item=item_id,
        count=roller.roll(parse(row.count), f"{item.name}: how many").total,
        charges=roller.roll(parse(charges), f"{item.name}: charges").total if charges else None,
        spells=_roll_spells(row, catalog, roller, basic) if row.spells else (),
    )


def _roll_spells(row: ItemRow, catalog: Catalog, roller: Roller, basic: bool) -> tuple[str, ...]:
    """They are all from one list, and the lowest level comes first."""
    divine = roller.roll(die(100), "Whether the spells are divine").total <= row.divine
    listed = spells_by_level("cleric" if divine else "magic-user", catalog)
    levels = []
    for _ in range(roller.roll(parse(row.spells), "Number of spells").total):
        level = _roll_row(catalog.treasure_tables.magic.spell_levels, roller, "Spell level", basic)
        levels.append(level.divine if divine else level.arcane)
    return tuple(roller.pick(listed[level], "Spell") for level in sorted(levels))


def _roll_row(rows: Sequence[R], roller: Roller, why: str, basic: bool) -> R:
    by_face = [row for row in rows for _ in range(row.basic if basic else row.expert)]
    return roller.pick(by_face, why)
