from collections import Counter

import pytest
from icepool import d4, d6, d8, d10

import exact
from arena import scripted
from makers import character, creature, lineup, many, within_error
from wildshift.errors import WildshiftError
from wildshift.forecast.encounter import forecast
from wildshift.tracker.table_referee import Question

WE_GO_FIRST = (6, 1)
FIGHTS = 40_000
DUMMY = creature("Dummy", hp=100, damage="", ac=5)


def damage_done(fight, *answers):
    return 100 - scripted(fight, *WE_GO_FIRST, 0, *answers).play().hp[1]


@pytest.mark.parametrize(
    ("attack", "answers", "expected"),
    [(2, (11,), 0), (2, (12, 5), 5), (30, (1,), 0), (-15, (20, 3), 3)],
)
def test_a_hit_needs_the_armour_class_or_a_natural_20(attack, answers, expected):
    assert damage_done(lineup(creature(attack=attack), DUMMY), *answers) == expected


def test_a_hit_does_at_least_one():
    assert damage_done(lineup(creature(damage="1d4-3"), DUMMY), 20, 1) == 1


def test_one_roll_spreads_the_hitting_faces_over_the_damage():
    fight = lineup(creature(damage="1d6+1", attack=0), DUMMY, "one-roll")
    assert [damage_done(fight, face) for face in range(13, 21)] == [0, 2, 3, 4, 5, 5, 6, 7]


def test_die_shift_rolls_only_damage():
    plate = creature("Knight", hp=100, damage="", ac=3)
    fight = lineup(character(level=5, weapon="battle-axe"), plate, "die-shift")
    assert [damage_done(fight, face) for face in (1, 2, 3, 4)] == [1, 1, 2, 3]
    with pytest.raises(WildshiftError, match="d4 can't roll 5"):
        damage_done(fight, 5)


def one_roll(needed, low, high):
    faces = 21 - needed
    hits = Counter(low + (high - low + 1) * (2 * k - 1) // (2 * faces) for k in range(1, faces + 1))
    return {0: 1 - faces / 20} | {damage: times / 20 for damage, times in hits.items()}


@pytest.mark.parametrize(
    ("preset", "ours", "theirs"),
    [
        ("classic", exact.with_attack_roll(11, d8 + 1), exact.with_attack_roll(11, d10)),
        ("one-roll", one_roll(11, 2, 9), one_roll(11, 1, 10)),
        ("die-shift", exact.always(d4 + 1), exact.always(d8)),
        ("die-shift-d6", exact.always(d6.lowest(2) + 1), exact.always(d6.highest(2))),
    ],
)
def test_a_duel_matches_the_exact_odds(preset, ours, theirs):
    fighter = character(level=4, hp=22, armour="chain", shield=True, scores={"strength": 13})
    ogre = creature(hp=19, hit_dice="4+1", ac=5, damage="1d10")
    result = forecast(lineup(fighter, ogre, preset), FIGHTS, seed=1)
    assert within_error(result.win, exact.duel(22, ours, 19, theirs), FIGHTS)


def test_tied_initiative_is_rolled_again():
    played = scripted(lineup(DUMMY, DUMMY), 3, 3, 2, 5)
    played.play()
    assert played.lines == [
        "Round 1",
        "Initiative is 3 against 3: a tie, so both roll again.",
        "Initiative is 2 against 5: the foes go first.",
    ]


def test_melee_cannot_reach_the_back_rank_but_missiles_can():
    foes = [DUMMY, many(1, creature("Shaman", damage=""), rank="back")]
    with pytest.raises(WildshiftError, match="can't reach Shaman in the back rank"):
        scripted(lineup(character(), foes), *WE_GO_FIRST, 1).play()
    played = scripted(lineup(character(weapon="long-bow"), foes), *WE_GO_FIRST, 1, 20, 4)
    played.play()
    assert played.lines[2:] == [
        "Fighter attacks Shaman (Long bow), needs 10 and rolls 20: a hit. "
        "(+0 as Fighter 1, against AC 9 [10])",
        "The hit does 4 damage. (d6 with 4 on the die)",
        "Shaman takes 4, and is at 6.",
    ]


def test_the_back_rank_shoots_and_steps_up_when_the_front_is_gone():
    screen, foe = creature("Screen", hp=1, damage=""), creature("Foe", hp=50)
    party = [screen, many(1, character(weapon="sword sling"), rank="back")]
    played = scripted(lineup(party, foe), *WE_GO_FIRST, 0, 1, 0, 20, 1, *WE_GO_FIRST, 0, 1, 1, 1)
    played.play()
    played.play()
    attacks = [line for line in played.lines if line.startswith("Fighter")]
    assert [line.split()[3] for line in attacks] == ["(Sling),", "(Sword),"]


def test_a_missing_answer_raises_a_question():
    with pytest.raises(Question) as asked:
        scripted(lineup(creature(), DUMMY), *WE_GO_FIRST, 0).play()
    assert (asked.value.text, str(asked.value.dice)) == ("Attack", "d20")
