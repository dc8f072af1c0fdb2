"""Turning undead. Each cleric level moves one column along the table, which is 2 on the dice."""

from wildshift.rules.fantasy.hit_dice import HitDice

HARDEST = 11
AUTOMATIC = 5
"""A needed roll this low turns automatically (the table's T), and DESTROYS or less is its D."""
DESTROYS = 1
OUT_OF_REACH = 100


def turning_column(hit_dice: HitDice, *, special: bool) -> int:
    if hit_dice.dice > 9:
        return OUT_OF_REACH
    if hit_dice.dice == 2:
        return 2 if special else 1
    return 0 if hit_dice.dice < 2 else min(7, int(hit_dice.dice))


def turning_base(level: int) -> int:
    """The 2d6 roll needed against the first column. Each later one needs 2 more."""
    return 9 - 2 * level
