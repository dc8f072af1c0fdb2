"""When stock tactics use a spell or a special action, and which."""

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.affecting import could_affect, is_right_kind
from wildshift.kernel.fantasy.combatant import Combatant, Memory
from wildshift.kernel.fantasy.reach import (
    is_engaged,
    is_in_range,
    side_aimed_at,
    would_catch_friends,
)
from wildshift.kernel.fantasy.spell import Aim, Spell
from wildshift.kernel.fantasy.states import SILENCED, SPELLPROOF
from wildshift.kernel.fantasy.tactics.needs import has_need_of, is_wasted_on
from wildshift.kernel.lineup import SpellUse, Style
from wildshift.kernel.side import Side


def by_priority(user: Combatant) -> list[Memory]:
    """Healing first, then specials and areas, then the highest spells.

    The careless take them as they come.
    """
    useful = [each for each in user.memory if _could_ever_help(user, each)]
    return useful if user.allies.tactics.style is Style.CARELESS else sorted(useful, key=_priority)


def magic_to_use(user: Combatant, passed_over: tuple[str, ...]) -> Memory | None:
    """The first that would do any good, leaving out those whose keys are `passed_over`."""
    for memory in user.memory_by_priority:
        spell = memory.spell
        if spell is None or not spell.is_played or spell.improvised:
            continue
        if passed_over and spell.key in passed_over:
            continue
        if is_worth_using(user, spell) and (memory.slot.special or _may_cast(user, spell)):
            return memory
    return None


def needs_healing(patient: Combatant) -> bool:
    return patient.hp * 2 <= patient.full_hp or patient.status is Status.DOWN


def has_a_target(user: Combatant, spell: Spell, *, only_the_needy: bool) -> bool:
    if spell.aim is Aim.FOES:
        return _has_a_victim(user, spell)
    if spell.aim is Aim.SELF:
        return _would_help(user, spell, user, only_the_needy)
    return any(_would_help(user, spell, ally, only_the_needy) for ally in user.allies.members)


def _has_a_victim(user: Combatant, spell: Spell) -> bool:
    for foe in user.foes.standing:
        if spares_its_friends(user, spell, foe) or not is_in_range(user, spell, foe):
            continue
        if could_affect(user, spell, foe) and not is_wasted_on(foe, spell):
            return True
    return False


def _would_help(user: Combatant, spell: Spell, ally: Combatant, only_the_needy: bool) -> bool:
    if only_the_needy and ally.standing and not needs_healing(ally):
        return False
    return could_affect(user, spell, ally) and has_need_of(ally, spell)


def spares_its_friends(user: Combatant, spell: Spell, target: Combatant) -> bool:
    """Whether it holds an area back from this foe, for the sake of those in melee with it."""
    if not spell.area or user.allies.tactics.style is Style.CARELESS:
        return False
    return would_catch_friends(user, spell, target)


def is_worth_using(user: Combatant, spell: Spell) -> bool:
    """A spell on oneself waits until one can be attacked, and an escape until death is near."""
    if spell.trigger.needs_company > 1 and _company(user) < spell.trigger.needs_company:
        return False
    if spell.aim is Aim.SELF and spell.disables:
        losing = hit_points_of(user.allies) < hit_points_of(user.foes)
        return user.hp * 4 <= user.full_hp and is_engaged(user) and losing
    if spell.aim is Aim.SELF and spell.lasts and not _has_time_to_prepare(user):
        return False
    return has_a_target(user, spell, only_the_needy=spell.heals)


def hit_points_of(side: Side[Combatant]) -> i64:
    total: i64 = 0
    for one in side.standing:
        total += one.hp
    return total


def _could_ever_help(user: Combatant, memory: Memory) -> bool:
    """Turn Undead can't among the living, for one. Wild magic may put any spell in a slot."""
    spell = memory.slot.spell
    targets = side_aimed_at(user, spell).members
    has_use = spell.is_played and any(is_right_kind(target, spell) for target in targets)
    return has_use or memory.slot.rolls_to_cast


def _company(user: Combatant) -> i64:
    return len([one for one in user.allies.standing if one.profile is user.profile])


def _priority(memory: Memory) -> tuple[bool, bool, bool, int, bool]:
    spell = memory.slot.spell
    later = not (spell.area or memory.slot.special)
    return not spell.trigger.free, not spell.heals, later, -memory.slot.level, spell.aim is Aim.SELF


def _may_cast(caster: Combatant, spell: Spell) -> bool:
    if caster.held_by is not None or caster.states & (SILENCED | SPELLPROOF):
        return False
    match caster.allies.tactics.spells:
        case SpellUse.SPEND:
            return spell.heals or not _would_be_wasted(caster)
        case SpellUse.IN_TROUBLE:
            return any(not ally.standing or needs_healing(ally) for ally in caster.allies.members)
        case SpellUse.SAVE:
            return False


def _would_be_wasted(caster: Combatant) -> bool:
    """A typical character keeps its spells once a fight is won: the foes are down to a fifth of
    its side's hit points, and can be hurt by weapons.
    """
    if caster.allies.tactics.style is not Style.TYPICAL or not caster.profile.is_character:
        return False
    beaten = 5 * hit_points_of(caster.foes) < hit_points_of(caster.allies)
    return beaten and not caster.foe_immunities


def _has_time_to_prepare(user: Combatant) -> bool:
    """In melee there is time for one spell or potion on oneself, and only while half is left."""
    if not is_engaged(user):
        return _is_threatened(user)
    return not needs_healing(user) and not any(each.timer.is_boon for each in user.timers)


def _is_threatened(user: Combatant) -> bool:
    """Or it is about to be: it is in the front rank, and the sides are closing."""
    if not user.back_rank:
        return True
    return any(foe.profile.missiles or foe.flying for foe in user.foes.standing)
