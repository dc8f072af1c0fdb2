"""Hoards and magic items, against worked examples, the printed averages and exact means."""

import re
from collections import Counter
from statistics import fmean, stdev
from typing import get_args

import pytest
import rtoml

from makers import Loaded
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.fantasy.goods import Carried, Coins, Goods, Valuable, item_of
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.magic_items import roll_magic_find, roll_magic_items
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.treasure import average_worth, roll_hoard
from wildshift.rules.fantasy.treasure_words import describe_worth, summarise
from wildshift.rules.treasure_tables import MagicCategory
from wildshift_data import FOLDER

TYPES = rtoml.loads((FOLDER / "treasure.toml").read_text(encoding="utf-8"))["types"]
PRINTED_AVERAGES = {
    "A": 18_000,
    "B": 2_000,
    "C": 1_000,
    "D": 3_900,
    "E": 2_300,
    "F": 7_700,
    "G": 23_000,
    "H": 60_000,
    "I": 11_000,
    "J": 25,
    "K": 180,
    "L": 240,
    "M": 50_000,
    "N": 0,
    "O": 0,
    "P": 0.1,
    "Q": 1,
    "R": 3,
    "S": 5,
    "T": 17,
    "U": 160,
    "V": 330,
}
ROUNDED_DOWN = {"J": 26.25, "P": 0.135, "Q": 1.05, "R": 3.5, "T": 17.5}
"""The exact means of the small types, whose printed averages are more than 2% under them."""
GP_EACH = {
    "cp": 0.01,
    "sp": 0.1,
    "ep": 0.5,
    "gp": 1,
    "pp": 5,
    "gems": (4 * 10 + 5 * 50 + 6 * 100 + 4 * 500 + 1_000) / 20,
    "jewellery": 1_050,
}


def exact_mean(key):
    """Worked out from the data file, with none of the product's code."""
    total = 0
    for find in TYPES[key]["finds"]:
        for what, dice in (find | find.get("coins", {})).items():
            if what in GP_EACH:
                count, sides, times = re.fullmatch(r"(\d+)d(\d+)(?:x(\d+))?", dice).groups("1")
                amount = int(count) * (int(sides) + 1) / 2 * int(times)
                total += find.get("chance", 100) / 100 * amount * GP_EACH[what]
    return total


class AtTheTable(Loaded):
    """Real dice: only the given faces can be asked for, and details roll themselves."""

    def for_details(self):
        return RandomRoller(1)


@pytest.mark.parametrize("key", TYPES)
def test_rolled_hoards_average_what_their_table_says(catalog, key):
    dice = RandomRoller(7)
    worths = [roll_hoard(key, catalog, dice).gp_value for _ in range(1_500)]
    assert abs(fmean(worths) - exact_mean(key)) <= 4 * stdev(worths) / len(worths) ** 0.5
    assert average_worth(key, catalog) == pytest.approx(exact_mean(key))


@pytest.mark.parametrize(("key", "printed"), PRINTED_AVERAGES.items())
def test_each_table_has_its_printed_average(key, printed):
    assert exact_mean(key) == pytest.approx(ROUNDED_DOWN.get(key, printed), rel=0.02)


def test_a_worked_hoard(catalog):
    coins = (50, 3), (26,), (100,), (25, 2)
    counts = (1, 3), (25, 1)
    no_magic, gems, jewellery = (11,), (5, 20, 9, 1, 1), (6, 6, 5, 18, 3)
    faces = [face for step in (*coins, *counts, no_magic, gems, jewellery) for face in step]
    hoard = roll_hoard("b", catalog, Loaded(*faces))
    assert hoard.coins == Coins(cp=3_000, gp=2_000)
    assert hoard.valuables == (
        Valuable(name="Cat's-eye emerald", gp=1_000),
        Valuable(name="Carnelian seal", gp=50, count=2),
        Valuable(name="Ruby-crusted torc", gp=1_700, jewellery=True),
    )
    assert describe_worth(hoard) == "Worth 4,830 gp"


def test_the_richest_hoard_asks_for_few_dice_and_has_few_lines(catalog):
    coins = 1, 8, 8, 8, 1, 100, 1, 4, 1, 6, 1, 4, 4, 4, 4, 4
    magic = 1, *(80, 10) * 4, 60, 45
    hoard = roll_hoard("H", catalog, dice := AtTheTable(*coins, 1, 100, 1, 4, *magic))
    assert dice.faces == []
    pieces = Counter(each.jewellery for each in hoard.valuables for _ in range(each.count))
    assert pieces == {False: 100, True: 40}
    assert len(hoard.valuables) <= 5 + 16
    assert [(each.item, each.count) for each in hoard.items] == [
        ("item/sword-plus-1", 4),
        ("item/potion-of-healing", 1),
        ("item/scroll-of-protection-from-elementals", 1),
    ]


