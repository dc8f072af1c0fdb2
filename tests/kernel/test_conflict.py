from collections import Counter
from fractions import Fraction as F
from functools import cache
from itertools import product, starmap
from statistics import fmean

import pytest
from msgspec.structs import replace

from arena import BATCH, Played, Script, averages, batch, happens, script
from makers import character, lineup, many, within_error
from supers import ANTHROPE, FUROR, GOON, MARGINS, OURS, STRIKER, THEIRS, hero, power, wall
from wildshift.errors import WildshiftError
from wildshift.forecast.encounter import forecast
from wildshift.kernel.actor import Status
from wildshift.kernel.supers.rules.attacks import attack
from wildshift.rules.supers.hero import Quality, Stunt
from wildshift.rules.supers.tags import Tags

CARELESS = {"ours": {"surprise": True, "style": "careless"}}
"""Careless play spends a point whenever it can."""
WALL = wall()


@cache
def duel(ours, theirs):
    """Exact, for one Quality each."""

    def outcomes(attacker, defender):
        edge = attacker - defender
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


@pytest.mark.parametrize(("adds", "points", "lost"), [("mod", 0, 3), ("mod", 3, 6), ("tn", 3, 13)])
def test_super_scale_adds_more_for_a_point(adds, points, lost):
    fight = lineup(
        hero(powers=power("Energy Blast", 3), points=points), WALL, scale_adds=adds, **OURS
    )
    played = script(fight, attack=3, defence=3)
    assert (60 - played.hp[1], played.points[0]) == (lost, max(0, points - 1))
    rolls = [a + b for a, b in product(range(1, 7), repeat=2)]

    def ranks(ours, theirs):
        """With a point to spare, a wretched miss is rerolled, and then none is left for scale."""
        if ours + 3 > theirs:
            return ours - theirs + lost
        if points and ours <= 4 and theirs - 2 < 7:
            return fmean(max(0, again + 3 - theirs) for again in rolls)
        return 0

    assert averages(60 - batch(fight).hp[1], fmean(starmap(ranks, product(rolls, rolls))))


