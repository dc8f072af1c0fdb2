import pytest
from msgspec.structs import replace

from makers import Loaded, character, creature
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_builder import with_sorcerer_level
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.spells import spells_by_level
from wildshift.rules.templates import as_template, from_template


@pytest.fixture
def devil(catalog):
    return catalog.get_document("creature/mind-devil", Creature)


@pytest.mark.parametrize(
    ("hit_dice", "dice", "attack", "death", "xp"),
    [
        ("1/2", "d4", 0, 14, 5),
        ("1-1", "d8-1", 0, 12, 5),
        ("1", "d8", 0, 12, 10),
        ("1+1", "d8+1", 1, 12, 15),
        ("3+1", "3d8+1", 3, 12, 50),
        ("4+1", "4d8+1", 4, 10, 125),
        ("9", "9d8", 7, 8, 900),
        ("9+2", "9d8+2", 8, 8, 900),
        ("23", "23d8", 14, 2, 3000),
    ],
)
def test_figures_follow_hit_dice(catalog, hit_dice, dice, attack, death, xp):
    numbers = CreatureNumbers(creature(hp=None, hit_dice=hit_dice), catalog)
    found = numbers.attack_bonus.value, numbers.saves["death"].value, numbers.xp.value
    assert (str(numbers.hit_points), *found) == (dice, attack, death, xp)


@pytest.mark.parametrize("hit_dice", ["", "0", "lots", "2d8", "101"])
def test_bad_hit_dice_are_refused(hit_dice):
    with pytest.raises(WildshiftError, match="Hit Dice"):
        creature(hit_dice=hit_dice)


def test_the_mind_devil_has_its_printed_figures_and_they_follow_its_hit_dice(catalog, devil):
    def figures(beast):
        numbers = CreatureNumbers(beast, catalog)
        return numbers.fixed_hit_points.value, numbers.attack_bonus.value, numbers.xp.value

    assert figures(devil) == (32, 6, 1200)
    assert (devil.ac, CreatureNumbers(devil, catalog).armour_shifts.value) == (3, 2)
    assert figures(replace(devil, hit_dice="12")) == (48, 8, 1900)


@pytest.mark.parametrize(("level", "top"), [(1, 1), (2, 2), (3, 2), (6, 4), (7, 5), (20, 6)])
def test_a_sorcerer_knows_one_discipline_a_level_and_a_signature_one(catalog, devil, level, top):
    for seed in range(15):
        template = replace(devil, sorcery=replace(devil.sorcery, level=level))
        rolled = from_template(template, catalog, RandomRoller(seed))
        adjusted = with_sorcerer_level(devil, level, catalog, RandomRoller(seed))
        for beast in (rolled, adjusted):
            known = set(beast.sorcery.disciplines)
            assert len(known) == level
            assert known & set(devil.sorcery.signature)
            assert CreatureNumbers(beast, catalog).disciplines[-1][0] <= top


@pytest.mark.parametrize(("face", "attacks", "xp"), [(1, 2, 1500), (6, 5, 3000)])
def test_a_sand_stars_tendrils_give_its_attacks_and_xp(catalog, face, attacks, xp):
    star = from_template(
        catalog.get_document("creature/sand-star", Creature), catalog, Loaded(face)
    )
    numbers = CreatureNumbers(star, catalog)
    assert (star.limbs.count, numbers.strikes[0].count, numbers.xp.value) == (4 + face, attacks, xp)
    assert (numbers.attack_bonus.value, numbers.fixed_hit_points.value) == (4, 24)


def test_a_template_rerolls_its_random_parts_and_keeps_the_rest(catalog):
    guard = character(level=3, armour="chain", weapon="pole-arm", notes="Sleeps on duty")
    copies = [from_template(as_template(guard), catalog, RandomRoller(seed)) for seed in range(5)]
    assert len({each.abilities for each in copies}) == len({each.name for each in copies}) == 5
    assert {(each.armour, each.weapons, each.notes, each.template) for each in copies} == {
        ("chain", guard.weapons, "Sleeps on duty", None)
    }


def test_the_spell_lists_are_whole_and_in_die_order(catalog):
    arcane, psychic = spells_by_level("magic-user", catalog), spells_by_level("psychic", catalog)
    assert [len(listed) for listed in arcane.values()] == [12] * 6
    assert (arcane[1][10], arcane[3][2]) == ("spell/sleep", "spell/fire-ball")
    assert [len(listed) for listed in psychic.values()] == [11, 9, 6, 7, 6, 6]
    assert [len(listed) for listed in spells_by_level("cleric", catalog).values()] == [
        8,
        8,
        6,
        6,
        6,
    ]
