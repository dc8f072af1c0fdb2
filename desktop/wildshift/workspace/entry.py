"""An entry: a document with its place in the library, and its stored form."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from wildshift.errors import WildshiftError, quoted
from wildshift.rules import kinds
from wildshift.rules.catalog import is_shipped
from wildshift.rules.document import Document, kind_of
from wildshift.rules.fantasy.character import Character
from wildshift.rules.links import links
from wildshift.rules.supers.hero import Super
from wildshift_db import Record, Summary

__all__ = ["Entry", "Summary", "tidy_tags"]

FORMAT = 1
"""The version of the JSON in an entry's body."""


@dataclass(frozen=True)
class Entry:
    id: str
    document: Document
    tags: tuple[str, ...] = ()
    trashed: bool = False
    revision: int = field(default=0, compare=False)

    @property
    def shipped(self) -> bool:
        return is_shipped(self.id)

    @property
    def summary(self) -> Summary:
        document = self.document
        is_template = document.template is not None
        return Summary(self.id, kind_of(document), document.name, is_template, self.trashed)

    @property
    def words(self) -> str:
        """What search looks in."""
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
        )

    @classmethod
    def from_record(cls, record: Record) -> "Entry":
        if record.format > FORMAT:
            raise WildshiftError(f"{quoted(record.name)} is from a newer version of Wildshift.")
        try:
            document = kinds.decode(record.body)
        except WildshiftError as error:
            raise WildshiftError(f"{quoted(record.name)} is damaged: {error}") from None
        return cls(record.id, document, record.tags, record.trashed, record.revision)


def tidy_tags(tags: Iterable[str]) -> tuple[str, ...]:
    """Lower case, sorted, and each once."""
    return tuple(sorted({" ".join(tag.lower().split()) for tag in tags} - {""}))
