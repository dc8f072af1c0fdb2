"""Whom a weapon or a spell can reach. Rules and tactics both ask, and nothing here changes."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Strike, Takes
from wildshift.kernel.fantasy.spell import Affects, Aim, Damage, Spell
from wildshift.kernel.side import Side

HARDEST_TURNING: Final = 11


def in_reach(attacker: Combatant, strike: Strike) -> list[Combatant]:
    """Melee is between front lines, and missiles reach anyone. Don't change the list."""
    return attacker.foes.standing if strike.missile else attacker.foes.front_line


def is_immune(target: Combatant, harms: i64) -> bool:
    if not target.profile.immunities & harms:
        return False
    for each in target.profile.resistances:
        if each.takes is Takes.NONE and each.to & harms and not each.unless & harms:
            return True
    return False


def shrugs_off(target: Combatant, spell: Spell) -> bool:
    """Whether the spell does nothing but damage that the target is immune to."""
    if not target.profile.immunities or spell.modifiers:
        return False
    return all(isinstance(each, Damage) and is_immune(target, each.harms) for each in spell.effects)


def side_aimed_at(user: Combatant, spell: Spell) -> Side[Combatant]:
    return user.foes if spell.aim is Aim.FOES else user.allies


def could_affect(user: Combatant, spell: Spell, target: Combatant) -> bool:
    """Whether the spell would do anything to one of the side that it is aimed at."""
    if not (_can_be_healed(target) if spell.heals else target.standing):
        return False
    if not is_right_kind(target, spell) or (spell.aim is Aim.SELF and target is not user):
        return False
    if spell.turns_undead and turning_needed(user, target) > HARDEST_TURNING:
        return False
    return bool(spell.effects) or spell.name not in target.affected_by


def is_right_kind(target: Combatant, spell: Spell) -> bool:
    if 0 < spell.max_hit_dice < target.profile.hit_dice:
        return False
    match spell.affects:
        case Affects.ANY:
            return True
        case Affects.LIVING:
            return target.profile.living
        case Affects.PERSON:
            return target.profile.person
        case Affects.UNDEAD:
            return target.profile.undead


def turning_needed(cleric: Combatant, undead: Combatant) -> i64:
    """On 2d6. Each cleric level is one column of the table, and two points on the dice."""
    return 9 - 2 * cleric.profile.level + 2 * undead.profile.turning_column


def _can_be_healed(patient: Combatant) -> bool:
    present = patient.standing or patient.status is Status.DOWN
    return present and patient.hp < patient.full_hp and (patient.bleeding or not patient.disabled)
