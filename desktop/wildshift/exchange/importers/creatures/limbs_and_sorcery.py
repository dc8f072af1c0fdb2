"""Reading what few creatures have: limbs with Hit Dice of their own, and sorcery."""

import re
import zlib
from dataclasses import replace

from msgspec import structs

from wildshift.dice import RandomRoller, mean
from wildshift.dice.finding import dice_from
from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.exchange.importers.found import Guess
from wildshift.rules.fantasy.classes import TOP_LEVEL
from wildshift.rules.fantasy.creature import MOST_LIMBS, Creature, Limbs, Sorcery
from wildshift.rules.fantasy.creature_builder import with_sorcerer_level
from wildshift.rules.fantasy.spells import Spell

_LIMBS = re.compile(
    r"each (?P<limb>[a-z]{2,20}) has (?P<dice>[1-9])(?: hd)?(?: \((?P<hp>[0-9]{1,3}) ?hp\))?[;,] "
    r"(?:the )?\w+ has (?P<body>.+)"
)
_HOW_MANY = r"[^.]{0,40}?\((?:([0-9]{1,2}) ?\+ ?)?([0-9]?)d([0-9]{0,2})(?: ?\+ ?([0-9]{1,2}))?\)"
_SORCERER = re.compile(
    r"([0-9]{1,2})(?:st|nd|rd|th)[ -]level sorcerer|sorcerer \(?level ([0-9]{1,2})"
)


def read_limbs(draft: CreatureDraft) -> None:
    """Take the limbs out of "Each arm has 2 HD; core has 6", and leave the body's Hit Dice."""
    block, found = draft.block, _LIMBS.fullmatch(draft.figures("hd"))
    if not found or not (source := block.get("hd")):
        return
    limb = found["limb"]
    block.fields[block.fields.index(source)] = replace(source, key="")
    block.fields.append(replace(source, value=found["body"]))
    sharing = re.search(rf"per ([1-9]) {limb}", draft.figures("attacks"))
    xp = re.match(rf"([0-9]{{1,6}}) (?:per|a|each) {limb}", draft.figures("xp"))
    limbs = Limbs(
        name=limb,
        hit_dice=found["dice"],
        per_attack=int(sharing[1]) if sharing else 1,
        xp=int(xp[1]) if xp else 0,
    )
    how_many = re.search(limb + _HOW_MANY, block.source[:20_000].lower())
    dice = None
    if how_many:
        dice = dice_from(f"{how_many[2]}d{how_many[3] or 6}+{how_many[1] or how_many[4] or 0}")
    if dice and dice.highest <= MOST_LIMBS:
        limbs = structs.replace(limbs, count=round(mean(dice)), count_dice=str(dice))
    basis = f"the average of {limbs.count_dice}" if limbs.count_dice else "a guess"
    draft.guesses.append(Guess("Special", f"It is given {limbs.count} {limb}s, which is {basis}."))
    draft.stats.limbs = limbs
    if found["hp"] and (per_die := int(found["hp"]) // int(found["dice"])) in range(1, 21):
        draft.stats.hp_per_die = per_die


def with_sorcery(creature: Creature, draft: CreatureDraft) -> Creature:
    """Roll a sorcerer's disciplines, including one that its text names.

    The text is the seed, so importing it again gives the same ones.
    """
    found = _SORCERER.search(draft.figures("special"))
    if not found or not draft.block.get("disciplines"):
        return creature
    catalog, text = draft.context.catalog, draft.block.source
    named = tuple(
        spell_id
        for spell_id, spell in catalog.every(Spell).items()
        if "psychic" in spell.levels and spell.name in text
    )
    level = draft.within("Special", int(found[1] or found[2]), 1, TOP_LEVEL)
    draft.guesses.append(Guess("Disciplines", "They were rolled for its level of sorcery."))
    creature = structs.replace(
        creature,
        sorcery=Sorcery(signature=named),
        traits=tuple(each for each in creature.traits if "sorcer" not in each.name.lower()),
    )
    seed = zlib.crc32(" ".join(text.split()).encode(errors="replace"))
    return with_sorcerer_level(creature, level, catalog, RandomRoller(seed))
