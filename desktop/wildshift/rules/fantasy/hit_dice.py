"""A creature's Hit Dice: "4+1", "1-1", "½"."""

import re
from dataclasses import dataclass

from wildshift.dice import Dice, die
from wildshift.errors import WildshiftError, check_range, quoted

MOST_HIT_DICE = 100
_NOTATION = re.compile(r"(?:(?P<half>½|1/2|0?\.5)|(?P<dice>[0-9]{1,9}))(?P<bonus>[+-][0-9]{1,9})?")


@dataclass(frozen=True)
class HitDice:
    """A number of Hit Dice, which may be a half, and the hit points added to them."""

    dice: float
    bonus: int = 0

    @classmethod
    def read(cls, text: str) -> "HitDice":
        found = _NOTATION.fullmatch("".join(text.replace("−", "-").replace("–", "-").split()))
        if not found:
            raise WildshiftError(f"Can't read the Hit Dice {quoted(text)}. Try 3, 4+1, 1-1 or 1/2.")
        bonus = int(found["bonus"] or 0)
        check_range("The Hit Dice bonus", bonus, -99, 999)
        if found["half"]:
            return cls(0.5, bonus)
        check_range("Hit Dice", int(found["dice"]), 1, MOST_HIT_DICE)
        return cls(int(found["dice"]), bonus)

    @property
    def rating(self) -> float:
        """Where it falls on the monster tables: 4+1 is above 4, and 1−1 is below 1."""
        if self.dice < 1 or (self.dice == 1 and self.bonus < 0):
            return 0.5
        return self.dice + (0.5 if self.bonus > 0 else 0)

    @property
    def roll(self) -> Dice:
        return (die(4) if self.dice < 1 else die(8, int(self.dice))) + self.bonus

    def __str__(self) -> str:
        dice = "½" if self.dice < 1 else str(int(self.dice))
        return f"{dice}{self.bonus:+}".replace("-", "−") if self.bonus else dice
