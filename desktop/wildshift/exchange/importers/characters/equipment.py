"""Arming a character as its block says, or else so that it has the damage and AC printed."""

import re

from msgspec.structs import replace

from wildshift.dice import parse
from wildshift.dice.finding import first_dice
from wildshift.exchange.importers.blocks.labels import key_of
from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.rules.catalog import Catalog, is_shipped
from wildshift.rules.document import LONGEST_TEXT
from wildshift.rules.fantasy.abilities import modifier
from wildshift.rules.fantasy.character import Character, Wielded
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.creature import Attack
from wildshift.rules.fantasy.equipment import (
    MOST_PLUS,
    Armour,
    Weapon,
    armour_class_of,
    armour_like,
)
from wildshift.rules.fantasy.outfit import with_gear_as_items

LONGEST_GEAR_READ = 2_000
ARMOUR_WORDS: dict[Armour, str] = {"plate": "plate", "chain": "chain|mail", "leather": "leather"}
STRENGTH_FOR_A_BONUS = {1: 13, 2: 16, 3: 18}


def equipped(character: Character, draft: CreatureDraft, *, has_scores: bool) -> Character:
    catalog, block = draft.context.catalog, draft.block
    gear = [each.value for each in block.fields if key_of(each.label) == "equipment"]
    is_armed = bool(block.get("attacks", "damage", "missiles"))
    carried = [each.value for each in block.fields if each.label.lower() in ("weapon", "weapons")]
    if carried and not any(map(first_dice, (block.value("attacks"), block.value("damage")))):
        is_armed = False
        gear[:0] = (each.rstrip(".").replace(" and ", ", ") for each in carried)
    words = " ".join([*gear, *(block.value(key) for key in ("ac", "armour"))]).lower()
    character = _armoured(character, words, draft)
    if is_armed:
        character = replace(character, weapons=())
        for attack in draft.stats.attacks:
            character = _with_weapon(character, attack, draft, has_scores=has_scores)
    character = replace(character, gear="\n".join(gear)[:LONGEST_TEXT])
    if not 0 < len(character.gear) <= LONGEST_GEAR_READ:
        return character
    usual = character.weapons
    stated = usual if is_armed else ()
    character = with_gear_as_items(replace(character, weapons=stated), catalog)
    has_a_weapon = character.weapons or any(each.in_use for each in character.goods.items)
    return character if has_a_weapon else replace(character, weapons=usual)


def _armoured(character: Character, words: str, draft: CreatureDraft) -> Character:
    """Under die shift it is the armour worn that counts, so some is chosen if none is named."""
    named = [suit for suit, names in ARMOUR_WORDS.items() if re.search(names, words)]
    if named or "shield" in words:
        # What is among its gear is put on when that is read.
        is_in_gear = not re.search("[a-z]{4}", draft.figures("ac") + draft.figures("armour"))
        worn = replace(character, armour=next(iter(named), "none"), shield="shield" in words)
        return character if is_in_gear else worn
    allowed = draft.context.catalog.get_document(character.class_id, CharacterClass)
    ac = draft.stats.ac + modifier(character.abilities.dexterity)
    armour = armour_like(ac) if armour_like(ac) in allowed.armours else allowed.armours[-1]
    return replace(character, armour=armour, shield=allowed.shield and ac < armour_class_of(armour))


def _with_weapon(
    character: Character, attack: Attack, draft: CreatureDraft, *, has_scores: bool
) -> Character:
    """A bonus to damage is put down to magic if the name has a plus, and otherwise to Strength."""
    catalog, dice = draft.context.catalog, parse(attack.damage)
    weapon_id = _weapon_called(attack.name, catalog) or _weapon_doing(attack, catalog)
    name = re.escape(attack.name)
    magic = re.search(rf"{name} \+([1-9])|\+([1-9]) {name}", draft.block.source, re.IGNORECASE)
    plus = int(magic[magic.lastindex or 0]) if magic else 0
    is_rolled_out = re.search("[0-9]d[0-9]", draft.figures("attacks") + draft.figures("damage"))
    plus = min(plus, max(0, dice.bonus) if is_rolled_out else MOST_PLUS)
    strength = STRENGTH_FOR_A_BONUS.get(dice.bonus - plus)
    if strength and not (has_scores or attack.missile):
        character = replace(character, abilities=replace(character.abilities, strength=strength))
    return replace(character, weapons=(*character.weapons, Wielded(weapon=weapon_id, plus=plus)))


def _weapon_called(name: str, catalog: Catalog) -> str | None:
    """The weapon with the longest name that this ends with, so that a longsword is a sword."""
    wanted = re.sub("[^a-z]", "", name.lower()).removesuffix("s")
    names = {
        re.sub("[^a-z]", "", each.lower()): key for key, each in catalog.names("weapon").items()
    }
    fitting = [each for each in names if wanted.endswith(each) and is_shipped(names[each])]
    return names[max(fitting, key=len)] if fitting else None


def _weapon_doing(attack: Attack, catalog: Catalog) -> str:
    """The one-handed weapon, if there is one, whose dice are nearest to the attack's."""
    dice = parse(attack.damage)
    weapons = {
        key: each for key, each in catalog.every(Weapon).items() if each.missile == attack.missile
    }

    def distance(key: str) -> tuple[int, bool]:
        gap = abs(parse(weapons[key].damage).highest - (dice.highest - dice.bonus))
        return gap, weapons[key].two_handed

    return min(weapons, key=distance)
