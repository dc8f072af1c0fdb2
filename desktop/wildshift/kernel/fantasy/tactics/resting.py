"""When a sensible party breaks off to rest, and when it is fit to go on."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.tally import hp_left

WORN_PERCENT: Final = 67
FIT_PERCENT: Final = 90
MOST_NIGHTS: Final = 14


def is_worn(party: list[Combatant]) -> bool:
    """Someone is down, or a third of its hit points are gone, or a third of its spells' levels."""
    able = _able(party)
    left: i64 = 0
    full: i64 = 0
    for one in able:
        for memory in one.memory:
            if not memory.slot.special and not memory.slot.at_will:
                full += memory.slot.level
                if memory.spell is not None:
                    left += memory.slot.level
    return 100 * left < WORN_PERCENT * full or not _is_up_with(able, WORN_PERCENT)


def is_fit(party: list[Combatant]) -> bool:
    return _is_up_with(_able(party), FIT_PERCENT)


def _able(party: list[Combatant]) -> list[Combatant]:
    """Nobody waits for the dead, or for those whom a lasting wound keeps down."""
    return [
        one
        for one in party
        if one.status is not Status.DEAD and not (one.disabled and one.has_old_wound)
    ]


def _is_up_with(party: list[Combatant], percent: i64) -> bool:
    """Whether all are standing, with at least this much of their hit points between them."""
    hp: i64 = 0
    full_hp: i64 = 0
    for one in party:
        if not one.standing:
            return False
        hp += hp_left(one)
        full_hp += one.full_hp
    return 100 * hp >= percent * full_hp
