"""Objectives, hazards, bystanders, a head start, and master villains."""

from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from arena import BATCH, script
from makers import lineup, many, rules, within_error
from replays import replays_in_the_tracker
from supers import (
    FUROR,
    GOON,
    OURS,
    STRIKER,
    THEIRS,
    hero,
    master,
    poised,
    power,
    scene_of,
    staged,
    wall,
)
from wildshift.dice import RandomRoller
from wildshift.forecast.encounter import forecast
from wildshift.kernel.actor import Status
from wildshift.kernel.supers.rules import teamwork
from wildshift.kernel.supers.rules.damage import lose_ranks
from wildshift.rules.supers.scene import Bystanders, Hazard, Objective
from wildshift.workspace.play.rolling import roll_up
from wildshift.workspace.storage.content import shipped_content

BUS = Objective(name="Stop the bus", tn=9, ranks=4, rounds=2)
FIRE = Hazard(name="Fire", tn=30, mod=3)
SHOPPERS = Bystanders(name="Shoppers", tn=30)


def worked(played):
    return [job.worked for job in played.battle.stage.jobs]


def ways(total):
    return F(max(0, 6 - abs(total - 7)), 36)


def test_a_task_works_off_its_margin_and_at_least_one_rank():
    fight = staged(hero(brawl=1, idle=2, powers=power("Flight", 1)), [], objectives=(BUS,))
    assert [worked(script(fight, task=dice)) for dice in ((2, 3), 3, (3, 4), 4)] == [
        [0],
        [1],
        [1],
        [2],
    ]


def test_only_abilities_that_fit_add_to_a_task():
    chase = replace(BUS, fits=("speed",), ranks=20)
    flier = hero(brawl=6, powers=power("Flight", 1) + power("Energy Blast", 6))
    assert worked(script(staged(flier, [], objectives=(chase,)), task=6)) == [4]


def test_the_chance_of_an_objective_matches_the_exact_odds():
    def work(dice):
        return max(1, dice + 2 - BUS.tn) if dice + 2 >= BUS.tn else 0

    rolls = range(2, 13)
    exact = sum(ways(a) * ways(b) for a in rolls for b in rolls if work(a) + work(b) >= BUS.ranks)
    (bus,) = forecast(staged(hero(idle=2), [], objectives=(BUS,)), BATCH, 1).objectives
    assert bus.name == "Stop the bus"
    assert within_error(bus.done, exact, BATCH)


def test_the_best_suited_hero_goes_to_a_job_and_the_rest_fight():
    slow = replace(BUS, rounds=5, fits=("speed",))
    team = [wall("Brawler", brawl=3), wall("Flier", powers=power("Flight", 4)), wall("Third")]
    log = script(staged(team, wall(), objectives=(slow,), **OURS), task=3, attack=1, defence=6).log
    assert "Flier works on “Stop the bus”: 10 (rolled 6, Flight +4) against TN 9." in log
    assert "Brawler goes for" in log
    assert "Third goes for" in log


def test_everyone_drops_the_fight_for_a_deadline_and_a_point_makes_up_the_difference():
    now = replace(BUS, rounds=1)
    fight = staged([wall(), wall(points=1), wall()], wall(), objectives=(now,), **OURS)
    played = script(fight, task=[5, 5], attack=[1], defence=[6])
    assert (worked(played), played.points[1]) == ([4], 0)


def test_a_scene_goes_on_after_its_villains_are_beaten():
    result = forecast(
        staged(hero(brawl=6, idle=6), GOON, objectives=(replace(BUS, rounds=None),)), 200, 1
    )
    assert (result.win, result.objectives[0].done) == (1, 1)


@pytest.mark.parametrize(
    ("cost", "hp", "hurt", "status"),
    [
        ("story", 60, 0, Status.STANDING),
        ("bystanders", 60, 1, Status.STANDING),
        ("blast", 54, 0, Status.STANDING),
        ("escape", 60, 0, Status.FLED),
    ],
)
def test_a_missed_deadline_has_its_cost(cost, hp, hurt, status):
    bomb = Objective(name="Bomb", tn=30, rounds=1, cost=cost, stakes="It goes off.")
    played = script(staged(wall(), wall(), objectives=(bomb,)), attack=3, defence=3)
    assert "Time runs out for “Bomb”. It goes off." in played.lines
    assert (played.hp[0], played.battle.stage.bystanders_hurt, played.status[1]) == (
        hp,
        hurt,
        status,
    )


def test_a_clock_runs_out_once_the_heroes_are_beaten():
    bomb = Objective(name="Bomb", tn=30, rounds=50, cost="bystanders")
    result = forecast(staged(hero(idle=1), wall(brawl=6), objectives=(bomb,)), 50, 1)
    assert (result.loss, result.bystanders_hurt) == (1, 1)


def test_a_hazard_attacks_each_round_until_it_is_dealt_with():
    fight = staged(wall(), [], hazards=(replace(FIRE, tn=9, ranks=2),))
    assert script(fight, 2, task=[1, 6], attack=[3], defence=[3]).hp == [57]


def test_a_hazard_that_strikes_anyone_attacks_a_foe_as_well():
    fight = staged(wall(), wall(), hazards=(replace(FIRE, strikes="anyone"),))
    assert script(fight, attack=3, defence=3).hp == [57, 57]


