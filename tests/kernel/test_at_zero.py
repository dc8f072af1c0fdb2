from fractions import Fraction as F

import pytest

from arena import batch, dummy, happens, script
from makers import character, creature, lineup, many
from wildshift.forecast.encounter import forecast
from wildshift.kernel.actor import Status

AMBUSHED = {"theirs": {"surprise": True}}
LIMB, BODY = F(32, 36), F(4, 36)


def felled(at_zero, deficit, victim=None, **dice):
    victim = victim or character(hp=1, scores={"constitution": 12})
    fight = lineup(victim, creature(damage=str(deficit + 1)), at_zero=at_zero, **AMBUSHED)
    return script(fight, attack=19, **dice)


def test_the_bleeding_lose_a_point_a_round_and_die_at_minus_ten():
    played = felled("bleeding", 3)
    assert (played.status[0], played.hp[0], played.bleeding[0]) == (Status.DOWN, -4, 1)
    assert felled("bleeding", 9).status[0] == felled("bleeding", 10).status[0] == Status.DEAD
    assert felled("bleeding", 0, dummy(hp=1)).status[0] == Status.DEAD


def test_an_ally_binds_when_death_is_near_or_it_has_nothing_else_to_do():
    def after(deficit, helper):
        party = [character(hp=1, name="Victim"), creature("Wall", hp=900, ac=-9), helper]
        fight = lineup(
            party, creature(hp=99, damage=str(deficit + 1)), at_zero="bleeding", **AMBUSHED
        )
        return script(fight, 2, attack=10, damage=1)

    assert after(2, character(hp=50)).bleeding[0] == 1
    assert "binds the wounds of Victim" in after(6, character(hp=50)).log
    assert after(2, many(1, character(hp=50), rank="back")).bleeding[0] == 0
    assert after(2, dummy("Unarmed")).bleeding[0] == 0


def test_the_fallen_live_after_a_win_and_die_after_a_loss():
    party = [character(hp=1), many(1, creature(damage="9", attack=0), rank="back")]
    foe = creature(hp=9, damage="2")
    result = forecast(lineup(party, foe, "die-shift", at_zero="bleeding", **AMBUSHED), 2_000, 1)
    assert result.risks[0].down == 1
    assert result.loss <= result.risks[0].death < 0.2
    lost = forecast(lineup(character(hp=1), creature(hp=999), at_zero="bleeding"), 500, 1)
    assert (lost.any_death, lost.wipe_out) == (1, 1)
    spared = forecast(lineup(character(hp=1), creature(hp=999), at_zero="unconscious"), 500, 1)
    assert (spared.any_down, spared.any_death, spared.loss) == (1, 0, 1)


def test_odds_of_bleeding_to_death_at_once():
    fight = lineup(
        character(hp=1), creature(damage="1d20", attack=0), at_zero="bleeding", **AMBUSHED
    )
    assert happens(batch(fight).status[0] == Status.DEAD, F(11, 20) * F(11, 20))


@pytest.mark.parametrize(
    ("rule", "deficit", "dice", "lasting"),
    [
        ("injury-constitution", 4, {}, 0),
        ("injury-constitution", 5, {}, 1),
        ("injury-constitution", 8, {}, 1),
        ("injury-constitution", 9, {}, 2),
        ("injury-bands", 2, {}, 0),
        ("injury-bands", 3, {}, 1),
        ("injury-bands", 5, {}, 1),
        ("injury-bands", 6, {}, 2),
        ("injury-die", 1, {"injury_severity": 3}, 0),
        ("injury-die", 1, {"injury_severity": 4}, 1),
        ("injury-die", 2, {"injury_severity": 6}, 1),
        ("injury-die", 3, {"injury_severity": 6}, 2),
    ],
)
def test_the_deficit_gives_the_severity(rule, deficit, dice, lasting):
    assert felled(rule, deficit, injury=4, **dice).lasting[0] == lasting


@pytest.mark.parametrize(
    ("deficit", "row", "status", "expected"),
    [
        (0, 4, Status.STANDING, {"lost_actions": 1, "attack_bonus": -2}),
        (0, 6, Status.STANDING, {"lost_actions": 2}),
        (3, 2, Status.DOWN, {"lasting": 1, "bleeding": 0}),
        (3, 5, Status.DOWN, {"lasting": 0, "bleeding": 1}),
        (6, 1, Status.DOWN, {"lasting": 2, "bleeding": 1}),
        (6, 5, Status.DEAD, {}),
    ],
)
def test_the_injury_table(deficit, row, status, expected):
    played = felled("injury-bands", deficit, injury=row)
    assert played.status[0] == status
    assert {name: getattr(played, name)[0] for name in expected} == expected


def test_a_monster_is_stunned_by_a_light_injury_and_killed_by_any_worse():
    blob = dummy(hp=1, body="formless")
    played = felled("injury-constitution", 2, blob)
    assert (played.status[0], played.lost_actions[0]) == (Status.STANDING, 1)
    assert felled("injury-constitution", 3, blob).status[0] == Status.DEAD


@pytest.mark.parametrize(
    ("rule", "serious", "grave"),
    [
        ("injury-bands", F(3, 8), F(2, 8)),
        ("injury-constitution", F(3, 8), F(1, 8)),
        ("injury-die", F(23, 48), F(15, 48)),
    ],
)
def test_odds_of_injuries(rule, serious, grave):
    """A d8 on 1 hit point leaves a deficit of 0 to 7."""
    played = batch(
        lineup(character(hp=1), creature(damage="1d8", attack=0), at_zero=rule, **AMBUSHED)
    )
    hit = F(11, 20)
    assert happens(played.lasting[0] == 1, hit * serious * LIMB)
    assert happens(played.lasting[0] == 2, hit * grave * LIMB)
    assert happens(
        (played.status[0] == Status.DOWN) & (played.lasting[0] == 0), hit * serious * BODY
    )
