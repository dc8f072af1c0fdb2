"""Gathering the passages of a block that may tell of an ability."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from wildshift.exchange.importers.abilities.defences import is_a_list_of_harms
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

_FULL_STOP = r"(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!\bft)[.!?]\)?+(?= +[A-Z0-9(+−–-]|$)"
_SENTENCE_END = re.compile(rf"{_FULL_STOP}|(?<=\bft)\.(?= [A-Z])")
_PHRASE_END = re.compile(rf";|,(?= )|{_FULL_STOP}")
_COMMA = re.compile(", ")
_SEMICOLON = re.compile(";")
_RUN_IN_HEADING = re.compile(
    r"(?P<name>[A-Z][\w'’/-]*(?: [\w'’/&-]+){0,3}(?: \([^()]{1,30}\))?)"
    r"(?::|(?P<stop>\.)| [-–—]) +(?P<text>\S.*)"
)
_NEXT_NAME = re.compile(
    r"(?:(?<=[.!])|(?<=\.\))) (?!Range|Inside|Save|Note|On |If |Otherwise)"
    r"([A-Z][a-z'’-]+(?: [A-Za-z'’-]+){0,2}): "
)
_MAGIC_ITEM = re.compile(r"\b(?:wand|staff of|rod|potion|scroll|ring of)|\+[1-9]", re.IGNORECASE)
_SUBJECT = re.compile(r"(?:It|Its|They|Their|He|His|She|Her|The|An?|This|These|Only|Each|Not?)\b")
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
        ends = [found.end() for found in _SENTENCE_END.finditer(self.text)]
        spans = zip([0, *ends], [*ends, len(self.text)], strict=True)
        return [part for start, end in spans if (part := self.text[start:end].strip())]


def passages_in(block: TextBlock) -> Iterator[Passage]:
    for field in block.fields:
        if field.value.lower().strip(".") not in NO_ABILITY:
            yield from _in_field(field)
    yield from _in_prose(block.prose)


def _in_field(field: BlockField) -> Iterator[Passage]:
    if field.key in SPECIALS:
        is_prose = _SUBJECT.match(field.value) and field.value.endswith(".")
        yield from (
            [Passage("", field.value, is_ability=True)] if is_prose else listed_in(field.value)
        )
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
    elif not field.key and _SUBJECT.match(field.label):
        yield Passage("", f"{field.label}: {field.value}")
    elif _is_description(field):
        name = "" if field.label == "Also" else field.label
        yield from _under_each_name(Passage(name, field.value, source=field))
    elif field.key not in OFFENCE | {"missiles", "save", "name", "treasure"}:
        yield from _remarks(field)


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
    """Split a passage wherever a sentence starts with another name and a colon."""
    first, *rest = _NEXT_NAME.split(passage.text)
    yield replace(passage, text=first)
    for name, text in zip(rest[::2], rest[1::2], strict=True):
        yield replace(passage, name=name, text=text)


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
        found = _run_in_heading(paragraph)
        if found:
            yield from _under_each_name(Passage(found["name"], found["text"]))
        elif heading or paragraph[-1] in ".!?:)" or len(paragraph.split()) > 3:
            yield from _under_each_name(Passage(heading, paragraph))
        else:
            heading = paragraph
            continue
        if found and heading:
            yield Passage("", heading)
        heading = ""
    if heading:
        yield Passage("", heading)


def _run_in_heading(paragraph: str) -> re.Match[str] | None:
    """The name in "Poison: ..." or "Poison. ...", if that isn't just a short sentence."""
    found = _RUN_IN_HEADING.fullmatch(paragraph)
    if found is None or _SUBJECT.match(paragraph):
        return None
    plain_words = [each for each in found["name"].split() if each not in ("and", "of")]
    is_a_sentence = found["stop"] and sum(map(str.islower, plain_words)) > 1
    return None if is_a_sentence else found


def _paragraphs(lines: list[str]) -> Iterator[str]:
    """Wrapped lines are joined. A line that starts a sentence after a short one stands alone."""
    gathered: list[str] = []
    for line in (each.strip() for each in [*lines, ""]):
        last = gathered[-1] if gathered else ""
        has_ended = last.endswith((".", "!", ":", ")")) and _RUN_IN_HEADING.match(line)
        is_short = len(last.split()) <= 3 and line[:1].isupper()
        if gathered and (not line or has_ended or is_short):
            yield " ".join(gathered)
            gathered = []
        if line:
            gathered.append(line)
