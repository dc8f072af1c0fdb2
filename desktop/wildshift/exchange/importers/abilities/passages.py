"""Gathering the passages of a block that may tell of an ability."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from wildshift.exchange.importers.abilities.defences import is_a_list_of_harms
from wildshift.exchange.importers.abilities.headings import (
    FULL_STOP,
    SUBJECT,
    name_alone,
    named_parts,
    sentences_in,
    starts_with_a_name,
)
from wildshift.exchange.importers.abilities.sentences import read_sentence
from wildshift.exchange.importers.abilities.vocabulary import in_standard_words
from wildshift.exchange.importers.blocks.block import BlockField, TextBlock
from wildshift.exchange.importers.blocks.labels import (
    FIGURES,
    NEED_A_COLON,
    OFFENCE,
    SPECIALS,
    key_of,
)
from wildshift.exchange.importers.page import outside_brackets, split_outside

LONGEST_NAME = 60
NO_ABILITY = frozenset(
    {"", "none", "nil", "n/a", "na", "-", "--", "0", "0%", "no", "standard", "special", "normal"}
    | {"see below", "see text", "see above", "see description", "yes"}
)
"""What a field says when it has nothing to tell."""
ARMOUR_MARKS = {"m": "Harmed only by magic", "s": "Harmed only by silver or magic"}

_PHRASE_END = re.compile(rf";|,(?= )|{FULL_STOP}")
_COMMA = re.compile(", ")
_SEMICOLON = re.compile(";")
_NAME_AND_SENTENCE = re.compile(r"[^.:]{1,60}: [^a-z]")
_MAGIC_ITEM = re.compile(r"\b(?:wand|staff of|rod|potion|scroll|ring of)|\+[1-9]", re.IGNORECASE)
_GOES_ON = re.compile(r"(?:save|saving|dc|or|and|but|for|unless|no save|half(?! dam))\b", re.I)


@dataclass(frozen=True)
class Passage:
    """Some words about a creature, with the name that they stand under if they have one."""

    name: str
    text: str = ""
    is_ability: bool = False
    """The block presents it as an ability, so it is listed even if it seems harmless."""
    attack: str = ""
    """The attack that it was written beside."""
    damage: str = ""
    """That attack's damage, if it is made in place of the others, as a breath is."""
    replaces_attacks: bool = False
    source: BlockField | None = None

    @property
    def sentences(self) -> list[str]:
        return sentences_in(self.text)


def passages_in(block: TextBlock) -> Iterator[Passage]:
    for field in block.fields:
        if field.value.lower().strip(".") not in NO_ABILITY:
            yield from _in_field(field)
    yield from _in_prose(block.prose)


def _in_field(field: BlockField) -> Iterator[Passage]:
    if field.key in SPECIALS:
        yield from _in_special_field(field.value)
    elif field.bullet or field.key in ("resistance", "psionics"):
        yield from _under_each_name(
            Passage(field.label, field.value, is_ability=True, source=field)
        )
    elif key_of(field.label) == "equipment":
        yield from _magic_items(field)
    elif field.key == "notes":
        yield from _in_prose([field.value])
    elif field.key == "type":
        yield Passage("", field.value)
    elif not field.key and SUBJECT.match(field.label):
        yield Passage("", f"{field.label}: {field.value}")
    elif _is_description(field):
        name = "" if field.label == "Also" else field.label
        yield from _under_each_name(Passage(name, field.value, source=field))
    elif field.key not in OFFENCE | {"missiles", "save", "name", "treasure"}:
        yield from _remarks(field)


def _in_special_field(value: str) -> Iterator[Passage]:
    """It holds either sentences, which may be under names, or a list."""
    if value.endswith((".", ".)", ":")) and (SUBJECT.match(value) or _names_itself(value)):
        return _under_each_name(Passage("", value, is_ability=True))
    return listed_in(value)


def _magic_items(field: BlockField) -> list[Passage]:
    """What a creature carries isn't played, so magic among it is listed."""
    passage = Passage("Equipment", field.value, is_ability=True, source=field)
    return [passage] if _MAGIC_ITEM.search(field.value) else []


