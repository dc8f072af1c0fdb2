import pytest
from msgspec.structs import replace

from makers import Loaded, character, rules
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.fantasy import character_builder as builder
from wildshift.rules.fantasy.abilities import modifier, roll_abilities
from wildshift.rules.fantasy.character import Overrides
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.wild_magic import critical_range, wild_range
from wildshift.rules.kinds import validated

CLASSES = ["fighter", "magic-user", "cleric", "thief", "dwarf", "elf", "halfling"]


@pytest.fixture
def numbers(catalog):
    return lambda who, preset="classic": CharacterNumbers(who, rules(preset), catalog)


def test_ability_modifiers():
    expected = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]
    assert [modifier(score) for score in range(3, 19)] == expected


@pytest.mark.parametrize(
    ("wisdoms", "highest", "lower", "critical"),
    [
        ([3], 5, 4, [18, 19, 20]),
        ([4], 4, 3, [18, 19, 20]),
        ([5], 4, 3, [19, 20]),
        ([6, 7], 3, 2, [19, 20]),
        ([8], 2, 1, [19, 20]),
        (range(9, 13), 2, 1, [20]),
        (range(13, 19), 1, 0, []),
    ],
)
def test_wild_and_critical_ranges_by_wisdom(wisdoms, highest, lower, critical):
    for wisdom in wisdoms:
        assert list(wild_range(wisdom, highest_level=True)) == list(range(1, highest + 1))
        assert list(wild_range(wisdom, highest_level=False)) == list(range(1, lower + 1))
        assert list(critical_range(wisdom)) == critical


def test_abilities_are_rolled_in_order():
    scores = roll_abilities("4d6kh3", Loaded(1, 6, 6, 6, *[1, 2, 3, 4] * 4, 1, 1, 1, 1))
    assert (scores.strength, scores.wisdom, scores.charisma) == (18, 9, 3)


def test_constitution_adds_to_each_die_but_leaves_at_least_one(numbers):
    who = character(level=3, hit_dice=(1, 2, 8), scores={"constitution": 4})
    assert numbers(who).hit_points.value == 1 + 1 + 6
    assert numbers(who).hit_points.why == "d8 rolled 1 + 2 + 8, −3 Constitution (−2 a die)"


def test_unrolled_hit_dice_count_as_average(numbers):
    assert numbers(character(level=5, hit_dice=(8,))).hit_points.value == 8 + 18


def test_past_its_table_a_class_keeps_its_last_step(numbers):
    gutboy = numbers(character("dwarf", 15, hit_dice=(5,) * 9, scores={"constitution": 13}))
    assert (gutboy.hit_points.value, gutboy.row.xp, gutboy.row.attack) == (54 + 18, 1_050_000, 7)
    assert numbers(character("halfling", 36, hit_dice=(1,) * 8)).hit_points.value == 8


def test_armour_class_saves_and_attacks(numbers):
    scores = {"strength": 16, "dexterity": 13, "wisdom": 5}
    who = numbers(
        character(
            level=7,
            weapon="sword long-bow",
            armour="plate",
            armour_plus=1,
            shield=True,
            scores=scores,
        )
    )
    assert who.armour_class.value == 0
    assert [save.value for save in who.saves.values()] == [8, 9, 10, 10, 14]
    assert [(each.bonus.value, str(each.damage)) for each in who.strikes] == [
        (7, "d8+2"),
        (6, "d6"),
    ]


def test_with_feats_weapons_change_dice_and_light_ones_cap_strength(numbers):
    who = character(weapon="dagger mace", scores={"strength": 18})
    assert [str(each.damage) for each in numbers(who, "feats-and-mishaps").strikes] == [
        "d4+1",
        "d6+4",
    ]


def test_an_override_wins_and_says_what_it_replaced(numbers):
    figure = numbers(replace(character(), overrides=Overrides(ac=0))).armour_class
    assert figure.value == 0
    assert "The rules give 9" in figure.why


def test_a_broken_rule_is_a_warning_and_not_a_block(numbers):
    who = character("magic-user", armour="plate", spells=["sleep", "web"])
    assert list(numbers(who).warnings()) == [
        "Magic-user characters can't normally wear plate.",
        "1 level 2 spell too many memorised.",
    ]


@pytest.mark.parametrize("level", [0, 37])
def test_an_impossible_level_is_refused(level):
    with pytest.raises(WildshiftError, match=f"Level must be from 1 to 36, not {level}"):
        character(level=level)


@pytest.mark.parametrize("kind", CLASSES)
@pytest.mark.parametrize("level", [1, 9, 36])
def test_a_rolled_character_is_complete_and_legal(catalog, numbers, kind, level):
    for seed in range(6):
        who = validated(builder.roll_character(f"class/{kind}", level, catalog, RandomRoller(seed)))
        assert not list(numbers(who).warnings())
        assert None not in numbers(who).hit_dice
        assert not any(numbers(who).free_slots.values())
        assert who.weapons
        assert not who.name.startswith("New")


def test_levelling_up_rolls_one_more_die_and_keeps_the_rest(catalog):
    raised = builder.level_up(character(level=2, hit_dice=(3, 4)), catalog, Loaded(7))
    assert (raised.level, raised.hit_dice, raised.xp) == (3, (3, 4, 7), 4000)


def test_levelling_up_adds_to_hit_points_that_were_typed(catalog, numbers):
    typed = character(level=8, hp=40, scores={"constitution": 13})
    ninth = builder.level_up(typed, catalog, Loaded(5))
    tenth = builder.level_up(ninth, catalog, Loaded())
    assert [numbers(each).hit_points.value for each in (ninth, tenth)] == [46, 48]


def test_memorising_another_spell_leaves_a_spent_one_spent(catalog):
    who = builder.with_slot(character("magic-user", 3, spells=["web"]), 0, None)
    who = builder.memorise(who, "spell/sleep", catalog)
    assert (who.memory, who.spell_book) == (("spell/sleep", None), ("spell/sleep",))
    assert builder.with_spells_back(who).memory == ("spell/sleep", "spell/web")
