"""What a character's load weighs, and how fast it can move under it."""

from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.equipment import Armour, Weapon
from wildshift.rules.fantasy.goods import Goods, item_of
from wildshift.rules.figures import ZERO, Figure

ARMOUR_WEIGHTS: dict[Armour, int] = {"none": 0, "leather": 200, "chain": 400, "plate": 500}
SHIELD_WEIGHT = 100
GEAR_WEIGHT = 80
"""For all ordinary gear together."""
JEWELLERY_WEIGHT = 10
MOVEMENT_IN_ARMOUR: dict[Armour, int] = {"none": 120, "leather": 90, "chain": 60, "plate": 60}
SLOWED_BY_TREASURE = 30
HEAVY_TREASURE = 400
"""Under the basic method, treasure of this weight slows its carrier."""
MOVEMENT_UP_TO = {400: 120, 600: 90, 800: 60, 1_600: 30}
MOST_CARRIED = max(MOVEMENT_UP_TO)


def treasure_weight(goods: Goods) -> int:
    pieces = (each.count * (JEWELLERY_WEIGHT if each.jewellery else 1) for each in goods.valuables)
    return sum(goods.coins.counts.values()) + sum(pieces)


def load_of(character: Character, catalog: Catalog) -> Figure:
    """In coins. Magic armour weighs half."""
    armour = ARMOUR_WEIGHTS[character.armour] // (2 if character.armour_plus > 0 else 1)
    shield = SHIELD_WEIGHT // (2 if character.shield_plus > 0 else 1) if character.shield else 0
    weapons = (catalog.get_document(each.weapon, Weapon) for each in character.weapons)
    items = [(each.count, item_of(each, catalog)) for each in character.goods.items]
    has_gear = character.gear.strip() or any(item.category == "gear" for _, item in items)
    return (
        ZERO.plus(armour + shield, "armour")
        .plus(sum(weapon.weight for weapon in weapons), "weapons")
        .plus(GEAR_WEIGHT if has_gear else 0, "ordinary gear")
        .plus(sum(count * item.weight for count, item in items), "other items")
        .plus(treasure_weight(character.goods), "treasure")
    )


def basic_movement(armour: Armour, goods: Goods) -> Figure:
    """Feet in a turn, by the armour worn and whether much treasure is carried."""
    weight, feet = treasure_weight(goods), MOVEMENT_IN_ARMOUR[armour]
    if weight > MOST_CARRIED:
        return _overloaded(weight)
    worn = Figure(feet, f"{feet} feet in {armour.replace('none', 'no armour')}")
    slowed = SLOWED_BY_TREASURE if weight >= HEAVY_TREASURE else 0
    return worn.plus(-slowed, f"for {weight:,} coins of treasure")


def detailed_movement(weight: int) -> Figure:
    """Feet in a turn, by the weight of everything carried."""
    for limit, feet in MOVEMENT_UP_TO.items():
        if weight <= limit:
            return Figure(feet, f"{feet} feet with a load of {weight:,} coins, up to {limit:,}")
    return _overloaded(weight)


def _overloaded(weight: int) -> Figure:
    return Figure(0, f"Nobody can move with {weight:,} coins. The most is {MOST_CARRIED:,}")
