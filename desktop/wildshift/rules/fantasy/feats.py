"""Fighter feats: what a melee damage die sets off."""

from dataclasses import dataclass
from fractions import Fraction

from wildshift.dice import Dice, odds


@dataclass(frozen=True)
class Feats:
    """The damage totals on which a weapon scores Force or Finesse."""

    force: frozenset[int]
    finesse: frozenset[int]
    dice: Dice

    def chance(self, totals: frozenset[int]) -> Fraction:
        exact = odds(self.dice)
        return Fraction(sum(exact.ways[total] for total in totals), exact.rolls)


def feats_of(dice: Dice, strength: int, *, natural: bool) -> Feats:
    """Force is damage above the die's top face, and Finesse a 1.

    With `natural`, Force is a natural 2 and Finesse a natural 1.
    """
    totals, top = frozenset(odds(dice).ways), dice.highest - dice.bonus
    if natural:
        return Feats(totals & {2 + dice.bonus}, totals & {1 + dice.bonus}, dice)
    force = frozenset(total for total in totals if total + strength > top)
    return Feats(force, (totals & {1}) - force, dice)
