"""Applying the effect vocabulary, whether from a spell, a special or a hit."""

from dataclasses import dataclass, replace
from enum import IntFlag

import numpy as np

from wildshift.combat.arrays import Bools, Ints
from wildshift.combat.battle import Status
from wildshift.combat.blow import Blow
from wildshift.combat.rules.damage import blame, heal, hurt, resisted
from wildshift.combat.rules.outcomes import kill, stun
from wildshift.combat.rules.saves import saves
from wildshift.combat.rules.spell_targets import affected
from wildshift.combat.selection import Selection
from wildshift.dice import Dice, parse
from wildshift.rules.fantasy.character import MOST_HIT_POINTS
from wildshift.rules.fantasy.effects import Damage, Disable, Heal, Mechanics, Modifier, Use
from wildshift.rules.fantasy.equipment import ascending

_STATUSES = {
    "asleep": Status.ASLEEP,
    "held": Status.HELD,
    "charmed": Status.CHARMED,
    "witless": Status.WITLESS,
    "fled": Status.FLED,
}
_FIELDS = {
    "attack": "attack_mod",
    "damage": "damage_mod",
    "armour": "armour_mod",
    "missile-armour": "missile_armour_mod",
    "saves": "save_mod",
    "attacks": "extra_attacks",
    "images": "images",
}


class Boost(IntFlag):
    NONE = 0
    EMPOWERED = 1
    """Double duration, +1 on each damage die, and −2 to the save."""
    DOUBLED = 2
    PIERCING = 4
    """−4 to the save."""


@dataclass(frozen=True)
class Impact:
    """Something reaching its targets. Every source has at least one."""

    name: str
    source: Selection
    target: Selection
    origin: Ints
    """For each target, the place of its source."""
    boost: Boost = Boost.NONE

    def roll_once(self, dice: Dice, why: str) -> Ints:
        return self.source.roll(dice, f"{self.name}: {why}").take(self.origin)


def apply(impact: Impact, mechanics: Mechanics, use: Use) -> None:
    """A save halves damage, and avoids everything else."""
    target, saved = impact.target, impact.target.each(0) == 1
    if mechanics.save not in (None, "turning"):
        boost = 2 * (Boost.EMPOWERED in impact.boost) + 4 * (Boost.PIERCING in impact.boost)
        saved = saves(target, str(mechanics.save), mechanics.save_penalty + boost)
    effects = mechanics.played(use)
    if modifiers := [effect for effect in effects if isinstance(effect, Modifier)]:
        _modify(target.where(~saved & (target.mark(impact.name) == 0)), modifiers, impact.name)
    for effect in effects:
        match effect:
            case Damage():
                _damage(impact, effect, saved)
            case Heal():
                amount = impact.roll_once(parse(effect.dice), "healing")
                alive = target.status != Status.DEAD
                heal(target.where(alive), amount[alive] * (1 + (Boost.DOUBLED in impact.boost)))
            case Disable():
                _disable(impact, target.where(~saved), effect)


def apply_riders(hit: Blow) -> None:
    for rider in hit.strike.riders:
        reached = hit.where(
            hit.telling & (hit.target.status != Status.DEAD) & affected(hit.target, rider.mechanics)
        )
        if reached:
            impact = Impact(rider.name, reached.attacker, reached.target, np.arange(len(reached)))
            apply(impact, rider.mechanics, "hit")


def apply_always(owner: Selection) -> None:
    for special in owner.profile.always:
        modifiers = [
            each for each in special.mechanics.played("always") if isinstance(each, Modifier)
        ]
        if modifiers:
            _modify(owner, modifiers, special.name)


def _damage(impact: Impact, effect: Damage, saved: Bools) -> None:
    source, target = impact.source, impact.target
    if effect.times == "hit-points":
        rolled = np.maximum(source.hp, 1).take(impact.origin)
    else:
        level = source.profile.level
        times = {"once": 1, "level": level, "missiles": 1 + (level - 1) // 5 * 2}[effect.times]
        dice = _repeated(parse(effect.dice), times)
        empowered = sum(pool.keep for pool in dice.pools) if Boost.EMPOWERED in impact.boost else 0
        rolled = np.maximum(impact.roll_once(dice + empowered, "damage"), 1)
    if Boost.DOUBLED in impact.boost:
        rolled = np.minimum(rolled, MOST_HIT_POINTS // 2) * 2
    damage = resisted(target, np.where(saved, rolled // 2, rolled), frozenset({effect.element}))
    felt = (damage > 0) & (target.status != Status.DEAD)
    victim, damage = target.where(felt), damage[felt]
    victim.report("suffers", name=impact.name, damage=damage)
    if effect.element in ("fire", "acid") and victim.regeneration.any():
        victim.burned = np.minimum(victim.burned + damage, MOST_HIT_POINTS)
    hurt(victim, damage, by=source)


def _disable(impact: Impact, victim: Selection, effect: Disable) -> None:
    lethal = effect.condition == "dead"
    victim = victim.where(victim.status != Status.DEAD if lethal else victim.standing)
    if not victim:
        return
    if effect.condition in ("stunned", "confused"):
        rounds = victim.roll(parse(effect.rounds), f"{impact.name}: rounds")
        rounds *= 1 + (Boost.EMPOWERED in impact.boost)
        if effect.condition == "stunned":
            stun(victim, rounds)
        else:
            victim.confused = np.maximum(victim.confused, rounds)
    else:
        blame(impact.source, victim, victim.hp)
        victim.status = _STATUSES.get(effect.condition, Status.DEAD)
    if lethal:
        kill(victim)
    else:
        victim.report("condition", name=impact.name, condition=effect.condition)


def _modify(target: Selection, modifiers: list[Modifier], name: str) -> None:
    target.set_mark(name, 1)
    for modifier in modifiers:
        amount = target.roll(parse(modifier.amount), name)
        if modifier.stat == "ac":
            better = ascending(0) - amount - target.armour_class - target.armour_mod
            target.armour_mod += np.maximum(better, 0)
        else:
            field = _FIELDS[modifier.stat]
            setattr(target, field, getattr(target, field) + amount)
    if target.battle.round:
        target.report("affected", name=name)


def _repeated(dice: Dice, times: int) -> Dice:
    if any(pool.drop or pool.digits for pool in dice.pools):
        return Dice(dice.pools * times, dice.bonus * times)
    return Dice(
        tuple(replace(pool, count=pool.count * times) for pool in dice.pools), dice.bonus * times
    )