def test_the_chance_that_a_hazard_hurts_bystanders_matches_the_exact_odds():
    clock = Objective(name="Clock", tn=30, rounds=2)
    fight = staged(wall(), [], objectives=(clock,), hazards=(FIRE,), bystanders=(SHOPPERS,))
    a_round = sum(ways(dice) for dice in range(12 - FIRE.mod, 13))
    assert within_error(forecast(fight, BATCH, 1).bystanders_hurt, 1 - (1 - a_round) ** 2, BATCH)


def test_a_super_scale_miss_threatens_bystanders_until_they_are_safe():
    blaster = wall(powers=power("Energy Blast", 4))
    fight = staged(wall(), blaster, bystanders=(replace(SHOPPERS, tn=9, ranks=1),))
    exposed = script(fight, task=1, attack=1, defence=6, threat=4)
    assert exposed.battle.stage.bystanders_hurt == 1
    assert script(fight, task=6, attack=1, defence=6).battle.stage.bystanders_hurt == 0


def test_a_protector_takes_what_would_have_hurt_bystanders():
    fight = staged(wall(), wall(), hazards=(FIRE,), bystanders=(SHOPPERS,))
    played, guard, _ = poised(fight, attack=3, defence=3, threat=6)
    teamwork.protect_bystanders(guard)
    played.battle.end_round()
    assert (guard.hp, played.battle.stage.bystanders_hurt) == (54, 0)


def test_a_head_start_is_spent_on_the_crowd_and_on_getting_ready():
    played, _, furor = poised(staged(wall(), FUROR, crowd=(300, 0), head_start=2), swaying=[1, 3])
    assert (played.mob[0], furor.hp, furor.points, furor.boost) == (10 + 50, 14 + 1 + 3, 3, 2)


def test_ranks_lost_in_an_earlier_scene_are_still_lost():
    tired = hero(brawl=4, idle=2, lost_ranks=(("Brawl", 3),))
    played, *_ = poised(
        lineup([tired, replace(tired, lost_ranks=(("Brawl", 4), ("Chef", 2)))], GOON)
    )
    assert (played.hp[:2], played.physical_defence[0]) == ([3, 0], 1)
    assert played.status[:2] == [Status.STANDING, Status.DOWN]


@pytest.mark.parametrize(
    ("heroes", "switch", "actions"), [(1, True, 1), (5, True, 2), (6, False, 1)]
)
def test_a_master_acts_once_for_every_two_heroes(heroes, switch, actions):
    fight = lineup(many(heroes, wall()), master(), master_villains=switch, **THEIRS)
    assert script(fight, attack=1, defence=6).log.count("Boss goes for") == actions


@pytest.mark.parametrize(("fight", "attack", "defence"), [(12, 3, 1), (26, 6, 3), (99, 7, 7)])
def test_a_master_never_rolls_below_a_floor_that_its_fight_sets(fight, attack, defence):
    played = script(lineup(wall(brawl=6), master(fight=fight)), attack=[3, 6], defence=3)
    assert played.hp == [60 - attack, fight - max(0, 6 - defence)]


def test_a_master_halves_a_hit_or_turns_it_onto_a_goon():
    dice = {"attack": 6, "defence": 1}
    alone = script(lineup(hero(brawl=6), master(points=1), **OURS), **dice)
    assert alone.hp[1] == 60 - 5
    guarded = script(lineup(hero(brawl=6), [master(points=1), GOON], **OURS), **dice)
    assert (guarded.hp[1], guarded.status[2]) == (60, Status.DOWN)


@pytest.mark.parametrize(("chase", "status"), [(3, Status.FLED), (4, Status.STANDING)])
def test_a_beaten_master_runs_and_the_best_chaser_may_stop_it(chase, status):
    fight = lineup([wall(), wall(powers=power("Flight", 2))], master())
    played, *_, boss = poised(fight, away=4, chase=chase)
    lose_ranks(boss, 40, by=None)
    played.battle.act(boss)
    assert boss.status == status


def test_an_escape_is_a_win_and_is_reported_apart():
    result = forecast(lineup(many(2, wall(brawl=6)), master(fight=30)), 300, 1)
    assert 0.1 < result.escaped < result.win


def rolled(kind, seed, **options):
    return roll_up(kind, shipped_content(), RandomRoller(seed), **options)


def test_a_mirror_match_is_even():
    teams = ([rolled("hero", 3 * seed + each) for each in range(3)] for seed in range(6))
    results = [forecast(lineup(team, team), BATCH // 20, 1) for team in teams]
    wins, losses = (sum(getattr(each, key) for each in results) for key in ("win", "loss"))
    assert within_error(wins / (wins + losses), 0.5, 6 * (BATCH // 20))


@pytest.mark.parametrize("seed", range(8))
def test_a_whole_scene_replays_through_the_tracker(seed):
    team = [rolled("hero", 4 * seed + each) for each in range(4)]
    foes = [rolled("villain", seed, tier="master"), (FUROR, STRIKER)[seed % 2], many(2, GOON)]
    scene = scene_of(
        team,
        foes,
        crowd=(100, 0),
        head_start=1,
        objectives=(replace(BUS, cost="blast"), replace(BUS, ranks=40, rounds=None)),
        hazards=(replace(FIRE, tn=10),),
        bystanders=(replace(SHOPPERS, tn=9),),
        exploits=team[0].weaknesses,
    )
    assert replays_in_the_tracker(scene, rules(), 1)
