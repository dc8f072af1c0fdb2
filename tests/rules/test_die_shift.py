import pytest
from icepool import d4, d6, d8, d10, d12, d20
from msgspec.structs import replace

from makers import character, creature, rules
from wildshift.dice import odds, parse
from wildshift.rules.fantasy.character import Wielded
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.die_shift import ladder_named, shifted_damage

LOW, HIGH = d6.lowest(2), d6.highest(2)
D6_START = [LOW - 2, LOW - 1, LOW, d6, HIGH, d6.lowest(3, 2), 2 @ d6]
FROM_MINUS_THREE = {
    "polyhedral": [d4 - 2, d4 - 1, d4, d6, d8, d10, d12, d20, d20 + 1, d20 + 2, d20 + 3],
    "d6": [*D6_START, 3 @ d6, 3 @ d6 + 1, 3 @ d6 + 2, 3 @ d6 + 3],
    "d6-notation": [*D6_START, d6.highest(3, 2), d6.lowest(4, 3), 3 @ d6, 3 @ d6 + 1],
}


@pytest.mark.parametrize("name", FROM_MINUS_THREE)
def test_every_ladder_step_matches_icepool(catalog, name):
    for shifts, expected in enumerate(FROM_MINUS_THREE[name], start=-3):
        floored = expected.map(lambda total: max(total, 1))
        ours = odds(ladder_named(name, catalog).at(shifts)).floored(1)
        assert ours.chances == {n: floored.probability(n) for n in floored}


def damage(catalog, who, armour):
    strike = CharacterNumbers(who, rules("die-shift"), catalog).strikes[0]
    return shifted_damage(strike, armour, ladder_named("polyhedral", catalog))


def test_aggro_rolls_d4_minus_1_against_plate(catalog):
    dice, why = damage(catalog, character("fighter", 5, "battle-axe"), "plate")
    assert (str(dice), why) == ("d4-1", "d6, +1 level 5, −3 plate: d4−1")


def test_gutboy_rolls_d20_plus_2_against_no_armour(catalog):
    dice, _ = damage(catalog, character("dwarf", 15, "great-axe"), "none")
    assert (str(dice), dice.lowest, dice.highest) == ("d20+2", 3, 22)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("elf", "d20"),
        ("halfling", "d20"),
        ("cleric", "d12"),
        ("thief", "d12"),
        ("magic-user", "d10"),
    ],
)
def test_classes_shift_at_their_own_pace(catalog, kind, expected):
    assert str(damage(catalog, character(kind, 12), "none")[0]) == expected


def test_strength_and_magic_add_to_the_roll_and_shift_nothing(catalog):
    strong = character(scores={"strength": 16})
    assert str(damage(catalog, replace(strong, weapons=(Wielded(plus=1),)), "none")[0]) == "d6+3"
    assert (
        str(damage(catalog, character(weapon="sling", scores={"strength": 16}), "none")[0]) == "d4"
    )


def test_a_ladder_can_stop_at_its_ends(catalog):
    ladder = ladder_named("polyhedral", catalog, stops=True)
    assert [str(ladder.at(shifts)) for shifts in (-3, 7)] == ["d4", "d20"]


@pytest.mark.parametrize(
    ("dice", "step"),
    [
        ("1d6", 0),
        ("1d6+2", 2),
        ("2d4", 1),
        ("1d3", -2),
        ("2d8", 4),
        ("4d6", 7),
        ("1", -3),
        ("8d6", 21),
    ],
)
def test_an_attack_starts_on_the_nearest_step_and_the_lower_on_a_tie(catalog, dice, step):
    assert ladder_named("polyhedral", catalog).nearest(parse(dice)) == step


def test_a_creatures_ac_gives_its_armour(catalog):
    shifts = [
        CreatureNumbers(creature(ac=ac), catalog).armour_shifts.value for ac in range(10, -2, -1)
    ]
    assert shifts == [0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 3]


@pytest.mark.parametrize(("plus", "shifts"), [(0, 2), (1, 3), (2, 3), (3, 4), (-1, 1)])
def test_magic_armour_shifts_once_for_each_two_points(catalog, plus, shifts):
    who = character(armour="chain", armour_plus=plus, shield=True, scores={"dexterity": 18})
    assert CharacterNumbers(who, rules("die-shift"), catalog).armour_shifts.value == shifts
    with_shields = rules("die-shift", shield_shifts=True)
    assert CharacterNumbers(who, with_shields, catalog).armour_shifts.value == shifts + 1
