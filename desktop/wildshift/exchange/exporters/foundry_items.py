"""What a Foundry actor carries and can do."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wildshift.dice import Dice
from wildshift.exchange.exporters.foundry_text import paragraphs_html, plain_field
from wildshift.exchange.exporters.stat_block import formula
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.effects import Mechanics
from wildshift.rules.fantasy.encumbrance import ARMOUR_WEIGHTS, JEWELLERY_WEIGHT, SHIELD_WEIGHT
from wildshift.rules.fantasy.equipment import armour_class_of, ascending
from wildshift.rules.fantasy.goods import COPPER_VALUES, Goods, describe_carried, item_of
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.figures import with_plus

Item = dict[str, Any]
_ARMOUR_TYPES = {"leather": "light", "chain": "heavy", "plate": "heavy"}
SAVE_KEYS = {
    "death": "death",
    "wands": "wand",
    "paralysis": "paralysis",
    "breath": "breath",
    "spells": "spell",
}


def weapon(strike: Strike, damage: Dice, bonus: int = 0, weight: int = 0, count: int = 1) -> Item:
    """A weapon. Foundry adds Strength, Dexterity and `bonus` itself, to attack and damage.

    It groups a routine's attacks by colour.
    """
    return _item(
        strike.name,
        "weapon",
        "\n\n".join(f"{each.name}. {each.text}" for each in strike.riders),
        damage=formula(damage),
        bonus=bonus,
        weight=weight,
        quantity={"value": count, "max": 0},
        save=_save(*(each.mechanics for each in strike.riders)),
        slow=strike.slow,
        range={"short": strike.range // 3, "medium": strike.range * 2 // 3, "long": strike.range},
        melee=not strike.missile,
        missile=strike.missile,
        pattern="green" if strike.missile else "red",
        counter={"value": strike.count, "max": strike.count},
    )


def arms(numbers: CharacterNumbers) -> list[Item]:
    """A bow with special arrows is one more weapon, but weighs nothing more."""
    in_the_pack = {}
    for carried in numbers.character.goods.items:
        item = item_of(carried, numbers.catalog)
        in_the_pack[item.name] = item.weight, carried.count
    weapons = []
    for strike, arm in zip(numbers.strikes, numbers.arms, strict=True):
        weight, count = in_the_pack.get(arm.name, (0 if arm.ammunition else arm.weapon.weight, 1))
        weapons.append(weapon(strike, strike.dice, arm.plus, weight, count))
    return weapons


def ability(name: str, text: str) -> Item:
    return _item(name, "ability", text, pattern="white", requirements="")


def armour(character: Character) -> list[Item]:
    worn = []
    if character.armour in _ARMOUR_TYPES:
        kind, weight = _ARMOUR_TYPES[character.armour], ARMOUR_WEIGHTS[character.armour]
        ac = armour_class_of(character.armour)
        name = with_plus(character.armour.title(), character.armour_plus)
        worn.append(_worn(name, kind, ac, ascending(ac), weight))
    if character.shield:
        worn.append(
            _worn(with_plus("Shield", character.shield_plus), "shield", 1, 1, SHIELD_WEIGHT)
        )
    return worn


def pack(goods: Goods, catalog: Catalog) -> list[Item]:
    """Gear, valuables and coins. Weapons and worn armour are exported separately."""
    packed = []
    for carried in goods.items:
        item = item_of(carried, catalog)
        is_a_weapon = item.as_weapon is not None and item.category != "ammunition"
        if not is_a_weapon and not (item.as_armour and carried.in_use):
            name = describe_carried(replace(carried, count=1), catalog)
            packed.append(
                _thing(name, item.notes, carried.count, item.cost / item.lot, item.weight)
            )
    for each in goods.valuables:
        weight = JEWELLERY_WEIGHT if each.jewellery else 1
        packed.append(_thing(each.name, "", each.count, each.gp, weight, treasure=True))
    for coin, count in goods.coins.counts.items():
        if count:
            worth = COPPER_VALUES[coin] / COPPER_VALUES["gp"]
            packed.append(_thing(coin.upper(), "", count, worth, 1, treasure=True))
    return packed


def spells(held: Sequence[Spell], spell_list: str, book: Sequence[Spell] = ()) -> list[Item]:
    names = [spell.name for spell in held]
    return [
        _item(
            name,
            "spell",
            spell.notes,
            lvl=spell.level_on(spell_list),
            range=plain_field(spell.range),
            duration=plain_field(spell.duration),
            save="" if spell.improvised else _save(spell.mechanics),
            memorized=names.count(name),
            cast=names.count(name),
            **{"class": spell_list.title()},
        )
        for name, spell in {spell.name: spell for spell in (*held, *book)}.items()
    ]


def _save(*mechanics: Mechanics) -> str:
    """The first saving throw that any of these allows, or nothing."""
    return next((SAVE_KEYS[each.save] for each in mechanics if each.save in SAVE_KEYS), "")


def _thing(
    name: str, text: str, count: int, gp: float, weight: int, *, treasure: bool = False
) -> Item:
    quantity = {"value": count, "max": 0}
    return _item(name, "item", text, quantity=quantity, cost=gp, weight=weight, treasure=treasure)


def _worn(name: str, kind: str, ac: int, aac: int, weight: int) -> Item:
    ratings = {"ac": {"value": ac}, "aac": {"value": aac}}
    return _item(name, "armor", "", type=kind, equipped=True, weight=weight, **ratings)


def _item(name: str, kind: str, text: str, **system: Any) -> Item:
    """An item. A blank name, which Foundry refuses, is replaced by its kind."""
    described = {"weight": 0, **system, "description": paragraphs_html(text), "tags": []}
    return {"name": plain_field(name).strip() or kind.title(), "type": kind, "system": described}
