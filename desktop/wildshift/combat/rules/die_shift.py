"""Die shift: no attack roll, and the target's armour picks the damage die."""

from collections.abc import Iterator

import numpy as np

from wildshift.combat.blow import Blow


def shifted_damage(blow: Blow) -> Iterator[Blow]:
    ladder, strike = blow.attacker.battle.lineup.ladder, blow.strike
    for shifts, hit in blow.split(strike.shifts.value - blow.target.armour_shifts):
        dice = ladder.at(shifts) + strike.extra.value
        hit.damage = np.maximum(hit.attacker.roll(dice, "Damage"), 1)
        hit.report("shifted hit", dice=dice)
        yield hit
