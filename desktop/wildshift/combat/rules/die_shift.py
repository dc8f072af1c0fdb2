"""Die shift: no attack roll, and the target's armour picks the damage die."""

from collections.abc import Iterator
from functools import lru_cache
from math import floor

import numpy as np

from wildshift.combat.arrays import Ints
from wildshift.combat.blow import Blow
from wildshift.combat.rules.attack_roll import damage_from, defence_mod
from wildshift.dice import Dice, mean


def shifted_damage(blow: Blow) -> Iterator[Blow]:
    ladder, strike = blow.attacker.battle.lineup.tables.ladder, blow.strike
    up = _shifts(blow.attacker.attack_mod) + blow.pooled + strike.shifts.value
    down = _shifts(defence_mod(blow)) + blow.target.armour_shifts
    for shifts, hit in blow.split(up - down):
        dice = ladder.at(shifts)
        rolled = hit.roll_once(dice, "Damage")
        hit.damage = damage_from(hit.attacker, strike, rolled)
        if strike.riders:
            hit.telling = rolled > _mean_rounded_down(dice)
        hit.report("shifted hit", dice=dice + strike.extra.value, rolled=hit.damage)
        yield hit


def _shifts(points: Ints) -> Ints:
    """`shifts_for_points`, for an array."""
    shifts: Ints = np.sign(points) * ((np.abs(points) + 1) >> 1)
    return shifts


@lru_cache(maxsize=256)
def _mean_rounded_down(dice: Dice) -> int:
    return floor(mean(dice))
