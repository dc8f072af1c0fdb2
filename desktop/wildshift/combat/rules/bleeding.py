"""Bleeding out, and binding wounds."""

from wildshift.combat.arrays import Bools, anyone, some
from wildshift.combat.battle import Battle
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.rules.outcomes import kill
from wildshift.combat.rules.targets import lowest
from wildshift.combat.selection import Group, Selection

DEAD_AT = -10
DYING_AT = -7
"""Stock tactics leave a fight to bind someone who is this far gone."""


def bleed_on(battle: Battle) -> None:
    """The winners bind everyone, so nobody bleeds once the other side is beaten."""
    for side in (PARTY, FOES):
        group = Group(battle, side)
        if some(bleeding := group.bleeding == 1):
            victim = group.where(bleeding & anyone(Group(battle, 1 - side).standing))
            victim.hp = left = victim.hp - 1
            victim.report("bleeds on", left=left)
            kill(victim.where(left <= DEAD_AT))


def bind_the_dying(actor: Selection) -> Selection:
    everywhere = Group(actor.battle, actor.side)
    if not some(bleeding := everywhere.bleeding) or not some(
        dying := (bleeding == 1) & (everywhere.hp <= DYING_AT)
    ):
        return actor
    return _bind(actor, dying.take(actor.fights, axis=1))


def bind_anyone(actor: Selection) -> Selection:
    """For those with nothing better to do."""
    bleeding = actor.allies().bleeding == 1
    return _bind(actor, bleeding) if some(bleeding) else actor


def _bind(actor: Selection, patients: Bools) -> Selection:
    needed = anyone(patients)
    if binder := actor.where(needed):
        allies, patients = binder.allies(), patients.compress(needed, axis=1)
        patient = binder.pick(allies, patients, lowest(allies.hp, patients), "Binding wounds")
        patient.bleeding = 0
        binder.report("binds", target=patient)
    return actor.where(~needed)
