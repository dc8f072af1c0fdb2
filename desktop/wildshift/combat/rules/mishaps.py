"""Mishaps, which come of crits, fumbles and feats."""

from wildshift.combat.arrays import Bools, Ints, narrow, some
from wildshift.combat.rules.outcomes import announce, called_for, can_suffer, roll_on, suffer
from wildshift.combat.rules.saves import saves
from wildshift.combat.selection import Selection
from wildshift.rules.fantasy.rule_tables import MISHAPS

HAND_OUTCOMES = ("drops shield", "drops weapon")
SHIELD_SIZE = 2
MUCH_BIGGER = 2


def mishap(victim: Selection, *, against: Ints | None = None, hands_only: bool = False) -> Bools:
    """Roll one, and return where it could apply.

    `against` is the size of the opponent's weapon, given where saves are on.
    """
    applied = victim.unmarked()
    if not victim:
        return applied
    roll, amounts = roll_on(MISHAPS, victim, "Mishap")
    for word, places, amount in called_for(amounts):
        if hands_only and word not in HAND_OUTCOMES:
            continue
        possible = can_suffer(victim.at(places), word)
        if not some(possible):
            continue
        if possible.ndim:
            places, amount = places[possible], amount[possible]
        unlucky, applied[places] = victim.at(places), True
        announce(unlucky, "mishap", MISHAPS, roll[places])
        if against is None:
            suffer(unlucky, word, amount)
        else:
            _suffer_with_save(unlucky, word, amount, narrow(against, places))
    if victim.battle.log is not None:
        announce(victim.where(~applied), "no mishap", MISHAPS, roll[~applied])
    return applied


def _suffer_with_save(victim: Selection, word: str, amount: Ints, against: Ints) -> None:
    chances: dict[str, tuple[str, Bools | bool]] = {
        "falls": ("speed", not victim.tactics.poor_footing),
        "drops shield": ("body", SHIELD_SIZE - against >= MUCH_BIGGER),
        "drops weapon": ("body", victim.weapon_size - against >= MUCH_BIGGER),
        "dazed": ("body", True),
    }
    save, allowed = chances.get(word, ("", False))
    saved = victim.unmarked() | allowed
    if some(saved):
        saved[saved] = saves(victim.where(saved), save)
    suffer(victim.where(~saved), word, amount[~saved])
    if word == "dazed":
        suffer(victim.where(saved), word, amount[saved] - 1)
