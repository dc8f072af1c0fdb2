"""The stock answer wherever a rule gives someone a choice."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.spell import Aim, Spell
from wildshift.kernel.lineup import Style

DYING_AT: Final = -7


def risks_a_mishap(victim: Combatant, maximum_damage: i64) -> bool:
    """The victim of a critical hit takes maximum damage unless that would drop it."""
    return victim.hp <= maximum_damage


def wants_to_pull_free(victim: Combatant) -> bool:
    """It fights on while held, unless it is being crushed or kept from casting."""
    if victim.grip is not None and victim.grip.constriction is not None:
        return True
    return any(
        memory.spell is not None and memory.spell.is_played and not memory.slot.special
        for memory in victim.memory
    )


def is_dying(ally: Combatant) -> bool:
    """Whether it is so far gone that a friend leaves the fight to bind it."""
    return ally.bleeding and ally.hp <= DYING_AT


def would_stop_to_wake(helper: Combatant) -> bool:
    """Beasts don't, and only the sharp turn from a melee to do it."""
    if not (helper.profile.is_character or helper.profile.person):
        return False
    style = helper.allies.tactics.style
    return style is Style.SHARP or (style is Style.TYPICAL and not helper.in_melee)


def would_look_away(one: Combatant) -> bool:
    """The careless do so only once a friend has fallen, and beasts never."""
    if not (one.profile.is_character or one.profile.person):
        return False
    return one.allies.tactics.style is not Style.CARELESS or one.allies.out_of_the_fight > 0


def prefers_a_harder_save(spell: Spell) -> bool:
    """To double effect: where a save would stop the spell altogether."""
    return (spell.save is not None or spell.turns_undead) and not spell.damages


def spell_to_name(spells: list[Spell]) -> i64:
    """For an escalation, one with no use in a fight: if it comes up, the magic escalates again."""
    return _last_that_suits(spells, lambda spell: spell.improvised or not spell.is_played)


def second_spell(spells: list[Spell]) -> i64:
    return _last_that_suits(
        spells, lambda spell: spell.is_played and spell.aim is Aim.FOES and not spell.improvised
    )


def _last_that_suits(spells: list[Spell], suits: Callable[[Spell], bool]) -> i64:
    """The last is from the highest list offered."""
    for place in range(len(spells) - 1, 0, -1):
        if suits(spells[place]):
            return place
    return 0
