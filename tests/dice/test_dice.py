from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d, d4, d6, d10, d20

from wildshift.dice import Dice, Pool, RandomRoller, Roll, mean, odds, parse, read_faces
from wildshift.errors import WildshiftError

pools = st.builds(
    lambda count, sides, drop, high, times: Pool(
        count, sides, drop % count, high or not drop % count, times=times
    ),
    st.integers(1, 4),
    st.integers(1, 5),
    st.integers(0, 3),
    st.booleans(),
    st.sampled_from([1, 1, -1, 10]),
)
small_dice = st.builds(Dice, st.lists(pools, max_size=2).map(tuple), st.integers(-5, 5)).filter(
    lambda dice: len(dice.sides) <= 5
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("d20", d20),
        ("3d6+1", 3 @ d6 + 1),
        ("4d6kh3", d6.highest(4, 3)),
        ("2d6kl1", d6.lowest(2)),
        ("<3D", d6.lowest(3, 2)),
        (">2D6", d6.highest(2)),
        ("d%", d(100)),
        ("d66", d6 * 10 + d6),
        ("2-12", 2 @ d6),
        ("2–7", d6 + 1),
        ("3-12", 3 @ d4),
        ("3d10x10", (3 @ d10) * 10),
        ("1d6 + -1", d6 - 1),
        (" (2D4 − 1) × 3 ", (2 @ d4 - 1) * 3),
        ("d20-d4", d20 - d4),
        ("10d10kh4", d10.highest(10, 4)),
        ("7", icepool.Die([7])),
    ],
)
def test_odds_match_icepool(text, expected):
    assert odds(parse(text)).chances == {n: expected.probability(n) for n in expected}


@given(small_dice)
def test_odds_and_extremes_match_brute_force(dice):
    rolls = product(*(range(1, sides + 1) for sides in dice.sides))
    totals = Counter(Roll(dice, faces).total for faces in rolls)
    assert odds(dice).ways == totals
    assert (dice.lowest, dice.highest) == (min(totals), max(totals))
    assert mean(dice) == Fraction(sum(totals.elements()), totals.total())


@given(small_dice)
def test_written_dice_read_back_the_same(dice):
    assert parse(str(dice)) == parse(dice.pretty(arrows=True)) == dice


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type something"),
        ("3d", "how many sides"),
        ("d0", "sides must be from 1"),
        ("0d6", "number of dice"),
        ("2d6kh3", "kept must be from 1 to 2"),
        ("d6+", "stops too soon"),
        ("d6 fire", '"fire" makes no sense'),
        ("1d4 2", '"2" makes no sense'),
        ("d6xd6", "multiplied by a number"),
        ("(d6", "left open"),
        ("12-2", "low to high"),
        ("999999999d999999999", "1 to 1,000"),
        ("d1001", "sides must be from 1 to 1,000"),
        ("1000d6+1d6", "most at once is 1,000 dice"),
        ("9" * 5_000 + "d6", "most is 200 characters"),
        ("(" * 50 + "1" + ")" * 50, "nest"),
        ("d6x99999999999", "could pass"),
    ],
)
def test_bad_dice_name_the_cause(text, cause):
    with pytest.raises(WildshiftError, match=cause):
        parse(text)


@given(st.text("0123456789d%khl<>x+-() ²", max_size=12))
def test_any_text_is_read_or_refused(text):
    try:
        dice = parse(text)
    except WildshiftError:
        return
    assert dice.lowest <= RandomRoller(1).roll(dice, "").total <= dice.highest


def test_dice_at_the_limits_are_rolled():
    dice = parse("(" * 10 + "1000d1000" + ")" * 10)
    assert len(RandomRoller(1).roll(dice, "").faces) == 1_000


@pytest.mark.parametrize(
    "text",
    ["1000d1000", "d1000x1000+d1000", "d100x10000+d100x100-d100", "d666x1000000+d666x1000+d6"],
)
def test_odds_too_large_to_count_are_refused(text):
    with pytest.raises(WildshiftError, match="too many outcomes"):
        odds(parse(text))


@pytest.mark.parametrize(
    ("text", "totals"),
    [("100d100", 9_901), ("d100x100+d100", 10_000), ("d500x1000+d500x1000", 999)],
)
def test_large_dice_with_few_enough_totals_are_counted(text, totals):
    assert len(odds(parse(text)).ways) == totals


@pytest.mark.parametrize("typed", ["3 1 5", "3, 1,5", "315"])
def test_real_dice_can_be_typed_loosely(typed):
    assert read_faces(parse("d666"), typed).total == 315


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("9 1", "d8 can't roll 9"), ("3", "needs 2 numbers"), ("a b", "isn't dice")],
)
def test_impossible_real_dice_are_refused(typed, cause):
    with pytest.raises(WildshiftError, match=cause):
        read_faces(parse("2d8"), typed)


def test_a_roll_knows_which_dice_were_dropped():
    roll = Roll(parse("4d6kh3"), (2, 6, 1, 2))
    assert (roll.total, roll.kept) == (10, [True, True, False, True])
