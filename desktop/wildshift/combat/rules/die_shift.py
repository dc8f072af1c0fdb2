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
        if hit.attacker.battle.log is not None:
            _explain(hit, shifts, dice, rolled)
        yield hit


def _explain(hit: Blow, shifts: int, dice: Dice, rolled: Ints) -> None:
    lineup = hit.attacker.battle.lineup
    worn = [lineup.combatants[who].armour for who in hit.target.each(hit.target.who).tolist()]
    hit.report(
        "shifted hit",
        start=lineup.tables.ladder.at(0),
        armour=np.array(worn, object),
        armour_shifts=hit.target.armour_shifts,
        shifts=shifts,
        dice=dice,
        rolled=rolled - dice.bonus,
        mod=hit.attacker.damage_mod,
    )


def _shifts(points: Ints) -> Ints:
    """`shifts_for_points`, for an array."""
    shifts: Ints = np.sign(points) * ((np.abs(points) + 1) >> 1)
    return shifts


@lru_cache(maxsize=256)
def _mean_rounded_down(dice: Dice) -> int:
    return floor(mean(dice))
