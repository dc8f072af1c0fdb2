"""Grapples: taking hold, squeezing, and pulling free."""

import numpy as np

from wildshift.combat.arrays import Ints, some
from wildshift.combat.battle import Battle
from wildshift.combat.blow import Blow
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.rules.damage import hurt
from wildshift.combat.rules.limbs import has_reach
from wildshift.combat.selection import Group, Selection
from wildshift.dice import die, parse
from wildshift.rules.fantasy.effects import Grapple

D20 = die(20)
PENALTY = 2


def seize(hit: Blow) -> Blow:
    """A hit on someone who is already held just does its damage."""
    effects = (effect for rider in hit.strike.riders for effect in rider.mechanics.effects)
    grapple = next((effect for effect in effects if isinstance(effect, Grapple)), None)
    if grapple is None or hit.target.side == hit.attacker.side:
        return hit
    takes_hold = hit.telling & (hit.target.grip == 0)
    held = hit.where(takes_hold)
    held.target.grip = hit.attacker.battle.lineup.grips.index(grapple) + 1
    held.target.held_by = held.attacker.who
    held.target.attack_mod -= PENALTY
    held.report("seizes", instead=grapple.instead)
    return hit.where(~takes_hold) if grapple.instead else hit


def struggle(actor: Selection) -> Selection:
    """Stock tactics fight on while held, unless being crushed or kept from casting."""
    if not some(grip := actor.grip):
        return actor
    release_from_the_fallen(actor.where(grip > 0))
    busy = actor.unmarked()
    for number, grapple in enumerate(actor.battle.lineup.grips, start=1):
        held = actor.grip == number
        if victim := actor.where(held):
            busy[held] = tries = (
                victim.each(1 if grapple.constriction else _has_spells(victim)) == 1
            )
            pull_free(victim.where(tries), grapple)
    return actor.where(~busy)


def constrict(battle: Battle) -> None:
    for group in (Group(battle, PARTY), Group(battle, FOES)):
        release_from_the_fallen(group.where(group.grip > 0))
        for number, grapple in enumerate(battle.lineup.grips, start=1):
            if grapple.constriction:
                _wrench(group.where((group.grip == number) & group.standing), grapple.constriction)


def pull_free(victim: Selection, grapple: Grapple) -> None:
    if victim:
        roll = victim.roll(D20, "Pulling free")
        escapes = roll <= victim.profile.strength
        victim.report("struggles", roll=roll, free=escapes)
        if grapple.tearing:
            _wrench(victim.where(escapes), grapple.tearing)
        release(victim.where(escapes))


def _wrench(victim: Selection, dice: str) -> None:
    for _, crushed in victim.split(holder_of(victim).line):
        damage = np.maximum(crushed.roll(parse(dice), "Grapple damage"), 1)
        crushed.report("crushed")
        hurt(crushed, damage, by=holder_of(crushed))


def release_from_the_fallen(victim: Selection) -> None:
    if victim:
        holder = holder_of(victim)
        release(victim.where(~(holder.standing & has_reach(holder))))


def release(victim: Selection) -> None:
    victim.grip = victim.held_by = 0
    victim.attack_mod += PENALTY


def holder_of(victim: Selection) -> Selection:
    return Selection.of(victim.battle, 1 - victim.side, victim.held_by, victim.fights)


def _has_spells(victim: Selection) -> Ints:
    found = victim.each(0)
    for index, slot in enumerate(victim.profile.slots):
        if slot.spell.mechanics.effects and not slot.special:
            found |= victim.memory(index) > 0
    return found
