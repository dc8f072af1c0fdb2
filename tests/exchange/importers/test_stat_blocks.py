import pytest
from msgspec.structs import replace

from pasting import read_all, read_one, sample
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.rank_totals import derived_fight
from wildshift.workspace.importing.reading import read_paste

STYLES = {
    "one line": "Ash Wolf: AC 6 [13], HD 2+2, Att 2 × claw (1d4+2), ML 8, AL Neutral",
    "module": 'Ash Wolf (AC 6; MV 18"; HD 2+2; #AT 2; D 3-6; ML 8) guards the stair.',
    "glued": "Ash Wolf AC6 HD2+2 #AT2 D3-6 ML8",
    "terse": "Ash Wolf\nHD 2+2 AC 6 2 claws 1d4+2 F1 MV 12 ML 8",
    "ascending": "Ash Wolf (HD 2+2, AC 13, 2 claws 1d4+2, morale 8)",
    "figures first": "Ash Wolf: Armor 13, Move 120', 2+2 Hit Dice, 2 claws 1d4+2, Morale 8.",
    "bars": "Ash Wolf x6: AC 6 | HD 2+2 | ATK 2 claws 1d4+2 | ML 8",
    "dots": "Ash Wolf • AC 6 • HD 2+2 • Att 2 claws (1d4+2) • ML 8",
    "square brackets": "Ash Wolf (6) [AL N, AC 6, HD 2+2, #AT 2, DG 1d4+2, SV F1, ML 8] hides.",
    "two columns": """Ash Wolf
Armor Class: 6          No. Appearing: 2-8
Hit Dice: 2+2           Save As: Fighter: 1
Attacks: 2 claws        Morale: 8
Damage: 3-6/3-6         Alignment: Neutral""",
    "capitals": """ASH WOLF

FREQUENCY: Rare
ARMOR CLASS: 6
HIT DICE: 2+2
NO. OF ATTACKS: 2
DAMAGE/ATTACK: 3-6/3-6
MORALE: 8""",
    "no colons": "ASH WOLF\nARMOUR CLASS 6 [13]\nHIT DICE 2+2\nATTACKS 2 claws (1d4+2)\nMORALE 8",
    "bold": "## Ash Wolf\n**AC** 6, **HD** 2+2*, **Att** 2 x claw (1d4+2), **ML** 8",
    "wrapped": "Ash Wolf: AC\u00a06, HD 2+2, Att 2 × claw\n(1d4+2), ML\n8",
    "tabs": "Ash Wolf\nAC\t6\nHD\t2+2\nAtt\tclaw/claw\nDmg\t1d4+2/1d4+2\nML\t8",
    "keys": "name: Ash Wolf\nac: 6\nhit_dice: 2+2\nattacks: 2 claws (1d4+2)\nmorale: 8",
    "csv": "name;ac;hd;attacks;damage;morale\nAsh Wolf;6;2+2;2 claws;1d4+2;8",
    "pipes": "Name|AC|HD|Attacks|Damage|ML\nAsh Wolf|6|2+2|2 claws|1d4+2|8",
    "slashes": "An **Ash Wolf** _(AC6/2+2HD/180'/2xClaw 1d4+2/ML8)_ guards the stair.",
    "obsidian": '```statblock\nname: "Ash Wolf"\nac: 6\nhit_dice: "2+2"\nattack: "2 claws"\n'
    'damage: "1d4+2"\nmoral: "8"\n```',
    "action dice": "Ash Wolf: Atk claw (1d4+2); Crit 19-20 M/d8; AC 13; HD 2d8+2; Act 2d20; ML 8",
    "other figures": "Ash Wolf: Atk 2 claws (1d4+2); Recharge 5-6; AC 6; HD 2+2; ML 8",
    "json": '{"name": "Ash Wolf", "ac": 6, "hd": "2+2", "attacks": ["2 claws 1d4+2"], "ml": 8}',
}


