"""Creatures and characters as actors for Foundry's Old-School Essentials system."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from wildshift.dice import parse
from wildshift.exchange.exporters import foundry_items as items
from wildshift.exchange.exporters.files import data_url
from wildshift.exchange.exporters.foundry_text import CORE_VERSION, paragraphs_html, plain_field
from wildshift.exchange.exporters.stat_block import StatBlock, as_classic, formula, stat_block
from wildshift.exchange.sheets import SheetContext, sheet_of
from wildshift.exchange.sheets.text import to_text
from wildshift.rules.fantasy.abilities import ABILITIES, modifier
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import NEVER_FLEES, Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.equipment import armour_class_of, ascending, thac0
from wildshift.rules.fantasy.saves import Save
from wildshift.rules.fantasy.spells import TOP_SPELL_LEVEL, Spell
from wildshift.rules.figures import Figure

SYSTEM_VERSION = "2.2.2"
WALKING = 120
_AMONG_THE_ITEMS = ("Armour", "In use", "Carried", "Purse", "Spell book")
"""These lines of a character's sheet become items, and so aren't abilities as well."""


def actor(
    who: Creature | Character, context: SheetContext, portrait: bytes | None = None
) -> dict[str, Any]:
    """An actor. Its biography is the whole sheet, since Foundry has no fields for house rules."""
    block = stat_block(who, context)
    if isinstance(who, Creature):
        system, carried = _monster(CreatureNumbers(who, context.catalog), block)
    else:
        numbers = CharacterNumbers(who, as_classic(context).rules, context.catalog)
        system, carried = _character(numbers, block)
    system["details"] |= {
        "alignment": who.alignment,
        "biography": paragraphs_html(to_text(sheet_of(who, context))),
    }
    made: dict[str, Any] = {
        "name": plain_field(who.name),
        "type": "monster" if isinstance(who, Creature) else "character",
        "_stats": {"coreVersion": CORE_VERSION, "systemId": "ose", "systemVersion": SYSTEM_VERSION},
        "prototypeToken": {"actorLink": isinstance(who, Character)},
        "system": system,
        "items": carried,
    }
    if portrait is not None:
        made["img"] = data_url(portrait)
        made["prototypeToken"]["texture"] = {"src": made["img"]}
    return made


def _monster(numbers: CreatureNumbers, block: StatBlock) -> tuple[dict[str, Any], list[items.Item]]:
    creature = numbers.creature
    spells = [numbers.catalog.get_document(spell_id, Spell) for spell_id in creature.spells]
    levels = [spell.level_on("magic-user") for spell in spells]
    slots = [levels.count(level + 1) for level in range(TOP_SPELL_LEVEL)]
    feet = re.search(r"\d{1,4}", creature.move)
    system = _system(block, numbers.armour_class, numbers.attack_bonus, numbers.saves, slots) | {
        "movement": {"base": int(feet[0]) if feet else 0 if creature.move else WALKING},
        "languages": {"value": []},
        "config": {},
        "details": {
            "xp": numbers.xp.value,
            "specialAbilities": creature.specials,
            "morale": creature.morale or NEVER_FLEES,
            "movement": plain_field(creature.move),
            "appearing": dict.fromkeys(("d", "w"), formula(parse(creature.appearing or "1"))),
            "treasure": {"table": "", "type": plain_field(creature.treasure)},
        },
    }
    weapons = [items.weapon(strike, strike.damage) for strike in block.strikes]
    abilities = [items.ability(name, text) for name, text in block.specials]
    return system, weapons + items.spells(spells, "magic-user") + abilities


def _character(
    numbers: CharacterNumbers, block: StatBlock
) -> tuple[dict[str, Any], list[items.Item]]:
    character, character_class = numbers.character, numbers.character_class
    scores, ac = character.abilities, numbers.armour_class
    system = _system(block, ac, numbers.attack_bonus, numbers.saves, numbers.row.slots)
    system |= {
        "scores": {key: {"value": scores.score(key), "bonus": 0} for key in ABILITIES},
        "movement": {"base": numbers.movement.value},
        "config": {"movementAuto": False},
        "encumbrance": {"max": 1600},
        "languages": {"value": ["Common"]},
        "exploration": {"ld": 1, "od": max(1, 2 + modifier(scores.strength)), "sd": 1, "ft": 1},
        "details": {
            "class": plain_field(character_class.name),
            "title": "",
            "level": character.level,
            "notes": paragraphs_html(character.notes),
            "xp": {
                "value": character.xp,
                "next": numbers.next_level_xp or character.xp,
                "share": 100,
                "bonus": 0,
            },
            "magic": {"bonus": 0},
        },
    }
    # Foundry works out AC from what is worn and Dexterity, and adds Wisdom to saves against magic.
    shield = 1 if character.shield else 0
    worked_out = armour_class_of(character.armour) - shield - modifier(scores.dexterity)
    system["ac"]["mod"] = system["aac"]["mod"] = worked_out - ac.value
    system["saves"]["spell"]["value"] += modifier(scores.wisdom)
    held = [numbers.catalog.get_document(spell_id, Spell) for spell_id in character.memorised]
    book = [numbers.catalog.get_document(spell_id, Spell) for spell_id in character.spell_book]
    return system, [
        *items.armour(character),
        *items.arms(numbers),
        *items.pack(character.goods, numbers.catalog),
        *items.spells(held, character_class.spell_list, book),
        *(items.ability(*each) for each in block.specials if each[0] not in _AMONG_THE_ITEMS),
    ]


def _system(
    block: StatBlock, ac: Figure, attack: Figure, saves: Mapping[Save, Figure], slots: Sequence[int]
) -> dict[str, Any]:
    most = dict(enumerate(slots, start=1))
    return {
        "hp": {"hd": block.hit_dice, "value": block.hp, "max": block.hp},
        "ac": {"value": ac.value, "mod": 0},
        "aac": {"value": ascending(ac.value), "mod": 0},
        "thac0": {
            "value": thac0(attack.value),
            "bba": attack.value,
            "mod": {"melee": 0, "missile": 0},
        },
        "saves": {items.SAVE_KEYS[key]: {"value": save.value} for key, save in saves.items()},
        "initiative": {"value": 0, "mod": 0},
        "retainer": {"enabled": False, "loyalty": 0, "wage": ""},
        "spells": {"enabled": any(slots)}
        | {str(level): {"max": most.get(level, 0)} for level in range(TOP_SPELL_LEVEL + 1)},
    }