def test_a_super_scale_defence_denies_it():
    shielded = hero(powers=power("Force Field", 1), fight=60)
    played = script(
        lineup(hero(powers=power("Energy Blast", 3), points=1), shielded, **CARELESS),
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


def test_invulnerability_stops_normal_blows_so_tactics_turn_to_words_if_they_have_any():
    tough = hero(powers=power("Invulnerability", 1), fight=60)
    assert script(lineup(hero(brawl=6), tough, **OURS), attack=6, defence=1).hp[1] == 60
    taunter = hero(qualities=(Quality(name="Wit", tags=Tags(role="attack", realm="mental")),))
    assert script(lineup(taunter, tough, **OURS), attack=6, defence=1).hp[1] == 49


def test_two_who_cannot_hurt_each_other_are_deadlocked():
    tough = hero(brawl=3, powers=power("Invulnerability", 1))
    assert forecast(lineup(tough, tough), 20, seed=1).deadlock == 1


def test_a_signature_stunt_costs_a_point_and_a_weakness_costs_two_on_the_roll():
    showy = hero(brawl=1, points=3, stunts=(Stunt(name="Haymaker", signature=True),))
    played = script(lineup(showy, WALL, **OURS), attack=3, defence=3)
    assert (played.hp[1], played.points[0]) == (56, 2)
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


def test_strikers_suit_defends_with_its_rank_and_gets_no_second_wind():
    fight = lineup(hero(brawl=6, fight=99), STRIKER, **OURS)
    played = script(fight, 2, attack=[6, 6], defence=[(2, 3), 4], second_wind=[6])
    assert "Battle Suit +4" in played.lines[2]
    assert (played.hp[1], played.points[1]) == (20 - 9 - 6 + 5, 4)


def test_the_sonic_cannon_stuns_at_tn_11():
    fight = lineup(WALL, replace(STRIKER, points=0), **THEIRS)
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


def test_furor_enrages_a_crowd_as_he_fights_and_it_feeds_him_covers_him_and_riots():
    fight = lineup(WALL, FUROR, crowd=(100, 0), ours={"calms": False}, **THEIRS)
    played = script(fight, swaying=5, attack=[1, 3], defence=[6, 3], threat=4)
    assert (played.mob[0], played.hp, played.points[1]) == (90, [56, 14 + 4], 4)
    assert played.physical_defence[1] == 2 + 4
    assert played.lines[-1] == "The mob hurts bystanders."
    played.battle.referee.dice.update(attack=1, defence=1)
    attack(played.battle.everyone[0], played.battle.everyone[0].attack_options[0])
    assert "Invulnerability +4, the mob +2)" in played.lines[-1]


def test_rage_spreads_faster_in_a_very_large_crowd():
    fight = lineup(WALL, FUROR, crowd=(3000, 0), **THEIRS)
    assert script(fight, swaying=5, attack=1, defence=6, threat=1).mob[0] == 9 * 100


def test_one_enraged_hero_feeds_furor_one():
    fight = lineup(WALL, replace(FUROR, stunts=()), **THEIRS)
    assert script(fight, 2, attack=[6, 1, 1], defence=[1, 6, 6]).points[1] == 6


def test_a_hero_can_calm_the_mob():
    fight = lineup(WALL, hero(idle=1), crowd=(100, 50), **OURS)
    assert script(fight, swaying=6).mob[0] == 0
    assert averages(50 - batch(fight).mob[0], 10 * F(5 + 2 * 4 + 3 * 3 + 4 * 2 + 5, 36))


def test_a_bigger_crowd_raises_furors_odds():
    team = [hero(brawl=4, idle=6, points=5, powers=power("Super-Strength", 4))] * 2
    costs = [
        forecast(lineup(team, FUROR, crowd=(size, 0)), BATCH // 5, 1).hp_lost
        for size in (0, 15, 40, 300, 2000)
    ]
    assert costs == sorted(costs)


@pytest.mark.parametrize("villain", [ANTHROPE, STRIKER], ids=lambda each: each.name)
def test_a_handful_of_goons_is_no_match(villain):
    assert forecast(lineup(many(5, GOON), villain), 400, 1).win < 0.02


def test_any_super_scale_hit_takes_out_a_goon_and_a_power_holds_a_goon_to_one_rank():
    blaster = wall(powers=power("Energy Blast", 1))
    assert script(lineup(blaster, GOON, **OURS), attack=4, defence=3).status[1] == Status.DOWN
    flier = wall(powers=power("Flight", 1))
    assert script(lineup(flier, GOON, **THEIRS), attack=6, defence=1).hp[0] == 59
    assert script(lineup(WALL, GOON, **THEIRS), attack=6, defence=1).hp[0] == 48


def test_no_point_is_spent_on_an_easy_opening_scene():
    showy = hero(
        brawl=4,
        idle=6,
        points=5,
        powers=power("Energy Blast", 4),
        stunts=(Stunt(name="Bank Shot", signature=True),),
    )
    assert forecast(lineup(many(4, showy), many(6, GOON)), 300, 1).spells_spent < 0.05


def test_what_is_not_played_is_listed():
    showy = hero(brawl=1, idle=1, stunts=(Stunt(name="Flourish", signature=True),))
    assert forecast(lineup(showy, STRIKER), 1).not_simulated == [
        "Hero: Chef, Flourish (played as a stronger attack)",
        "STRIKER: the Limitation of Adaptation",
        "Weaknesses: those that the scene doesn't exploit",
    ]


def test_supers_and_fantasy_do_not_mix():
    with pytest.raises(WildshiftError, match="Furor is from Truth & Justice, and Fighter isn't"):
        lineup(character(), FUROR)
