"""The magic items that a character rolled above first level has picked up on the way."""

from typing import get_args

from wildshift.dice import Roller, die
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.equipment import Weapon
from wildshift.rules.fantasy.goods import Carried, Goods, item_of
from wildshift.rules.fantasy.items import AsArmour, Item
from wildshift.rules.fantasy.magic_items import roll_magic_items
from wildshift.rules.fantasy.outfit import may_use, receive
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.treasure_tables import MagicCategory

PERCENT_A_LEVEL = 5
HIGHEST_BASIC_LEVEL = 3
MOST_TRIES = 10


def with_earned_magic(character: Character, catalog: Catalog, roller: Roller) -> Character:
    """Each table has a 5% chance a level of giving something that suits the character."""
    if character.level == 1:
        return character
    roller = roller.for_details()
    for category in get_args(MagicCategory):
        if roller.roll(die(100), "Magic item").total <= PERCENT_A_LEVEL * character.level:
            found = _suitable(category, character, catalog, roller)
            character = receive(character, Goods(items=found), catalog)
    return character


def _suitable(
    category: MagicCategory, character: Character, catalog: Catalog, roller: Roller
) -> tuple[Carried, ...]:
    """Nothing, if the table seldom or never has anything for this character."""
    basic = character.level <= HIGHEST_BASIC_LEVEL
    for _ in range(MOST_TRIES):
        found = roll_magic_items(category, catalog, roller, basic=basic)
        if all(_suits(each, character, catalog) for each in found):
            return found
    return ()


def _suits(carried: Carried, character: Character, catalog: Catalog) -> bool:
    character_class = catalog.get_document(character.class_id, CharacterClass)
    item = item_of(carried, catalog)
    if item.cursed or not item.magical or not may_use(item, character_class):
        return False
    if item.as_armour:
        return _suits_its_armour(item.as_armour, character)
    if item.as_weapon:
        return _suits_its_weapons(item, character, character_class, catalog)
    spells = (catalog.get_document(spell_id, Spell) for spell_id in carried.spells)
    return all(character_class.spell_list in spell.levels for spell in spells)


def _suits_its_armour(armour: AsArmour, character: Character) -> bool:
    return character.shield if armour.worn == "shield" else armour.worn == character.armour


def _suits_its_weapons(
    item: Item, character: Character, character_class: CharacterClass, catalog: Catalog
) -> bool:
    """A weapon is one from its class's kits, and ammunition fits a weapon that it has."""
    assert item.as_weapon is not None
    if item.category != "ammunition":
        return any(item.as_weapon.weapon in kit.weapons for kit in character_class.kits)
    shot = catalog.get_document(item.as_weapon.weapon, Weapon).ammunition
    owned = (catalog.get_document(each.weapon, Weapon) for each in character.weapons)
    return any(weapon.ammunition == shot for weapon in owned)
