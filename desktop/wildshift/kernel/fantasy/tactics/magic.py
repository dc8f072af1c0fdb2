"""When stock tactics use a spell or a special action, and which."""

from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant, Memory
from wildshift.kernel.fantasy.reach import could_affect, is_right_kind, shrugs_off, side_aimed_at
from wildshift.kernel.fantasy.spell import Aim, Spell
from wildshift.kernel.lineup import SpellUse


def by_priority(user: Combatant) -> list[Memory]:
    """Healing first, then specials and the highest spells, with spells on oneself last."""
    return sorted([each for each in user.memory if _could_ever_help(user, each)], key=_priority)


def magic_to_use(user: Combatant) -> Memory | None:
    """The first that would do any good."""
    for memory in user.memory_by_priority:
        spell = memory.spell
        if spell is None or not spell.is_played:
            continue
        if (memory.slot.special or _may_cast(user)) and is_worth_using(user, spell):
            return memory
    return None


def needs_healing(patient: Combatant) -> bool:
    return patient.hp * 2 <= patient.full_hp or patient.status is Status.DOWN


def has_a_target(user: Combatant, spell: Spell, *, only_the_needy: bool) -> bool:
    for target in side_aimed_at(user, spell).members:
        if only_the_needy and not needs_healing(target):
            continue
        if could_affect(user, spell, target) and not shrugs_off(target, spell):
            return True
    return False


def _could_ever_help(user: Combatant, memory: Memory) -> bool:
    """Turn Undead can't among the living, for one. Wild magic may put any spell in a slot."""
    spell = memory.slot.spell
    targets = side_aimed_at(user, spell).members
    has_use = spell.is_played and any(is_right_kind(target, spell) for target in targets)
    return has_use or memory.slot.rolls_to_cast


def _priority(memory: Memory) -> tuple[bool, int, bool]:
    spell = memory.slot.spell
    return not spell.heals, -memory.slot.level, spell.aim is Aim.SELF


def _may_cast(caster: Combatant) -> bool:
    if caster.held_by is not None:
        return False
    match caster.allies.tactics.spells:
        case SpellUse.SPEND:
            return True
        case SpellUse.IN_TROUBLE:
            return any(not ally.standing or needs_healing(ally) for ally in caster.allies.members)
        case SpellUse.SAVE:
            return False


def is_worth_using(user: Combatant, spell: Spell) -> bool:
    """A spell on oneself waits until something can attack one."""
    if spell.aim is Aim.SELF and not spell.heals and not _is_threatened(user):
        return False
    return has_a_target(user, spell, only_the_needy=spell.heals)


def _is_threatened(user: Combatant) -> bool:
    return user.in_melee or any(foe.profile.missiles for foe in user.foes.members)
