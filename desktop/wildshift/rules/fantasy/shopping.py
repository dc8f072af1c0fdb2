"""Buying a new character's kit with its starting gold."""

from msgspec.structs import replace

from wildshift.dice import Roller, parse
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.character import Character, Wielded
from wildshift.rules.fantasy.classes import CharacterClass, Kit
from wildshift.rules.fantasy.equipment import Weapon
from wildshift.rules.fantasy.goods import Coins, Goods, combined, item_of
from wildshift.rules.fantasy.goods_text import read_goods
from wildshift.rules.fantasy.outfit import receive
from wildshift.rules.tables import roll_different, roll_on

STARTING_GOLD = parse("3d6")
"""In tens of gold pieces. A character above first level has twice as much."""
ESSENTIALS = "backpack, 7 rations, waterskin, tinderbox, 6 torches"


def go_shopping(character: Character, catalog: Catalog, roller: Roller) -> Character:
    """Replace all that it owns. If it can't afford any kit, it gets the cheapest with no change."""
    character_class = catalog.get_document(character.class_id, CharacterClass)
    gold = 10 * min(character.level, 2) * roller.roll(STARTING_GOLD, "Starting gold, in tens").total
    basics = read_goods(f"{ESSENTIALS}, {character_class.gear}", catalog)
    gold -= cost_of(basics.goods, catalog)
    costs = {kit: _cost_of_kit(kit, catalog) for kit in character_class.kits}
    affordable = [kit for kit in costs if costs[kit] <= gold] or [min(costs, key=costs.__getitem__)]
    kit = roller.pick(affordable, "Starting kit")
    gold = max(0, gold - costs[kit])
    goods = combined(basics.goods, _ammunition(kit, catalog), catalog)
    for wanted in roll_on("table/extra-gear", catalog, roller).split(","):
        extra = read_goods(wanted, catalog).goods
        if cost_of(extra, catalog) <= gold:
            goods, gold = combined(goods, extra, catalog), gold - cost_of(extra, catalog)
    oddments = read_goods(", ".join(roll_different("table/oddments", 2, catalog, roller)), catalog)
    goods = combined(replace(goods, coins=Coins(gp=gold)), oddments.goods, catalog)
    equipped = replace(
        character,
        armour=kit.armour,
        armour_plus=0,
        shield=kit.shield,
        shield_plus=0,
        helmet=kit.helmet,
        weapons=tuple(Wielded(weapon=weapon) for weapon in kit.weapons),
        goods=Goods(),
        gear=", ".join(filter(None, (basics.rest, oddments.rest))),
    )
    return receive(equipped, goods, catalog)


def cost_of(goods: Goods, catalog: Catalog) -> int:
    """What its items cost, in whole lots."""
    items = ((item_of(each, catalog), each.count) for each in goods.items)
    return sum(item.cost * -(-count // item.lot) for item, count in items)


def _cost_of_kit(kit: Kit, catalog: Catalog) -> int:
    armour = read_goods(f"{kit.armour}, shield" if kit.shield else kit.armour, catalog).goods
    weapons = sum(catalog.get_document(weapon, Weapon).cost for weapon in kit.weapons)
    return weapons + cost_of(armour, catalog) + cost_of(_ammunition(kit, catalog), catalog)


def _ammunition(kit: Kit, catalog: Catalog) -> Goods:
    shot = (catalog.get_document(weapon, Weapon).ammunition for weapon in kit.weapons)
    return read_goods(", ".join(shot), catalog).goods
