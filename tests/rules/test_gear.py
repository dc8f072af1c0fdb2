"""What characters carry: typing it in, wearing it, its weight, and buying it."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from makers import CATALOG, Loaded, carrying, character, rules
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.exchange.sheets import SheetContext
from wildshift.exchange.sheets.data import to_data
from wildshift.rules.fantasy.character import Character, Overrides
from wildshift.rules.fantasy.character_builder import level_up, roll_character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.exploring import door_chance, languages
from wildshift.rules.fantasy.goods import Carried, describe_goods, item_of
from wildshift.rules.fantasy.goods_text import typed_goods
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.level_changes import level_changes, stale_overrides
from wildshift.rules.fantasy.outfit import with_gear_as_items, with_in_use
from wildshift.rules.fantasy.shopping import cost_of
from wildshift.rules.fantasy.supplies import Supply, supplies_of, without_supplies
from wildshift.rules.kinds import convert, validated

FIXTURES = Path(__file__).parents[1] / "fixtures"


def numbers(who, preset="classic", **switches):
    return CharacterNumbers(who, rules(preset, **switches), CATALOG)


def listed(who):
    return describe_goods(who.goods, CATALOG)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("3 oil", "3 × Oil"),
        ("oil x3", "3 × Oil"),
        ("3× Flasks of Oil", "3 × Oil"),
        ("OIL (2); oil", "3 × Oil"),
        ("torches", "6 × Torch"),
        ("a torch", "Torch"),
        ("a lantern and two flasks of oil", "Lantern; 2 × Oil"),
        ("stakes and mallet", "Stakes and mallet"),
        ("10’ pole, 50 feet of rope.", "Pole; Rope"),
        ("1,200 gp, 30 silver pieces,5gp", "1,205 gp, 30 sp"),
        ("2 rubies (500 gp each)", "2 × Rubies (500 gp each)"),
        ("+2 short sword", "Short sword +2"),
        ("sword +1, flaming, rope", "Sword +1, Flaming; Rope"),
        ("sword +1, +3 vs dragons", "Sword +1, +3 vs Dragons"),
        ("wand of cold (7 charges)", "Wand of Cold (7 charges)"),
        ("2 wands of fire balls", "Wand of Fire Balls (11 charges); " * 2),
        ("scroll of fireball", "Spell Scroll: Fire Ball"),
        ("- 2 healing potions\n\n", "2 × Potion of Healing"),
    ],
)
def test_goods_are_read_as_people_type_them(typed, read):
    assert describe_goods(typed_goods(typed, CATALOG), CATALOG) == read.removesuffix("; ")


def test_every_item_can_be_typed_by_its_name_and_each_alias():
    for item_id, item in CATALOG.every(Item).items():
        for name in (item.name, *item.aliases):
            assert [each.item for each in typed_goods(name, CATALOG).items] == [item_id], name


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("rope, 3 oli", 'Unknown item "oli". Did you mean "Oil"'),
        ("0 oil", "The count must be from 1 to 9,999, not 0"),
        ("-2 oil", "The count must be from 1 to 9,999, not -2"),
        ("9999 oil, oil", "The count must be from 1 to 9,999, not 10,000"),
        ("-5 gp", "The number of gp must be from 0"),
        ("sword +40", "A plus must be from -9 to 9, not 40"),
        ("rope (3 charges)", '"rope" has no charges'),
        ("wand of cold (5000 charges)", "The number of charges must be from 0 to 999"),
        ("600 wands of cold", "The number of lines must be from 1 to 500"),
    ],
)
def test_bad_goods_are_refused_with_the_cause(typed, message):
    with pytest.raises(WildshiftError, match=message):
        typed_goods(typed, CATALOG)


def test_a_ring_of_protection_improves_ac_and_saves_at_every_level_and_says_so():
    for level in (1, 4, 13):
        plain = character(level=level, armour="chain")
        bare, ringed = numbers(plain), numbers(carrying(plain, "2 rings of protection"))
        assert (bare.armour_class.value, ringed.armour_class.value) == (5, 4)
        assert ringed.armour_class.why == "5 for chain, −1 Ring of Protection"
        for save, figure in ringed.saves.items():
            assert figure.value == bare.saves[save].value - 1
            assert "−1 Ring of Protection" in figure.why
    assert ringed.armour_shifts.why == "2 for chain, +1 Ring of Protection"
    taken_off = with_in_use(carrying(plain, "ring of protection"), 0, CATALOG, in_use=False)
    assert numbers(taken_off).armour_class.value == 5


def test_only_an_improvement_is_put_on_and_nothing_is_lost():
    who = carrying(character(weapon=""), "chain, shield, mace, 2 daggers")
    assert (who.armour, who.shield, listed(who)) == ("chain", True, "Dagger")
    who = carrying(who, "leather +1, plate +1, plate +2, mace +1, sword -1, cursed")
    in_use = [item.name for item in numbers(who).items_in_use]
    assert [name[-2:] for name in in_use] == ["+2", "+1"]
    assert (who.armour, numbers(who).armour_class.value) == ("chain", 0)
    assert [each.name for each in numbers(who).strikes][:3] == ["Mace +1", "Mace", "Dagger"]
    wizard = carrying(character("magic-user"), "plate +1, shield")
    assert (numbers(wizard).armour_class.value, len(wizard.goods.items)) == (9, 2)


def test_gauntlets_set_strength_without_changing_the_score_that_was_rolled():
    who = carrying(character(), "gauntlets of ogre power")
    assert (who.abilities.strength, numbers(who).strikes[0].extra.value) == (10, 3)


@pytest.mark.parametrize(
    ("armour", "goods", "basic", "weight", "detailed"),
    [
        ("none", "rope", 120, 60 + 80, 120),
        ("leather", "rope, 60 gp", 90, 400, 120),
        ("leather", "rope, 61 gp", 90, 401, 90),
        ("chain", "2 healing potions, 3 necklaces (100 gp)", 60, 510, 90),
        ("plate", "400 sp", 30, 960, 30),
        ("none", "1,601 cp", 0, 1_661, 0),
    ],
)
def test_weight_sets_movement(armour, goods, basic, weight, detailed):
    who = carrying(character(armour=armour), goods)
    assert (numbers(who).movement.value, numbers(who).load.value) == (basic, weight)
    assert numbers(who, encumbrance="detailed").movement.value == detailed
    assert ("Carries too much to move." in numbers(who).warnings()) == (basic == 0)


def test_gear_text_is_turned_into_items_where_it_can_be_and_the_rest_is_kept():
    text = "Backpack, torches, whetstone, 12 gp\nA letter, unopened\n0 oil"
    who = with_gear_as_items(character(gear=text), CATALOG)
    assert listed(who) == "12 gp; Backpack; 6 × Torch"
    assert who.gear == "whetstone\nA letter, unopened\n0 oil"


def test_supplies_are_counted_across_lines_and_spent_in_order():
    things = "wand of cold (1 charge), wand of cold (5 charges), 2 oil, scroll of web, 9 arrows"
    who = carrying(character("magic-user"), things)
    wand, oil = Supply("item/wand-of-cold"), Supply("item/oil")
    web = Supply("item/spell-scroll", "spell/web")
    assert supplies_of(who, CATALOG) == {wand: 6, oil: 2, web: 1}
    assert supplies_of(replace(who, class_id="class/cleric"), CATALOG) == {oil: 2}
    after = without_supplies(who, [wand, wand, oil, oil, oil, web], CATALOG)
    assert listed(after) == "Wand of Cold (0 charges); Wand of Cold (4 charges); 9 × Arrow"


@pytest.mark.parametrize("class_id", CATALOG.names("class"))
def test_a_rolled_character_spends_no_more_than_its_gold_and_has_what_it_needs(class_id):
    for seed in range(20):
        who = roll_character(class_id, 1, CATALOG, RandomRoller(seed))
        owned = {each.item for each in who.goods.items}
        assert {"item/backpack", "item/rations", "item/torch"} <= owned
        assert not any(item_of(each, CATALOG).magical for each in who.goods.items)
        assert ("item/arrow" in owned) == any("-bow" in each.weapon for each in who.weapons)
        oddments = 40
        assert cost_of(who.goods, CATALOG) + who.goods.coins.gp <= 180 + oddments


def test_higher_levels_get_more_magic_and_only_what_they_can_use():
    def magic(class_id, level):
        rolled = (roll_character(class_id, level, CATALOG, RandomRoller(n)) for n in range(40))
        items = (item_of(each, CATALOG) for who in rolled for each in validated(who).goods.items)
        return [item for item in items if item.magical]

    novices, lords = magic("class/fighter", 2), magic("class/fighter", 10)
    wizards = magic("class/magic-user", 10)
    assert 0 < 3 * len(novices) < len(lords)
    assert not any(item.cursed or item.used_by != "anyone" for item in lords)
    assert "Spell Scroll" not in {item.name for item in lords}
    assert not any(item.as_armour for item in wizards)
    assert any(item.category == "wand" for item in wizards)


def test_doors_and_languages_follow_the_ability_scores():
    chances = [door_chance(character(scores={"strength": n})).value for n in (3, 8, 9, 13, 16, 18)]
    assert chances == [1, 1, 2, 3, 4, 5]
    fighter = CATALOG.get_document("class/fighter", CharacterClass)
    clever = character(scores={"intelligence": 16}, languages="Orcish")
    assert languages(clever, fighter) == "Common, Neutral, Orcish, and 1 other to choose"
    dull = character(scores={"intelligence": 5})
    assert languages(dull, fighter) == "Common, Neutral. Can't read or write."


def test_a_new_level_lists_what_changed_and_what_an_override_holds_back():
    before = replace(character(level=3, hit_dice=(8, 4, 2)), overrides=Overrides(breath=9))
    pair = numbers(before), numbers(level_up(before, CATALOG, Loaded(5)))
    changes = {each.name: (each.before, each.after) for each in level_changes(*pair)}
    assert changes["Hit points"] == ("14", "19")
    assert (changes["Attack"], changes["Save against death"]) == (("+0", "+2"), ("12", "10"))
    assert "Save against breath" not in changes
    assert stale_overrides(*pair) == ["save against breath"]


def test_a_weapon_in_the_pack_is_an_item_like_any_other():
    assert item_of(Carried(item="weapon/spear", plus=2), CATALOG).name == "Spear +2"
    with pytest.raises(WildshiftError, match="Ogre isn't something that can be carried"):
        item_of(Carried(item="creature/ogre"), CATALOG)


def test_characters_stored_by_the_first_release_have_the_numbers_that_it_gave_them():
    lines = (FIXTURES / "release-0.1-characters.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 42
    for stored in map(json.loads, lines):
        who = convert(stored["document"], Character)
        sheet = to_data(who, SheetContext(rules(stored["rules"]), CATALOG))
        assert {key: sheet[key] for key in stored["sheet"]} == stored["sheet"]
        figures = numbers(who, stored["rules"])
        strikes = [[s.bonus.value, str(s.damage), s.shifts.value] for s in figures.strikes]
        if stored["document"]["class"] == "class/halfling":
            # The first release left out their +1 with missiles.
            for old, strike in zip(stored["strikes"], figures.strikes, strict=True):
                old[0] += strike.missile
        assert (strikes, figures.armour_shifts.value) == (stored["strikes"], stored["shifts"])
