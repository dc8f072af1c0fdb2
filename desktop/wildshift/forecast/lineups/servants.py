"""The creatures that a fight's spells and specials could summon."""

from collections.abc import Iterable, Iterator

from wildshift.kernel.fantasy.profile import Profile
from wildshift.kernel.fantasy.spell import Servant, Spell, Summon
from wildshift.rules.fantasy.creature import Attack, Creature
from wildshift.rules.fantasy.effects import Mechanics, Resistance, Special

_NEEDS_MAGIC = Special(
    name="Immune to mundane weapons", use="always", mechanics=Mechanics(effects=(Resistance(),))
)


def servants_of(profiles: Iterable[Profile], wild_spells: Iterable[Spell]) -> list[Servant]:
    spells = [*wild_spells, *(spell for profile in profiles for spell in _spells_of(profile))]
    effects = (effect for spell in spells for effect in spell.effects)
    return list(dict.fromkeys(each.servant for each in effects if isinstance(each, Summon)))


def creature_for(servant: Servant) -> Creature:
    return Creature(
        name=servant.name.strip() or "Servant",
        hit_dice=servant.hit_dice,
        ac=servant.ac,
        attacks=tuple(Attack(damage=dice.strip()) for dice in servant.damage.split(",")),
        body="beast",
        traits=(_NEEDS_MAGIC,) if servant.needs_magic else (),
    )


def _spells_of(profile: Profile) -> Iterator[Spell]:
    yield from (slot.spell for slot in profile.slots)
    yield from (power for supply in profile.supplies for power in supply.powers)
    yield from profile.reactions + profile.on_death
