"""Spells and specials as the kernel plays them."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import get_args

from wildshift.dice import Dice, parse
from wildshift.forecast.lineups.dice import optional_dice, to_kernel
from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy import spell as kernel
from wildshift.kernel.fantasy.profile import SEARING
from wildshift.kernel.fantasy.states import BY_NAME
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy import effects
from wildshift.rules.fantasy.foe_words import words_for, words_sought
from wildshift.rules.fantasy.spells import Spell, spells_by_level

SPECIAL = "special "
"""How the key of a special action begins."""
_STATUSES: dict[effects.Condition, Status] = {
    "dead": Status.DEAD,
    "petrified": Status.DEAD,
    "asleep": Status.ASLEEP,
    "held": Status.HELD,
    "entangled": Status.HELD,
    "charmed": Status.CHARMED,
    "witless": Status.WITLESS,
    "fled": Status.FLED,
    "barred": Status.FLED,
}
_HARM_BITS = {
    harm: 2 << place
    for place, harm in enumerate(name for part in get_args(effects.Harm) for name in get_args(part))
}


def harm_bits(harms: Iterable[str]) -> int:
    harms = set(harms)
    searing = SEARING if harms & {"fire", "acid"} else 0
    return searing + sum(map(harm_bit, harms))


def harm_bit(harm: str | None) -> int:
    """What a resistance to this harm looks for among an attack's `harm_bits`."""
    return _HARM_BITS[harm] if harm else 0


def harm_names(bits: int) -> tuple[effects.Harm, ...]:
    return tuple(harm for harm, bit in _HARM_BITS.items() if bits & bit)


def build_resistance(effect: effects.Resistance) -> kernel.Resistance:
    return kernel.Resistance(
        harm_bit(effect.to), kernel.Takes(effect.takes), harm_bit(effect.unless)
    )


def build_summon(effect: effects.Summon) -> kernel.Summon:
    servant = kernel.Servant(
        effect.name, effect.hit_dice, effect.ac, effect.damage, effect.needs_magic
    )
    return kernel.Summon(servant, to_kernel(effect.count), to_kernel(effect.delay), effect.replaces)


def build_spell(spell_id: str, levels: Collection[int], catalog: Catalog) -> kernel.Spell:
    """`levels` are those of the combatants who might cast it."""
    spell = catalog.get_document(spell_id, Spell)
    built = _build_cached(spell_id, spell.name, spell.range, spell.mechanics, frozenset(levels))
    listed_as = catalog.original_of(spell) or spell_id
    return replace(built, listed_as=listed_as, improvised=spell.improvised)


@lru_cache(maxsize=1024)
def _build_cached(
    key: str, name: str, range_text: str, mechanics: effects.Mechanics, levels: frozenset[int]
) -> kernel.Spell:
    """With a wild caster in an encounter, each edit would otherwise rebuild every spell."""
    built = _build(key, name, mechanics, "action", levels)
    feet = re.match(r"[0-9]{1,4}", range_text)
    if mechanics.range is None and (feet or range_text.casefold() == "touch"):
        built = replace(built, range=int(feet[0]) if feet else 0)
    return replace(with_harms(built, ["magic"]), is_special=False)


def with_harms(spell: kernel.Spell, harms: list[str]) -> kernel.Spell:
    """The spell with all its damage counting as these kinds of harm too."""
    changed = tuple(
        replace(each, harms=each.harms | harm_bits(harms))
        if isinstance(each, kernel.Damage)
        else each
        for each in spell.effects
    )
    return replace(spell, effects=changed)


def build_special(special: effects.Special, number: int, level: int) -> kernel.Spell:
    """`number` tells it from its owner's other specials."""
    name = special.name if special.use == "always" else special.name.strip() or "a special"
    trigger = kernel.Trigger(
        chance=special.chance,
        needs_company=special.needs_company,
        opens=special.opens,
        free=special.free,
        once=special.uses is not None,
        once_each=special.once_each and special.use == "action",
        is_gaze=special.use == "gaze",
        is_reaction=special.use == "struck",
        needs_hits=special.needs_hits,
        needs_roll=special.needs_roll or 0,
        needs_margin=special.needs_margin or 0,
        struck_by=sum(map(harm_bit, set(special.struck_by))),
        not_struck_by=sum(map(harm_bit, set(special.not_struck_by))),
    )
    built = _build(f"{SPECIAL}{number}", name, special.mechanics, special.use, [level])
    return replace(built, trigger=trigger)


