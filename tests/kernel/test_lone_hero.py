from fractions import Fraction as F

import pytest

from arena import averages, batch, dummy, happens, script
from makers import character, creature, lineup, many
from wildshift.kernel.actor import Status
from wildshift.rules.fantasy.creature import Attack

AMBUSHED = {"theirs": {"surprise": True}}
HERO = character(hp=100)
ORC = creature("Orc", damage="1d6", attack=0)


def test_a_sweep_is_one_roll_against_everyone_in_melee():
    foes = [many(2, dummy(ac=7)), dummy(ac=2), many(1, dummy(ac=9), rank="back")]
    assert script(lineup(HERO, foes, sweep=True), attack=[12], damage=[5]).hp[1:] == [
        95,
        95,
        100,
        100,
    ]


def test_a_henchman_does_not_sweep():
    fight = lineup(many(1, HERO, henchman=True), many(2, dummy()), sweep=True)
    assert script(fight, attack=[19], damage=[5]).hp[1:] == [95, 100]


def test_under_die_shift_a_sweep_rolls_once_for_each_armour():
    fight = lineup(HERO, [many(2, dummy(ac=9)), many(2, dummy(ac=7))], "die-shift", sweep=True)
    assert script(fight, damage=[6, 4]).hp[1:] == [94, 94, 96, 96]


def test_odds_of_a_sweep():
    played = batch(lineup(HERO, [dummy(ac=7), dummy(ac=2)], sweep=True))
    assert happens(played.hp[1] < 100, F(9, 20))
    assert happens(played.hp[1] == played.hp[2], F(11, 20) + F(4, 20))


@pytest.mark.parametrize(
    ("number", "bonus"), [(1, 0), (2, 1), (3, 1), (4, 2), (7, 2), (8, 3), (16, 3)]
)
def test_a_pool_attacks_once_at_one_more_for_each_doubling(number, bonus):
    """No more than eight can get at one hero."""
    fight = lineup(HERO, many(number, ORC), pooled_attackers=True, **AMBUSHED)
    assert script(fight, attack=[10 - bonus], damage=[4]).hp[0] == 96
    assert script(fight, attack=[9 - bonus]).hp[0] == 100


def test_a_pool_makes_its_best_members_whole_routine_and_other_hit_dice_pool_apart():
    foes = [ORC, creature("Cat", damage="1d6 1d6", attack=0), creature(hit_dice="5", attack=0)]
    played = script(
        lineup(HERO, foes, pooled_attackers=True, **AMBUSHED), attack=[10, 9, 9], damage=1
    )
    assert (played.hp[0], played.log.count("Cat attacks")) == (97, 2)


def test_nobody_pools_against_a_henchman():
    fight = lineup(many(1, HERO, henchman=True), many(3, ORC), pooled_attackers=True, **AMBUSHED)
    assert script(fight, attack=[10, 9, 10], damage=1).hp[0] == 98


@pytest.mark.parametrize("initiative", ["side", "individual"])
def test_odds_of_a_pool(initiative):
    party = dummy()
    classic = batch(lineup(party, many(5, ORC), pooled_attackers=True, initiative=initiative))
    assert happens(classic.hp[0] < 100, F(13, 20))
    shifted = batch(
        lineup(party, many(5, ORC), "die-shift", pooled_attackers=True, initiative=initiative)
    )
    assert averages(100 - shifted.hp[0], F(11, 2))


def wounded(victim, *locations, edge=None, **dice):
    from_foe = creature(attacks=(Attack(damage="5", count=len(locations), edge=edge),))
    fight = lineup(victim, from_foe, wounds=True, **AMBUSHED)
    return script(fight, attack=19, wound=[*locations], **dice)


def test_metal_turns_a_crippling_into_an_injury_once():
    mailed = character(hp=100, armour="chain")
    once, twice = wounded(mailed, 3), wounded(mailed, 3, 3)
    assert (once.attack_bonus[0], once.arm_useless[0], once.lasting[0]) == (-2, 0, 1)
    assert twice.arm_useless[0] == wounded(HERO, 3).arm_useless[0] == 1


def test_an_edge_severs_a_limb_that_it_would_cripple():
    assert [wounded(HERO, 5, edge=edge).lasting[0] for edge in ("blunt", "edged")] == [1, 2]


def test_a_crippled_head_or_torso_means_a_death_save():
    assert wounded(HERO, 1, save=11).status[0] == Status.DEAD
    assert wounded(HERO, 2, save=12).status[0] == Status.STANDING
    assert wounded(character(hp=100, helmet=True), 1).status[0] == Status.STANDING


def test_a_crippled_weapon_arm_ends_attacks():
    fight = lineup(HERO, creature(damage="5"), wounds=True, **AMBUSHED)
    assert script(fight, 2, attack=[19, 2], wound=3).hp[1] == 10


def test_odds_of_wounds():
    played = batch(lineup(HERO, ORC, wounds=True, **AMBUSHED))
    wound = F(11, 20) * F(2, 6)
    assert happens(played.lasting[0] > 0, wound)
    assert happens(played.status[0] == Status.DEAD, wound * F(2, 6) * F(11, 20))


@pytest.mark.parametrize(
    ("option", "status"),
    [("off", Status.STANDING), ("kill", Status.DEAD), ("knock-out", Status.DOWN)],
)
def test_wounds_can_fell_the_rank_and_file(option, status):
    fight = lineup(
        HERO, [dummy(), dummy(hit_dice="3")], wounds=True, sweep=True, wounds_fell=option
    )
    assert script(fight, attack=19, damage=5).status[1:] == [status, Status.STANDING]
    assert happens(
        batch(fight).status[1] != Status.STANDING, F(11, 20) * F(1, 2) * (option != "off")
    )


def test_a_hero_drops_at_zero_unless_the_player_fights_on():
    fight = lineup(character(hp=1), creature(damage="1 1"), at_zero="unconscious", **AMBUSHED)
    assert script(fight, attack=[19]).status[0] == Status.DOWN
    stays = script(fight, attack=19, choose=[1], wound=5, save=12)
    assert (stays.status[0], stays.lasting[0]) == (Status.STANDING, 1)
    assert script(fight, attack=19, choose=[1], wound=5, save=11).status[0] == Status.DOWN
