"""The generator is our own, so it is tested as one: within a fight, and from fight to fight."""

from collections import Counter
from itertools import product
from math import sqrt

import pytest

from arena import BATCH
from wildshift.dice import odds, parse
from wildshift.forecast.lineups.dice import to_kernel
from wildshift.kernel.random_stream import MULTIPLIER, RandomStream


def stream_of(seed=1, fight=0, stage=0):
    stream = RandomStream()
    stream.start(seed, fight, stage)
    return stream


def fits(values, chances):
    """A chi-squared test, which fails values that are too even as well as too uneven."""
    counts = Counter(values)
    assert counts.keys() <= chances.keys()
    expected = {value: chance * counts.total() for value, chance in chances.items()}
    misfit = sum((counts[value] - times) ** 2 / times for value, times in expected.items())
    freedom = len(chances) - 1
    assert abs(misfit - freedom) <= 4.5 * sqrt(2 * freedom)
    return True


def evenly(sides, dice):
    return dict.fromkeys(product(range(sides), repeat=dice), sides**-dice)


@pytest.mark.parametrize(
    "text", ["d20", "d6-2", "3d6", "2d6kl1", "2d6kh1", "4d6kh3", "4d4kl2", "d66", "2d4x5-d4"]
)
def test_dice_follow_their_exact_odds(text):
    stream, dice = stream_of(), to_kernel(text)
    assert fits([stream.roll(dice) for _ in range(BATCH)], odds(parse(text)).chances)


def test_successive_rolls_are_independent():
    below = stream_of().below
    assert fits([(below(6), below(6), below(6)) for _ in range(BATCH)], evenly(6, 3))


@pytest.mark.parametrize("differing", ["seed", "fight", "stage"])
def test_the_first_rolls_of_neighbouring_streams_are_independent(differing):
    streams = (stream_of(**{differing: number}) for number in range(2 * BATCH))
    rolls = [(stream.below(4), stream.below(4)) for stream in streams]
    pairs = zip(rolls[::2], rolls[1::2], strict=True)
    assert fits([(*first, *second) for first, second in pairs], evenly(4, 4))


def test_the_multiplier_gives_a_long_period_and_never_overflows():
    """Both numbers pass Fermat's test, so the modulus is a safe prime."""
    modulus = MULTIPLIER * 2**32 - 1
    assert all(pow(base, n - 1, n) == 1 for n in (modulus, modulus // 2) for base in (2, 3, 5, 7))
    assert 2**61 < modulus < 2**62
