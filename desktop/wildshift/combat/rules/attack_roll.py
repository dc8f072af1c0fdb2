"""Attacks with a d20: the classic roll to hit and for damage, and the one roll that is both."""

from collections.abc import Iterator

import numpy as np

from wildshift.combat.arrays import Ints, at_least, clamp, some, total
from wildshift.combat.blow import Blow
from wildshift.combat.selection import Selection
from wildshift.dice import die
from wildshift.rules.fantasy.strike import Strike

D20 = die(20)


def hit_then_damage(blow: Blow) -> Iterator[Blow]:
    strike = blow.strike
    _roll_to_hit(blow)
    if strike.feats and blow.attacker.battle.lineup.rules.feats != "hits-only":
        blow.die = blow.roll_once(strike.dice, "Damage")
        hit = blow.where(blow.hits)
    else:
        hit = blow.where(blow.hits)
        hit.die = hit.roll_once(strike.dice, "Damage")
        if strike.feats:
            blow.die = blow.attacker.each(0)
            blow.die[blow.hits] = hit.die
    hit.damage = damage_from(hit.attacker, hit.strike, hit.die)
    if hit.attacker.battle.log is not None:
        # The victim of a critical hit chooses before the damage is told.
        told = hit.where(hit.roll < 20) if hit.attacker.battle.lineup.rules.plays_crits else hit
        told.report("damage", rolled=told.die, mod=told.attacker.damage_mod)
    yield hit


def one_roll(blow: Blow) -> Iterator[Blow]:
    """The faces that hit are spread evenly over the damage range."""
    needed = _roll_to_hit(blow).astype(np.int32)
    lowest, highest = blow.strike.dice.lowest, blow.strike.dice.highest
    hitting_faces, place = 21 - needed, blow.roll - needed + 1
    spread = (highest - lowest + 1) * (2 * place - 1) // (2 * hitting_faces)
    blow.die = (lowest + spread).astype(np.int16)
    hit = blow.where(blow.hits)
    hit.damage = damage_from(hit.attacker, hit.strike, hit.die)
    yield hit


def damage_from(attacker: Selection, strike: Strike, rolled: Ints) -> Ints:
    """A hit does at least 1."""
    damage = at_least(total(rolled, attacker.damage_mod, strike.extra.value), 1)
    return damage if strike.times == 1 else damage * strike.times


def defence_mod(blow: Blow) -> Ints:
    """What spells and mishaps add to the target's armour. Being exposed lasts one attack."""
    target = blow.target
    points = total(target.armour_mod, target.missile_armour_mod if blow.strike.missile else 0)
    if some(exposed := target.exposed):
        target.where(exposed == 1).exposed = 0
        return points - 2 * exposed
    return points


def _roll_to_hit(blow: Blow) -> Ints:
    """Returns the lowest face that hits. A 20 always does, and a 1 never."""
    bonus = total(blow.attacker.attack_mod, blow.pooled, blow.strike.bonus.value)
    armour_class = total(blow.target.armour_class, defence_mod(blow))
    needed = clamp(armour_class - bonus, 2, 20)
    blow.roll = blow.roll_once(D20, "Attack")
    blow.hits = blow.roll >= needed
    blow.report("attack", needed=needed, hits=blow.hits, bonus=bonus, ac=armour_class)
    return needed
