"""Reading a creature from a block. Fields that it has no place for are kept as printed."""

import re
from dataclasses import replace

from wildshift.dice.finding import dice_from, first_dice
from wildshift.exchange.importers.blocks.block import BlockField, TextBlock
from wildshift.exchange.importers.blocks.labels import ANY_LABEL, ARMOUR, OFFENCE, SPECIALS
from wildshift.exchange.importers.built_ins import creature_called
from wildshift.exchange.importers.creatures.armour import read_armour
from wildshift.exchange.importers.creatures.attacks import WEAPONS, read_attacks, unlabelled_attacks
from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.exchange.importers.creatures.health import read_health
from wildshift.exchange.importers.creatures.limbs_and_sorcery import read_limbs, with_sorcery
from wildshift.exchange.importers.creatures.movement import read_move
from wildshift.exchange.importers.creatures.saves_and_treasure import (
    SAVES_IN_SHORT,
    read_saves,
    read_treasure,
)
from wildshift.exchange.importers.creatures.scores import read_attack_bonus, read_morale, read_xp
from wildshift.exchange.importers.creatures.specials import read_specials
from wildshift.exchange.importers.found import Guess, within_limit
from wildshift.exchange.importers.page import outside_brackets
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.fantasy.character import Alignment
from wildshift.rules.fantasy.creature import Creature

ONE_FIGURE = ARMOUR | {"hd", "hp", "level", "morale", "thac0", "bonus", "xp", "save", "alignment"}
ALIGNMENTS: dict[str, Alignment] = {"l": "Lawful", "n": "Neutral", "c": "Chaotic"}

_STRAY = re.compile(
    r";|(?:,|(?<=[0-9])\.) (?=[A-Za-z][^,;]*(?:[0-9]d[0-9]|\bd[0-9]|\()|"
    r"[0-9] ?[x×]? (?!and)[a-z]{3}|"
    r"[0-9]*d[0-9]|[A-Z]{1,2}[0-9]{1,2}\b|[A-Z][A-Za-z ]{1,20}: |[A-Z][a-z]? [-+][0-9]|"
    r"[0-9]+ [A-Z]{3}\b)|"
    r"(?:(?<=leather)|(?<=chain)|(?<=plate)) (?=(?:[A-Za-z]{3,20} ){1,2}[0-9]*d[0-9])|"
    r"(?<=[0-9\])'\"*])(?<!\+) (?=(?:[0-9] )?(?:[a-z]{3,20} ){0,2}[0-9]*d[0-9]+(?![0-9]| ?h))"
)
_ANOTHER_FIELD = re.compile(rf"; (?=[A-Z][A-Za-z]{{0,11}}:? [0-9]{{1,3}}\b(?!d))(?!(?i:{WEAPONS}))")
_STRAYS = re.compile(rf";|, (?=[A-Z][A-Za-z ]{{1,20}}: )| (?={SAVES_IN_SHORT}$)")
_MORE_MOVES = re.compile(
    r"[;,] ?(?:[0-9]++(?!d|/day| ?[x×]| [a-z]+ \(?[0-9]*d[0-9])|fly|swim|climb|burrow)", re.I
)
_ALIGNMENT = re.compile(r"\b(?:law|neutral|chao|[lnc](?=[gne]?\b(?!/)))")
_BEASTLY = re.compile(
    "bite|claw|talon|hoof|hooves|horn|tusk|sting|beak|gore|butt|tail|peck|pincer|kick", re.I
)


def read_creature(draft: CreatureDraft, fallback_name: str) -> Creature:
    block = draft.block
    read_limbs(draft)
    if block.inline:
        _split_off_stray_words(block)
    name = _name(draft, fallback_name)
    read_armour(draft)
    hit_dice = read_health(draft)
    read_attacks(draft)
    read_move(draft)
    read_morale(draft)
    read_specials(draft, name)
    read_attack_bonus(draft, hit_dice)
    read_saves(draft, hit_dice)
    read_xp(draft, hit_dice)
    read_treasure(draft)
    _read_kind(draft, name)
    if block.columns:
        message = "The block has several columns, and only the first is read."
        draft.guesses.insert(0, Guess("Name", message))
    draft.guesses[:0] = block.guesses
    printed = _printed(draft)
    notes = re.sub(r"\n{3,}", "\n\n", "\n".join(block.prose)).strip()
    creature = Creature(
        name=name,
        notes=within_limit(notes, []),
        original=within_limit(block.source, draft.guesses),
        traits=tuple(draft.traits),
        printed=printed,
        **vars(draft.stats),
    )
    return with_sorcery(creature, draft)


