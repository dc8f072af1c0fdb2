"""What a character wears and wields, and taking on new goods."""

from msgspec.structs import replace

from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.arms import BARE_HANDS
from wildshift.rules.fantasy.character import Character, Wielded
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.equipment import Weapon, armour_class_of
from wildshift.rules.fantasy.goods import Carried, Goods, combined, item_of
from wildshift.rules.fantasy.goods_text import read_goods
from wildshift.rules.fantasy.items import AsArmour, AsWeapon, Item
from wildshift.rules.figures import with_plus


def items_in_use(character: Character, catalog: Catalog) -> list[Item]:
    return [item_of(each, catalog) for each in character.goods.items if each.in_use]


def as_equipped(character: Character, catalog: Catalog) -> Character:
    """The character with the armour and Strength that its items give, in place of its own."""
    for item in items_in_use(character, catalog):
        if item.as_armour:
            character = _wearing(character, item.as_armour)
        if item.strength:
            abilities = replace(character.abilities, strength=item.strength)
            character = replace(character, abilities=abilities)
    return character


def may_use(item: Item, character_class: CharacterClass) -> bool:
    if item.used_by == "any caster":
        return bool(character_class.spell_list)
    return item.used_by in ("anyone", character_class.spell_list)


def receive(character: Character, goods: Goods, catalog: Catalog) -> Character:
    """Add goods. Whatever is an improvement is put on or taken in hand, unless it is cursed."""
    character = _with_goods(character, replace(goods, items=()), catalog)
    for carried in goods.items:
        item = item_of(carried, catalog)
        if filled := _filling_a_gap(character, carried, item, catalog):
            character = filled
            if carried.count == 1:
                continue
            carried = replace(carried, count=carried.count - 1)
        improves = _is_an_improvement(character, item, catalog)
        character = _with_goods(character, Goods(items=(replace(carried, in_use=False),)), catalog)
        if improves:
            lines = [(each.item, each.plus) for each in character.goods.items]
            place = lines.index((carried.item, carried.plus))
            character = with_in_use(character, place, catalog, in_use=True)
    return character


def with_in_use(character: Character, place: int, catalog: Catalog, *, in_use: bool) -> Character:
    """Put a line of the inventory on, or away. What it takes the place of is put away."""
    items = list(character.goods.items)
    wanted = _place_on_body(item_of(items[place], catalog), catalog)
    for index, other in enumerate(items):
        if in_use and wanted and wanted == _place_on_body(item_of(other, catalog), catalog):
            items[index] = replace(other, in_use=False)
    items[place] = replace(items[place], in_use=in_use)
    return replace(character, goods=replace(character.goods, items=tuple(items)))


def with_gear_as_items(character: Character, catalog: Catalog) -> Character:
    """Turn the gear text that names goods into those goods. The rest stays as text."""
    reading = read_goods(character.gear, catalog)
    return replace(receive(character, reading.goods, catalog), gear=reading.rest)


def belongings(character: Character, catalog: Catalog) -> Goods:
    """Its pack and purse, with its armour and weapons as items too. None of it is in use."""
    worn = [with_plus(character.armour, character.armour_plus)]
    if character.shield:
        worn.append(with_plus("shield", character.shield_plus))
    if character.helmet:
        worn.append("helmet")
    armour = read_goods(", ".join(worn), catalog).goods.items
    weapons = [Carried(item=each.weapon, plus=each.plus) for each in character.weapons]
    packed = [replace(each, in_use=False) for each in character.goods.items]
    items = tuple(each for each in (*armour, *weapons, *packed) if each.item != BARE_HANDS)
    return combined(replace(character.goods, items=()), Goods(items=items), catalog)


def _with_goods(character: Character, goods: Goods, catalog: Catalog) -> Character:
    return replace(character, goods=combined(character.goods, goods, catalog))


def _wearing(character: Character, armour: AsArmour) -> Character:
    match armour.worn:
        case "shield":
            return replace(character, shield=True, shield_plus=armour.plus)
        case "helmet":
            return replace(character, helmet=True)
        case body:
            return replace(character, armour=body, armour_plus=armour.plus)


def _place_on_body(item: Item, catalog: Catalog) -> str:
    """Two items with the same place can't be in use together. Most items have none."""
    if item.as_armour:
        return item.as_armour.worn if item.as_armour.worn in ("shield", "helmet") else "body"
    if item.as_weapon and item.category != "ammunition":
        return "missile" if catalog.get_document(item.as_weapon.weapon, Weapon).missile else "melee"
    return ""


def _filling_a_gap(
    character: Character, carried: Carried, item: Item, catalog: Catalog
) -> Character | None:
    """The character with a plain weapon or plain armour as its own, if it had none of the kind."""
    if item.as_weapon and item.as_weapon.weapon == carried.item and not item.magical:
        wielded = Wielded(weapon=carried.item)
        if wielded not in character.weapons:
            return replace(character, weapons=(*character.weapons, wielded))
    if item.as_armour and not (item.magical or item.powers or item.as_armour.plus):
        has_one = {"shield": character.shield, "helmet": character.helmet}
        had_none = not has_one.get(item.as_armour.worn, character.armour != "none")
        if had_none and _is_an_improvement(character, item, catalog):
            return _wearing(character, item.as_armour)
    return None


def _is_an_improvement(character: Character, item: Item, catalog: Catalog) -> bool:
    character_class = catalog.get_document(character.class_id, CharacterClass)
    if item.cursed or not item.can_be_worn or not may_use(item, character_class):
        return False
    if item.as_armour:
        return _protects_better(item.as_armour, as_equipped(character, catalog), character_class)
    if item.as_weapon:
        return _has_a_greater_plus(item.as_weapon, character, catalog)
    return True


def _protects_better(armour: AsArmour, wearer: Character, allowed: CharacterClass) -> bool:
    match armour.worn:
        case "shield":
            return allowed.shield and (not wearer.shield or armour.plus > wearer.shield_plus)
        case "helmet":
            return not wearer.helmet
        case body:
            now = armour_class_of(wearer.armour) - wearer.armour_plus
            return body in allowed.armours and armour_class_of(body) - armour.plus < now


def _has_a_greater_plus(new: AsWeapon, character: Character, catalog: Catalog) -> bool:
    """Than any weapon in use for the same job, melee or missile."""

    def is_missile(weapon_id: str) -> bool:
        return catalog.get_document(weapon_id, Weapon).missile

    in_hand = [item.as_weapon for item in items_in_use(character, catalog) if item.as_weapon]
    held: list[AsWeapon | Wielded] = [*in_hand, *character.weapons]
    pluses = [each.plus for each in held if is_missile(each.weapon) == is_missile(new.weapon)]
    return new.plus > max(pluses, default=0)
