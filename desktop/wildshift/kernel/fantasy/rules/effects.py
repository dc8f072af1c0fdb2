"""What a spell or special does to its targets. A save halves damage, and avoids the rest."""

from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.damage import MOST_DAMAGE, after_resistances, heal, hurt
from wildshift.kernel.fantasy.rules.outcomes import kill
from wildshift.kernel.fantasy.rules.saves import saves
from wildshift.kernel.fantasy.spell import (
    Confusion,
    Damage,
    Healing,
    PutOut,
    Spell,
    Stat,
    Stun,
)

UNARMOURED_TOTAL: Final = 19
"""Ascending and descending AC add up to this."""


@final
class Casting:
    """One use of a spell or special, with whatever a critical result adds to it."""

    def __init__(self, user: Combatant, spell: Spell) -> None:
        self.user: Final = user
        self.spell: Final = spell
        self.empowered = False
        """Double duration, +1 on each damage die, and −2 to the save."""
        self.doubled = False
        """Double damage or healing, or else double the number of targets."""
        self.piercing = False
        """−4 to the save."""


def apply_effects(casting: Casting, targets: list[Combatant]) -> None:
    """Everyone saves first. Damage and healing are rolled once for all."""
    spell = casting.spell
    saved = [_makes_save(casting, target) for target in targets]
    failed = [target for place, target in enumerate(targets) if not saved[place]]
    for target in failed:
        if modify(target, spell):
            target.log.affected(target, spell)
    for effect in spell.effects:
        if isinstance(effect, Damage):
            damage = _roll_damage(casting, effect)
            for place, target in enumerate(targets):
                _strike(casting, effect, target, damage // 2 if saved[place] else damage)
        elif isinstance(effect, Healing):
            _heal(casting, effect, targets)
        else:
            for target in failed:
                _disable(casting, effect, target)


def modify(target: Combatant, spell: Spell) -> bool:
    """Give it the spell's modifiers. Returns False if there are none, or it has them already."""
    if not spell.modifiers or spell.name in target.affected_by:
        return False
    target.affected_by.append(spell.name)
    for modifier in spell.modifiers:
        _change_stat(target, modifier.stat, target.roll(modifier.amount, spell.name))
    return True


def _change_stat(target: Combatant, stat: Stat, amount: i64) -> None:
    match stat:
        case Stat.ATTACK:
            target.attack_mod += amount
        case Stat.DAMAGE:
            target.damage_mod += amount
        case Stat.ARMOUR:
            target.armour_mod += amount
        case Stat.MISSILE_ARMOUR:
            target.missile_armour_mod += amount
        case Stat.SET_AC:
            armour_class = target.profile.armour_class + target.armour_bonus()
            target.armour_mod += max(0, UNARMOURED_TOTAL - amount - armour_class)
        case Stat.SAVES:
            target.save_mod += amount
        case Stat.ATTACKS:
            target.extra_attacks += amount
        case Stat.IMAGES:
            target.images += amount


def _makes_save(casting: Casting, target: Combatant) -> bool:
    against = casting.spell.save
    if against is None:
        return False
    harder: i64 = (2 if casting.empowered else 0) + (4 if casting.piercing else 0)
    return saves(target, against, casting.spell.save_penalty + harder)


def _roll_damage(casting: Casting, effect: Damage) -> i64:
    if effect.dice_by_level:
        dice = effect.dice_by_level[casting.user.profile.level]
        damage = _roll_for_all(casting, dice, "damage")
        if casting.empowered:
            damage += dice.dice_kept()
    else:
        damage = max(casting.user.hp, 1)
    if casting.doubled:
        damage *= 2
    return min(max(damage, 1), MOST_DAMAGE)


def _strike(casting: Casting, effect: Damage, target: Combatant, damage: i64) -> None:
    damage = after_resistances(target, damage, effect.harms)
    if damage and target.status is not Status.DEAD:
        target.log.struck(target, casting.spell)
        if effect.sears and target.profile.regeneration:
            target.seared = min(target.seared + damage, MOST_DAMAGE)
        hurt(target, damage, by=casting.user)


def _heal(casting: Casting, effect: Healing, targets: list[Combatant]) -> None:
    amount = _roll_for_all(casting, effect.dice, "healing")
    for target in targets:
        if target.status is not Status.DEAD:
            heal(target, amount * 2 if casting.doubled else amount)


def _disable(casting: Casting, effect: PutOut | Stun | Confusion, target: Combatant) -> None:
    if isinstance(effect, PutOut):
        _put_out(casting, effect.status, target)
    elif not target.standing:
        return
    elif isinstance(effect, Stun):
        target.stun(_roll_duration(casting, effect.rounds, target))
        target.log.stunned(target, casting.spell)
    else:
        rounds = _roll_duration(casting, effect.rounds, target)
        target.confused_rounds = max(target.confused_rounds, rounds)
        target.log.becomes_confused(target, casting.spell)


def _put_out(casting: Casting, status: Status, target: Combatant) -> None:
    """Death reaches the fallen too. Everything else reaches only those who are standing."""
    if status is Status.DEAD and target.status is not Status.DEAD:
        casting.user.take_blame(target, target.hp)
        kill(target)
    elif target.standing:
        casting.user.take_blame(target, target.hp)
        target.become(status)
        target.log.put_out(target, status, casting.spell)


def _roll_duration(casting: Casting, dice: Dice, target: Combatant) -> i64:
    rounds = target.roll(dice, casting.spell.name + ": duration")
    return rounds * 2 if casting.empowered else rounds


def _roll_for_all(casting: Casting, dice: Dice, why: str) -> i64:
    total = casting.user.roll(dice, f"{casting.spell.name}: {why}")
    casting.user.log.spell_rolls(casting.spell, dice, why, total)
    return total
