"""Stock tactics for choosing among those in reach."""

import numpy as np

from wildshift.combat.arrays import Bools, Ints, anyone, or_else
from wildshift.combat.selection import Group, Selection
from wildshift.rules.fantasy.strike import Strike

UNREACHABLE = np.iinfo(np.int16).max


def favoured(group: Group, allowed: Bools, tactic: str) -> Bools:
    match tactic:
        case "weakest":
            return lowest(group.hp, allowed)
        case "toughest":
            return lowest(-group.hp, allowed)
        case "casters":
            return or_else(group.caster == 1, allowed)
    return allowed


def lowest(values: Ints, allowed: Bools) -> Bools:
    ranked = np.where(allowed, values, UNREACHABLE)
    least: Bools = ranked == ranked.min(axis=0)
    return allowed & least


def with_choices(actor: Selection, allowed: Bools) -> tuple[Selection, Bools]:
    """Narrowed to those who have anyone to choose."""
    able = anyone(allowed)
    return (
        (actor, allowed)
        if np.count_nonzero(able) == actor.size
        else (actor.where(able), allowed.compress(able, axis=1))
    )


def choose_foe(attacker: Selection, allowed: Bools, strike: Strike) -> Selection:
    """By the side's tactics, passing over any that the weapon can't hurt."""
    foes, lineup, preferred = attacker.foes(), attacker.battle.lineup, allowed
    if any(profile.immune_to(strike.harms) for profile in lineup.profiles):
        hurtable = [[not lineup.combatants[row].immune_to(strike.harms)] for row in foes.rows]
        preferred = or_else(np.array(hurtable), allowed)
    preferred = favoured(foes, preferred, attacker.tactics.targets)
    return attacker.pick(foes, allowed, preferred, strike.name)
