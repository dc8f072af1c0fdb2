"""An entry: a document with its place in the library, and its stored form."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import msgspec

from wildshift.errors import WildshiftError, quoted
from wildshift.rules import kinds
from wildshift.rules.catalog import is_shipped
from wildshift.rules.document import LONGEST_LINE, Document, kind_of
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fight import Fight
from wildshift.rules.links import links
from wildshift.rules.supers.hero import Super
from wildshift.workspace.storage.errors import DamagedEntryError
from wildshift.workspace.storage.upgrades import upgrade_format_1
from wildshift_db import Record, Summary, VersionRecord

__all__ = ["Damaged", "Entry", "Summary", "Version", "check_portrait", "tidy_tags"]

FORMAT = 2
"""The version of the JSON in an entry's body."""
MOST_PORTRAIT_BYTES = 2_000_000
_PNG_OR_JPEG = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


@dataclass(frozen=True)
class Entry:
    """A document in the library, with its id, tags and portrait, and whether it is in the trash."""

    id: str
    document: Document
    tags: tuple[str, ...] = ()
    trashed: bool = False
    revision: int = field(default=0, compare=False)
    portrait: str | None = None
    """The image's digest, from `Library.keep_portrait`. The image is stored separately."""

    @property
    def shipped(self) -> bool:
        return is_shipped(self.id)

    @property
    def versioned(self) -> bool:
        """Whether earlier versions are kept. A fight has none, since it stores its own steps."""
        return not self.shipped and not isinstance(self.document, Fight)

    @property
    def summary(self) -> Summary:
        document = self.document
        is_template = document.template is not None
        return Summary(self.id, kind_of(document), document.name, is_template, self.trashed)

    @property
    def words(self) -> str:
        """The text that search looks in."""
        document = self.document
        words = [document.name, kind_of(document), *self.tags, document.notes]
        if isinstance(document, Character) and is_shipped(document.class_id):
            words.append(document.class_id.partition("/")[2])
        if isinstance(document, Super):
            words += [document.alter_ego, *(power.name for power in document.powers)]
        return " ".join(words)

    def to_record(self, revision: int) -> Record:
        return Record(
            **vars(self.summary),
            format=FORMAT,
            body=kinds.encode(self.document),
            tags=self.tags,
            revision=revision,
            links=tuple(links(self.document)),
            words=self.words,
            portrait=self.portrait,
            versioned=self.versioned,
        )

    @classmethod
    def from_record(cls, record: Record) -> "Entry":
        document = _decode(record.format, record.body)
        return cls(
            record.id, document, record.tags, record.trashed, record.revision, record.portrait
        )


@dataclass(frozen=True, kw_only=True)
class Damaged(Entry):
    """An entry that can't be read. It keeps its row as found, so that undo can put that back."""

    record: Record
    problem: str

    @classmethod
    def of(cls, record: Record, cause: str) -> "Damaged":
        return cls(
            record.id,
            Document(name=record.name.strip() or record.id),
            revision=record.revision,
            record=replace(record, revision=0, set_aside=True, versioned=False, words=record.name),
            problem=f"{quoted(record.name)} is set aside, because it {cause}",
        )

    @property
    def summary(self) -> Summary:
        return Summary(self.id, self.record.kind, self.document.name, False, False)

    def to_record(self, revision: int) -> Record:
        return replace(self.record, revision=revision)

    def error(self) -> DamagedEntryError:
        return DamagedEntryError(self.id, self.problem)


@dataclass(frozen=True)
class Version:
    """An entry as it was once saved."""

    saved: float
    entry: Entry

    @classmethod
    def of(cls, entry_id: str, stored: VersionRecord) -> "Version | None":
        try:
            document = _decode(stored.format, stored.body)
        except WildshiftError:
            return None
        return cls(stored.saved, Entry(entry_id, document, stored.tags, portrait=stored.portrait))


def check_portrait(image: bytes) -> None:
    if not image.startswith(_PNG_OR_JPEG):
        raise WildshiftError("A portrait must be a PNG or JPEG picture.")
    if len(image) > MOST_PORTRAIT_BYTES:
        raise WildshiftError(f"A portrait can't be over {MOST_PORTRAIT_BYTES // 1_000_000} MB.")


def tidy_tags(tags: Iterable[str]) -> tuple[str, ...]:
    """Lower case, sorted, and each once."""
    tidied = {" ".join(tag.lower().split()) for tag in tags} - {""}
    if any(len(tag) > LONGEST_LINE for tag in tidied):
        raise WildshiftError(f"A tag can't be longer than {LONGEST_LINE} characters.")
    return tuple(sorted(tidied))


def _decode(version: int, body: str) -> Document:
    """The document in a stored body. An error's message completes the sentence "It …"."""
    if isinstance(version, int) and version > FORMAT:
        raise WildshiftError("is from a newer version of Wildshift.")
    try:
        if version == 1:
            body = msgspec.json.encode(upgrade_format_1(msgspec.json.decode(body))).decode()
        return kinds.decode(body)
    except (WildshiftError, msgspec.DecodeError) as error:
        raise WildshiftError(f"is damaged ({str(error).rstrip('.')[:120]}).") from None
