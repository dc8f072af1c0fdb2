import pytest
from msgspec.structs import replace

from wildshift.errors import WildshiftError
from wildshift.rules.supers import advancement, rank_totals, roll_up
from wildshift.rules.supers.hero import Hero, Power, Quality, SubPower

GULL = Hero(
    name="Gull",
    powers=(Power(name="Flight", mod=4),),
    qualities=(
        Quality(name="Sailor", mod=6),
        Quality(name="Boxer", mod=4),
        Quality(name="Heightened Senses", mod=4, heightened=True),
    ),
)


def offer(hero, name):
    return next(each for each in advancement.offers(hero) if each.advance.name == name)


def test_a_power_costs_4_and_a_quality_2_and_nothing_passes_6():
    prices = {each.advance.name: each.advance.cost for each in advancement.offers(GULL)}
    assert prices == {"Flight": 4, "Boxer": 2, "Heightened Senses": 2}


def test_bought_ranks_are_recorded_and_are_not_over_budget():
    hero = GULL
    for name in ("Flight", "Boxer", "Heightened Senses"):
        hero = advancement.buy(offer(hero, name))
        assert (list(rank_totals.warnings(hero)), roll_up.ranks_left(hero)) == ([], 0)
    assert (hero.max_points, hero.points, rank_totals.fight(hero).value) == (2, 2, 21)
    assert advancement.describe(hero.advances[0], hero) == "Flight to Amazing [+5], for 4 MAX"
    unpaid = replace(hero, powers=(Power(name="Flight", mod=6),))
    assert list(rank_totals.warnings(unpaid)) == ["1 Power rank over the budget of 8."]


def test_max_cannot_be_spent_to_nothing():
    with pytest.raises(WildshiftError, match=r"costs 4 MAX\. Gull has 4, and must keep 1"):
        advancement.buy(offer(replace(GULL, max_points=4), "Flight"))


def test_a_new_ability_needs_a_name_of_its_own():
    hero = advancement.buy_new(GULL, "Power", " Luck ")
    assert (hero.powers[-1], hero.max_points) == (Power(name="Luck", mod=1), 6)
    with pytest.raises(WildshiftError, match="already"):
        advancement.buy_new(GULL, "Quality", "boxer")
    with pytest.raises(WildshiftError, match="a name"):
        advancement.buy_new(GULL, "Quality", " ")


def test_a_step_of_the_published_ladder_costs_its_ranks():
    hero = replace(GULL, ladder="published")
    steps = [offer(hero, name).advance for name in ("Flight", "Boxer")]
    assert [(each.mod, each.cost) for each in steps] == [(6, 8), (6, 4)]


def test_a_meta_powers_best_parts_rise_with_it_and_a_suits_are_bought_apart():
    parts = (SubPower(name="Cannon", mod=2), SubPower(name="Jets", mod=1))
    meta, suit = (
        replace(GULL, powers=(Power(name="Rig", mod=2, form=form, parts=parts),))
        for form in ("meta", "suit")
    )
    assert [each.mod for each in offer(meta, "Rig").raised.powers[0].parts] == [3, 1]
    assert [each.mod for each in offer(suit, "Jets").raised.powers[0].parts] == [2, 2]
