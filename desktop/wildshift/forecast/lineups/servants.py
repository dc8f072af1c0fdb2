"""The creatures that a fight's spells and specials could summon."""

from collections.abc import Iterable, Iterator
from typing import cast

from wildshift.kernel.fantasy.profile import Profile
from wildshift.kernel.fantasy.spell import Servant, Spell, Summon
from wildshift.rules.fantasy.creature import Attack, Creature
from wildshift.rules.fantasy.effects import Harm, Mechanics, Resistance, Special


def servants_of(profiles: Iterable[Profile], wild_spells: Iterable[Spell]) -> list[Servant]:
    spells = [*wild_spells, *(spell for profile in profiles for spell in _spells_of(profile))]
    effects = (effect for spell in spells for effect in spell.effects)
    return list(dict.fromkeys(each.servant for each in effects if isinstance(each, Summon)))


def creature_for(servant: Servant) -> Creature:
    harms = (("mundane", ""),) if servant.needs_magic else ()
    effects = tuple(
        Resistance(to=cast(Harm, harm), unless=cast(Harm, unless) if unless else None)
        for harm, unless in harms + servant.proof_against
    )
    immunity = Special(name="Immunities", use="always", mechanics=Mechanics(effects=effects))
    return Creature(
        name=servant.name.strip() or "Servant",
        hit_dice=servant.hit_dice,
        ac=servant.ac,
        attacks=tuple(Attack(damage=dice.strip()) for dice in servant.damage.split(",")),
        body="beast",
        traits=(immunity,) if effects else (),
    )


def _spells_of(profile: Profile) -> Iterator[Spell]:
    yield from (slot.spell for slot in profile.slots)
    yield from (power for supply in profile.supplies for power in supply.powers)
    yield from profile.reactions + profile.on_death
