"""Each knack and Limitation, with scripted dice. One number stands for both dice."""

import pytest

from arena import script
from makers import CATALOG, lineup, many
from supers import GOON, OURS, THEIRS, hero, knack, poised, power, staged, wall
from wildshift.kernel.actor import Status
from wildshift.kernel.supers.rules.damage import lose_ranks
from wildshift.rules.supers.hero import Power, PowerType, SubPower
from wildshift.rules.supers.scene import Objective
from wildshift.rules.supers.tags import KNACKS, ON_HIT_KNACKS, Tags

POWERS = list(CATALOG.every(PowerType).values())


def test_a_stun_costs_an_action_unless_it_is_resisted():
    fight = lineup(hero(powers=knack("stuns", 2)), wall(), **OURS)
    assert script(fight, attack=3, defence=3, stun=(4, 5)).lost_actions[1] == 1
    assert script(fight, attack=3, defence=3, stun=5).lost_actions[1] == 0


def test_the_entangled_defend_worse_and_lose_actions_until_they_break_free():
    fight = lineup(wall(powers=knack("entangles", 2)), wall("Foe"), **OURS)
    held = script(fight, 2, attack=[3, 1], defence=[3, 6], free=[(4, 5)])
    assert "(rolled 12, entangled −2)" in held.log
    assert held.held_at[1] == 9
    free = script(fight, 2, attack=[3, 1, 6], defence=[3, 6, 1], free=[5])
    assert (free.held_at[1], free.hp[0]) == (0, 50)


def test_the_controlled_spend_an_action_on_a_friend():
    fight = lineup(wall(powers=knack("controls", 2)), [wall("Puppet"), wall("Friend")])
    played = script(fight, attack=[3, 6, 1], defence=[3, 1, 6], control=1)
    assert (played.hp, played.controlled[1]) == ([60, 58, 50], False)


def test_nullifying_switches_powers_off_through_the_targets_next_turn():
    foe = wall("Foe", powers=power("Density Control", 3))
    fight = lineup(wall(powers=knack("nullifies", 2)), foe)
    first = script(fight, attack=[6, 4], defence=[1, 3], null=1)
    assert (first.physical_defence[1], first.hp[0]) == (0, 58)
    second = script(fight, 2, attack=[6, 1, 1, 1], defence=[1, 6, 6, 6], null=1)
    assert second.physical_defence[1] == 3


def test_blinding_spoils_rolls_but_not_those_of_keen_senses():
    dazzler = wall(powers=knack("blinds", 2))
    assert script(lineup(dazzler, wall()), attack=[3, 6], defence=[3, 1], blind=1).hp[0] == 52
    keen = wall(powers=knack("senses", 1, "none"))
    assert script(lineup(dazzler, keen), attack=[3, 6], defence=[3, 1]).hp[0] == 50


def test_a_throw_hurts_another_foe_for_half():
    fight = lineup(hero(powers=knack("moves", 3)), [wall(), wall()], **OURS)
    assert script(fight, attack=4, defence=3).hp[1:] == [55, 57]


def test_draining_restores_half_of_what_it_takes():
    fight = lineup(wall(powers=knack("drains", 2)), wall(), **THEIRS)
    assert script(fight, 2, attack=[6, 5, 1], defence=[1, 3, 6]).hp == [50 + 3, 54]


def test_piercing_halves_a_defending_power():
    fight = lineup(hero(powers=knack("pierces", 4)), wall(powers=power("Flight", 4)), **OURS)
    assert script(fight, attack=3, defence=3).hp[1] == 58


def test_a_hit_enrages():
    fight = lineup(hero(powers=knack("enrages", 1)), wall(), **OURS)
    assert script(fight, attack=3, defence=3).enraged == [False, True]


def test_a_mimic_copies_scale_and_knack_at_up_to_twice_its_own_mod():
    foe = wall(powers=power("Sonic Blast", 6) + power("Invulnerability", 1))
    fight = lineup(hero(powers=power("Power Mimicry", 2)), foe, **OURS)
    played = script(fight, attack=3, defence=3, stun=1)
    assert (played.hp[1], played.lost_actions[1]) == (60 - (4 - 1), 1)


def test_a_blow_that_is_stopped_is_stored_for_the_next_hit():
    fight = lineup(wall(powers=power("Absorption", 4)), wall(), **THEIRS)
    played = script(fight, 2, attack=[1, 4, 1], defence=[6, 3, 6])
    assert (played.hp[1], played.stored[0]) == (60 - 2 - 2, 2)


def test_copies_take_hits_until_they_run_out():
    fight = lineup(wall(powers=knack("duplicates", 3, "none")), many(3, wall()), **THEIRS)
    assert script(fight, attack=6, defence=1).hp[0] == 50


def test_the_unseen_are_passed_over_and_strike_harder_once():
    sneak = wall(powers=knack("hides", 3, "none"))
    assert script(lineup([sneak, wall()], wall(), **THEIRS), attack=6, defence=1).hp[:2] == [60, 50]
    struck = script(lineup(sneak, wall()), 2, attack=[3, 1, 3, 1], defence=3)
    assert (struck.hp[1], struck.unseen[0]) == (57, False)


def test_keen_senses_find_the_unseen():
    sneak, keen = (wall(powers=knack(word, 3, "none")) for word in ("hides", "senses"))
    assert script(lineup([sneak, wall()], keen, **THEIRS), attack=6, defence=1).hp[:2] == [50, 60]
    assert script(lineup(sneak, keen, **OURS), attack=3, defence=3).hp[1] == 60


