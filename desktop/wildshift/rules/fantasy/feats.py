"""Fighter feats: what a melee damage die sets off."""

from dataclasses import dataclass
from fractions import Fraction

from wildshift.dice import Dice, odds


@dataclass(frozen=True)
class Feats:
    """The totals of a weapon's own dice, with its own plus, that score each feat."""

    force: frozenset[int]
    finesse: frozenset[int]
    dice: Dice

    def chance(self, totals: frozenset[int]) -> Fraction:
        exact = odds(self.dice)
        return Fraction(sum(exact.ways[total] for total in totals), exact.rolls)


def feats_of(dice: Dice, strength: int, *, natural: bool) -> Feats:
    """Force passes the die's top face and Finesse is a 1. With `natural`, they are a 2 and a 1."""
    totals, top = frozenset(odds(dice).ways), dice.highest - dice.bonus
    if natural:
        return Feats(totals & {2 + dice.bonus}, totals & {1 + dice.bonus}, dice)
    force = frozenset(total for total in totals if total + strength > top)
    return Feats(force, (totals & {1}) - force, dice)
