"""What a combatant is under, for a number of rounds or for the whole fight.

These are made during fights, so they aren't dataclasses, whose `__init__` isn't compiled.
"""

from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.spell import Resistance, Stat, Summon


@final
class Burn:
    """Damage that comes again in each later round."""

    def __init__(self, dice: Dice, harms: i64, by: i64) -> None:
        self.dice: Final = dice
        self.harms: Final = harms
        self.by: Final = by
        """The place in `Battle.everyone` of whoever caused it."""


@final
class Timer:
    """An effect on one combatant, with what is needed to end it."""

    def __init__(
        self,
        *,
        name: str,
        rounds: i64,
        is_boon: bool = False,
        changes: tuple[tuple[Stat, int], ...] = (),
        states: i64 = 0,
        resistances: tuple[Resistance, ...] = (),
        status: Status | None = None,
        burn: Burn | None = None,
        calls: Summon | None = None,
    ) -> None:
        self.name: Final = name
        self.rounds: Final = rounds
        """How many it lasts in all, counting the one in which it began. 0 is the whole fight."""
        self.is_boon: Final = is_boon
        self.changes: Final = changes
        """What it added to each number."""
        self.states: Final = states
        self.resistances: Final = resistances
        self.status: Final = status
        self.burn: Final = burn
        self.calls: Final = calls
        """What arrives when it ends."""


@final
class RunningTimer:
    """A timer, and how far it has got."""

    def __init__(self, timer: Timer, rounds_left: i64) -> None:
        self.timer = timer
        self.rounds_left = rounds_left
