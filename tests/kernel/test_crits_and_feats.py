from fractions import Fraction as F

import pytest

from arena import averages, batch, dummy, happens, script, total
from makers import character, creature, lineup, many
from wildshift.dice import parse
from wildshift.rules.fantasy.feats import feats_of

LOWER_OF_TWO = {face: F(13 - 2 * face, 36) for face in range(1, 7)}
KNIGHT = character(hp=6, armour="chain", shield=True, weapon="two-handed-sword")
BRUTE = creature(damage="1d6", attack=0)


def crit_on(victim, mishap, crits="on", attacker=BRUTE, theirs=None, **dice):
    """The victim would drop at maximum damage, so it risks the mishap. Its own swing misses."""
    fight = lineup(victim, attacker, crits=crits, ours=theirs, theirs={"surprise": True})
    return script(fight, attack=20, damage=1, mishap=mishap, **dice)


def test_a_victim_who_can_bear_it_takes_maximum_damage():
    assert script(lineup(BRUTE, dummy(), crits="on"), attack=20, damage=1).hp[1] == 94


@pytest.mark.parametrize(
    ("row", "dice", "expected"),
    [
        (1, {}, {"exposed": 1}),
        (2, {}, {"prone": 1, "lost_actions": 1, "armour_bonus": -2}),
        (3, {}, {"shieldless": 1, "armour_bonus": -1}),
        (4, {}, {"disarmed": 1, "lost_actions": 1}),
        (5, {"breakage": 2}, {"armour_bonus": -1}),
        (5, {"breakage": 3}, {"armour_bonus": 0}),
        (6, {}, {"lost_actions": 2}),
    ],
)
def test_each_mishap(row, dice, expected):
    played = crit_on(KNIGHT, row, **dice)
    assert {name: getattr(played, name)[0] for name in expected} == expected
    assert played.hp[0] == 5


def test_a_helmet_halves_the_stun():
    assert crit_on(character(hp=6, helmet=True), 6).lost_actions[0] == 1


@pytest.mark.parametrize(
    ("victim", "row"),
    [
        (character(hp=6), 3),
        (character(hp=6, armour="plate", armour_plus=1), 5),
        (dummy(hp=6, body="formless"), 6),
    ],
)
def test_a_mishap_that_cannot_apply_means_maximum_damage(victim, row):
    assert crit_on(victim, row).hp[0] == 0


def test_saves_against_mishaps():
    dagger = creature(damage="1d6")
    small = creature(damage="1d4")
    frail = character(hp=4, weapon="two-handed-sword")
    assert crit_on(KNIGHT, 2, "saves", save=15).prone[0] == 0
    assert crit_on(KNIGHT, 2, "saves", save=14).prone[0] == 1
    assert crit_on(KNIGHT, 2, "saves", theirs={"poor_footing": True}).prone[0] == 1
    assert crit_on(KNIGHT, 6, "saves", save=12).lost_actions[0] == 1
    assert crit_on(frail, 4, "saves", small, save=12).disarmed[0] == 0
    assert crit_on(KNIGHT, 4, "saves", dagger).disarmed[0] == 1


def test_a_fumbler_falls_is_easier_to_hit_and_spends_an_action_rising():
    fight = lineup(character(hp=50, armour="chain"), BRUTE, crits="on")
    played = script(fight, 2, attack=[1, 12, 12], mishap=[2], damage=3)
    assert (played.hp[0], played.prone[0], played.armour_bonus[0]) == (47, 0, 0)


def test_being_exposed_lasts_one_attack():
    fight = lineup(character(hp=50, armour="chain"), many(2, BRUTE), crits="on")
    assert script(fight, attack=[1, 12, 12], mishap=[1], damage=3).hp[0] == 47


def test_with_a_missile_only_the_hand_rows_apply():
    fight = lineup(character(weapon="long-bow"), dummy(), crits="on")
    assert script(fight, attack=1, mishap=2).lost_actions[0] == 0
    assert script(fight, attack=1, mishap=4).lost_actions[0] == 1


def test_odds_of_crits_and_fumbles():
    played = batch(lineup(character(hp=9), dummy(ac=5), crits="on"))
    assert averages(100 - played.hp[1], F(6, 20) * F(9, 2) + F(1, 20) * 8)
    assert happens(played.prone[0] == 1, LOWER_OF_TWO[2] / 20)
    assert happens(played.disarmed[0] == 1, LOWER_OF_TWO[4] / 20)


def test_odds_of_a_fall_with_saves():
    played = batch(lineup(character(hp=9), dummy(), crits="saves"))
    assert happens(played.prone[0] == 1, LOWER_OF_TWO[2] / 20 * F(14, 20))


@pytest.mark.parametrize(
    ("dice", "strength", "force", "finesse"),
    [
        ("d6+1", 1, F(2, 6), 0),
        ("d8", 1, F(1, 8), F(1, 8)),
        ("d8", 0, 0, F(1, 8)),
        ("d4", 3, F(3, 4), F(1, 4)),
    ],
)
def test_the_worked_examples_of_feats(dice, strength, force, finesse):
    feats = feats_of(parse(dice), strength, natural=False)
    assert (feats.chance(feats.force), feats.chance(feats.finesse)) == (force, finesse)


STRONG = character(scores={"strength": 13})


def feat(variant, who=STRONG, **dice):
    return script(lineup(who, dummy(), feats=variant, ours={"surprise": True}), mishap=2, **dice)


def test_a_feat_comes_of_the_damage_die_hit_or_miss_and_can_be_saved_against():
    assert "(body, 12)" in feat("force-finesse", attack=2, damage=8, save=11).log
    assert feat("force-finesse", attack=2, damage=8, save=11).prone[1] == 1
    assert feat("force-finesse", attack=2, damage=8, save=12).prone[1] == 0
    assert "(speed, 15)" in feat("force-finesse", attack=19, damage=1, save=1).log
    assert feat("force-finesse", attack=19, damage=7).prone[1] == 0
    assert feat("force-finesse", character("cleric"), attack=19, damage=1).prone[1] == 0


def test_the_variants_of_feats():
    assert feat("hits-only", attack=2).prone[1] == 0
    assert feat("hits-only", attack=19, damage=8).prone[1] == 1
    assert feat("natural", attack=2, damage=2, save=1).prone[1] == 1
    assert feat("natural", attack=19, damage=8).prone[1] == 0


@pytest.mark.parametrize(
    ("variant", "chance"),
    [
        ("force-finesse", F(1, 8) * F(11, 20) + F(1, 8) * F(14, 20)),
        ("hits-only", F(12, 20) * F(2, 8)),
        ("natural", F(1, 8) * F(11, 20) + F(1, 8) * F(14, 20)),
    ],
)
def test_odds_of_feats(variant, chance):
    played = batch(lineup(STRONG, dummy(), feats=variant, ours={"surprise": True}))
    assert happens(played.prone[1] == 1, chance * LOWER_OF_TWO[2])


def test_follow_through_goes_on_while_foes_drop_and_at_most_level_times():
    rats = many(6, dummy(hp=1))
    fight = lineup(character(level=2), rats, follow_through=True)
    assert script(fight, attack=[19, 19, 19], damage=1).dropped.count(1) == 3
    assert script(fight, attack=[19, 2], damage=1).dropped.count(1) == 1
    assert script(lineup(character("elf", 2), rats, follow_through=True), attack=[19], damage=1)


def test_odds_of_follow_through():
    played = batch(lineup(character("dwarf", 2), many(6, dummy(hp=1)), follow_through=True))
    hit = F(11, 20)
    assert averages(total(played.dropped), hit + hit**2 + hit**3)
