"""Limbs with hit points of their own. Attackers cut them down one at a time."""

import numpy as np

from wildshift.combat.arrays import ALWAYS, Bools
from wildshift.combat.blow import Blow
from wildshift.combat.profiles import LimbSet
from wildshift.combat.selection import Selection
from wildshift.rules.fantasy.strike import Strike


def grow(creature: Selection) -> None:
    if limbs := creature.profile.limbs:
        creature.limbs = limbs.count
        _offer_next(creature, limbs)


def can_swing(attacker: Selection, strike: Strike, number: int) -> Selection:
    """Those with enough limbs left for the attack with this number, counted from 0."""
    limbs = attacker.profile.limbs
    if limbs is None:
        return attacker
    each_set = strike.count // (limbs.count // limbs.per_attack)
    return attacker.where(attacker.limbs // limbs.per_attack > number // each_set)


def has_reach(creature: Selection) -> Bools:
    """False for one that has too few limbs left to attack or hold with."""
    reach = ALWAYS
    for line, profile in enumerate(creature.battle.lineup.profiles):
        if profile.limbs:
            reach = reach & ((creature.line != line) | (creature.limbs >= profile.limbs.per_attack))
    return reach


def shield_the_body(hit: Blow) -> Blow:
    for line, profile in enumerate(hit.target.battle.lineup.profiles):
        if (limbs := profile.limbs) and profile.side == hit.target.side:
            shielded = (hit.target.line == line) & (hit.target.limbs >= limbs.per_attack)
            cut, hit = hit.where(shielded), hit.where(~shielded)
            cut.target.limb_hp -= cut.damage
            cut.report("cuts limb")
            severed = cut.target.where(cut.target.limb_hp <= 0)
            severed.limbs -= 1
            severed.report("loses limb", left=severed.limbs)
            _offer_next(severed, limbs)
    return hit


def _offer_next(creature: Selection, limbs: LimbSet) -> None:
    creature.limb_hp = np.maximum(creature.roll(limbs.hit_points, "Limb's hit points"), 1)
