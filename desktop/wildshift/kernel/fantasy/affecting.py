"""Whether a weapon or a spell would do anything to a target. Nothing here changes the fight."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.spell import (
    Affects,
    Aim,
    Damage,
    Disable,
    Dispel,
    Effect,
    Spell,
    Takes,
)
from wildshift.kernel.fantasy.states import DOOMED, SPELLPROOF, UNHEALABLE

HARDEST_TURNING: Final = 11
ENCHANTED: Final = (Status.ASLEEP, Status.HELD, Status.CHARMED, Status.WITLESS)


def is_immune(target: Combatant, harms: i64) -> bool:
    if not target.profile.immunities & harms:
        return False
    for each in target.profile.resistances:
        if each.takes is Takes.NONE and each.to & harms and not each.unless & harms:
            return True
    return False


def shrugs_off(target: Combatant, spell: Spell) -> bool:
    """Whether the target is immune to everything that the spell does."""
    if spell.lasts or not (target.profile.immunities or target.profile.immune_to):
        return False
    return all(_is_proof_against(target, effect) for effect in spell.effects)


def could_affect(user: Combatant, spell: Spell, target: Combatant) -> bool:
    """Whether the spell would do anything to one of the side that it is aimed at."""
    if spell.aim is Aim.SELF and target is not user:
        return False
    if not _is_in_a_state_for(spell, target) or not is_right_kind(target, spell):
        return False
    if spell.trigger.once_each and spell.name in target.tested_by:
        return False
    if spell.turns_undead and turning_needed(user, target) > HARDEST_TURNING:
        return False
    return bool(spell.effects) or spell.name not in target.affected_by


def is_right_kind(target: Combatant, spell: Spell) -> bool:
    if 0 < spell.max_hit_dice < target.profile.hit_dice:
        return False
    if target.states & SPELLPROOF and not spell.is_special:
        return False
    if not _has_the_right_nature(target, spell.affects):
        return False
    if spell.only and not matches(target, spell.only):
        return False
    return not matches(target, spell.never)


def _has_the_right_nature(target: Combatant, affects: Affects) -> bool:
    match affects:
        case Affects.ANY:
            return True
        case Affects.LIVING:
            return target.profile.living
        case Affects.PERSON:
            return target.profile.person
        case Affects.UNDEAD:
            return target.profile.undead


def matches(one: Combatant, words: tuple[str, ...]) -> bool:
    for word in words:  # noqa: SIM110
        if word in one.profile.words:
            return True
    return False


def turning_needed(cleric: Combatant, undead: Combatant) -> i64:
    """On 2d6. Each cleric level is one column of the table, and two points on the dice."""
    return 9 - 2 * cleric.profile.level + 2 * undead.profile.turning_column


def _is_proof_against(target: Combatant, effect: Effect) -> bool:
    if isinstance(effect, Damage):
        return is_immune(target, effect.harms)
    return isinstance(effect, Disable) and effect.condition in target.profile.immune_to


def _is_in_a_state_for(spell: Spell, target: Combatant) -> bool:
    if spell.dispels and _has_something_to_dispel(spell, target):
        return True
    if spell.heals:
        return _can_be_healed(target)
    return target.standing and not (spell.dispels and len(spell.effects) == 1 and not spell.lasts)


def _has_something_to_dispel(spell: Spell, target: Combatant) -> bool:
    if spell.aim is Aim.FOES:
        return target.standing and any(each.timer.is_boon for each in target.timers)
    for effect in spell.effects:
        if isinstance(effect, Dispel) and any(ends(effect, each) for each in ailments_of(target)):
            return True
    return False


def ailments_of(one: Combatant) -> list[str]:
    """The conditions that a dispelling could end. Any curse counts as "cursed"."""
    if one.status in ENCHANTED:
        return [one.status.value]
    ailments: list[str] = []
    if one.standing and one.confused_rounds:
        ailments.append("confused")
    if one.standing and one.states & DOOMED:
        ailments.append("doomed")
    if one.standing and any(not each.timer.is_boon for each in one.timers):
        ailments.append("cursed")
    return ailments


def ends(effect: Dispel, ailment: str) -> bool:
    return not effect.ends or ailment in effect.ends


def _can_be_healed(patient: Combatant) -> bool:
    if patient.states & UNHEALABLE or not (patient.standing or patient.status is Status.DOWN):
        return False
    return patient.hp < patient.full_hp and (patient.bleeding or not patient.disabled)