def _name(draft: CreatureDraft, fallback: str) -> str:
    block = draft.block
    draft.fully_read.add("name")
    name, _, epithet = (block.value("name") or block.name).partition(": The ")
    if epithet:
        block.prose.insert(0, f"The {epithet}")
    if not block.get("name") and not (name and block.name_is_sure):
        name = name or fallback
        draft.guesses.append(Guess("Name", f"None is clear, so it is called {name[:60]}."))
    return name[:LONGEST_LINE]


def _split_off_stray_words(block: TextBlock) -> None:
    """Make separate fields of unlabelled words after a figure, as in "AC 7 1d6 F1"."""
    fields = []
    for field in block.fields:
        bare = outside_brackets(field.value[:LONGEST_LINE])
        stray = _STRAY.search(bare) if field.key in ONE_FIGURE | {"move", "intelligence"} else None
        if stray and field.key == "move" and _MORE_MOVES.match(bare, stray.start()):
            stray = None
        if field.key in OFFENCE:
            stray = _ANOTHER_FIELD.search(bare)
        if stray is None:
            fields.append(field)
            continue
        fields.append(replace(field, value=field.value[: stray.start()].strip()))
        fields += (
            BlockField("", "", part.strip()) for part in _STRAYS.split(field.value[stray.end() :])
        )
    armed = any(field.key in OFFENCE for field in fields)
    for index, field in enumerate(fields):
        if not field.label and not armed and (attacks := unlabelled_attacks(field.value)):
            fields[index], armed = attacks, True
        elif not field.label and (found := ANY_LABEL.match(field.value)):
            fields[index] = BlockField("", found["label"], field.value[found.end() :])
    block.fields = fields


def _read_kind(draft: CreatureDraft, name: str) -> None:
    stats = draft.stats
    appearing = draft.figures("appearing")
    as_a_range = re.match(r"[0-9]{1,3}-[0-9]{1,3}(?![0-9d])", appearing)
    if dice := (dice_from(as_a_range[0]) if as_a_range else first_dice(appearing)):
        stats.appearing = str(dice)
    elif draft.hit_points:
        stats.appearing = str(len(draft.hit_points))
    alignment = draft.figures("alignment")
    if found := _ALIGNMENT.search(alignment):
        stats.alignment = ALIGNMENTS[found[0][0]]
        if alignment in (stats.alignment.lower(), found[0][0]):
            draft.fully_read.add("alignment")
    namesake = creature_called(name.rpartition(" ")[2], draft.context.catalog)
    if "undead" in draft.figures("type") or name.lower().startswith("undead "):
        stats.nature = "undead"
    elif "unintelligent" in alignment and stats.nature == "living":
        stats.nature = "mindless"
    elif namesake and namesake.nature == "undead" and stats.nature != "undead":
        stats.nature = "undead"
        draft.guesses.append(Guess("Nature", f"It is taken as undead, as a {namesake.name} is."))
    stats.large = bool(re.match(r"[lhg]\b|large|huge|gargantuan", draft.figures("size")))
    names = [attack.name for attack in stats.attacks]
    if stats.limbs or stats.bodiless:
        stats.body = "formless"
    elif names and all(map(_BEASTLY.search, names)):
        stats.body = "beast"


def _printed(draft: CreatureDraft) -> dict[str, str]:
    """The fields that weren't fully read, by label. Long ones go to the notes instead."""
    printed: dict[str, str] = {}
    understood = set(draft.fully_read)
    for field in draft.block.fields:
        is_a_special = field.key in SPECIALS or field in draft.used_fields
        if not field.value or field.bullet or is_a_special:
            continue
        if field.key in understood:
            understood.remove(field.key)
            continue
        label = field.label[:LONGEST_LINE] or "Also"
        value = f"{printed[label]}; {field.value}" if label in printed else field.value
        if field.key == "notes":
            draft.block.prose.append(field.value)
        elif len(value) > LONGEST_LINE:
            draft.block.prose.append(f"{label}: {field.value}")
        else:
            printed[label] = value
    return printed
