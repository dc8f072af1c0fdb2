"""What each kind of Stunt does, and what else a point buys, with scripted dice."""

import pytest

from arena import script
from makers import lineup, many
from supers import OURS, THEIRS, hero, poised, power, staged, stunt, wall
from wildshift.kernel.actor import Status
from wildshift.kernel.supers.rules import attacks, teamwork
from wildshift.kernel.supers.rules.damage import lose_ranks
from wildshift.kernel.supers.tactics.attacks import area_reach
from wildshift.rules.supers.hero import Stunt
from wildshift.rules.supers.scene import Objective


def showy(does, using="Flight", **fields):
    """Flight doesn't attack, except in a Stunt."""
    return wall(powers=power(using, 3), points=5, stunts=stunt(does, power=using, **fields))


def pulled(who, foes=None, **dice):
    played, one, *_ = poised(
        lineup(who, foes or many(3, wall())), **{"attack": 4, "defence": 3, **dice}
    )
    (option,) = one.stunt_options
    attacks.attack(one, option, area_reach(one, option) if option.area else 1)
    assert one.points == 4
    return played


@pytest.mark.parametrize(
    ("does", "left"),
    [
        ("bonus", [52, 60, 60]),
        ("area", [57, 57, 57]),
        ("twice", [50, 60, 60]),
        ("moves", [55, 57, 60]),
        ("hides", [52, 60, 60]),
    ],
)
def test_an_attacking_stunt_uses_its_own_power(does, left):
    played = pulled(showy(does))
    assert played.hp[1:] == left
    assert played.unseen[0] == (does == "hides")


@pytest.mark.parametrize(
    ("does", "state", "values"),
    [
        ("stuns", "lost_actions", [1, 0]),
        ("entangles", "held_at", [13, 0]),
        ("controls", "controlled", [True, False]),
        ("nullifies", "nullified", [2, 0]),
        ("blinds", "blinded", [2, 2]),
    ],
)
def test_a_stunts_knack_is_not_resisted(does, state, values):
    foes = many(2, wall(powers=power("Energy Blast", 1)))
    assert getattr(pulled(showy(does), foes), state)[1:] == values


def test_a_piercing_stunt_gets_past_even_invulnerability():
    foe = wall(powers=power("Invulnerability", 4) + power("Flight", 4))
    assert pulled(showy("pierces"), foe).hp[1] == 55


def test_a_draining_stunt_restores_all_that_it_takes():
    played, one, _ = poised(lineup(showy("drains"), wall()), attack=4, defence=3)
    lose_ranks(one, 10, by=None)
    attacks.attack(one, one.stunt_options[0])
    assert played.hp == [55, 55]


def test_any_other_than_a_signature_stunt_is_two_ranks_lower():
    assert pulled(showy("stuns", signature=False)).hp[1] == 57


def test_a_stunt_is_known_by_its_name_on_the_chart():
    stunts = (Stunt(name="Deep Freeze", signature=True),)
    frosty = wall(powers=power("Cold Control", 3), points=5, stunts=stunts)
    assert pulled(frosty, wall(powers=power("Body Armour", 1))).held_at[1] == 13


@pytest.mark.parametrize(("does", "left"), [("dodges", [56, 60, 60]), ("reflects", [56, 58, 60])])
def test_a_stunt_answers_one_heavy_hit_in_a_scene(does, left):
    played = script(lineup(showy(does), many(2, wall()), **THEIRS), attack=6, defence=(2, 3))
    assert (played.hp, played.points[0]) == (left, 4)


def test_a_stunt_stops_a_hit_on_a_friend():
    played = script(lineup([wall(), showy("shields")], wall(), **THEIRS), attack=6, defence=1)
    assert (played.hp[0], played.points[1]) == (60, 4)


def test_a_stunt_gets_its_owner_up_again():
    _, one, _ = poised(lineup(showy("rises"), wall()))
    lose_ranks(one, 99, by=None)
    assert (one.status, one.hp, one.points) == (Status.STANDING, 3, 4)


def test_a_stunt_heals():
    played, healer, friend, _ = poised(lineup([showy("heals"), wall()], wall()), healing=4)
    lose_ranks(friend, 40, by=None)
    played.battle.act(healer)
    assert (friend.hp, healer.points) == (27, 4)


def test_a_rally_adds_to_each_friends_next_roll():
    fight = lineup([showy("rallies"), wall(), wall()], wall(fight=99), **OURS)
    played = script(fight, attack=3, defence=3)
    assert (played.hp[3], played.boost, played.points[0]) == (95, [0] * 4, 4)


def test_a_stunt_doubles_work():
    job = Objective(name="Job", tn=7, ranks=20)
    played = script(staged(showy("solves"), [], objectives=(job,)), task=4)
    assert (played.battle.stage.jobs[0].worked, played.points[0]) == (8, 4)


def test_a_point_makes_a_knockout_but_is_not_spent_on_overkill():
    fight = lineup(hero(brawl=4, points=1), hero(idle=6), **OURS)
    near = script(fight, attack=3, defence=3)
    assert (near.status[1], near.points[0]) == (Status.DOWN, 0)
    assert script(fight, attack=5, defence=3).points[0] == 1


def test_a_point_keeps_a_hero_in_by_a_bonus_or_a_reroll():
    fight = lineup(hero(idle=6, points=1), wall(), **THEIRS)
    assert script(fight, attack=6, defence=3).hp[0] == 2
    assert script(fight, attack=5, defence=1, reroll=[4]).hp[0] == 4
    hopeless = script(lineup(hero(idle=2, points=1), wall(), **THEIRS), attack=6, defence=2)
    assert (hopeless.status[0], hopeless.points[0]) == (Status.DOWN, 1)


def test_typical_play_keeps_two_points_back():
    assert script(lineup(showy("bonus"), wall()), 5, attack=1, defence=6).points[0] == 2


def test_someone_who_cannot_hurt_the_foe_teams_up_with_someone_who_can():
    team = [wall(brawl=5), wall(powers=power("Energy Blast", 2))]
    fight = lineup(team, wall(powers=power("Invulnerability", 1)), **OURS)
    assert script(fight, attack=[3], defence=[3]).hp[2] == 60 - (2 + 3 - 1)


def test_a_protector_takes_one_attack():
    played, ward, guard, foe = poised(lineup([wall(), wall()], wall()), attack=6, defence=1)
    teamwork.protect(guard, ward)
    played.battle.act(foe)
    assert played.hp[:2] == [60, 50]
    played.battle.act(foe)
    assert played.hp[:2] == [50, 50]
