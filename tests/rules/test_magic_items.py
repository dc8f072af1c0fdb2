"""The built-in magic items, checked against each other and against ordinary gear."""

import re

import pytest

from makers import Loaded
from wildshift.rules.fantasy.equipment import Weapon, armour_class_of
from wildshift.rules.fantasy.goods_text import typed_goods
from wildshift.rules.fantasy.items import Item
from wildshift.rules.table_rolls import roll_out
from wildshift.rules.tables import Table


@pytest.fixture(scope="module")
def magic(catalog):
    return {key: item for key, item in catalog.every(Item).items() if item.magical}


def test_every_name_and_alias_finds_its_own_item(catalog, magic):
    names = [(name, key) for key, item in magic.items() for name in (item.name, *item.aliases)]
    found = [(name, typed_goods(name, catalog).items[0].item) for name, _ in names]
    assert found == names


def test_a_power_is_either_played_whole_or_is_words_only(magic):
    for item in magic.values():
        for power in item.powers:
            assert power.name
            assert power.mechanics.is_simulated(power.use) == (power.use != "text"), item.name


def test_nobody_would_choose_to_use_a_cursed_item(magic):
    cursed = [item for item in magic.values() if item.cursed]
    assert {"Potion of Poison", "Potion of Delusion", "Cursed Scroll"} < {i.name for i in cursed}
    assert not [power for item in cursed for power in item.powers if power.use == "action"]


def test_the_plus_in_a_name_is_the_plus_that_is_played(catalog, magic):
    for item in magic.values():
        pluses = [int(plus) for plus in re.findall(r"[+-]\d", item.name.replace("−", "-"))]
        if stats := item.as_weapon or item.as_armour:
            assert not pluses or pluses[0] == stats.plus, item.name
        if len(pluses) == 2:
            assert pluses[1] == item.as_weapon.bane.plus, item.name
        if item.as_weapon and item.category != "ammunition":
            assert item.weight == catalog.get_document(item.as_weapon.weapon, Weapon).weight


@pytest.mark.parametrize("suit", ["leather-armour", "chain-mail", "plate-mail"])
@pytest.mark.parametrize("plus", [1, 2, 3])
def test_magic_armour_weighs_half_and_states_its_armour_class(catalog, suit, plus):
    plain = catalog.get_document(f"item/{suit}", Item)
    enchanted = catalog.get_document(f"item/{suit}-plus-{plus}", Item)
    assert enchanted.weight * 2 == plain.weight
    assert enchanted.as_armour.worn == plain.as_armour.worn
    assert f"AC {armour_class_of(plain.as_armour.worn) - plus}," in enchanted.notes


def test_a_sentient_sword_comes_fully_rolled(catalog):
    table = catalog.get_document("table/sentient-sword", Table)
    assert roll_out(table, catalog, Loaded(2, 19, 11, 97, 80)) == (
        "Chaotic, Intelligence 8, and makes its feelings known. It smells gems. It casts Teleport."
    )