def newt(**fields):
    fields = {"AC": "7", "HD": "2", "Attacks": "1 bite (1d6)"} | fields
    return read_one("Newt\n" + "\n".join(f"{label}: {value}" for label, value in fields.items()))


def routine(creature):
    return [(attack.count, attack.damage) for attack in creature.attacks]


@pytest.mark.parametrize("style", STYLES)
def test_every_style_gives_the_same_figures_without_a_guess(style):
    wolf, guesses = read_one(STYLES[style])
    assert (wolf.name.title(), wolf.ac, wolf.hit_dice, wolf.morale) == ("Ash Wolf", 6, "2+2", 8)
    assert routine(wolf) == [(2, "1d4+2")]
    assert guesses == []


@pytest.mark.parametrize(
    ("written", "hit_dice", "guessed"),
    [
        ("1-1", "1-1", False),
        ("1–1", "1-1", False),
        ("½", "1/2", False),
        ("1d4 hp", "1/2", False),
        ("3d8+3", "3+3", False),
        ("10* (+9)", "10", False),
        ("6-8", "6", True),
        ("2 to 4", "2", True),
        ("12+1d6", "12+3", True),
        ("4d10", "4", True),
        ("9000", "100", True),
    ],
)
def test_hit_dice(written, hit_dice, guessed):
    creature, guesses = newt(HD=written)
    assert (creature.hit_dice, bool(guesses)) == (hit_dice, guessed)


@pytest.mark.parametrize(
    ("written", "down", "up", "guessed"),
    [
        ("−2", -2, 21, False),
        ("15", 4, 15, False),
        ("14 [5]", 5, 14, False),
        ("5 [15]", 5, 15, False),
        ("as chain and shield", 4, 15, False),
        ("6 [13] or 4 [15]", 6, 13, True),
        ("varies", 9, 10, True),
    ],
)
def test_armour_class(written, down, up, guessed):
    creature, guesses = newt(AC=written)
    assert (creature.ac, creature.ac_ascending, bool(guesses)) == (down, up, guessed)


@pytest.mark.parametrize(
    ("attacks", "damage", "expected", "guessed"),
    [
        ("3", "1-6/1-6/2-12", [(2, "1d6"), (1, "2d6")], False),
        ("2 claws, 1 bite", "1d3, 2d4+1", [(2, "1d3"), (1, "2d4+1")], False),
        ("1 slam", "1d6 x 10", [(1, "1d6x10")], False),
        ("1 bite", "1d4 + 1d4/round", [(1, "1d4")], True),
        ("1 sting", "1d6+1-4", [(1, "1d6+d4")], False),
        ("2 (fists) or 1 (staff)", "1d4/1d4 or 1d8", [(2, "1d4")], False),
        ("1 club", "1d6+STR", [(1, "1d6")], True),
        ("5-12 bites", "1d10 each", [(9, "1d10")], True),
        ("1 tongue or 1 bite", "tongue grab or 1d4 bite", [(1, "1d4")], False),
        ("2 claws, 1 bite", "1d3 claw, 1d4 bite, + stench", [(2, "1d3"), (1, "1d4")], False),
        ("2 to 6 × peck", "1d4", [(4, "1d4")], True),
        ("1 sting", "1d4 + paralysis 2d6 turns", [(1, "1d4")], False),
        ("1 slam", "1d4, or 2d6 if it has a run-up", [(1, "1d4")], False),
        ("1 slam", "1d4 if seated, 2d6 if standing", [(1, "1d4")], False),
        ("1 touch", "turns flesh to salt", [(1, "0")], False),
        ("1 bite", "9999d9999", [(1, "1d6")], True),
    ],
)
def test_damage_is_read_whole_or_marked(attacks, damage, expected, guessed):
    creature, guesses = newt(Attacks=attacks, Damage=damage)
    assert (routine(creature), bool(guesses)) == (expected, guessed)


