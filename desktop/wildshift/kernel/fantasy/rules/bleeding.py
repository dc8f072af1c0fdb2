"""Bleeding out, and binding wounds."""

from typing import Final

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.outcomes import kill
from wildshift.kernel.targeting import weakest

DEAD_AT: Final = -10


def bleed(victim: Combatant) -> None:
    """1 hit point at the end of each round. The winners bind everyone, so it stops with a win."""
    if victim.bleeding and victim.foes.standing:
        victim.hp -= 1
        victim.log.bleeds(victim)
        if victim.hp <= DEAD_AT:
            kill(victim)


def bleeding_allies(helper: Combatant) -> list[Combatant]:
    return [ally for ally in helper.allies.members if ally.bleeding]


def bind_wounds(helper: Combatant, patients: list[Combatant]) -> None:
    """It takes an action, and stops one ally's bleeding."""
    worst_off = weakest(patients)
    patient = helper.referee.pick(helper, helper.allies, patients, worst_off, "Binding wounds")
    patient.bleeding = False
    helper.log.binds(helper, patient)
