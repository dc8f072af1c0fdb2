"""The words that abilities are read by, from the files in `wildshift_data/abilities`."""

import re
from functools import cache
from typing import Any, Literal, TypeVar

import msgspec
import rtoml

from wildshift.exchange.importers.abilities.phrases import Phrases, Words
from wildshift.exchange.importers.page import NUMBER_WORDS, plain_figures
from wildshift.rules.document import Part
from wildshift.rules.fantasy.effects import Condition, Harm, Special, State, Takes
from wildshift.rules.fantasy.saves import Save
from wildshift_data import FOLDER

Fact = Literal[
    "undead",
    "mindless",
    "bodiless",
    "surprises",
    "surprised",
    "lurks",
    "flies",
    "moves",
    "moves-a-round",
    "saves-as",
    "heads",
    "throws",
    "attacks",
]
Defence = Literal["only", "weapons-only", Takes]
T = TypeVar("T")

_MARKS = (
    (re.compile(rf"\b(?:{'|'.join(NUMBER_WORDS)})\b(?!-half)"), lambda n: str(NUMBER_WORDS[n[0]])),
    (re.compile(r"(?<=[0-9])(?:['’\N{PRIME}]|[ -]?(?:feet|foot|ft)\b\.?)-?"), lambda _: " ft "),
    (re.compile(r"(?<=[0-9])(?=hp\b|hd\b)|_"), lambda _: " "),
    (re.compile(r"(?<=[0-9]) to (?=[0-9])"), lambda _: "-"),
    (re.compile(r" ?/ ?(?=(?:round|rd|day|turn|hit)\b)"), lambda _: " per "),
    (re.compile(r"['’‘\"“”*]|(?<=\bvs)\."), lambda _: ""),
    (re.compile(r" ?(?:[():\[\]]| - )[ ():,]*"), lambda _: ", "),
)
_STAT = r"(?:hit|attack rolls|attacks?|damage|ac|saves)(?: rolls)?"
_PENALTIES = re.compile(
    r"(-[0-9])(?: penalty)? (?:to|on) (?:all |their )?"
    rf"({_STAT}(?:(?:,| and|, and) (?:to )?{_STAT})+)\b"
)


class Trigger(Part, frozen=True, kw_only=True):
    """What sets an ability off, and the defaults for abilities of that sort."""

    words: Phrases
    special: Special


class Outcome(Part, frozen=True, kw_only=True):
    """One thing that an ability may do. `outcomes.toml` explains the fields."""

    name: str = ""
    words: Phrases
    hints: Phrases | None = None
    usually: str = ""
    is_a_boost: bool = False
    is_a_weakness: bool = False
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
    """All of the files but `danger.toml`."""

    clause_breaks: Phrases
    negations: Phrases
    filler: Phrases
    colour: Phrases
    spelling: dict[str, Phrases]
    triggers: dict[str, Trigger]
    outcomes: dict[str, Outcome]
    saves: dict[Save, Phrases]
    cues: dict[str, Phrases]
    defences: dict[Defence, Phrases]
    things: dict[str, Thing]
    stand_ins: dict[str, list[list[str]]]


class DangerWords(Part, frozen=True, kw_only=True):
    """All of `danger.toml`, which explains the fields."""

    rules: Phrases
    signs: Phrases
    habits: Phrases
    belongings: Phrases
    people: Phrases
    at_stake: Phrases
    actors: Phrases
    perils: Phrases
    menaces: Phrases
    harms: Words
    violence: Words
    force: Words
    harmless: Words


@cache
def vocabulary() -> Vocabulary:
    names = ("common", "triggers", "outcomes", "cues", "defences")
    data = {key: value for name in names for key, value in _read(name).items()}
    return _compiled(data, Vocabulary, data.pop("terms"))


@cache
def danger_words() -> DangerWords:
    data = _read("danger")
    return _compiled(data, DangerWords, _read("common")["terms"] | data.pop("terms"))


def _read(name: str) -> dict[str, Any]:
    text = (FOLDER / "abilities" / f"{name}.toml").read_text(encoding="utf-8")
    return rtoml.loads(text, none_value="unlimited")


def _compiled(data: dict[str, Any], kind: type[T], terms: dict[str, str]) -> T:
    last_first = dict(reversed(terms.items()))  # A term may use one above it.

    def compiled(wanted: type, written: Any) -> Phrases | Words:
        return Words(written) if wanted is Words else Phrases(written, last_first)

    return msgspec.convert(data, kind, dec_hook=compiled)


def in_standard_words(text: str) -> str:
    """The text as the vocabulary's phrases expect it."""
    text = plain_figures(text.replace("—", " - ")).lower()
    for pattern, replacement in _MARKS:
        text = pattern.sub(replacement, text)
    text = " ".join(text.split())
    for standard, variants in vocabulary().spelling.items():
        text = variants.pattern.sub(standard, text)
    text = _PENALTIES.sub(_one_by_one, text)
    return text.replace(" ,", ",").strip(" ,.;!")


def _one_by_one(penalties: re.Match[str]) -> str:
    """Turn "-2 to hit and damage" into "-2 to hit, -2 to damage"."""
    return ", ".join(f"{penalties[1]} to {stat}" for stat in re.findall(_STAT, penalties[2]))
