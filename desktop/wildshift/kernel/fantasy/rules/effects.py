"""What a spell or special does to its targets. A save halves damage, and avoids the rest."""

from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import D100
from wildshift.kernel.fantasy.affecting import is_right_kind
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import SEARING
from wildshift.kernel.fantasy.rules import conditions, drain
from wildshift.kernel.fantasy.rules.damage import MOST_DAMAGE, after_resistances, heal, hurt, sear
from wildshift.kernel.fantasy.rules.modifiers import modify
from wildshift.kernel.fantasy.rules.saves import saves
from wildshift.kernel.fantasy.rules.summoning import summon
from wildshift.kernel.fantasy.rules.timers import start_timer
from wildshift.kernel.fantasy.spell import (
    Aim,
    Damage,
    Disable,
    Dispel,
    Drain,
    Effect,
    Healing,
    Rise,
    Spell,
    Summon,
)
from wildshift.kernel.fantasy.states import UNHEALABLE
from wildshift.kernel.fantasy.timer import Burn, Timer


@final
class Casting:
    """One use of a spell or special, with whatever a critical result adds to it."""

    def __init__(self, user: Combatant, spell: Spell) -> None:
        self.user: Final = user
        self.spell: Final = spell
        self.level = user.profile.level
        self.wild = False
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
        if spell.lasts and not target.saved:
            _modify(casting, target)
    for effect in spell.effects:
        if isinstance(effect, Damage):
            damage = _roll_damage(casting, effect)
            for target in targets:
                _strike(casting, effect, target, _after_the_save(spell, target, damage))
        elif isinstance(effect, Healing):
            _heal(casting, effect, targets)
        elif isinstance(effect, Summon):
            _call(casting, effect)
        else:
            for target in targets:
                _affect(casting, effect, target)


def by_chance(user: Combatant, special: Spell) -> bool:
    chance = special.trigger.chance
    return chance == 100 or user.roll(D100, "{}: chance", special.name) <= chance


def react(victim: Combatant, harms: i64, in_melee_with: Combatant | None) -> None:
    """Play what being struck sets off, whether or not the blow did any damage."""
    for special in victim.profile.reactions:
        trigger = special.trigger
        if (trigger.struck_by and not trigger.struck_by & harms) or trigger.not_struck_by & harms:
            continue
        target = in_melee_with if special.aim is Aim.FOES else victim
        if target is None or not target.standing or not is_right_kind(target, special):
            continue
        if by_chance(victim, special):
            victim.log.reacts(victim, special)
            apply_effects(Casting(victim, special), [target])


def _call(casting: Casting, effect: Summon) -> None:
    user = casting.user
    delay = user.roll(effect.delay, "{}: rounds to arrive", effect.servant.name)
    if delay and not effect.replaces:
        start_timer(user, Timer(name=casting.spell.name, rounds=delay, is_boon=True, calls=effect))
    else:
        summon(user, effect)


def _affect(casting: Casting, effect: Effect, target: Combatant) -> None:
    user, spell = casting.user, casting.spell
    if target.saved:
        return
    if isinstance(effect, Disable):
        conditions.disable(target, effect, spell, user, 2 if casting.empowered else 1)
    elif isinstance(effect, Dispel):
        conditions.dispel(target, effect, spell, ally=target.side == user.side)
    elif isinstance(effect, Drain) and target.status is not Status.DEAD:
        if effect.levels:
            drain.drain_levels(target, effect.levels, by=user)
        else:
            drain.drain_strength(target, effect.strength)
    elif isinstance(effect, Rise) and target.fallen and _could_rise(target):
        rounds = 1 + target.roll(effect.rounds, "{}: rounds", spell.name)
        start_timer(target, Timer(name=spell.name, rounds=rounds, status=target.status))


def _could_rise(fallen: Combatant) -> bool:
    """Not if it was burnt, or slain outright by something other than damage."""
    return fallen.hp <= 0 and not fallen.last_harms & SEARING


def _modify(casting: Casting, target: Combatant) -> None:
    spell = casting.spell
    if spell.name in target.affected_by:
        return
    changes = modify(target, spell)
    target.log.affected(target, spell)
    rounds: i64 = 0
    if spell.rounds is not None:
        rounds = target.roll(spell.rounds, "{}: duration", spell.name)
    timer = Timer(
        name=spell.name,
        rounds=2 * rounds if casting.empowered else rounds,
        is_boon=target.side == casting.user.side,
        changes=tuple(changes),
        states=spell.states,
        resistances=spell.resistances,
    )
    start_timer(target, timer)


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


def _after_the_save(spell: Spell, target: Combatant, damage: i64) -> i64:
    if not target.saved:
        return damage
    return 0 if spell.save_negates else damage // 2


def _strike(casting: Casting, effect: Damage, target: Combatant, damage: i64) -> None:
    damage = after_resistances(target, damage, effect.harms)
    if damage and target.status is not Status.DEAD:
        target.log.struck(target, casting.spell)
        sear(target, damage, effect.harms)
        hurt(target, damage, by=casting.user)
        if effect.rounds > 1 and effect.dice_by_level and not target.saved:
            burn = Burn(effect.dice_by_level[casting.level], effect.harms, casting.user.place)
            start_timer(target, Timer(name=casting.spell.name, rounds=effect.rounds, burn=burn))
    if target.profile.reactions and not casting.spell.trigger.is_reaction:
        react(target, effect.harms, None)


def _heal(casting: Casting, effect: Healing, targets: list[Combatant]) -> None:
    amount = casting.user.roll(effect.dice, "{}: healing", casting.spell.name)
    casting.user.log.spell_rolls(casting.spell, effect.dice, "healing", amount)
    for target in targets:
        if target.status is not Status.DEAD and not target.states & UNHEALABLE:
            heal(target, amount * 2 if casting.doubled else amount)
