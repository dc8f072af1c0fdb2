"""Prime requisites, and the limit of one level at a time."""

import pytest

from wildshift.rules.fantasy.abilities import Abilities
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.experience import can_level_up, level_progress, xp_gained
from wildshift.rules.figures import Figure


def gained(catalog, award=1000, class_name="fighter", level=1, xp=0, **scores):
    who = Character(
        name="A", class_id=f"class/{class_name}", level=level, xp=xp, abilities=Abilities(**scores)
    )
    return xp_gained(who, Figure(award, f"{award} share"), catalog)


def test_one_prime_requisite_gives_from_a_fifth_less_to_a_tenth_more(catalog):
    found = [gained(catalog, strength=score).value for score in range(3, 19)]
    assert found == [800] * 3 + [900] * 3 + [1000] * 4 + [1050] * 3 + [1100] * 3
    assert gained(catalog, strength=17).why == "1000 share, +100 for Strength 17 (+10%)"
    assert gained(catalog, class_name="cleric", strength=17, wisdom=7).value == 900


@pytest.mark.parametrize(
    ("first", "strength", "elf", "halfling"),
    [
        (3, 3, 1000, 1000),
        (12, 12, 1000, 1000),
        (18, 12, 1000, 1050),
        (12, 18, 1000, 1050),
        (13, 13, 1050, 1100),
        (15, 18, 1050, 1100),
        (16, 13, 1100, 1100),
    ],
)
def test_elves_and_halflings_have_their_own_rules(catalog, first, strength, elf, halfling):
    assert gained(catalog, class_name="elf", intelligence=first, strength=strength).value == elf
    small = gained(catalog, class_name="halfling", dexterity=first, strength=strength)
    assert small.value == halfling


def test_nobody_gains_two_levels_at_once_or_loses_xp_by_it(catalog):
    assert gained(catalog, 3499, xp=500) == Figure(3499, "3499 share")
    capped = gained(catalog, 9000, xp=500, strength=16)
    assert capped.value == 3499
    assert capped.why.endswith("nobody gains two levels at once")
    assert gained(catalog, xp=7000).value == 0
    assert gained(catalog, 900_000, level=35).value == 900_000


@pytest.mark.parametrize(("xp", "progress"), [(0, 0), (2500, 0.25), (3999, 0.9995), (4000, 1)])
def test_progress_runs_from_this_level_to_the_next(catalog, xp, progress):
    who = Character(name="A", level=2, xp=xp)
    assert level_progress(who, catalog) == progress
    assert can_level_up(who, catalog) == (progress == 1)
