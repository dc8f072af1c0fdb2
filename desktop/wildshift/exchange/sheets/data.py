"""A sheet as plain data, for `--json`. These keys are part of the public interface."""

from typing import Any

from msgspec import to_builtins

from wildshift.exchange.sheets.model import SheetContext
from wildshift.exchange.sheets.special_kinds import kinds_of
from wildshift.rules.adventure import Adventure
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, kind_of
from wildshift.rules.encounter import Encounter, xp_total
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.equipment import ascending
from wildshift.rules.fantasy.goods import item_of
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.rank_totals import derived_fight, fight


def to_data(document: Document, context: SheetContext) -> dict[str, Any]:
    data = {"name": document.name, "kind": kind_of(document), "notes": document.notes}
    match document:
        case Character():
            return data | _character(CharacterNumbers(document, context.rules, context.catalog))
        case Creature():
            return data | _creature(CreatureNumbers(document, context.catalog))
    stored: dict[str, Any] = to_builtins(document)
    del stored["template"], stored["copy_of"]
    if isinstance(document, Super):
        stored["fight"] = fight(document, context.ranks).value
        stored["derived_fight"] = derived_fight(document, context.ranks).value
    if isinstance(document, Encounter):
        stored["xp"] = xp_total(document, context.catalog).value
    if isinstance(document, Adventure):
        stored["rooms"] = _rooms(document, context.catalog)
    return data | stored


def _rooms(adventure: Adventure, catalog: Catalog) -> list[dict[str, Any]]:
    rooms = []
    for key, stop in zip(adventure.keys, adventure.stops, strict=True):
        if room := stop.resolve(catalog):
            foes = [
                {"name": foe.resolve(catalog).name, "count": stop.dice_for(foe) or foe.count}
                for foe in room.foes
                if not foe.absent
            ]
            rooms.append({"key": key, "name": room.name, "foes": foes})
    return rooms


def _character(numbers: CharacterNumbers) -> dict[str, Any]:
    character = numbers.character

    def names(spell_ids: tuple[str, ...]) -> list[str]:
        return [numbers.catalog.get_document(spell_id, Spell).name for spell_id in spell_ids]

    return {
        "class": numbers.character_class.name.lower(),
        "level": character.level,
        "xp": character.xp,
        "hp": numbers.hit_points.value,
        "hp_now": numbers.hit_points_now,
        "injuries": to_builtins(character.present.injuries),
        "abilities": to_builtins(character.abilities),
        "ac_descending": numbers.armour_class.value,
        "ac_ascending": ascending(numbers.armour_class.value),
        "attack": numbers.attack_bonus.value,
        "saves": {save: figure.value for save, figure in numbers.saves.items()},
        "armour": character.armour,
        "shield": character.shield,
        "helmet": character.helmet,
        "weapons": [strike.name for strike in numbers.strikes],
        "gear": character.gear,
        "items": [
            {"name": item_of(each, numbers.catalog).name, "count": each.count}
            for each in character.goods.items
        ],
        "gp": character.goods.coins.in_gold,
        "move": numbers.movement.value,
        "slots": list(numbers.row.slots),
        "spells": names(character.memorised),
        "spell_book": names(character.spell_book),
    }


def _creature(numbers: CreatureNumbers) -> dict[str, Any]:
    creature, hit_points = numbers.creature, numbers.fixed_hit_points
    data = {
        "hd": numbers.hit_dice.dice,
        "hd_bonus": numbers.hit_dice.bonus,
        "hp": hit_points.value if hit_points else None,
        "morale": creature.morale_as_stated,
        "ac_descending": creature.ac,
        "ac_ascending": creature.ac_ascending,
        "attack": numbers.attack_bonus.value,
        "attacks": [
            {"name": attack.name, "count": strike.count, "damage": attack.damage}
            for attack, strike in zip(creature.attacks, numbers.strikes, strict=True)
        ],
        "saves": {save: figure.value for save, figure in numbers.saves.items()},
        "xp": numbers.xp.value,
        "nature": creature.nature,
        "move": creature.move,
        "treasure": creature.treasure,
        "traits": [{"name": trait.name, "text": trait.text} for trait in creature.traits],
        "specials": _specials(numbers),
        "details": {detail.name: detail.text for detail in creature.details},
        "printed": creature.printed,
        "original": creature.original,
    }
    if creature.sorcery:
        data["sorcerer_level"] = creature.sorcery.level
        data["disciplines"] = [{"name": each.name, "level": n} for n, each in numbers.disciplines]
    if creature.limbs:
        data["tendrils"] = creature.limbs.count
    return data


def _specials(numbers: CreatureNumbers) -> list[dict[str, Any]]:
    """Its special abilities, and then each spell and discipline that it knows."""

    def entry(special: Special, *also: str) -> dict[str, Any]:
        played = special.mechanics.is_simulated(special.use)
        return {"name": special.name, "does": [*kinds_of(special), *also], "played": played}

    spells = [numbers.catalog.get_document(key, Spell) for key in numbers.creature.spells]
    spells += [spell for _, spell in numbers.disciplines]
    cast = (Special(name=each.name, use="action", mechanics=each.mechanics) for each in spells)
    return [*map(entry, numbers.creature.traits), *(entry(each, "spells") for each in cast)]
