"""Saving throws."""

from wildshift.combat.arrays import Bools, Ints, total
from wildshift.combat.selection import Selection
from wildshift.dice import die

D20 = die(20)


def saves(victim: Selection, save: str, penalty: Ints | int = 0) -> Bools:
    """`save` is one of the five, or "body" or "speed"."""
    bonus = total(victim.save_mod, -penalty)
    if save in ("body", "speed"):
        bonus = total(bonus, victim.body_mod if save == "body" else victim.speed_mod)
    needed = victim.fixed(f"saves.{save}") - bonus
    roll = victim.roll(D20, f"Save against {save}")
    saved: Bools = roll >= needed
    victim.report("save", save=save, roll=roll, needed=needed, saved=saved)
    return saved
