from fractions import Fraction

from arena import scripted
from makers import creature, lineup, many, within_error
from wildshift.forecast.encounter import forecast
from wildshift.kernel.runner import play_out

SLAYER = creature("Slayer", damage="5")


def checks(played):
    return [line for line in played.lines if "morale" in line]


def test_foes_check_at_the_first_loss_and_at_half():
    fight = lineup(SLAYER, many(6, creature("Rat", hp=1, damage="", morale=7)), "one-roll")
    played = scripted(fight, 6, 1, 0, 20, (3, 4), 6, 1, 1, 20, 6, 1, 2, 20, (4, 4))
    play_out(played.battle)
    assert checks(played) == [
        "Rat morale: 7 against 7, and holds.",
        "Rat morale: 8 against 7, and flees.",
    ]
    assert played.battle.round == 3


def test_a_lone_foe_checks_once_at_half_hit_points():
    fight = lineup(SLAYER, creature("Bear", hp=20, damage="", morale=9), "one-roll")
    played = scripted(fight, 6, 1, 0, 20, 6, 1, 0, 20, (1, 1), 6, 1, 0, 20)
    counts = []
    for _ in range(3):
        played.play()
        counts.append(len(checks(played)))
    assert counts == [0, 1, 1]


def test_fleeing_foes_end_the_fight_as_often_as_the_dice_say():
    rats = many(4, creature("Rat", hp=1, damage="", morale=7))
    result = forecast(lineup(SLAYER, rats, "die-shift"), 20_000, seed=1)
    flees = Fraction(15, 36)
    assert result.win == 1
    assert within_error(result.rounds_histogram[1], flees, 20_000)
    assert within_error(result.rounds_histogram[2], (1 - flees) * flees, 20_000)
    assert 3 not in result.rounds_histogram


def test_the_party_never_checks():
    party = many(4, creature("Coward", hp=1, damage="", morale=2))
    assert forecast(lineup(party, SLAYER, "die-shift"), 200, seed=1).rounds_histogram == {4: 1}


def test_a_lone_foe_that_dies_is_not_then_badly_hurt():
    fight = lineup(SLAYER, creature("Bear", hp=5, damage="", morale=9), "one-roll")
    assert scripted(fight, 6, 1, 0, 20).play().lines[-1] == "Bear dies."