@pytest.mark.parametrize(
    ("written", "played", "stated", "guessed"),
    [
        ("70", 8, 70, False),
        ("fearless", 12, 12, False),
        ("+1", 9, 9, True),
        ("9 to 12", 9, 9, True),
    ],
)
def test_morale(written, played, stated, guessed):
    creature, guesses = newt(Morale=written)
    assert (creature.morale, creature.morale_as_stated, bool(guesses)) == (played, stated, guessed)


@pytest.mark.parametrize(
    "rest",
    ["HP 9, ATK 2: bite (1d6), MV near, LV 2", "HD 2d8; Atk bite (1d6); MV 40'; Act 2d20"],
)
def test_the_style_of_a_block_settles_its_armour_class_and_movement(rest):
    newt, _ = read_one(f"Newt: AC 8, {rest}")
    assert (newt.ac_ascending, newt.move) == (8, "120'")
    assert [(each.count, each.name) for each in newt.attacks] == [(2, "Bite")]


def test_a_spreadsheets_error_is_not_an_armour_class():
    creature, guesses = read_one("Name,AC,HD,Attacks\nNewt,#DIV/0!,2,bite (1d6)")
    assert (creature.ac, len(guesses)) == (9, 1)


def test_thac0_is_not_taken_for_armour(catalog):
    creature, _ = newt(THAC0="15 [4]")
    assert (creature.ac, CreatureNumbers(creature, catalog).attack_bonus.value) == (7, 4)


def test_a_bestiary_is_split_into_its_creatures_and_keeps_everything():
    crab, hulk, goblins = read_all(sample("bestiary.md"))
    assert [crab.name, hulk.name, goblins.name] == ["Lantern Crab", "Fen Hulk", "Mire goblins"]
    assert (crab.hp, crab.xp, crab.printed["Smell"]) == (13, 50, "Brine")
    assert [(trait.name, trait.text) for trait in crab.traits] == [
        ("Glow", "Lights 10’ around it.")
    ]
    assert "**Hit Dice:** 6-8" in hulk.original
    assert hulk.printed["Hit Dice"] == "6-8"
    assert hulk.notes == "It wades after boats, and is slow to give up."


def test_unknown_fields_within_a_line_are_kept_apart():
    knight, _ = read_one("Dust Knight — HD: 5, AC: 2, Dmg: 1d10, ML: 11, Fears: rain, Smell: ink")
    assert knight.printed == {"Fears": "rain", "Smell": "ink"}


def test_creatures_side_by_side_are_each_read():
    black, red = read_all("""Eel
              Black     Red
Armor Class:   7        5
Hit Dice:      2        4
Attacks:       1 bite
Damage:        1-4      2-8
Morale: 7   9

Both bite at oars.""")
    assert (red.morale, red.notes) == (9, "Both bite at oars.")
    assert "Morale: 7   9" in red.original
    assert (black.name, black.ac, routine(black)) == ("Eel, Black", 7, [(1, "1d4")])
    assert (red.name, red.hit_dice, red.attacks[0].name) == ("Eel, Red", "4", "Bite")


def test_ranges_that_a_spreadsheet_made_into_dates_are_guessed_back():
    imp, guesses = read_one("Name,AC,HD,Damage\nImp,7,1-Jan,6/1/2024")
    assert (imp.hit_dice, routine(imp), len(guesses)) == ("1-1", [(1, "1d6")], 2)


def test_half_a_hit_die_and_a_number_appearing_survive_a_spreadsheet():
    mite, _ = read_one("Name,AC,HD,No. Appearing\nMite,9,2026-01-02,2-12 (1d6 × 10)")
    assert (mite.hit_dice, mite.appearing) == ("1/2", "2d6")


def test_a_word_broken_over_two_lines_is_mended():
    troll, _ = newt(Special="Regener-\nates 2 hp/round")
    assert troll.traits[0].mechanics.effects[0].amount == 2


