"""The referee, through whom every roll, choice and target passes."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from wildshift.kernel.actor import A, Actor
from wildshift.kernel.dice import Dice
from wildshift.kernel.random_stream import RandomStream
from wildshift.kernel.side import Side


@mypyc_attr(allow_interpreted_subclasses=True)
class Referee:
    """Rolls random dice and takes every stock choice. The tracker's referee asks the table."""

    def __init__(self) -> None:
        self.stream: Final = RandomStream()

    def roll(self, who: Actor, dice: Dice, why: str, subject: str) -> i64:
        """`subject` belongs at the {} in `why`. Only a referee who asks need put it there."""
        return self.stream.roll(dice)

    def choose(self, who: Actor, question: str, options: tuple[str, ...], stock: i64) -> i64:
        """The place of the option taken. `stock` is the one that stock tactics want."""
        return stock

    def pick(self, who: Actor, side: Side[A], allowed: list[A], preferred: list[A], what: str) -> A:
        """A target for `what`: any of `allowed`, though stock tactics want one of `preferred`."""
        return preferred[self.stream.below(len(preferred))]

    def asks(self, who: Actor) -> bool:
        """Whether a player is there to be offered what stock tactics leave to the dice."""
        return False

    def aims_by_hand(self) -> bool:
        """Whether someone at the table is picking the targets."""
        return False
