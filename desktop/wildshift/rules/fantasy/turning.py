"""Turning undead. Each cleric level moves one column along the table, which is 2 on the dice."""

from wildshift.rules.fantasy.hit_dice import HitDice

OUT_OF_REACH = 100


def turning_column(hit_dice: HitDice, *, special: bool) -> int:
    if hit_dice.dice > 9:
        return OUT_OF_REACH
    if hit_dice.dice == 2:
        return 2 if special else 1
    return 0 if hit_dice.dice < 2 else min(7, int(hit_dice.dice))
