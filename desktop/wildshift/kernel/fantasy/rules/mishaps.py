"""Mishaps, which come of crits, fumbles and feats."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import Outcome
from wildshift.kernel.fantasy.rules.outcomes import can_suffer, suffer
from wildshift.kernel.fantasy.rules.saves import saves

SHIELD_SIZE: Final = 2
MUCH_BIGGER: Final = 2


def mishap(
    victim: Combatant, *, opposing_size: i64 | None = None, hands_only: bool = False
) -> bool:
    """Roll a mishap, and return whether it could apply.

    `opposing_size` is the size of the opponent's weapon. Without it there is never a save.
    """
    table = victim.rules.mishaps
    assert table is not None
    roll = victim.roll(table.dice, "Mishap")
    row, applied = table.rows[roll], False
    for outcome, rounds in row.outcomes:
        in_hand = outcome is Outcome.DROPS_SHIELD or outcome is Outcome.DROPS_WEAPON
        if not can_suffer(victim, outcome) or (hands_only and not in_hand):
            continue
        if not applied:
            victim.log.mishap(victim, roll, row)
            applied = True
        if opposing_size is None or not _makes_save(victim, outcome, opposing_size):
            suffer(victim, outcome, rounds)
        elif outcome is Outcome.DAZED:
            suffer(victim, outcome, rounds - 1)
    if not applied:
        victim.log.mishap_cannot_apply(victim, row)
    return applied


def _makes_save(victim: Combatant, outcome: Outcome, opposing_size: i64) -> bool:
    """A save avoids the mishap, or takes one round off being dazed."""
    if not victim.rules.mishap_saves:
        return False
    match outcome:
        case Outcome.FALLS:
            return not victim.allies.tactics.poor_footing and saves(victim, "speed")
        case Outcome.DROPS_SHIELD:
            return SHIELD_SIZE - opposing_size >= MUCH_BIGGER and saves(victim, "body")
        case Outcome.DROPS_WEAPON:
            much_bigger = victim.profile.weapon_size - opposing_size >= MUCH_BIGGER
            return much_bigger and saves(victim, "body")
        case Outcome.DAZED:
            return saves(victim, "body")
    return False