def test_a_shield_halves_hits_on_a_friend_until_it_runs_out():
    team = [wall(), hero(powers=power("Force Field", 2))]
    assert script(lineup(team, many(2, wall()), **THEIRS), attack=6, defence=1).hp[0] == 60 - 5 - 10


def test_regeneration_restores_half_its_mod_each_turn():
    fight = lineup(wall(powers=knack("regenerates", 5, "none")), wall(), **THEIRS)
    assert script(fight, 3, attack=[6, 1, 1, 1, 1], defence=[1, 6, 6, 6, 6]).hp[0] == 50 + 3 + 3


def test_the_immortal_get_up_once():
    played, immortal, _ = poised(lineup(hero(idle=4, powers=power("Immortality", 3)), wall()))
    lose_ranks(immortal, 20, by=None)
    assert (played.status[0], played.hp[0]) == (Status.STANDING, 3)
    lose_ranks(immortal, 20, by=None)
    assert played.status[0] == Status.DOWN


def test_healing_brings_back_a_friend_who_is_out_until_it_runs_out():
    fight = lineup([hero(powers=power("Healing", 2)), hero(idle=6)], wall())
    played, healer, friend, _ = poised(fight, healing=[3], attack=1, defence=6)
    for expected in ((Status.STANDING, 5), (Status.DOWN, -15)):
        lose_ranks(friend, 20, by=None)
        played.battle.act(healer)
        assert (friend.status, friend.hp) == expected


def test_haste_gives_an_extra_action_in_each_of_the_first_turns():
    fight = lineup(wall(powers=knack("hastens", 3, "none")), wall("Foe"))
    assert script(fight, 3, attack=3, defence=3).log.count("Wall goes for") == 2 + 2 + 1


def test_luck_rerolls_a_miss_for_free_as_often_as_its_mod():
    fight = lineup(wall(powers=knack("lucky", 1, "none")), wall())
    assert script(fight, 2, attack=1, defence=3, reroll=[6]).hp == [60, 54]


def test_an_area_takes_half_the_ranks_from_one_more_foe_than_its_mod():
    fight = lineup(hero(powers=power("Fire Control", 2)), many(4, wall()), **OURS)
    assert script(fight, attack=[5], defence=3).hp[1:] == [57, 57, 57, 60]


def test_an_attack_is_spread_over_goons_at_two_off_for_each_further_one():
    played = script(lineup(hero(brawl=6), many(4, GOON), **OURS), attack=[3], defence=3)
    assert "(rolled 6, Brawl +6, spread −2)" in played.log
    assert played.hp[1:] == [0, 0, 2, 2]


@pytest.mark.parametrize(
    ("limit", "dice", "hits"),
    [
        ("slow", {}, [0, 2, 2, 2]),
        ("brief", {}, [2, 2, 2, 0]),
        ("unreliable", {"limitation": [2, 1, 6, 1]}, [2, 0, 2, 0]),
    ],
)
def test_a_limitation_switches_a_power_off_and_earns_one_point(limit, dice, hits):
    limited = wall(powers=knack(None, 2, limit=limit, limitation="Fickle"))
    played, _, foe = poised(lineup(limited, wall()), attack=3, defence=3, **dice)
    played.battle.go_to_round(0)
    assert [foe.hp - played.play().hp[1] for _ in hits] == hits
    assert (played.points[0], played.earned[0]) == (1, 1)


def test_a_miss_with_a_tiring_power_costs_a_rank():
    fight = lineup(wall(powers=knack(None, 2, limit="tiring")), wall(), **OURS)
    assert script(fight, attack=3, defence=3).hp[0] == 60
    missed = script(fight, attack=1, defence=6)
    assert (missed.hp[0], missed.points[0]) == (59, 1)


def test_a_limitation_on_a_suit_switches_off_its_parts():
    parts = (SubPower(name="Energy Blast", mod=4),)
    suit = Power(name="Rig", mod=2, form="suit", limit="slow", parts=parts)
    played = script(lineup(wall(powers=(suit,)), wall(), **OURS), attack=3, defence=3)
    assert (played.hp[1], played.physical_defence[0]) == (60, 0)


def test_a_scene_exploits_the_weaknesses_and_limitations_that_it_names():
    damp = wall(
        brawl=4, weaknesses=("Vain", "Hates water"), powers=knack(None, 2, limitation="Dry")
    )
    for exploits, lost, points in (((), 6, 0), (("Hates water",), 4, 1), (("Dry",), 4, 1)):
        played = script(staged(damp, wall(), exploits=exploits, **OURS), attack=3, defence=3)
        assert (60 - played.hp[1], played.points[0]) == (lost, points)


@pytest.mark.parametrize("listed", POWERS, ids=lambda each: each.name)
def test_every_power_adds_its_mod_to_each_kind_of_task_that_it_names(listed):
    assert listed.conflict.helps
    for task in listed.conflict.helps:
        job = Objective(name="Job", tn=7, ranks=20, fits=(task,))
        fight = staged(hero(powers=power(listed.name, 3)), [], objectives=(job,))
        played, one = poised(fight, task=4)
        played.battle.take_stock_action(one)
        assert played.battle.stage.jobs[0].worked == 8 + 3 - 7


def test_the_chart_uses_every_knack_where_it_can_work_and_few_powers_play_alike():
    tags = [each.conflict for each in POWERS]
    assert {each.knack for each in tags} == {None, *KNACKS}
    assert all(each.attacks for each in tags if each.knack in ON_HIT_KNACKS)
    assert len({(each.conflict, each.stunt_does) for each in POWERS}) == len(POWERS) == 72
    assert Tags() not in tags
