"""One way of attacking, worked out. Sheets show it and the fight kernel plays it."""

from dataclasses import dataclass

from wildshift.dice import Dice
from wildshift.rules.figures import ZERO, Figure


@dataclass(frozen=True, kw_only=True)
class Strike:
    name: str
    count: int = 1
    missile: bool = False
    dice: Dice
    bonus: Figure
    """Added to the attack roll."""
    extra: Figure = ZERO
    """Added to the damage roll, whichever dice are rolled."""
    shifts: Figure
    """Steps up the ladder from a d6, before the target's armour."""

    @property
    def damage(self) -> Dice:
        return self.dice + self.extra.value
