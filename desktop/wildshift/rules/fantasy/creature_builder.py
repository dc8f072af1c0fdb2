"""Rolling a creature's random parts. Each step returns a new creature."""

from math import ceil

from msgspec.structs import replace

from wildshift.dice import Roller, parse
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.creature import Creature, Limbs, Sorcery
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.spells import TOP_SPELL_LEVEL, Spell, spells_by_level
from wildshift.rules.tables import roll_on


def top_discipline_level(sorcerer_level: int) -> int:
    return min(TOP_SPELL_LEVEL, ceil(2 * sorcerer_level / 3))


def roll_disciplines(creature: Creature, catalog: Catalog, roller: Roller) -> Creature:
    sorcery = replace(creature.sorcery or Sorcery(), disciplines=())
    return with_sorcerer_level(replace(creature, sorcery=sorcery), sorcery.level, catalog, roller)


def with_sorcerer_level(
    creature: Creature, level: int, catalog: Catalog, roller: Roller
) -> Creature:
    """Keep the disciplines that the level allows, and roll any more that it gives."""
    if level == 0:
        return replace(creature, sorcery=None)
    sorcery = replace(creature.sorcery or Sorcery(), level=level)
    listed = spells_by_level("psychic", catalog)
    top = top_discipline_level(level)

    def allowed(spell_id: str) -> bool:
        return catalog.get_document(spell_id, Spell).level_on("psychic") <= top

    known = [spell_id for spell_id in sorcery.disciplines if allowed(spell_id)][:level]
    signature = [spell_id for spell_id in sorcery.signature if allowed(spell_id)]
    if signature and not set(known) & set(signature):
        known = [roller.pick(signature, "Signature discipline"), *known][:level]
    others = [key for keys in listed.values() for key in keys if allowed(key) and key not in known]
    known += roller.pick_several(others, level - len(known), "Discipline")
    return replace(creature, sorcery=replace(sorcery, disciplines=tuple(known)))


def roll_limbs(creature: Creature, catalog: Catalog, roller: Roller) -> Creature:
    limbs = creature.limbs
    if limbs is None or not limbs.count_dice:
        return creature
    count = roller.roll(parse(limbs.count_dice), f"Number of {limbs.name}s").total
    return with_limb_count(creature, count)


def with_limb_count(creature: Creature, count: int) -> Creature:
    """A creature that has a Hit Die for each of its heads goes on having one for each."""
    limbs = creature.limbs or Limbs()
    if limbs.whole and creature.hit_dice == str(limbs.count):
        creature = replace(creature, hit_dice=str(count))
    return replace(creature, limbs=replace(limbs, count=count))


def roll_detail(creature: Creature, catalog: Catalog, roller: Roller, *, index: int) -> Creature:
    details = list(creature.details)
    details[index] = replace(details[index], text=roll_on(details[index].table, catalog, roller))
    return replace(creature, details=tuple(details))


def roll_hit_points(creature: Creature, catalog: Catalog, roller: Roller) -> Creature:
    roll = roller.roll(HitDice.read(creature.hit_dice).roll, "Hit points")
    return replace(creature, hp=max(1, roll.total))
