"""Casting a spell or using a special action, from memory to effect."""

from typing import Final

from wildshift.kernel.dice import TWO_D6
from wildshift.kernel.fantasy.affecting import could_affect, turning_needed
from wildshift.kernel.fantasy.combatant import Combatant, Memory
from wildshift.kernel.fantasy.reach import is_in_range
from wildshift.kernel.fantasy.rules.attack_roll import throw_hits
from wildshift.kernel.fantasy.rules.effects import Casting, apply_effects, by_chance
from wildshift.kernel.fantasy.rules.outcomes import kill
from wildshift.kernel.fantasy.rules.spell_targets import friends_caught, reached
from wildshift.kernel.fantasy.rules.timers import reveal
from wildshift.kernel.fantasy.rules.wards import wards_off
from wildshift.kernel.fantasy.rules.wild_spells import roll_to_cast
from wildshift.kernel.fantasy.spell import Aim, Spell
from wildshift.kernel.fantasy.states import JUST_HURT
from wildshift.kernel.fantasy.tactics.magic import is_worth_using, spares_its_friends

TURNS_AUTOMATICALLY: Final = 5
"""A number needed that is this low is a T in the cleric's table."""
DESTROYS: Final = 1
"""A number needed that is this low is a D."""


def memorise(caster: Combatant) -> None:
    for memory in caster.memory:
        memory.spell = None if memory.slot.spent else memory.slot.spell


def comes_up(user: Combatant, special: Spell) -> bool:
    """Whether a special that is used only by chance is used this round."""
    if special.trigger.opens and special.name not in user.tested_by:
        user.tested_by.append(special.name)
        return True
    return by_chance(user, special)


def use_magic(user: Combatant, memory: Memory) -> None:
    if not memory.slot.special:
        user.spent += 1
        if user.states & JUST_HURT and memory.spell is not None:
            user.log.spoiled(user, memory.spell)
            memory.spell = None
            return
    reveal(user)
    for casting in cast(user, memory):
        if casting.wild and not _has_a_use(casting):
            user.idle_spells += 1
            user.log.no_use(user, casting.spell)
        elif casting.spell.is_played:
            take_effect(casting)


def _has_a_use(wild: Casting) -> bool:
    """At the table, that is for the players to say."""
    if wild.user.referee.aims_by_hand():
        return True
    return wild.spell.is_played and is_worth_using(wild.user, wild.spell)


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
    targets = _could_be_reached(user, spell)
    if spell.turns_undead:
        targets = _turned(casting, targets)
    if targets:
        targets = reached(casting, targets)
    if not targets:
        user.log.no_effect(spell)
        return
    if spell.area and not user.referee.aims_by_hand():
        targets = targets + friends_caught(casting, targets)
    if spell.attack_roll or any(target.profile.wards for target in targets):
        targets = [target for target in targets if _gets_through(casting, target)]
    if not targets:
        return
    for target in targets:
        if spell.trigger.once_each:
            target.tested_by.append(spell.name)
        if spell.turns_undead and turning_needed(user, target) <= DESTROYS:
            kill(target)
    apply_effects(casting, targets)


def _gets_through(casting: Casting, target: Combatant) -> bool:
    if casting.spell.attack_roll and not throw_hits(casting.user, target, casting.spell):
        return False
    return not wards_off(target, casting)


def _could_be_reached(user: Combatant, spell: Spell) -> list[Combatant]:
    spares = spell.area and spell.aim is Aim.FOES and not user.referee.aims_by_hand()
    found: list[Combatant] = []
    for one in user.foes.standing if spell.aim is Aim.FOES else user.allies.members:
        if spares and spares_its_friends(user, spell, one):
            continue
        if could_affect(user, spell, one) and is_in_range(user, spell, one):
            found.append(one)
    return found


def _turned(casting: Casting, undead: list[Combatant]) -> list[Combatant]:
    cleric = casting.user
    roll = cleric.roll(TWO_D6, "{}", casting.spell.name)
    cleric.log.turning_roll(cleric, roll)
    best = max(roll, TURNS_AUTOMATICALLY)
    return [one for one in undead if turning_needed(cleric, one) <= best]
