"""Losing and regaining hit points."""

import numpy as np

from wildshift.combat.arrays import Ints, at_least, some
from wildshift.combat.battle import Battle, Status
from wildshift.combat.blow import Blow
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.selection import Group, Selection
from wildshift.rules.fantasy.character import MOST_HIT_POINTS

_TAKEN = {
    "none": lambda damage: damage * 0,
    "half": lambda damage: np.maximum(damage // 2, np.sign(damage)),
    "one-less": lambda damage: np.maximum(damage - 1, np.sign(damage)),
    "double": lambda damage: np.minimum(damage, MOST_HIT_POINTS // 2) * 2,
}


def hurt(victim: Selection, damage: Ints, *, by: Selection) -> None:
    before = victim.hp
    victim.hp = left = before - damage
    victim.report("hurt", damage=damage, left=left)
    if victim.side == PARTY:
        blame(by, victim, np.minimum(damage, before))
    if fallen := victim.where(left <= 0):
        victim.battle.playbook.at_zero(fallen)


def blame(source: Selection, victim: Selection, hit_points: Ints) -> None:
    """Count harm done to the party against the foe that did it."""
    if source.side == FOES and victim.side == PARTY and victim:
        source.battle.harm[int(source.line.flat[0])] += int(np.add.reduce(at_least(hit_points, 0)))


def resisted(victim: Selection, damage: Ints, harms: frozenset[str]) -> Ints:
    """Only immunity takes damage below 1."""
    for line, profile in enumerate(victim.battle.lineup.profiles):
        for resistance in profile.resistances:
            if profile.side == victim.side and resistance.to in harms:
                damage = np.where(victim.line == line, _TAKEN[resistance.takes](damage), damage)
    return damage


def resist_blow(hit: Blow) -> Blow:
    rolled, hit.damage = hit.damage, resisted(hit.target, hit.damage, hit.strike.harms)
    if hit.damage is rolled:
        return hit
    hit.where(hit.damage != rolled).report("resists")
    return hit.where(hit.damage > 0)


def heal(patient: Selection, amount: Ints) -> None:
    """It stops bleeding, and gets up whoever is down only for want of hit points."""
    patient.hp = hp = np.minimum(patient.hp + amount, patient.full_hp)
    patient.where(patient.bleeding == 1).bleeding = 0
    if some(patient.fighting_on):
        patient.where(hp > 0).fighting_on = 0
    patient.report("healed", amount=amount)
    rising = patient.where((patient.status == Status.DOWN) & (hp > 0) & (patient.disabled == 0))
    rising.status = Status.STANDING
    rising.report("rises")


def regenerate(battle: Battle) -> None:
    for profile, rows in battle.lineup.lines():
        if profile.regeneration:
            group = Group(battle, profile.side, rows=rows)
            hurting = group.where(group.standing & (group.hp < group.full_hp - group.burned))
            missing = hurting.full_hp - hurting.burned - hurting.hp
            heal(hurting, np.minimum(missing, profile.regeneration))
