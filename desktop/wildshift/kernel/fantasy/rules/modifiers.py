"""Changing a combatant's numbers, as spells and specials do."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.spell import Spell, Stat

UNARMOURED_TOTAL: Final = 19
"""Ascending and descending AC add up to this."""


def modify(target: Combatant, spell: Spell) -> list[tuple[Stat, int]]:
    """Give it the spell's modifiers and states. Returns what was added to each number."""
    changes: list[tuple[Stat, int]] = []
    target.add_states(spell.states)
    target.affected_by.append(spell.name)
    for modifier in spell.modifiers:
        stat, amount = modifier.stat, target.roll(modifier.amount, "{}", spell.name)
        if stat is Stat.SET_AC:
            armour_class = target.profile.armour_class + target.armour_bonus()
            amount = max(0, UNARMOURED_TOTAL - amount - armour_class)
        elif stat is Stat.MULTIPLIER:
            amount -= 1
        change_stat(target, stat, amount)
        changes.append((stat, amount))
    return changes


def change_stat(target: Combatant, stat: Stat, amount: i64) -> None:
    """A change to morale is kept only in its timer, where `Combatant.change_to` finds it."""
    match stat:
        case Stat.ATTACK:
            target.attack_mod += amount
        case Stat.DAMAGE:
            target.damage_mod += amount
        case Stat.ARMOUR | Stat.SET_AC:
            target.armour_mod += amount
        case Stat.MISSILE_ARMOUR:
            target.missile_armour_mod += amount
        case Stat.SAVES:
            target.save_mod += amount
        case Stat.ATTACKS:
            target.extra_attacks += amount
        case Stat.IMAGES:
            target.images = max(0, target.images + amount)
        case Stat.MULTIPLIER:
            target.extra_damage_times += amount
        case Stat.HIT_POINTS:
            target.full_hp = max(1, target.full_hp + amount)
            target.hp = min(target.hp + max(0, amount), target.full_hp)
