"""Losing and regaining hit points."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import SEARING
from wildshift.kernel.fantasy.rules.at_zero import reach_zero
from wildshift.kernel.fantasy.rules.limbs import count_limbs_again
from wildshift.kernel.fantasy.spell import Resistance, Takes
from wildshift.kernel.fantasy.states import JUST_HURT

MOST_DAMAGE: Final = 9_999


def hurt(victim: Combatant, damage: i64, *, by: Combatant) -> None:
    by.take_blame(victim, damage)
    victim.hp -= damage
    victim.log.hurt(victim, damage)
    if victim.rules.spells_spoil:
        victim.states |= JUST_HURT
    if victim.hp <= 0:
        reach_zero(victim)
    elif victim.limbs:
        count_limbs_again(victim)


def after_resistances(victim: Combatant, damage: i64, harms: i64) -> i64:
    """Only immunity takes damage below 1."""
    damage = _resisted(victim.profile.resistances, damage, harms)
    for running in victim.timers:
        damage = _resisted(running.timer.resistances, damage, harms)
    return damage


def _resisted(resistances: tuple[Resistance, ...], damage: i64, harms: i64) -> i64:
    for resistance in resistances:
        if damage and resistance.to & harms and not resistance.unless & harms:
            match resistance.takes:
                case Takes.NONE:
                    damage = 0
                case Takes.HALF:
                    damage = max(damage // 2, 1)
                case Takes.QUARTER_LESS:
                    damage -= (damage + 1) // 4
                case Takes.ONE_LESS:
                    damage = max(damage - 1, 1)
                case Takes.ONE_MORE:
                    damage = min(damage + 1, MOST_DAMAGE)
                case Takes.HALF_MORE:
                    damage = min(damage + damage // 2, MOST_DAMAGE)
                case Takes.DOUBLE:
                    damage = min(damage * 2, MOST_DAMAGE)
    return damage


def sear(victim: Combatant, damage: i64, harms: i64) -> None:
    """Note damage that can't be regenerated."""
    victim.last_harms = harms
    if harms & SEARING and victim.profile.regeneration:
        victim.seared = min(victim.seared + damage, MOST_DAMAGE)


def heal(patient: Combatant, amount: i64) -> None:
    """It stops bleeding, and raises anyone whom it takes above 0, unless they are disabled."""
    patient.hp = min(patient.hp + amount, patient.full_hp)
    patient.bleeding = False
    patient.log.healed(patient, amount)
    if patient.hp > 0:
        patient.fighting_on = False
        if patient.status is Status.DOWN and not patient.disabled:
            patient.become(Status.STANDING)
            patient.log.gets_up(patient)


def regenerate(creature: Combatant) -> None:
    """At the end of each round that it is standing, except what fire or acid took."""
    amount = min(creature.profile.regeneration, creature.full_hp - creature.seared - creature.hp)
    if amount > 0 and creature.standing:
        heal(creature, amount)
