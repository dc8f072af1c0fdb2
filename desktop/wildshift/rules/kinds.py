"""Every kind of document, and checking data against them."""

import re
from typing import Any, TypeVar, get_args

import msgspec

from wildshift.errors import WildshiftError
from wildshift.rules.adventure import Adventure
from wildshift.rules.document import Document, kind_of
from wildshift.rules.encounter import Encounter, Party
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.equipment import Weapon
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fight import Fight
from wildshift.rules.journal import JournalEntry
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.stock_scenes import StockScene
from wildshift.rules.supers.hero import Archetype, Hero, PowerType, Villain
from wildshift.rules.tables import Table

AnyDocument = (
    Character
    | Hero
    | Villain
    | Creature
    | Party
    | Encounter
    | Adventure
    | Fight
    | JournalEntry
    | RuleSet
    | Table
    | CharacterClass
    | Weapon
    | Item
    | Spell
    | PowerType
    | Archetype
    | StockScene
)
"""A new kind also needs a record in `ui/editors/registry.py`."""
KINDS: dict[str, type[Document]] = {kind_of(kind): kind for kind in get_args(AnyDocument)}

T = TypeVar("T")
D = TypeVar("D", bound=Document)

_PLAIN_WORDS = (
    (r"Expected `int` >= (\S+)", r"must be at least \1"),
    (r"Expected `int` <= (\S+)", r"must be at most \1"),
    (r"Expected `str` of length <= (\d+)", r"can't be longer than \1 characters"),
    (r"Expected `array` of length <= (\d+)", r"can't have more than \1 items"),
    (r"Expected `array` of length >= 1", r"can't be empty"),
    (r"Expected `int( \| null)?`, got .*", "must be a whole number"),
    (r"Expected `str( \| null)?`, got .*", "must be text in quotes"),
    (r"Expected `bool`, got .*", "must be true or false"),
    (r"Expected `array`, got .*", "must be a list in square brackets"),
    (r"Invalid enum value (.*)", r"can't be \1"),
    (r"Object contains unknown field `(.*)`", r'has an unknown key "\1"'),
    (r"Object missing required field `(.*)`", r'needs the key "\1"'),
)


def convert(data: Any, kind: type[T]) -> T:
    """Check plain data and make a `kind` of it, or say in plain words what is wrong."""
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise WildshiftError(_in_plain_words(str(error))) from None


def validated(document: D) -> D:
    """Check a document that code has built, as one read from a file would be."""
    return convert(msgspec.to_builtins(document, str_keys=True), type(document))


def encode(document: Document) -> str:
    """A document as JSON. It is validated first, so that it can always be read back."""
    try:
        return msgspec.json.encode(validated(document)).decode()
    except UnicodeEncodeError:
        raise WildshiftError("The text holds a broken character, which can't be saved.") from None


def decode(text: str) -> Document:
    try:
        document: Document = msgspec.json.decode(text, type=AnyDocument)
    except msgspec.DecodeError as error:
        raise WildshiftError(_in_plain_words(str(error))) from None
    return document


def _in_plain_words(message: str) -> str:
    problem, _, path = message.partition(" - at `$")
    key = re.sub(r"\[[^\]]*\]|`", "", path).rpartition(".")[2]
    for pattern, words in _PLAIN_WORDS:
        if found := re.fullmatch(pattern, problem, re.DOTALL):
            subject = f'"{key}"' if key else "It"
            return " ".join(f"{subject} {found.expand(words)}.".split())
    return problem