def build_wild_lists(levels: Collection[int], catalog: Catalog) -> dict[int, list[kernel.Spell]]:
    """`levels` are those of the casters whose spells can go wild."""
    lists = spells_by_level("magic-user", catalog) if levels else {}
    return {
        spell_level: [build_spell(spell_id, levels, catalog) for spell_id in listed]
        for spell_level, listed in lists.items()
    }


def _build(
    key: str, name: str, mechanics: effects.Mechanics, use: effects.Use, levels: Collection[int]
) -> kernel.Spell:
    played = mechanics.played(use)
    built = tuple(filter(None, (_effect(each, levels) for each in played)))
    modifiers = tuple(
        kernel.Modifier(kernel.Stat(each.stat), to_kernel(each.amount))
        for each in played
        if isinstance(each, effects.Modifier) and not _is_played_elsewhere(each, use)
    )
    states = sum({BY_NAME[each.state] for each in played if isinstance(each, effects.Become)})
    granted = played if use == "action" else ()
    resistances = tuple(build_resistance(e) for e in granted if isinstance(e, effects.Resistance))
    lasts = bool(modifiers or states or resistances)
    return kernel.Spell(
        key=key,
        listed_as=key,
        name=name,
        words=words_for(name, (), {}),
        is_special=True,
        improvised=False,
        trigger=kernel.Trigger(),
        aim=kernel.Aim(mechanics.target),
        count=optional_dice(mechanics.count),
        hit_dice=optional_dice(mechanics.hit_dice),
        max_hit_dice=mechanics.max_hit_dice or 0,
        affects=kernel.Affects(mechanics.affects),
        only=words_sought(mechanics.only),
        never=words_sought(mechanics.never),
        range=kernel.ANY_RANGE if mechanics.range is None else mechanics.range,
        area=mechanics.area,
        save=None if mechanics.save == "turning" else mechanics.save,
        save_penalty=mechanics.save_penalty,
        save_negates=mechanics.save_negates,
        attack_bonus=mechanics.attack_bonus,
        turns_undead=mechanics.save == "turning",
        attack_roll=mechanics.attack_roll and use == "action",
        rounds=optional_dice(mechanics.rounds),
        modifiers=modifiers,
        states=states,
        resistances=resistances,
        lasts=lasts,
        effects=built,
        is_played=lasts or bool(built),
        heals=any(isinstance(each, effects.Heal) for each in played),
        damages=any(isinstance(each, effects.Damage) for each in played),
        disables=any(isinstance(each, effects.Disable) for each in played),
        dispels=any(isinstance(each, effects.Dispel) for each in played),
    )


def _is_played_elsewhere(modifier: effects.Modifier, use: effects.Use) -> bool:
    """As a knack against certain foes, or in the figures of its owner's missiles or saves."""
    return modifier.stat == "missile-attack" or (use == "always" and bool(modifier.against))


def _effect(effect: effects.AnyEffect, levels: Collection[int]) -> kernel.Effect | None:
    """None for an effect that the kernel holds in some other form."""
    match effect:
        case effects.Damage():
            rolled_at = () if effect.times == "hit-points" else levels
            dice = {level: to_kernel(_damage_dice(effect, level)) for level in rolled_at}
            return kernel.Damage(dice, harm_bits([effect.element]), effect.rounds)
        case effects.Heal():
            return kernel.Healing(to_kernel(effect.dice))
        case effects.Disable():
            status = _STATUSES.get(effect.condition)
            return kernel.Disable(effect.condition, status, to_kernel(effect.rounds))
        case effects.Drain(what="levels"):
            return kernel.Drain(levels=effect.amount, strength=0)
        case effects.Drain():
            return kernel.Drain(levels=0, strength=effect.amount)
        case effects.Dispel():
            return kernel.Dispel(effect.ends)
        case effects.Summon():
            return build_summon(effect)
        case effects.Rise():
            return kernel.Rise(to_kernel(effect.rounds))
    return None


def _damage_dice(effect: effects.Damage, level: int) -> Dice:
    times = {"once": 1, "level": level, "missiles": 1 + (level - 1) // 5 * 2}[effect.times]
    dice = parse(effect.dice)
    if any(pool.drop or pool.digits for pool in dice.pools):
        return Dice(dice.pools * times, dice.bonus * times)
    pools = tuple(replace(pool, count=pool.count * times) for pool in dice.pools)
    return Dice(pools, dice.bonus * times)