def _remarks(field: BlockField) -> Iterator[Passage]:
    """The words beside a figure, as in "AC 5 (silver to hit)" or "ML 12, undead"."""
    first, *remarks = [*split_outside(field.value, _COMMA)] or [""]
    if field.key == "ac":
        bracketed = re.findall(r"\(([a-z][^()]*)\)", first) or [first]
        remarks[:0] = (ARMOUR_MARKS.get(each, each) for each in bracketed)
    for passage in listed_in(", ".join(each for each in remarks if each[:1].isalpha())):
        yield Passage("", passage.text or passage.name)


def _is_description(field: BlockField) -> bool:
    if not field.key:
        return key_of(field.label) != "hd"
    has_sentences = re.search(r"[a-z]\. [A-Z]|^(?:\S+ ){4}.*\.$", field.value) is not None
    is_figures = field.key in FIGURES or field.key in OFFENCE | {"missiles", "name"}
    return not is_figures and (field.key in NEED_A_COLON or has_sentences)


def _under_each_name(passage: Passage) -> Iterator[Passage]:
    parts = named_parts(passage.text, passage.name)
    return (replace(passage, name=name, text=text) for name, text in parts)


def listed_in(value: str) -> Iterator[Passage]:
    """The abilities in a list such as "poison, immune to fire and cold"."""
    phrases: list[str] = []
    has_names = ": " in outside_brackets(value)
    for phrase in split_outside(value, _SEMICOLON if has_names else _PHRASE_END):
        if phrases and _continues(phrases[-1], phrase):
            phrases[-1] += f", {phrase}"
        elif phrase.lower() not in NO_ABILITY:
            phrases.append(phrase)
    for phrase in phrases:
        name, _, text = phrase.partition(": ")
        if text and ", " in outside_brackets(name):
            before, _, name = name.rpartition(", ")
            yield from listed_in(before)
        if len(name) > LONGEST_NAME:
            name, text = "", phrase
        yield Passage(name, text, is_ability=True)


def _continues(before: str, phrase: str) -> bool:
    """Whether a comma only divided a list within one ability, or an ability from its save."""
    if len(before) > LONGEST_NAME * 4 or phrase[0].isupper():
        return False
    if _GOES_ON.match(phrase):
        return True
    is_harm = read_sentence(before).defences and is_a_list_of_harms(in_standard_words(phrase))
    return bool(is_harm) and not _could_be_an_attack(before, phrase)


def _could_be_an_attack(before: str, phrase: str) -> bool:
    """In "immune to fire, poison", the poison is more likely its own."""
    return phrase in ("poison", "paralysis", "petrification") and "," not in before


def _in_prose(lines: list[str]) -> Iterator[Passage]:
    heading = ""
    for paragraph in _paragraphs(lines):
        is_a_heading = paragraph[-1] not in ".!?:)" and (
            len(paragraph.split()) <= 3 or bool(name_alone(paragraph))
        )
        if heading and (is_a_heading or _names_itself(paragraph)):
            yield Passage("", heading)
            heading = ""
        if not is_a_heading:
            yield from _under_each_name(Passage(heading, paragraph))
        heading = paragraph if is_a_heading else ""
    if heading:
        yield Passage("", heading)


def _names_itself(paragraph: str) -> bool:
    """Whether it starts as "Poison: Save or die" does, and so isn't under the heading above it."""
    return _NAME_AND_SENTENCE.match(paragraph) is not None and starts_with_a_name(paragraph)


def _paragraphs(lines: list[str]) -> Iterator[str]:
    """Wrapped lines are joined. A line that starts a sentence after a short one stands alone."""
    gathered: list[str] = []
    for line in (each.strip() for each in [*lines, ""]):
        last = gathered[-1] if gathered else ""
        has_ended = last.endswith((".", "!", ":", ")")) and starts_with_a_name(line)
        is_short = len(last.split()) <= 3 and line[:1].isupper()
        if gathered and (not line or has_ended or is_short):
            yield " ".join(gathered)
            gathered = []
        if line:
            gathered.append(line)
