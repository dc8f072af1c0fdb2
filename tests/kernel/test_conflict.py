from collections import Counter
from fractions import Fraction as F
from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace

from arena import BATCH, Played, Script, averages, batch, happens, script
from makers import CATALOG, character, lineup, many, within_error
from wildshift.errors import WildshiftError
from wildshift.forecast.encounter import forecast
from wildshift.kernel.actor import Status
from wildshift.kernel.supers.rules.attacks import attack
from wildshift.rules.supers.hero import Hero, Power, Quality, Stunt
from wildshift.rules.supers.tags import Tags

OURS, THEIRS = {"ours": {"surprise": True}}, {"theirs": {"surprise": True}}
FUROR, ANTHROPE, STRIKER = (
    CATALOG.find_document(f"villain/{n}") for n in ("furor", "ms-anthrope", "striker")
)
MARGINS = Counter(a + b - c - d for a, b, c, d in product(range(1, 7), repeat=4))


def hero(name="Hero", brawl=0, idle=0, points=0, **fields):
    qualities = (
        Quality(name="Brawl", mod=brawl, tags=Tags(role="both")),
        Quality(name="Chef", mod=idle),
    )
    return Hero(name=name, points=points, **{"qualities": qualities, **fields})


def power(name, mod):
    return (Power(name=name, mod=mod),)


WALL = hero("Wall", fight=60)


@cache
def duel(ours, theirs):
    """Exact, for one Quality each. The weaker attacks mentally, untrained against untrained."""

    def outcomes(attacker, defender):
        edge = max(attacker - defender, 0)
        return [
            (max(0, defender - max(0, margin + edge)), n / 1296) for margin, n in MARGINS.items()
        ]

    def after(us, them):
        return 1 if them == 0 else 0 if us == 0 else duel(us, them)

    rounds = Counter()
    for them, p in outcomes(ours, theirs):
        for us, q in outcomes(them, ours) if them else [(ours, 1)]:
            rounds[us, them] += p * q / 2
    for us, p in outcomes(theirs, ours):
        for them, q in outcomes(us, theirs) if us else [(theirs, 1)]:
            rounds[us, them] += p * q / 2
    unchanged = rounds.pop((ours, theirs))
    return sum(p * after(*state) for state, p in rounds.items()) / (1 - unchanged)


@pytest.mark.parametrize(("ours", "theirs"), [(3, 2), (2, 5), (4, 4)])
def test_a_one_quality_duel_matches_the_exact_odds(ours, theirs):
    result = forecast(lineup(hero(brawl=ours), hero(brawl=theirs)), BATCH, seed=1)
    assert within_error(result.win, duel(ours, theirs), BATCH)


def test_the_margin_comes_off_the_least_useful_ranks_first_and_a_tie_does_nothing():
    fight = lineup(hero(brawl=4), hero(brawl=3, idle=2, fight=6), **OURS)
    assert script(fight, attack=3, defence=(3, 4)).hp[1] == 6
    dented, weakened = script(fight, attack=4, defence=3), script(fight, attack=5, defence=3)
    assert (dented.hp[1], dented.physical_defence[1]) == (3, 3)
    assert (weakened.hp[1], weakened.physical_defence[1]) == (1, 1)
    assert script(fight, attack=6, defence=3).status[1] == Status.DOWN


def test_on_the_published_ladder_a_rank_is_a_step_of_two():
    played = script(
        lineup(hero(brawl=6), hero(brawl=5), ranks="published", **OURS), attack=(3, 4), defence=3
    )
    assert (played.hp[1], played.physical_defence[1]) == (2, 4)


@pytest.mark.parametrize(("adds", "points", "lost"), [("mod", 0, 3), ("mod", 1, 6), ("tn", 1, 13)])
def test_super_scale_adds_more_for_a_point(adds, points, lost):
    fight = lineup(
        hero(powers=power("Energy Blast", 3), points=points), WALL, scale_adds=adds, **OURS
    )
    played = script(fight, attack=3, defence=3)
    assert (60 - played.hp[1], played.points[0]) == (lost, 0)
    mean = sum(n * (margin + lost) for margin, n in MARGINS.items() if margin > -3) / 1296
    assert averages(60 - batch(fight).hp[1], mean)


def test_a_super_scale_defence_denies_it():
    shielded = hero(powers=power("Force Field", 1), fight=60)
    played = script(
        lineup(hero(powers=power("Energy Blast", 3), points=1), shielded, **OURS),
        attack=3,
        defence=3,
    )
    assert (played.hp[1], played.points[0]) == (58, 1)


def first_option(fight, **dice):
    """The first hero attacks physically, whatever stock tactics would do."""
    played = Played(fight, Script(**dice))
    attacker = played.battle.everyone[0]
    attack(attacker, attacker.attack_options[0])
    return played


