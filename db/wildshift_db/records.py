"""What the store takes and gives."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

TRASH, TEMPLATES, SET_ASIDE = "trash", "template", "set-aside"
"""A shelf is a section of the library list. These hold any kind, and each other holds one kind."""

_STROKES = str.maketrans("łøđħı’", "lodhi'")
"""Marks that Unicode doesn't take apart, and the apostrophe that a keyboard lacks."""


@dataclass(frozen=True)
class Record:
    """An entry as it is stored: its row, and what is derived from it."""

    id: str
    kind: str
    name: str
    format: int
    body: str
    template: bool = False
    trashed: bool = False
    tags: tuple[str, ...] = ()
    portrait: str | None = None
    """The digest of an image."""
    set_aside: bool = False
    revision: int = 0
    """The revision that was read, which a write must still find. 0 is a new row."""
    links: tuple[str, ...] = ()
    words: str = ""
    """The text that search looks in. Like `links`, it is written but not read back."""
    versioned: bool = True
    """Whether writing it adds to its history."""

    @property
    def shelf(self) -> str:
        return SET_ASIDE if self.set_aside else _shelf(self)


@dataclass(frozen=True)
class Removal:
    """An entry to remove, if it is still at this revision."""

    id: str
    name: str
    revision: int


@dataclass(frozen=True)
class Batch:
    """Changes that are written together or not at all."""

    put: Sequence[Record] = ()
    remove: Sequence[Removal] = ()
    portraits: Mapping[str, bytes] = field(default_factory=dict)
    """Images, by digest."""
    settings: Mapping[str, str] = field(default_factory=dict)

    @property
    def ids(self) -> list[str]:
        """The entries that it changes."""
        return [each.id for each in self.put] + [each.id for each in self.remove]


@dataclass(frozen=True)
class VersionRecord:
    """An entry's body, tags and portrait as they were once saved."""

    saved: float
    format: int
    body: str
    tags: tuple[str, ...]
    portrait: str | None


@dataclass(frozen=True)
class Summary:
    """As much of an entry as a list shows."""

    id: str
    kind: str
    name: str
    template: bool
    trashed: bool

    @property
    def shelf(self) -> str:
        return _shelf(self)


def _shelf(entry: Record | Summary) -> str:
    return TRASH if entry.trashed else TEMPLATES if entry.template else entry.kind


def fold(text: str) -> str:
    """Text as search compares it, without case, accents or control characters."""
    if text.isascii() and text.isprintable():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_STROKES)
    return "".join(
        letter if letter.isprintable() else " "
        for letter in letters
        if not unicodedata.combining(letter)
    )
