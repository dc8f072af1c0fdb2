"""Applying the effect vocabulary, whether from a spell, a special or a hit."""

from dataclasses import dataclass, replace

import numpy as np

from wildshift.combat.arrays import Bools, Ints, clamp, narrow, narrowed, some
from wildshift.combat.battle import Status
from wildshift.combat.blow import Blow
from wildshift.combat.rules.damage import blame, heal, hurt, resisted
from wildshift.combat.rules.outcomes import kill, stun
from wildshift.combat.rules.saves import saves
from wildshift.combat.rules.spell_targets import affected
from wildshift.combat.selection import ZERO, Selection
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


@dataclass(frozen=True)
class Boosts:
    """What critical results add to a spell: 1 where they do, for each caster, or 0."""

    empowered: Ints = ZERO
    """Double duration, +1 on each damage die, and −2 to the save."""
    doubled: Ints = ZERO
    piercing: Ints = ZERO
    """−4 to the save."""

    def at(self, places: Ints) -> "Boosts":
        return Boosts(
            *(narrow(each, places) for each in (self.empowered, self.doubled, self.piercing))
        )


UNBOOSTED = Boosts()


@dataclass(frozen=True)
class Impact:
    """Something reaching its targets. Every source has at least one."""

    name: str
    source: Selection
    target: Selection
    origin: Ints
    """For each target, the place of its source."""
    boosts: Boosts = UNBOOSTED
    """For each target."""

    def roll_once(self, dice: Dice, why: str) -> Ints:
        rolled = self.source.roll(dice, f"{self.name}: {why}")
        if dice.pools:
            self.source.report("rolls for", name=self.name, why=why, dice=dice, rolled=rolled)
        return rolled.take(self.origin)


def apply(impact: Impact, mechanics: Mechanics, use: Use) -> None:
    """A save halves damage, and avoids everything else."""
    target, saved = impact.target, impact.target.unmarked()
    if mechanics.save not in (None, "turning"):
        boost = 2 * impact.boosts.empowered + 4 * impact.boosts.piercing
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
                heal(target.where(alive), (amount << impact.boosts.doubled)[alive])
            case Disable():
                _disable(impact, effect, saved)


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
        empowered = impact.boosts.empowered * sum(pool.keep for pool in dice.pools)
        rolled = impact.roll_once(dice, "damage") + empowered
    rolled = clamp(rolled << impact.boosts.doubled, 1, MOST_HIT_POINTS)
    damage = resisted(target, np.where(saved, rolled // 2, rolled), frozenset({effect.element}))
    felt = (damage > 0) & (target.status != Status.DEAD)
    victim, damage = target.where(felt), damage[felt]
    victim.report("struck", name=impact.name)
    if effect.element in ("fire", "acid") and some(regenerates := victim.regeneration > 0):
        seared = victim.where(regenerates)
        seared.burned = np.minimum(seared.burned + narrowed(damage, regenerates), MOST_HIT_POINTS)
    hurt(victim, damage, by=source)


def _disable(impact: Impact, effect: Disable, saved: Bools) -> None:
    lethal = effect.condition == "dead"
    target = impact.target
    struck = ~saved & (target.status != Status.DEAD if lethal else target.standing)
    victim = target.where(struck)
    if not victim:
        return
    if effect.condition in ("stunned", "confused"):
        rounds = victim.roll(parse(effect.rounds), f"{impact.name}: duration")
        rounds = rounds << narrowed(impact.boosts.empowered, struck)
        if effect.condition == "stunned":
            stun(victim, rounds)
        else:
            victim.confused = np.maximum(victim.confused, rounds)
    else:
        blame(impact.source, victim, victim.hp)
        if lethal:
            kill(victim)
            return
        victim.status = _STATUSES[effect.condition]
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
