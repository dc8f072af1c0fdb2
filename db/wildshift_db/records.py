"""What the store takes and gives."""

import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True)
class Record:
    id: str
    kind: str
    name: str
    format: int
    body: str
    template: bool = False
    trashed: bool = False
    tags: tuple[str, ...] = ()
    revision: int = 0
    """The revision that was read, which a write must still find. 0 is a new row."""
    links: tuple[str, ...] = ()
    words: str = ""
    """The text that search looks in. Like `links`, it is written but not read back."""


@dataclass(frozen=True)
class Summary:
    id: str
    kind: str
    name: str
    template: bool
    trashed: bool


def fold(text: str) -> str:
    """Text as search compares it, without case, accents or control characters."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(
        letter if letter.isprintable() else " "
        for letter in letters
        if not unicodedata.combining(letter)
    )
