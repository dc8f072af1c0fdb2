"""Making a character of a block that names a class and a level.

The block is first read as a creature. Any printed figure that the rules don't give is an override.
"""

from msgspec.structs import replace

from wildshift.dice import parse
from wildshift.dice.finding import first_dice
from wildshift.exchange.importers.abilities.spell_lists import stand_ins_for
from wildshift.exchange.importers.characters.equipment import equipped
from wildshift.exchange.importers.characters.identity import Identity, ability_scores, identity_of
from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.exchange.importers.found import Guess
from wildshift.rules.catalog import loosely
from wildshift.rules.document import LONGEST_TEXT
from wildshift.rules.fantasy.abilities import Abilities
from wildshift.rules.fantasy.character import Character, Overrides
from wildshift.rules.fantasy.character_builder import blank_character, with_memorised
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.saves import SAVES
from wildshift.rules.ruleset import RuleSet

PRINTED_RULES = "ruleset/classic"
"""The rules that a printed block's figures are taken to follow."""
MOST_HIT_DICE = 9
GIVEN_BY_THE_CLASS = ("Hit Dice", "Attack bonus", "Attacks", "Armour class")
"""Guesses about these are dropped when they are about a figure that wasn't given."""


def as_character(creature: Creature, draft: CreatureDraft) -> Character | None:
    """None if it has no class, or fights in a way that only a creature can."""
    catalog = draft.context.catalog
    identity = identity_of(draft.block, creature.name, catalog)
    if identity is None or not _agrees_with_hit_dice(identity, creature, draft):
        return None
    if reason := _why_a_creature(creature):
        draft.guesses.append(Guess("Class", f"It is kept as a creature, because {reason}."))
        return None
    scores = {
        name: draft.within(name.title(), score, 3, 18)
        for name, score in ability_scores(draft.block).items()
    }
    character = blank_character(identity.class_id, catalog, identity.level)
    character = replace(
        character,
        name=identity.name,
        notes="\n\n".join(filter(None, (creature.notes, creature.original)))[:LONGEST_TEXT],
        alignment=creature.alignment,
        abilities=Abilities(**scores),
        morale=creature.morale,
        xp=max(character.xp, creature.xp or 0) if scores and not creature.morale else character.xp,
    )
    character = equipped(character, draft, has_scores=bool(scores))
    character = _with_abilities(character, creature, draft, is_a_sheet=bool(scores))
    draft.guesses = [each for each in draft.guesses if not _is_moot(each, draft)]
    if identity.other_class:
        played = catalog.get_document(identity.class_id, CharacterClass).name.lower()
        draft.guesses.append(Guess("Class", f"The {identity.other_class} is played as a {played}."))
    return _with_printed_figures(character, creature, draft)


def _agrees_with_hit_dice(identity: Identity, creature: Creature, draft: CreatureDraft) -> bool:
    """The C3 of "Orc (C3)" may be only a room, or a mark on a map."""
    if not (identity.is_abbreviated and draft.block.get("hd")):
        return True
    dice = HitDice.read(creature.hit_dice).dice
    return dice in (identity.level, min(identity.level, MOST_HIT_DICE))


def _why_a_creature(creature: Creature) -> str:
    if creature.nature != "living":
        return "it isn't alive"
    if creature.body != "humanoid":
        return "it doesn't fight with weapons"
    if any(attack.count > 1 for attack in creature.attacks):
        return "it has several attacks a round"
    return ""


def _is_moot(guess: Guess, draft: CreatureDraft) -> bool:
    is_missing = guess.about in GIVEN_BY_THE_CLASS and not guess.quote
    has_no_damage = guess.about == "Attacks" and not _states_damage(draft)
    return is_missing or has_no_damage or guess.about == "Hit Dice"


def _states_damage(draft: CreatureDraft) -> bool:
    text = draft.figures("attacks") + draft.figures("damage")
    return first_dice(text) is not None or bool(draft.block.get("damage"))


def _with_abilities(
    character: Character, creature: Creature, draft: CreatureDraft, *, is_a_sheet: bool
) -> Character:
    """Its spells, and those of its specials that its class doesn't give."""
    catalog = draft.context.catalog
    its_class = catalog.get_document(character.class_id, CharacterClass)
    spells, slots = list(creature.spells), dict(enumerate(its_class.at(character.level).slots, 1))
    if any(slots.values()) and (draft.has_stand_ins or not (spells or is_a_sheet)):
        spells = stand_ins_for(its_class.spell_list, slots, catalog)
        draft.note_stand_ins()
    given = {loosely(each.name) for each in its_class.traits} | {"otherattacks", "equipment"}
    traits = [
        replace(each, attack="")
        for each in draft.traits
        if loosely(each.name.removesuffix(" (in part)")) not in given
    ]
    book = dict.fromkeys([*draft.spell_book, *spells]) if its_class.spell_book else ()
    character = replace(character, traits=tuple(traits), spell_book=tuple(book))
    return with_memorised(character, spells, catalog)


def _with_printed_figures(
    character: Character, creature: Creature, draft: CreatureDraft
) -> Character:
    catalog, block = draft.context.catalog, draft.block
    own = CharacterNumbers(character, catalog.get_document(PRINTED_RULES, RuleSet), catalog)
    printed = CreatureNumbers(creature, catalog)
    figures: dict[str, int] = {}
    if creature.hp:
        figures["hp"] = creature.hp
    if any(map(str.isdigit, block.value("ac", "aac"))) and creature.ac != own.armour_class.value:
        figures["ac"] = creature.ac
    if block.get("thac0", "bonus") and printed.attack_bonus.value != own.attack_bonus.value:
        figures["attack"] = printed.attack_bonus.value
    saves = tuple(figure.value for figure in printed.saves.values())
    if "save" in draft.fully_read and saves != own.row.saves:
        pairs = zip(SAVES, saves, strict=True)
        figures |= {save: number for save, number in pairs if number != own.saves[save].value}
    for attack, strike in zip(creature.attacks, own.strikes, strict=False):
        if _states_damage(draft) and parse(attack.damage) != strike.damage:
            outcome = f"{strike.name.lower()} ({strike.damage})"
            draft.guess("Attacks", block.get("damage", "attacks"), outcome)
    return replace(character, overrides=Overrides(**figures))
