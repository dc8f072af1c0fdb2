"""Templates: entries whose random parts are rolled again for each new copy."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from wildshift.dice import Roller
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document
from wildshift.rules.fantasy import character_builder, creature_builder
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.supers import generate
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.hero import Super, SuperT, Villain

D = TypeVar("D", bound=Document)
Reroll = Callable[[Any, Catalog, Roller], Any]

_CHARACTER: dict[str, Reroll] = {
    "abilities": character_builder.roll_best_abilities,
    "hit points": character_builder.reroll_hit_dice,
    "equipment": character_builder.roll_equipment,
    "spells": character_builder.roll_spells,
    "name": character_builder.roll_name,
}


def random_parts(document: Document) -> dict[str, Reroll]:
    """The function that rerolls each random part of a document, in the order to call them."""
    match document:
        case Character():
            return _CHARACTER
        case Super():
            steps = generate.steps_for(document)
            return {part: partial(generate.roll_another, part=part) for part in steps}
        case Creature():
            return _creature_parts(document)
    return {}


def reroll(document: D, part: str, catalog: Catalog, roller: Roller) -> D:
    rolled: D = random_parts(document)[part](document, catalog, roller)
    return rolled


def reroll_unlocked(hero: SuperT, catalog: Catalog, roller: Roller) -> SuperT:
    unlocked = [part for part in random_parts(hero) if part not in hero.locked]
    return generate.roll_parts(hero, unlocked, Casting(catalog, roller))


def as_template(document: D) -> D:
    """A template that rerolls the parts that came from dice, and keeps those that were chosen."""
    parts = list(random_parts(document))
    match document:
        case Character():
            parts = ["abilities", "hit points", "name"]
        case Villain() if document.archetype:
            pass
        case Super() if not document.rolls:
            parts = []
        case Creature() if document.hp is None:
            parts.remove("hit points")
    return replace(document, template=tuple(parts))


def from_template(template: D, catalog: Catalog, roller: Roller) -> D:
    document = replace(template, template=None)
    if isinstance(document, Super):
        parts = set(template.template or ())
        if "origin" in parts and document.telling is None:
            parts |= {"concept", "face", "way to beat"}  # A new origin is a new person.
        return generate.roll_parts(document, parts, Casting(catalog, roller))
    for part in random_parts(template):
        if part in (template.template or ()):
            document = reroll(document, part, catalog, roller)
    return document


def _creature_parts(creature: Creature) -> dict[str, Reroll]:
    parts: dict[str, Reroll] = {"hit points": creature_builder.roll_hit_points}
    if creature.sorcery:
        parts["disciplines"] = creature_builder.roll_disciplines
    if creature.limbs and creature.limbs.count_dice:
        parts["limbs"] = creature_builder.roll_limbs
    for index, detail in enumerate(creature.details):
        parts[detail.name.lower()] = partial(creature_builder.roll_detail, index=index)
    return parts
