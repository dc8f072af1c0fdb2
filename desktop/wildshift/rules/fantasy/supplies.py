"""What a character has that gets used up: potions, flasks, charges, scrolls and special arrows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.goods import Carried, charges_of, item_of
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.outfit import may_use
from wildshift.rules.fantasy.spells import Spell


@dataclass(frozen=True)
class Supply:
    """Something that is used up, on however many lines of an inventory it stands."""

    item: str
    spell: str | None = None
    """Each spell on a scroll is a supply of its own."""


def supplies_of(character: Character, catalog: Catalog) -> Counter[Supply]:
    """How many uses it has of each. Those that its class can't use are left out."""
    character_class = catalog.get_document(character.class_id, CharacterClass)
    uses = Counter[Supply]()
    for carried in character.goods.items:
        item = item_of(carried, catalog)
        if not may_use(item, character_class):
            continue
        for spell_id in carried.spells:
            on_its_list = character_class.spell_list in catalog.get_document(spell_id, Spell).levels
            if on_its_list or item.category != "scroll":
                uses[Supply(carried.item, spell_id)] += 1
        if item.spends == "charge":
            uses[Supply(carried.item)] += charges_of(carried, item) or 0
        elif _is_used_up_whole(item):
            uses[Supply(carried.item)] += carried.count
    return uses


def without_supplies(character: Character, used: Iterable[Supply], catalog: Catalog) -> Character:
    """The character after one use of each. One that it no longer has is passed over."""
    items = character.goods.items
    for supply in used:
        for place, carried in enumerate(items):
            left = _after_a_use(carried, supply, catalog)
            if left != (carried,):
                items = items[:place] + left + items[place + 1 :]
                break
    return replace(character, goods=replace(character.goods, items=items))


def supply_name(supply: Supply, catalog: Catalog) -> str:
    name = item_of(Carried(item=supply.item), catalog).name
    return f"{name}: {catalog.get_document(supply.spell, Spell).name}" if supply.spell else name


def _is_used_up_whole(item: Item) -> bool:
    """Ordinary ammunition isn't counted, and a scroll goes a spell at a time."""
    if item.category == "ammunition":
        return item.as_weapon is not None
    return item.spends == "itself" and not item.spell_count


def _after_a_use(carried: Carried, supply: Supply, catalog: Catalog) -> tuple[Carried, ...]:
    """What is left of a line: itself, less of it, or nothing."""
    if carried.item != supply.item:
        return (carried,)
    item = item_of(carried, catalog)
    if supply.spell:
        if supply.spell not in carried.spells:
            return (carried,)
        place = carried.spells.index(supply.spell)
        spells = carried.spells[:place] + carried.spells[place + 1 :]
        return (replace(carried, spells=spells),) if spells or item.category != "scroll" else ()
    charges = charges_of(carried, item)
    if charges is not None:
        return (replace(carried, charges=charges - 1),) if charges else (carried,)
    return (replace(carried, count=carried.count - 1),) if carried.count > 1 else ()
