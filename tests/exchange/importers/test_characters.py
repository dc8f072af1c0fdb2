"""An NPC with a class, or a character sheet, becomes a character."""

import pytest

from makers import CATALOG, creature, lineup, rules
from pasting import read_one
from wildshift.dice import parse
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import Creature

STATS = "AC 4, hp 19, Att mace (1d6)"
SHEET = """Name: Oda
Class: Magic-User
Level: 3
Alignment: Lawful
Strength: 8
Intelligence: 17
Wisdom: 11
Dexterity: 14
Constitution: 9
Charisma: 12
Hit Points: 8
Armor Class: 8
XP: 6,200
Equipment: dagger, 2 oil, potion of healing, a stuffed owl, 31 gp
Spell book: Sleep, Light, Web, Read Magic
Spells memorized: Sleep, Sleep, Web"""


def numbers_of(who):
    return CharacterNumbers(who, rules("classic"), CATALOG)


@pytest.mark.parametrize(
    "text",
    [
        f"Oda (Fighter 4): {STATS}",
        f"Oda, F4: {STATS}",
        f"Oda, Dwarf Fighter 4: {STATS}",
        f"Oda (F4; {STATS}) waits here.",
        f"The cell holds Oda, a 4th-level fighter ({STATS}).",
        f"Oda, a 4th-level fighter, trims the lamp. {STATS}",
        f"### Oda, Level 4 Fighter\n{STATS}",
        f"## Oda\nHuman fighter, level 4\n{STATS}",
        f"## Oda\n*Fighter 4, Neutral*\n\n{STATS}",
        f"Oda\nClass: Fighter\nLevel: 4\n{STATS}",
    ],
)
def test_every_way_of_giving_a_class_and_level(text):
    oda, guesses = read_one(text)
    numbers = numbers_of(oda)
    assert (oda.name, numbers.title, guesses) == ("Oda", "Fighter 4", [])
    assert (numbers.hit_points.value, numbers.armour_class.value) == (19, 4)
    assert (oda.armour, oda.shield, numbers.strikes[0].name) == ("chain", True, "Mace")


def test_a_whole_sheet():
    oda, guesses = read_one(SHEET)
    assert (oda.name, oda.class_id, oda.level, oda.xp) == ("Oda", "class/magic-user", 3, 6200)
    assert (oda.abilities.intelligence, oda.abilities.charisma, oda.alignment) == (17, 12, "Lawful")
    assert oda.memorised == ("spell/sleep", "spell/sleep", "spell/web")
    assert len(oda.spell_book) == 4
    assert [each.item for each in oda.goods.items] == ["item/oil", "item/potion-of-healing"]
    assert (oda.goods.coins.gp, oda.gear, oda.traits, guesses) == (31, "a stuffed owl", (), [])
    assert oda.overrides.ac is None


def test_scores_in_a_table():
    oda, _ = read_one(
        "# Oda\n*Dwarf 4*\n\n|STR|DEX|CON|INT|WIS|CHA|\n|-|-|-|-|-|-|\n"
        "|16 (+2)|8 (-1)|15|9|10|7|\n\n"
        "**AC** 3 (plate, shield) **HP** 27\n\n**Weapons:** battle axe, crossbow"
    )
    assert (oda.name, oda.abilities.strength, oda.abilities.constitution) == ("Oda", 16, 15)
    assert [each.weapon for each in oda.weapons] == ["weapon/battle-axe", "weapon/crossbow"]
    assert (oda.armour, oda.shield, oda.overrides.ac) == ("plate", True, None)


def test_printed_figures_are_the_ones_played():
    oda, _ = read_one(
        "Oda (MU 2): AC 5, hp 6, Att 1d8+2, THAC0 15, SV D3 W4 P5 B6 S7. Spells: Sleep"
    )
    numbers = numbers_of(oda)
    assert [each.value for each in numbers.saves.values()] == [3, 4, 5, 6, 7]
    assert (numbers.armour_class.value, numbers.attack_bonus.value) == (5, 4)
    assert numbers.strikes[0].damage == parse("1d8+2")


def test_its_own_dangers_and_morale_reach_the_fight():
    oda, _ = read_one(
        "Oda (Thief 3): AC 7, hp 9, Att dagger (1d4 + poison), ML 7\n"
        "* Backstab: +4 to hit from behind, and double damage.\n* Hex: Victims must save or sneeze."
    )
    profile = lineup(creature(), oda).profiles[-1]
    assert [each.name for each in profile.melee[0].riders] == ["Poison"]
    assert (profile.line.unplayed, profile.morale) == (("Hex",), 7)


def test_an_npc_whose_spells_are_not_named_gets_usual_ones_and_says_so():
    oda, guesses = read_one(f"Oda (Cleric 4): {STATS}, ML 9")
    assert (len(oda.memorised), guesses) == (
        3,
        ["Spells: None are named, so usual ones are played."],
    )
    assert lineup(creature(), oda).profiles[-1].line.unplayed == ("Its own choice of spells",)


def test_a_class_that_is_not_built_in_is_a_guess():
    oda, guesses = read_one(f"Oda (Ranger 4): {STATS}")
    assert (type(oda), guesses) == (Character, ["Class: The ranger is played as a fighter."])


@pytest.mark.parametrize(
    ("text", "is_explained"),
    [
        ("Orc (C3): AC 6, HD 1, Att 1d6", False),
        ("Elf 2: AC 6, HD 1, Att 1d6", False),
        ("Ox: AC 7, HD 4, Att 1d6, Save As: Fighter 4", False),
        ("## Pilgrim\nThey follow a 3rd-level cleric.\n\nAC 7, HD 1, Att 1d6", False),
        ("Oda (MU 9): AC 0, HD 9, Att touch (1d10). Undead.", True),
        ("Oda (F9): AC 0, HD 9, Att 2 × sword (1d8)", True),
    ],
)
def test_what_stays_a_creature(text, is_explained):
    who, guesses = read_one(text)
    assert (type(who), any("kept as a creature" in each for each in guesses)) == (
        Creature,
        is_explained,
    )


def test_the_d_in_a_row_of_scores_is_not_damage():
    oda, _ = read_one(f"Oda, Fighter 4 (Lawful)\nS 13 I 9 W 16 D 10 C 14 Ch 11\n{STATS}")
    assert (oda.name, oda.abilities.dexterity, oda.traits) == ("Oda (Lawful)", 10, ())
    assert [each.weapon for each in oda.weapons] == ["weapon/mace"]


@pytest.mark.parametrize("attacks", ["", "Attacks: 1\n"])
def test_a_sheet_with_several_fields_to_a_line_and_weapons_in_words(attacks):
    oda, _ = read_one(
        f"Name: Oda\nRace: Human  Class: Thief  Level: 2\nHP: 7  AC: 7\n{attacks}"
        "Weapons: Sling and dagger."
    )
    assert (oda.class_id, oda.level) == ("class/thief", 2)
    assert [each.weapon for each in oda.weapons] == ["weapon/sling", "weapon/dagger"]


def test_unnamed_spells_come_from_its_own_class():
    oda, _ = read_one(f"Oda (Cleric 2): {STATS}; Special: spells (1/1)")
    assert oda.memorised == ("spell/cure-light-wounds",)
