from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.kinds import validated
from wildshift.rules.supers import rank_totals, roll_up
from wildshift.rules.supers.chart import pages, result, reweighted, shares
from wildshift.rules.supers.generate import NEW_HERO, fill_in, roll_hero
from wildshift.rules.supers.hero import CHARTS, Power, PowerType, Villain
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.tables import Table, Weight
from wildshift.rules.templates import reroll_unlocked
from wildshift.workspace.play.rolling import roll_up as order_up

FLIGHT, HEIGHTENED_AGILITY, GROWTH = (1, 4, 6), (2, 5, 6), (3, 5, 4)


def chances(catalog, name):
    chart = catalog.get_document(CHARTS[name], Table)
    return Counter(result(chart, dice) for dice in product(range(1, 7), repeat=3))


def rolled(catalog, *steps, hero=NEW_HERO):
    for dice, given in steps:
        hero = roll_up.with_dice(hero, dice, catalog)
        hero = hero if given is None else roll_up.assign(hero, given, catalog)
    return hero


def test_the_classic_chart_has_72_equally_likely_powers_in_two_halves(catalog):
    counts, powers = chances(catalog, "classic"), catalog.every(PowerType).values()
    assert counts == {power.name: 3 for power in powers}
    assert len({power.notes for power in powers}) == len(counts) == 72
    assert sum(power.heightened for power in powers) >= 8
    halves = pages(catalog.get_document(CHARTS["classic"], Table))
    assert [page.first_die for page in halves] == [range(1, 4), range(4, 7)]


def test_the_genre_chart_has_the_same_powers_and_favours_flight(catalog):
    counts = chances(catalog, "genre")
    assert counts.keys() == chances(catalog, "classic").keys()
    assert counts["Flight"] >= 6 * counts["Death Touch"]


def test_a_repeat_adds_to_the_power_held(catalog):
    hero = rolled(catalog, (FLIGHT, 2), (GROWTH, 0), (FLIGHT, 3))
    assert hero.powers == (Power(name="Flight", mod=5), Power(name="Growth", mod=0))
    assert roll_up.ranks_left(hero) == 1


def test_a_heightened_result_is_a_quality_at_two_for_one_and_stops_at_six(catalog):
    hero = rolled(catalog, (HEIGHTENED_AGILITY, None))
    assert roll_up.offers(hero, catalog) == {0: 0, 1: 2, 2: 4, 3: 6}
    hero = rolled(catalog, (HEIGHTENED_AGILITY, 3), (HEIGHTENED_AGILITY, None))
    assert [(each.name, each.mod) for each in hero.qualities] == [("Heightened Agility", 6)]
    assert (roll_up.offers(hero, catalog), roll_up.can_roll(hero, catalog)) == ({}, True)


def test_a_roll_must_get_legal_ranks_before_the_next(catalog):
    hero = rolled(catalog, (FLIGHT, 4), (GROWTH, None))
    with pytest.raises(WildshiftError, match="can't take 3 ranks"):
        roll_up.assign(hero, 3, catalog)
    with pytest.raises(WildshiftError, match="ranks first"):
        roll_up.with_dice(hero, FLIGHT, catalog)


def test_one_discard_returns_its_ranks_to_the_pool(catalog):
    hero = roll_up.discard(
        rolled(catalog, (HEIGHTENED_AGILITY, 2), (FLIGHT, 4)), "Heightened Agility"
    )
    assert (roll_up.ranks_left(hero), hero.qualities) == (2, ())
    with pytest.raises(WildshiftError, match="once"):
        roll_up.discard(hero, "Flight")


@pytest.mark.parametrize("chart", CHARTS.values())
def test_a_one_click_hero_is_whole_and_on_budget(catalog, chart):
    heroes = [validated(roll_hero(chart, catalog, RandomRoller(seed))) for seed in range(150)]
    for hero in heroes:
        assert (rank_totals.power_ranks_spent(hero), rank_totals.quality_ranks_spent(hero)) == (
            6,
            10,
        )
        assert sum(roll.ranks for roll in hero.rolls) == 6
        assert min(roll.ranks for roll in hero.rolls) >= 1
        assert all([hero.weaknesses, hero.motivation, hero.uniform, hero.alter_ego, hero.stunts])
    assert len({hero.name for hero in heroes}) > 130


def test_rolling_the_rest_keeps_what_the_player_made(catalog):
    mine = replace(rolled(catalog, (FLIGHT, 2)), name="Gull", motivation="Chips")
    hero = fill_in(mine, catalog, RandomRoller(1))
    assert (hero.name, hero.motivation, hero.rolls[0]) == ("Gull", "Chips", mine.rolls[0])
    assert roll_up.ranks_left(hero) == 0


@pytest.mark.parametrize(
    ("slug", "derived", "shown"), [("furor", 12, 14), ("ms-anthrope", 11, 11), ("striker", 20, 20)]
)
def test_the_three_villains_have_their_printed_fight(catalog, slug, derived, shown):
    villain = catalog.get_document(f"villain/{slug}", Villain)
    assert (rank_totals.derived_fight(villain).value, rank_totals.fight(villain).value) == (
        derived,
        shown,
    )
    assert not list(rank_totals.warnings(villain))


def test_a_hero_over_budget_is_warned():
    hero = replace(NEW_HERO, powers=(Power(mod=6), Power(mod=2)))
    assert list(rank_totals.warnings(hero)) == ["2 Power ranks over the budget of 6."]


