"""What a combatant is under, for a number of rounds or for the whole fight."""

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.spell import Resistance, Stat, Summon


@final
@dataclass(frozen=True)
class Burn:
    """Damage that comes again in each later round."""

    dice: Dice
    harms: i64
    by: i64
    """The place in `Battle.everyone` of whoever caused it."""


@final
@dataclass(frozen=True, kw_only=True)
class Timer:
    """An effect on one combatant, with what is needed to end it."""

    name: str
    rounds: i64
    """How many it lasts in all, counting the one in which it began. 0 is the whole fight."""
    is_boon: bool = False
    changes: tuple[tuple[Stat, int], ...] = ()
    """What it added to each number."""
    states: i64 = 0
    resistances: tuple[Resistance, ...] = ()
    status: Status | None = None
    burn: Burn | None = None
    calls: Summon | None = None
    """What arrives when it ends."""


@final
class RunningTimer:
    """A timer, and how far it has got."""

    def __init__(self, timer: Timer, rounds_left: i64) -> None:
        self.timer = timer
        self.rounds_left = rounds_left
