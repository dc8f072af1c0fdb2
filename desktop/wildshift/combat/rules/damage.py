"""Losing hit points."""

from wildshift.combat.arrays import Ints
from wildshift.combat.selection import Selection


def hurt(victim: Selection, damage: Ints) -> None:
    victim.hp = left = victim.hp - damage
    if fallen := victim.where(left <= 0):
        victim.battle.playbook.at_zero(fallen)
