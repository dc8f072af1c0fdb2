"""Random numbers. Each fight has a stream of its own, made from the seed and the fight's number.

No product here reaches 2**63, so plain Python and compiled code agree on every bit.
"""

from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.dice import TWO_D6, Dice, DicePool

SEED_BITS: Final = 60
LOW_BITS: Final = 0xFFFF_FFFF
MULTIPLIER: Final = 987_654_933
"""MULTIPLIER × 2**32 − 1 is a safe prime, which gives the generator a period of over 2**60."""


@final
class RandomStream:
    """A multiply-with-carry generator. The state holds its carry above its last 32-bit number."""

    def __init__(self) -> None:
        self._state: i64 = 1

    def start(self, seed: i64, fight: i64, stage: i64) -> None:
        """Go to the start of one fight's numbers. `stage` parts the fights of one adventure."""
        low = _scrambled(_scrambled(fight) ^ (seed & LOW_BITS))
        high = _scrambled(_scrambled(low ^ stage) ^ (seed >> 32))
        carry = 1 + high % (MULTIPLIER - 2)
        self._state = (carry << 32) | _scrambled(low ^ _scrambled(stage))

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` − 1."""
        state = MULTIPLIER * (self._state & LOW_BITS) + (self._state >> 32)
        self._state = state
        return (((state ^ (state >> 32)) & LOW_BITS) * limit) >> 32

    def roll(self, dice: Dice) -> i64:
        if dice.only_die:
            return self.below(dice.only_die) + 1 + dice.bonus
        if dice is TWO_D6:
            return self.below(6) + self.below(6) + 2
        return self._roll_pools(dice)

    def _roll_pools(self, dice: Dice) -> i64:
        total = dice.bonus
        for pool in dice.pools:
            total += pool.times * self._roll_pool(pool)
        return total

    def _roll_pool(self, pool: DicePool) -> i64:
        if pool.drop:
            return self._roll_and_drop(pool)
        place_value: i64 = 10 if pool.digits else 1
        total: i64 = 0
        for _die in range(pool.count):
            total = total * place_value + self.below(pool.sides) + 1
        return total

    def _roll_and_drop(self, pool: DicePool) -> i64:
        if pool.count == 2:
            first, second = self.below(pool.sides) + 1, self.below(pool.sides) + 1
            return max(first, second) if pool.keep_high else min(first, second)
        faces = sorted([self.below(pool.sides) + 1 for _die in range(pool.count)])
        return sum(faces[pool.drop :] if pool.keep_high else faces[: -pool.drop])


def _scrambled(number: i64) -> i64:
    """Maps each 32-bit number to a different one, so that neighbours end up far apart."""
    number = ((number ^ (number >> 16)) * 0x21F0_AAAD) & LOW_BITS
    number = ((number ^ (number >> 15)) * 0x735A_2D97) & LOW_BITS
    return number ^ (number >> 15)
