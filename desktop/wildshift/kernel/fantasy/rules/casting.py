"""Casting a spell or using a special action, from memory to effect."""

from typing import Final

from wildshift.kernel.dice import TWO_D6
from wildshift.kernel.fantasy.combatant import Combatant, Memory
from wildshift.kernel.fantasy.reach import could_affect, side_aimed_at, turning_needed
from wildshift.kernel.fantasy.rules.attack_roll import throw_hits
from wildshift.kernel.fantasy.rules.effects import Casting, apply_effects
from wildshift.kernel.fantasy.rules.outcomes import kill
from wildshift.kernel.fantasy.rules.spell_targets import reached
from wildshift.kernel.fantasy.rules.wild_spells import roll_to_cast

TURNS_AUTOMATICALLY: Final = 5
"""A number needed that is this low is a T in the cleric's table."""
DESTROYS: Final = 1
"""A number needed that is this low is a D."""


def memorise(caster: Combatant) -> None:
    for memory in caster.memory:
        memory.spell = None if memory.slot.spent else memory.slot.spell


def use_magic(user: Combatant, memory: Memory) -> None:
    if not memory.slot.special:
        user.spent += 1
    for casting in cast(user, memory):
        if casting.spell.is_played:
            take_effect(casting)


def cast(user: Combatant, memory: Memory) -> list[Casting]:
    """Spend what is in a slot. Returns what comes of it, which has yet to take effect."""
    spell = memory.spell
    assert spell is not None
    if not memory.slot.at_will:
        memory.spell = None
    if memory.slot.rolls_to_cast:
        return roll_to_cast(user, memory, spell)
    if memory.slot.special:
        user.log.uses(user, spell)
    else:
        user.log.casts(user, spell)
    return [Casting(user, spell)]


def take_effect(casting: Casting) -> None:
    user, spell = casting.user, casting.spell
    targets = [one for one in side_aimed_at(user, spell).members if could_affect(user, spell, one)]
    if spell.turns_undead:
        targets = _turned(casting, targets)
    if targets:
        targets = reached(casting, targets)
    if not targets:
        user.log.no_effect(spell)
        return
    if spell.attack_roll:
        targets = [target for target in targets if throw_hits(user, target, spell)]
        if not targets:
            return
    for target in targets:
        if spell.turns_undead and turning_needed(user, target) <= DESTROYS:
            kill(target)
    apply_effects(casting, targets)


def _turned(casting: Casting, undead: list[Combatant]) -> list[Combatant]:
    cleric = casting.user
    roll = cleric.roll(TWO_D6, "{}", casting.spell.name)
    cleric.log.turning_roll(cleric, roll)
    best = max(roll, TURNS_AUTOMATICALLY)
    return [one for one in undead if turning_needed(cleric, one) <= best]