def test_a_chart_with_gaps_still_shows_and_refuses_only_the_missing_rolls(catalog):
    whole = catalog.get_document(CHARTS["classic"], Table)
    torn = replace(whole, rows=whole.rows[1:])
    assert pages(torn)[0].cells[0][:2] == ("", "Adaptation")
    with pytest.raises(WildshiftError, match="no row for 111"):
        result(torn, (1, 1, 1))


PUBLISHED = RANK_LADDERS["published"]


def test_the_published_ladder_rounds_up_and_counts_steps(catalog):
    assert [PUBLISHED.name(mod) for mod in (-2, 1, 3, 6)] == [
        "Poor [−2]",
        "Good [+2]",
        "Expert [+4]",
        "Master [+6]",
    ]
    villains = (
        catalog.get_document(f"villain/{slug}", Villain)
        for slug in ("furor", "ms-anthrope", "striker")
    )
    assert [rank_totals.fight(villain, PUBLISHED).value for villain in villains] == [7, 6, 11]


def test_the_published_ladder_offers_only_its_prices(catalog):
    fresh = replace(NEW_HERO, ladder="published")
    assert roll_up.offers(rolled(catalog, (FLIGHT, None), hero=fresh), catalog) == {
        1: 0,
        2: 2,
        4: 4,
        6: 6,
    }
    again = rolled(catalog, (FLIGHT, 2), (GROWTH, 1), (FLIGHT, None), hero=fresh)
    assert roll_up.offers(again, catalog) == {0: 2, 2: 4}
    for seed in range(40):
        hero = roll_hero(CHARTS["classic"], catalog, RandomRoller(seed), "published")
        assert (rank_totals.power_ranks_spent(hero), rank_totals.quality_ranks_spent(hero)) == (
            6,
            10,
        )
        assert all(each.mod % 2 == 0 for each in hero.powers + hero.qualities)


def test_a_reweighted_chart_deals_out_every_roll_by_weight(catalog):
    weights = [
        Weight(text="Flight", weight=6),
        Weight(text="Yodelling", weight=2),
        Weight(text="Luck"),
    ]
    chart = reweighted(catalog.get_document(CHARTS["classic"], Table), weights)
    assert shares(chart) == {"Flight": 144, "Yodelling": 48, "Luck": 24}


@pytest.mark.parametrize("tier", ["second-class", "master"])
def test_every_archetype_gives_whole_and_varied_villains(catalog, tier):
    archetypes = catalog.names("archetype")
    assert len(archetypes) >= 8
    for archetype in (None, *archetypes):
        order = {"tier": tier, "archetype": archetype}
        villains = [
            validated(order_up("villain", catalog, RandomRoller(n), **order)) for n in range(8)
        ]
        assert len({villain.name for villain in villains}) >= 6
        for villain in villains:
            text = (
                villain.alter_ego,
                villain.motivation,
                villain.origin,
                villain.tactics,
                villain.scheme,
            )
            assert all(text)
            assert "…" not in villain.name + villain.tactics
            assert villain.weaknesses
            assert villain.stunts[0].signature
            assert rank_totals.fight(villain).value >= (20 if tier == "master" else 14)


def test_rerolling_keeps_what_is_locked(catalog):
    hero = replace(roll_hero(CHARTS["genre"], catalog, RandomRoller(1)), locked=("powers", "name"))
    again = reroll_unlocked(hero, catalog, RandomRoller(2))
    assert (again.name, again.powers, again.rolls) == (hero.name, hero.powers, hero.rolls)
    assert again.alter_ego != hero.alter_ego


def test_the_three_villains_have_their_printed_abilities(catalog):
    def listed(slug):
        villain = catalog.get_document(f"villain/{slug}", Villain)
        parts = (part for power in villain.powers for part in (power, *power.parts))
        return [each.mod for each in villain.qualities], [each.mod for each in parts]

    assert listed("furor") == ([2, 2], [4, 4])
    assert listed("ms-anthrope") == ([2, 2, 1], [6, 2, 2, 2, 2])
    assert listed("striker") == ([2, 3], [4, 0, 0, 3, 4, 4])


def test_the_second_power_kept_for_no_ranks_is_warned_of(catalog):
    assert not list(rank_totals.warnings(rolled(catalog, (FLIGHT, 0))))
    assert list(rank_totals.warnings(rolled(catalog, (FLIGHT, 0), (GROWTH, 0)))) == [
        "2 powers cost no ranks: Flight, Growth. One is the usual limit."
    ]


def test_discarded_ranks_can_go_to_a_power_already_held(catalog):
    hero = rolled(catalog, (FLIGHT, 0), (HEIGHTENED_AGILITY, 2), (GROWTH, 4))
    assert not roll_up.reassignments(hero, catalog)
    hero = roll_up.discard(hero, "Growth")
    assert roll_up.reassignments(hero, catalog) == [
        *(("Flight", ranks) for ranks in (1, 2, 3, 4)),
        ("Heightened Agility", 1),
    ]
    hero = roll_up.reassign(hero, "Flight", 4, catalog)
    assert (hero.powers, hero.rolls[0].ranks) == ((Power(name="Flight", mod=4),), 4)
    with pytest.raises(WildshiftError, match="can't take 1 more"):
        roll_up.reassign(hero, "Flight", 1, catalog)
