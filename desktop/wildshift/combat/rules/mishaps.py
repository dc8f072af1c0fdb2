"""Mishaps, which come of crits, fumbles and feats."""

import numpy as np

from wildshift.combat.arrays import Bools, Ints, narrow
from wildshift.combat.rules.outcomes import can_suffer, roll_on, suffer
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
    applied = np.zeros(len(victim), np.bool_)
    for result, rolled in roll_on(MISHAPS, victim, "Mishap") if victim else ():
        for word, _ in result.outcomes:
            rolled = rolled & can_suffer(victim, word) & (not hands_only or word in HAND_OUTCOMES)
        applied |= rolled
        places = rolled.nonzero()[0]
        if unlucky := victim.at(places):
            unlucky.report("mishap", text=result.text)
            for word, amount in result.outcomes:
                if against is None:
                    suffer(unlucky, word, amount)
                else:
                    _suffer_with_save(unlucky, word, amount, narrow(against, places))
    return applied


def _suffer_with_save(victim: Selection, word: str, amount: int, against: Ints) -> None:
    chances: dict[str, tuple[str, Bools | bool]] = {
        "falls": ("speed", not victim.tactics.poor_footing),
        "drops shield": ("body", SHIELD_SIZE - against >= MUCH_BIGGER),
        "drops weapon": ("body", victim.weapon_size - against >= MUCH_BIGGER),
        "dazed": ("body", True),
    }
    save, allowed = chances.get(word, ("", False))
    saved = victim.each(0) != np.asarray(allowed)
    if saved.any():
        saved[saved] = saves(victim.where(saved), save)
    suffer(victim.where(~saved), word, amount)
    if word == "dazed":
        suffer(victim.where(saved), word, amount - 1)
