"""What a Foundry actor carries and can do."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wildshift.dice import Dice
from wildshift.exchange.exporters.foundry_text import paragraphs_html, plain_field
from wildshift.exchange.exporters.stat_block import formula
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.encumbrance import JEWELLERY_WEIGHT
from wildshift.rules.fantasy.equipment import armour_class_of, ascending
from wildshift.rules.fantasy.goods import COPPER_VALUES, Goods, describe_carried, item_of
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.strike import Strike

Item = dict[str, Any]
_ARMOURS = {"leather": ("light", 200), "chain": ("heavy", 400), "plate": ("heavy", 500)}
"""Each one's type, and its weight in coins."""


def weapon(strike: Strike, damage: Dice, bonus: int = 0, weight: int = 0) -> Item:
    """A weapon. Foundry adds Strength, Dexterity and `bonus` itself, to attack and damage.

    It groups a routine's attacks by colour.
    """
    return _item(
        strike.name,
        "weapon",
        "",
        damage=formula(damage),
        bonus=bonus,
        weight=weight,
        melee=not strike.missile,
        missile=strike.missile,
        pattern="green" if strike.missile else "red",
        counter={"value": strike.count, "max": strike.count},
    )


def ability(name: str, text: str) -> Item:
    return _item(name, "ability", text, pattern="white", requirements="")


def armour(character: Character) -> list[Item]:
    worn = []
    if character.armour in _ARMOURS:
        (kind, weight), ac = _ARMOURS[character.armour], armour_class_of(character.armour)
        worn.append(_worn(character.armour.title(), kind, ac, ascending(ac), weight))
    if character.shield:
        worn.append(_worn("Shield", "shield", 1, 1, 100))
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
            memorized=names.count(name),
            cast=names.count(name),
            **{"class": spell_list.title()},
        )
        for name, spell in {spell.name: spell for spell in (*held, *book)}.items()
    ]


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
