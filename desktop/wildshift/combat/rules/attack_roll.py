"""Attacks with a d20: the classic roll to hit and for damage, and the one roll that is both."""

from collections.abc import Iterator

import numpy as np

from wildshift.combat.arrays import Ints
from wildshift.combat.blow import Blow
from wildshift.dice import die

D20 = die(20)


def hit_then_damage(blow: Blow) -> Iterator[Blow]:
    hit = _roll_to_hit(blow)
    hit.damage = np.maximum(hit.attacker.roll(hit.strike.damage, "Damage"), 1)
    hit.report("hit")
    yield hit


def one_roll(blow: Blow) -> Iterator[Blow]:
    """The faces that hit are spread evenly over the damage range."""
    hit = _roll_to_hit(blow)
    lowest, highest = hit.strike.damage.lowest, hit.strike.damage.highest
    needed = _needed(hit).astype(np.int32)
    hitting_faces, place = 21 - needed, hit.roll - needed + 1
    spread = (highest - lowest + 1) * (2 * place - 1) // (2 * hitting_faces)
    hit.damage = np.maximum(lowest + spread, 1).astype(np.int16)
    hit.report("hit")
    yield hit


def _roll_to_hit(blow: Blow) -> Blow:
    blow.roll = blow.attacker.roll(D20, "Attack")
    hits = blow.roll >= _needed(blow)
    if blow.attacker.battle.log is not None:
        blow.where(~hits).report("miss")
    return blow.where(hits)


def _needed(blow: Blow) -> Ints:
    """The lowest face that hits. A 20 always does, and a 1 never."""
    return np.minimum(np.maximum(blow.target.armour_class - blow.strike.bonus.value, 2), 20)
