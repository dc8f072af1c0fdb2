"""The words that abilities are read by, loaded from `ability_words.toml`."""

import re
from functools import cache
from typing import Any, Literal

import msgspec
import rtoml

from wildshift.exchange.importers.abilities.phrases import Phrases
from wildshift.exchange.importers.page import NUMBER_WORDS, plain_figures
from wildshift.rules.document import Part
from wildshift.rules.fantasy.effects import Condition, Harm, Special, State
from wildshift.rules.fantasy.saves import Save
from wildshift_data import FOLDER

Fact = Literal[
    "undead", "mindless", "bodiless", "surprises", "surprised", "flies", "moves", "heads"
]
Defence = Literal["only", "weapons-only", "half", "double", "one-less", "none"]

_MARKS = (
    (re.compile(rf"\b(?:{'|'.join(NUMBER_WORDS)})\b(?!-half)"), lambda n: str(NUMBER_WORDS[n[0]])),
    (re.compile(r"(?<=[0-9])(?:['’\N{PRIME}]|[ -]?(?:feet|foot|ft)\b\.?)-?"), lambda _: " ft "),
    (re.compile(r"(?<=[0-9])(?=hp\b|hd\b)|_"), lambda _: " "),
    (re.compile(r"(?<=[0-9]) to (?=[0-9])"), lambda _: "-"),
    (re.compile(r" ?/ ?(?=(?:round|rd|day|turn|hit)\b)"), lambda _: " per "),
    (re.compile(r"['’‘\"“”*]|(?<=\bvs)\."), lambda _: ""),
    (re.compile(r" ?(?:[():\[\]]| - )[ ():,]*"), lambda _: ", "),
)


class Trigger(Part, frozen=True, kw_only=True):
    """What sets an ability off, and the defaults for abilities of that sort."""

    words: Phrases
    special: Special


class Outcome(Part, frozen=True, kw_only=True):
    """One thing that an ability may do. The file explains the fields."""

    name: str = ""
    words: Phrases
    hints: Phrases | None = None
    usually: str = ""
    is_a_boost: bool = False
    save: Save | None = None
    figure: str = ""
    assumed: str = ""
    unless: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    fact: Fact | None = None
    special: Special = Special()

    @property
    def stands_alone(self) -> bool:
        """Whether it is complete without a trigger, as regeneration is."""
        return self.fact is not None or self.special.use != "text"


class Thing(Part, frozen=True, kw_only=True):
    """Something that a creature may be proof against, or that may be needed to hurt it."""

    words: Phrases
    harms: tuple[Harm, ...] = ()
    unless: Harm | None = None
    conditions: tuple[Condition, ...] = ()
    state: State | None = None
    allows: Literal["magic", "silver"] | None = None
    partly: bool = False


class Vocabulary(Part, frozen=True, kw_only=True):
    """The whole file."""

    clause_breaks: Phrases
    negations: Phrases
    filler: Phrases
    colour: Phrases
    at_stake: Phrases
    habits: Phrases
    spelling: dict[str, Phrases]
    triggers: dict[str, Trigger]
    outcomes: dict[str, Outcome]
    saves: dict[Save, Phrases]
    cues: dict[str, Phrases]
    defences: dict[Defence, Phrases]
    things: dict[str, Thing]
    stand_ins: dict[str, list[list[str]]]


@cache
def vocabulary() -> Vocabulary:
    text = (FOLDER / "ability_words.toml").read_text(encoding="utf-8")
    data = rtoml.loads(text, none_value="unlimited")
    terms = dict(reversed(data.pop("terms").items()))  # A term may use one above it.

    def compiled(_: type, phrases: Any) -> Phrases:
        return Phrases(phrases, terms)

    return msgspec.convert(data, Vocabulary, dec_hook=compiled)


def in_standard_words(text: str) -> str:
    """The text as the vocabulary's phrases expect it."""
    text = plain_figures(text.replace("—", " - ")).lower()
    for pattern, replacement in _MARKS:
        text = pattern.sub(replacement, text)
    text = " ".join(text.split())
    for standard, variants in vocabulary().spelling.items():
        text = variants.pattern.sub(standard, text)
    return text.replace(" ,", ",").strip(" ,.;!")