def test_a_level_in_the_name_is_not_mistaken_for_an_ability_score():
    holt, guesses = read_one("Holt, F3: AC 4; hp 17; #AT 1; Dmg 1d8+1; ML 9; S 15 I 9 D 11")
    assert (holt.level, holt.abilities.strength, holt.abilities.dexterity, guesses) == (
        3,
        15,
        11,
        [],
    )


def test_a_guess_knows_its_place_in_the_text():
    text = "Newt\nAppearing: 6-8\n**AC:** 7\n**HD:** 6-8\nAttacks: bite 1d6"
    (imported,) = read_paste(text).imported_entries
    place = imported.guesses[0].place_in(text, imported.place_in(text))
    assert (place.start, len(place)) == (text.rindex("6-8"), 3)


def test_prose_about_a_creature_is_not_a_block():
    (problem,) = read_paste("The chief has AC 5 and HD 3, and he is cross.").problems
    assert problem.startswith("No stat block or table was found.")


def test_a_sorcerer_with_armour_and_defence(catalog):
    ulmeth = read_all(sample("write-ups.txt"))[0]
    numbers = CreatureNumbers(ulmeth, catalog)
    assert (ulmeth.name, ulmeth.armour, ulmeth.ac, ulmeth.morale) == ("Ulmeth", "leather", 5, 8)
    assert (ulmeth.hp, numbers.attack_bonus.value, numbers.xp.value) == (24, 5, 700)
    assert routine(ulmeth) == [(2, "1d8"), (1, "1d6")]
    assert len(ulmeth.sorcery.disciplines) == 4
    assert "spell/hallucination" in ulmeth.sorcery.disciplines


def test_a_plant_with_limbs(catalog):
    root = read_all(sample("write-ups.txt"))[1]
    assert (root.hit_dice, root.hp, root.morale, root.nature) == ("5", 20, 12, "mindless")
    assert replace(root.limbs, count=1) == type(root.limbs)(
        name="frond", count=1, count_dice="d6+2", hit_dice="1", per_attack=3, xp=100
    )
    assert CreatureNumbers(root, catalog).attack_bonus.value == 3
    assert [trait.use for trait in root.traits] == ["text", "hit", "always", "always"]


def test_a_villain_with_a_suit():
    imported = read_paste(sample("write-ups.txt")).imported_entries[2]
    villain = imported.entry.document
    (suit,) = villain.powers
    assert (villain.name, villain.alter_ego, villain.fight) == ("Madam Gasket", "Odile Varga", 15)
    assert (suit.form, suit.mod, suit.second_wind) == ("suit", 3, False)
    assert [(part.name, part.mod) for part in suit.parts] == [
        ("Scalding Cannon", 4),
        ("Super-Strength", 1),
    ]
    assert derived_fight(villain, RANK_LADDERS["house"]).value == 12
    assert [guess.about for guess in imported.guesses] == ["Ranks", "Conflict", "Fight"]


@pytest.mark.parametrize(
    ("special", "resists"),
    [
        ("hit only by magic or silver weapons", {"unsilvered": "none"}),
        ("only harmed by silver", {"unsilvered": "none"}),
        ("silver to hit", {"unsilvered": "none"}),
        ("Mundane damage immunity: It takes silver or a spell to hurt it.", {"unsilvered": "none"}),
        ("only harmed by magic", {"mundane": "none"}),
        ("Immune to normal weapons: Even silver glances off.", {"mundane": "none"}),
        ("Immune to normal weapons: Silver has no effect.", {"mundane": "none"}),
        ("silver to hit, half damage from silver", {"unsilvered": "none", "mundane": "half"}),
        ("half damage from silver", {}),
    ],
)
def test_silver_or_magic_is_told_from_only_magic(special, resists):
    (shade,) = read_paste(
        f"Shade: AC 5, HD 3, Att touch (1d6); Special: {special}"
    ).imported_entries
    effects = [each for trait in shade.entry.document.traits for each in trait.mechanics.effects]
    assert {each.to: each.takes for each in effects} == resists
