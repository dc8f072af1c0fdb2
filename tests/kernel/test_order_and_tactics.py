from fractions import Fraction as F

import pytest
from icepool import d8

import exact
from arena import BATCH, averages, batch, dummy, happens, script
from makers import character, creature, lineup, many, within_error
from wildshift.forecast.encounter import forecast
from wildshift.kernel.actor import Status

POKER = creature("Poker", damage="1", attack=0)


def order(played):
    return [line.split()[0] for line in played.log.splitlines() if " rolls " in line]


def duellist(name, dexterity):
    return character(name=name, hp=50, scores={"dexterity": dexterity})


def test_individual_initiative_adds_dexterity_and_ties_go_to_dexterity_then_a_roll():
    fight = lineup(
        [duellist("Slow", 9), duellist("Deft", 12)],
        [duellist("Quick", 18), duellist("Twin", 9)],
        initiative="individual",
    )
    played = script(fight, initiative=[3, 3, 1, 3], initiative_tie=[50, 50, 7, 8], attack=2)
    assert order(played) == ["Quick", "Deft", "Twin", "Slow"]


def test_odds_of_a_duel_with_individual_initiative():
    quick, slow = character(hp=6, scores={"dexterity": 16}), character(hp=6)
    result = forecast(lineup(quick, slow, initiative="individual"), BATCH, seed=1)
    chances = exact.with_attack_roll(10, d8), exact.with_attack_roll(12, d8)
    first = sum(ours + 2 >= theirs for ours in range(6) for theirs in range(6)) / 36
    assert within_error(result.win, exact.duel(6, chances[0], 6, chances[1], first), BATCH)


def test_surprise_is_a_free_round_unless_both_sides_have_it():
    surprise = {"surprise": True}
    assert order(script(lineup(duellist("Us", 9), POKER, theirs=surprise), attack=2)) == ["Poker"]
    both = lineup(duellist("Us", 9), POKER, ours=surprise, theirs=surprise)
    assert order(script(both, attack=2)) == ["Us", "Poker"]
    killer = creature(hp=1, damage="9", attack=0)
    assert within_error(
        forecast(lineup(killer, killer, ours=surprise), BATCH, 1).win, 0.55 + 0.45 / 2, BATCH
    )


def test_frontage_limits_who_fights_and_who_can_be_reached():
    narrow = {"frontage": 2}
    assert script(lineup(dummy(), many(5, POKER), theirs=narrow), attack=[19, 19]).hp[0] == 98
    played = batch(lineup(POKER, many(5, dummy()), theirs=narrow))
    assert happens(played.hp[2] < 100, F(11, 40))
    assert all(happens(hp == 100, 1) for hp in played.hp[3:])


def test_the_next_in_line_steps_into_a_gap():
    fight = lineup(creature(damage="9 9"), many(3, dummy(hp=1)), theirs={"frontage": 1})
    assert script(fight, attack=19).status[1:] == [Status.DEAD, Status.DEAD, Status.STANDING]


def test_a_side_retreats_at_its_point_and_is_not_wiped_out():
    fight = lineup(many(3, dummy(hp=1)), POKER, ours={"retreat": 2})
    assert script(fight, 2, attack=[19, 19, 1]).status[:3] == [
        Status.DEAD,
        Status.DEAD,
        Status.FLED,
    ]
    result = forecast(fight, 20_000, seed=1)
    assert result.loss == 1
    assert within_error(result.wipe_out, 13 / 20, 20_000), "the parting blow is at +2"
    assert within_error(result.rounds_histogram[2], F(11, 20) ** 2, 20_000)


@pytest.mark.parametrize(
    ("tactic", "shares"),
    [
        ("random", [1 / 3] * 3),
        ("weakest", [1, 0, 0]),
        ("toughest", [0, 1, 0]),
        ("casters", [0, 0, 1]),
    ],
)
def test_targeting(tactic, shares):
    party = [dummy(hp=10), dummy(hp=90), character("magic-user", hp=50, spells=["light"])]
    played = batch(lineup(party, POKER, "die-shift", theirs={"targets": tactic, "surprise": True}))
    for hp, full, share in zip(played.hp, (10, 90, 50), shares, strict=False):
        assert happens(hp < full, share)


def test_spells_are_spent_saved_or_kept_for_trouble():
    def cast(tactic, rounds):
        mage = character("magic-user", hp=4, spells=["magic-missile"])
        fight = lineup(mage, creature(hp=99, damage="2"), ours={"spells": tactic})
        return script(fight, rounds, attack=10, damage=1).spent[0]

    assert [cast("spend", 1), cast("in-trouble", 1), cast("in-trouble", 2), cast("save", 2)] == [
        1,
        0,
        1,
        0,
    ]
    mage = character("magic-user", hp=4, spells=["magic-missile"])
    trouble = lineup(mage, creature(hp=99, damage="2", attack=0), ours={"spells": "in-trouble"})
    assert averages(batch(trouble).spent[0], F(1, 2) * F(11, 20))
