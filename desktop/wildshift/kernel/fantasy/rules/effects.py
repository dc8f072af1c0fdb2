"""What a spell or special does to its targets. A save halves damage, and avoids the rest."""

from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.damage import MOST_DAMAGE, after_resistances, heal, hurt, sear
from wildshift.kernel.fantasy.rules.modifiers import modify
from wildshift.kernel.fantasy.rules.outcomes import kill
from wildshift.kernel.fantasy.rules.saves import saves
from wildshift.kernel.fantasy.rules.timers import start_timer
from wildshift.kernel.fantasy.spell import (
    Confusion,
    Damage,
    Healing,
    PutOut,
    Spell,
    Stun,
)
from wildshift.kernel.fantasy.timer import Burn, Timer


@final
class Casting:
    """One use of a spell or special, with whatever a critical result adds to it."""

    def __init__(self, user: Combatant, spell: Spell) -> None:
        self.user: Final = user
        self.spell: Final = spell
        self.level = user.profile.level
        self.empowered = False
        """Double duration, +1 on each damage die, and −2 to the save."""
        self.doubled = False
        """Double damage or healing, or else double the number of targets."""
        self.piercing = False
        """−4 to the save."""


def apply_effects(casting: Casting, targets: list[Combatant]) -> None:
    """Everyone saves first. Damage and healing are rolled once for all."""
    spell = casting.spell
    for target in targets:
        target.saved = _makes_save(casting, target)
    for target in targets:
        if spell.modifiers and not target.saved:
            _modify(casting, target)
    for effect in spell.effects:
        if isinstance(effect, Damage):
            damage = _roll_damage(casting, effect)
            for target in targets:
                _strike(casting, effect, target, damage // 2 if target.saved else damage)
        elif isinstance(effect, Healing):
            _heal(casting, effect, targets)
        else:
            for target in targets:
                _disable(casting, effect, target)


def _modify(casting: Casting, target: Combatant) -> None:
    spell = casting.spell
    changes = modify(target, spell)
    if changes:
        target.log.affected(target, spell)
    if changes and spell.rounds is not None:
        rounds = _roll_duration(casting, spell.rounds, target)
        start_timer(target, Timer(name=spell.name, rounds=rounds, changes=tuple(changes)))


def _makes_save(casting: Casting, target: Combatant) -> bool:
    against = casting.spell.save
    if against is None:
        return False
    harder: i64 = (2 if casting.empowered else 0) + (4 if casting.piercing else 0)
    return saves(target, against, casting.spell.save_penalty + harder)


def _roll_damage(casting: Casting, effect: Damage) -> i64:
    if effect.dice_by_level:
        dice = effect.dice_by_level[casting.level]
        damage = casting.user.roll(dice, "{}: damage", casting.spell.name)
        casting.user.log.spell_rolls(casting.spell, dice, "damage", damage)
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
        sear(target, damage, effect.harms)
        hurt(target, damage, by=casting.user)
        if effect.rounds > 1 and effect.dice_by_level and not target.saved:
            burn = Burn(effect.dice_by_level[casting.level], effect.harms, casting.user.place)
            start_timer(target, Timer(name=casting.spell.name, rounds=effect.rounds, burn=burn))


def _heal(casting: Casting, effect: Healing, targets: list[Combatant]) -> None:
    amount = casting.user.roll(effect.dice, "{}: healing", casting.spell.name)
    casting.user.log.spell_rolls(casting.spell, effect.dice, "healing", amount)
    for target in targets:
        if target.status is not Status.DEAD:
            heal(target, amount * 2 if casting.doubled else amount)


def _disable(casting: Casting, effect: PutOut | Stun | Confusion, target: Combatant) -> None:
    if target.saved:
        return
    if isinstance(effect, PutOut):
        _put_out(casting, effect.status, target)
    elif isinstance(effect, Stun) and target.standing:
        target.stun(_roll_duration(casting, effect.rounds, target))
        target.log.stunned(target, casting.spell)
    elif isinstance(effect, Confusion) and target.standing:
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
        if casting.spell.rounds is not None:
            rounds = _roll_duration(casting, casting.spell.rounds, target)
            start_timer(target, Timer(name=casting.spell.name, rounds=rounds, status=status))


def _roll_duration(casting: Casting, dice: Dice, target: Combatant) -> i64:
    rounds = target.roll(dice, "{}: duration", casting.spell.name)
    return rounds * 2 if casting.empowered else rounds
