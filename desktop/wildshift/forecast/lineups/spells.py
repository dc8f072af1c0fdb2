"""Spells and specials as the kernel plays them."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import get_args

from wildshift.dice import Dice, parse
from wildshift.forecast.lineups.dice import optional_dice, to_kernel
from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy import spell as kernel
from wildshift.kernel.fantasy.profile import SEARING
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy import effects
from wildshift.rules.fantasy.spells import Spell, spells_by_level

SPECIAL = "special "
"""How the key of a special action begins."""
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


def build_spell(spell_id: str, levels: Collection[int], catalog: Catalog) -> kernel.Spell:
    """`levels` are those of the combatants who might cast it."""
    spell = catalog.get_document(spell_id, Spell)
    listed_as = catalog.original_of(spell) or spell_id
    return _build(spell_id, listed_as, spell.name, spell.mechanics, "action", levels)


def build_special(special: effects.Special, number: int, level: int) -> kernel.Spell:
    """`number` tells it from its owner's other specials."""
    key = f"{SPECIAL}{number}"
    name = (special.name.strip() or "a special") if special.use == "action" else special.name
    return _build(key, key, name, special.mechanics, special.use, [level])


def build_wild_lists(levels: Collection[int], catalog: Catalog) -> dict[int, list[kernel.Spell]]:
    """`levels` are those of the casters whose spells can go wild."""
    lists = spells_by_level("magic-user", catalog) if levels else {}
    return {
        spell_level: [build_spell(spell_id, levels, catalog) for spell_id in listed]
        for spell_level, listed in lists.items()
    }


def _build(
    key: str,
    listed_as: str,
    name: str,
    mechanics: effects.Mechanics,
    use: effects.Use,
    levels: Collection[int],
) -> kernel.Spell:
    played = mechanics.played(use)
    built = [
        _effect(each, levels)
        for each in played
        if isinstance(each, effects.Damage | effects.Heal | effects.Disable)
    ]
    return kernel.Spell(
        key=key,
        listed_as=listed_as,
        name=name,
        aim=kernel.Aim(mechanics.target),
        count=optional_dice(mechanics.count),
        hit_dice=optional_dice(mechanics.hit_dice),
        max_hit_dice=mechanics.max_hit_dice or 0,
        affects=kernel.Affects(mechanics.affects),
        save=None if mechanics.save == "turning" else mechanics.save,
        save_penalty=mechanics.save_penalty,
        turns_undead=mechanics.save == "turning",
        attack_roll=mechanics.attack_roll and use == "action",
        rounds=optional_dice(mechanics.rounds),
        modifiers=tuple(
            kernel.Modifier(kernel.Stat(each.stat), to_kernel(each.amount))
            for each in played
            if isinstance(each, effects.Modifier)
        ),
        effects=tuple(built),
        heals=any(isinstance(each, effects.Heal) for each in played),
        damages=any(isinstance(each, effects.Damage) for each in played),
        disables=any(isinstance(each, effects.Disable) for each in played),
    )


def _effect(
    effect: effects.Damage | effects.Heal | effects.Disable, levels: Collection[int]
) -> kernel.Effect:
    match effect:
        case effects.Damage():
            rolled_at = () if effect.times == "hit-points" else levels
            dice = {level: to_kernel(_damage_dice(effect, level)) for level in rolled_at}
            return kernel.Damage(dice, harm_bits([effect.element]), effect.rounds)
        case effects.Heal():
            return kernel.Healing(to_kernel(effect.dice))
        case effects.Disable(condition="stunned"):
            return kernel.Stun(to_kernel(effect.rounds))
        case effects.Disable(condition="confused"):
            return kernel.Confusion(to_kernel(effect.rounds))
        case _:
            return kernel.PutOut(Status(effect.condition))


def _damage_dice(effect: effects.Damage, level: int) -> Dice:
    times = {"once": 1, "level": level, "missiles": 1 + (level - 1) // 5 * 2}[effect.times]
    dice = parse(effect.dice)
    if any(pool.drop or pool.digits for pool in dice.pools):
        return Dice(dice.pools * times, dice.bonus * times)
    pools = tuple(replace(pool, count=pool.count * times) for pool in dice.pools)
    return Dice(pools, dice.bonus * times)