def test_invulnerability_stops_normal_blows_so_tactics_turn_to_words():
    fight = lineup(hero(brawl=6), hero(powers=power("Invulnerability", 1), fight=60), **OURS)
    assert first_option(fight, attack=6, defence=1).hp[1] == 60
    assert script(fight, attack=6, defence=1).hp[1] == 50


def test_a_signature_stunt_costs_a_point_and_a_weakness_costs_two_on_the_roll():
    showy = hero(brawl=1, points=3, stunts=(Stunt(name="Haymaker", signature=True),))
    played = script(lineup(showy, WALL, **OURS), attack=3, defence=3)
    assert (played.hp[1], played.points[0]) == (57, 2)
    assert (
        script(lineup(hero(brawl=1), many(1, WALL, weakened=True), **OURS), attack=3, defence=3).hp[
            1
        ]
        == 57
    )


def test_second_wind_takes_an_action_and_a_point():
    fight = lineup(hero(brawl=6, idle=6, points=1), hero(brawl=6), **THEIRS)
    played = script(fight, 2, attack=[5, 1], defence=[1, 6], second_wind=[4])
    assert (played.hp[0], played.points[0], played.physical_defence[0]) == (8, 0, 6)


def test_strikers_suit_gets_no_second_wind():
    fight = lineup(hero(brawl=6, fight=99), STRIKER, **OURS)
    played = script(fight, 2, attack=[6, 1], defence=[1, 6], second_wind=[6])
    assert (played.hp[1], played.points[1]) == (4 + 5, 4)


def test_the_sonic_cannon_stuns_at_tn_11():
    fight = lineup(WALL, STRIKER, **THEIRS)
    assert script(fight, attack=6, defence=1, stun=(5, 6)).lost_actions[0] == 1
    assert script(fight, attack=6, defence=1, stun=6).lost_actions[0] == 0
    hits = F(sum(n for margin, n in MARGINS.items() if margin > -4), 1296)
    assert happens(batch(fight).lost_actions[0] == 1, hits * F(35, 36))


def test_ms_anthrope_goes_for_the_toughest_and_shrinking_adds_to_her_defence():
    played = batch(lineup([hero(fight=9), WALL, hero(fight=9)], ANTHROPE, **THEIRS), fights=500)
    assert {*played.hp[0].values, *played.hp[2].values} == {9}
    assert min(played.hp[1].values) < 60
    assert set(played.physical_defence[3].values) == {2 + 2 + 2}


def test_damage_to_a_meta_power_caps_its_parts():
    blaster = hero(brawl=6, powers=power("Energy Blast", 6))
    played = first_option(lineup(blaster, ANTHROPE), attack=5, defence=3)
    assert (played.hp[1], played.physical_defence[1]) == (1, 0 + 1 + 1)


def test_furor_enrages_a_crowd_that_attacks_and_feeds_him():
    fight = lineup(WALL, FUROR, crowd=(100, 0), ours={"calms": False}, **THEIRS)
    first = script(fight, swaying=5, mob=3, defence=3)
    assert (first.mob[0], first.hp[0]) == (90, 56)
    second = script(fight, 2, swaying=5, mob=1, attack=1, defence=6)
    assert (second.hp[1], second.points[1], second.physical_defence[1]) == (14 + 4, 4, 2 + 4)


def test_one_enraged_hero_feeds_furor_one():
    fight = lineup(WALL, replace(FUROR, stunts=()), **THEIRS)
    assert script(fight, 2, attack=[6, 1, 1], defence=[1, 6, 6]).points[1] == 6


def test_a_hero_can_calm_the_mob():
    fight = lineup(WALL, hero(idle=1), crowd=(100, 50), **OURS)
    assert script(fight, swaying=6).mob[0] == 0
    assert averages(50 - batch(fight).mob[0], 10 * F(5 + 2 * 4 + 3 * 3 + 4 * 2 + 5, 36))


def test_a_bigger_crowd_raises_furors_odds():
    champion = hero(brawl=4, idle=6, points=5, powers=power("Super-Strength", 4))
    wins = [
        forecast(lineup(champion, FUROR, crowd=(n, 0)), 20_000, 1).win for n in (0, 15, 40, 300)
    ]
    assert wins[0] == pytest.approx(wins[1], abs=0.02)
    assert wins[1] - 0.02 > wins[2] > wins[3] + 0.02


def test_what_has_no_combat_effect_is_listed():
    left_out = forecast(lineup(hero(brawl=1, idle=1), STRIKER), 1).not_simulated
    assert left_out == ["Hero: Chef", "STRIKER: Gadgeteering, Jet Boots"]


def test_supers_and_fantasy_do_not_mix():
    with pytest.raises(WildshiftError, match="Furor is from Truth & Justice, and Fighter isn't"):
        lineup(character(), FUROR)
