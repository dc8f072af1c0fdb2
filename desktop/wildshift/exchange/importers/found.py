"""What readers are given, and what they return."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from wildshift.rules.catalog import Catalog
from wildshift.rules.document import LONGEST_LINE, LONGEST_TEXT, Document
from wildshift.rules.fantasy.effects import Special


@dataclass(frozen=True)
class ReadContext:
    """The built-in content that readers consult. It never changes, so any thread may use it."""

    catalog: Catalog
    specials: Mapping[str, Special]


@dataclass(frozen=True)
class Guess:
    """A warning that some text was unclear, and what it was taken to mean."""

    about: str
    """The part of the sheet that it affects, such as "Hit Dice"."""
    message: str
    quote: str = ""
    """The words that were unclear."""
    label: str = ""
    """The label that they followed."""

    def __str__(self) -> str:
        return f"{self.about}: {self.message}"

    def place_in(self, text: str, block: range) -> range:
        """Where the quoted words are within `block` of the original text, which may have markup."""
        label = _loosely(self.label).search(text, block.start, block.stop)
        for start in (label.end() if label else block.start, block.start):
            if self.quote and (found := _loosely(self.quote).search(text, start, block.stop)):
                return range(*found.span())
        return range(0)


@dataclass(frozen=True)
class ReadDocument:
    """One document that was read, with its source text and the guesses made."""

    document: Document
    source: str
    guesses: tuple[Guess, ...] = ()
    lines: range = range(0)
    """The numbers of the lines that it was read from, counted from 0. Prose isn't included."""
    count: str = ""
    """How many of a creature the text says there are, as a number or dice, if it says."""
    hit_points: tuple[int, ...] = ()
    """The hit points of each, where the text lists them."""


@dataclass
class ReadResult:
    """Everything that was read from one text."""

    found: list[ReadDocument] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """Why parts of the text that look like a block or a table couldn't be read."""


def within_limit(text: str, guesses: list[Guess]) -> str:
    """The text cut to the length that an entry can hold. A cut is added to `guesses`."""
    if len(text) > LONGEST_TEXT:
        message = f"Only the first {LONGEST_TEXT:,} characters of its text are kept."
        guesses.append(Guess("Notes", message))
    return text[:LONGEST_TEXT]


def _loosely(words: str) -> re.Pattern[str]:
    signs = map(re.escape, re.findall(r"\w+|[^\s*\\]", words[:LONGEST_LINE]))
    return re.compile(r"(?<![^\W_])" + r"[\s*_\\]*+".join(signs), re.IGNORECASE)
