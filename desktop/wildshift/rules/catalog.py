"""How rules look up the documents that other documents name."""

from abc import ABC, abstractmethod
from typing import TypeVar

from wildshift.errors import WildshiftError, quoted, unknown
from wildshift.rules.document import Document, kind_of
from wildshift.rules.game_numbers import ConflictNumbers, MonsterProgress
from wildshift.rules.treasure_tables import TreasureTables

D = TypeVar("D", bound=Document)
NAMED_AFTER_OTHERS = ("archetype", "fight", "item", "journal", "scene")
"""Kinds that often share a name with another entry. Looking up by name tries them last."""


def is_shipped(entry_id: str) -> bool:
    """Shipped entries have slugs such as "class/fighter"; the user's own have UUIDs."""
    return "/" in entry_id


class Catalog(ABC):
    """Read-only access to documents by id or name. It is all that rules know of a library."""

    @property
    @abstractmethod
    def monster_progress(self) -> MonsterProgress: ...

    @property
    @abstractmethod
    def conflict_numbers(self) -> ConflictNumbers: ...

    @property
    @abstractmethod
    def treasure_tables(self) -> TreasureTables: ...

    @abstractmethod
    def find_document(self, entry_id: str) -> Document | None:
        """The document with this id, even from the trash."""

    @abstractmethod
    def names(self, kind: str) -> dict[str, str]:
        """The name of everything of a kind, by id, leaving out the trash."""

    def get_document(self, entry_id: str, kind: type[D]) -> D:
        document = self.find_document(entry_id)
        if not isinstance(document, kind):
            what = kind_of(kind) if kind.__struct_config__.tag else "entry"
            raise WildshiftError(f"The library has no {what} with the id {quoted(entry_id)}.")
        return document

    def every(self, kind: type[D]) -> dict[str, D]:
        return {
            entry_id: self.get_document(entry_id, kind) for entry_id in self.names(kind_of(kind))
        }

    def original_of(self, document: Document) -> str | None:
        """The id of the built-in entry that this was copied from, if it still bears its name."""
        source = self.find_document(document.copy_of) if document.copy_of else None
        return document.copy_of if source and document.name.startswith(source.name) else None

    def identify(self, text: str, what: str, *kinds: type[Document]) -> str:
        """The id meant by an id, a slug or a name. The user's own entries come first."""
        names = {key: name for kind in kinds for key, name in self.names(kind_of(kind)).items()}
        wanted = loosely(text)
        found = [
            key
            for key, name in names.items()
            if wanted in (loosely(name), loosely(key), loosely(key.partition("/")[2] or key))
        ]
        namesakes = {key for kind in NAMED_AFTER_OTHERS for key in self.names(kind)}
        found = [key for key in found if key not in namesakes] or found
        found = [key for key in found if not is_shipped(key)] or found
        # The class Elf comes before the creature, and so does the spell Invisible Stalker.
        found = [key for key in found if not key.startswith("creature/")] or found
        if not found:
            raise unknown(what, text, names.values())
        if len(found) > 1:
            ids = ", ".join(found[:5])
            raise WildshiftError(f"Several entries are named {quoted(text)}. Use an id: {ids}.")
        return found[0]


def loosely(text: str) -> str:
    """Text without case, spaces or hyphens, so that "Fire Ball" matches "fireball"."""
    return "".join(text.casefold().replace("-", " ").replace("’", "'").split())