def test_individuals_each_carry_their_own_but_share_a_lair(catalog):
    assert roll_hoard("T", catalog, Loaded(1, 6, 4), carriers=3).coins == Coins(pp=11)
    assert roll_hoard("J", catalog, Loaded(1, 2, 99), carriers=3).coins == Coins(cp=2_000)
    assert 300 < roll_hoard("T", catalog, AtTheTable(), carriers=100).coins.pp < 400


@pytest.mark.parametrize(
    ("level", "key"),
    [(1, "unguarded-1"), (3, "unguarded-2"), (4, "unguarded-4"), (20, "unguarded-8")],
)
def test_unguarded_treasure_goes_by_dungeon_level(catalog, level, key):
    assert catalog.treasure_tables.unguarded_type(level) == key


def test_an_unknown_type_is_named(catalog):
    with pytest.raises(WildshiftError, match=r"no treasure type .W"):
        roll_hoard("W", catalog, Loaded())


def test_the_tables_and_the_library_have_the_same_magic_items(catalog):
    magic = catalog.treasure_tables.magic
    on_tables = {
        key.format(suit=suit.suit)
        for rows in magic.items.values()
        for row in rows
        for key in row.items
        for suit in magic.suits
    }
    items = catalog.every(Item)
    assert on_tables == {key for key, it in items.items() if it.magical or it.category == "scroll"}


def test_each_table_fills_its_die(catalog):
    magic = catalog.treasure_tables.magic
    tables = {"kind": magic.categories, "level": magic.spell_levels, **magic.items}
    assert {sum(row.expert for row in rows) for rows in tables.values()} == {100}
    assert {name: sum(row.basic for row in rows) for name, rows in tables.items()} == {
        "kind": 100,
        "level": 6,
        "armour": 4,
        "misc": 10,
        "potion": 8,
        "ring": 6,
        "wand": 6,
        "scroll": 8,
        "sword": 8,
        "weapon": 4,
    }


@pytest.mark.parametrize(
    ("category", "basic", "faces", "found"),
    [
        ("armour", False, (26, 7), {"plate-mail-plus-1": {}, "shield-plus-2": {}}),
        ("armour", True, (3, 1), {"cursed-leather-armour-ac-9": {}}),
        ("weapon", False, (2, 10, 9, 8), {"arrow-plus-1": {"count": 27}}),
        ("weapon", True, (1,), {"arrow-plus-1": {"count": 10}}),
        ("wand", False, (51, 3, 4), {"wand-of-fire-balls": {"charges": 7}}),
        ("wand", True, (1,), {"rod-of-cancellation": {"charges": 1}}),
        ("ring", False, (98, 3), {"ring-of-wishes": {"charges": 4}}),
        ("scroll", True, (1, 26, 3, 11), {"spell-scroll": {"spells": ("spell/sleep",)}}),
        ("scroll", False, (1, 25, 100, 1), {"spell-scroll": {"spells": ("spell/commune",)}}),
    ],
)
def test_worked_magic_items(catalog, category, basic, faces, found):
    rolled = roll_magic_items(category, catalog, Loaded(*faces), basic=basic)
    assert rolled == tuple(Carried(item=f"item/{slug}", **more) for slug, more in found.items())


@pytest.mark.parametrize("category", get_args(MagicCategory))
def test_whatever_is_rolled_has_its_charges_and_spells_from_one_list(catalog, category):
    dice = RandomRoller(3)
    for carried in (one for _ in range(400) for one in roll_magic_items(category, catalog, dice)):
        item = item_of(carried, catalog)
        assert bool(carried.charges) == (item.spends == "charge")
        assert bool(carried.spells) == bool(item.spell_count)
        lists = [catalog.get_document(key, Spell).levels for key in carried.spells]
        assert any(all(name in each for each in lists) for name in ("cleric", "magic-user"))


@pytest.mark.parametrize(
    ("key", "categories"),
    [
        ("B", {"weapon", "ammunition", "armour"}),
        ("F", {"armour", "potion", "scroll", "ring", "wand", "wondrous"}),
    ],
)
def test_some_types_allow_only_some_magic(catalog, key, categories):
    find, dice = catalog.treasure_tables.types[key].finds[-1].magic[0], RandomRoller(5)
    found = [one for _ in range(200) for one in roll_magic_find(find, catalog, dice)]
    assert {item_of(each, catalog).category for each in found} == categories


def test_worth_in_words():
    oil = (Carried(item="item/oil", count=2),)
    assert describe_worth(Goods()) == "Nothing of worth"
    assert describe_worth(Goods(items=oil)) == "2 items"
    assert (
        describe_worth(Goods(coins=Coins(sp=12_005), items=oil)) == "Worth 1,200.5 gp, and 2 items"
    )


def test_a_summary_names_a_few_valuables_and_counts_many(catalog):
    gems = tuple(Valuable(gp=gp, count=2) for gp in (10, 50, 500))
    torc = Valuable(name="Torc", gp=900, jewellery=True)
    hoard = Goods(coins=Coins(gp=5), valuables=(*gems, torc), items=(Carried(item="item/oil"),))
    assert summarise(hoard, catalog) == "5 gp\n6 gems (1,120 gp in all)\nTorc (900 gp)\nOil"
