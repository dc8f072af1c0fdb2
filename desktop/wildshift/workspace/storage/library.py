"""Shipped content and the user's own entries, read and written as one library."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from wildshift.errors import WildshiftError, quoted
from wildshift.rules.catalog import Catalog, D, is_shipped
from wildshift.rules.document import Document, kind_of
from wildshift.rules.fantasy.progress import MonsterProgress
from wildshift.rules.supers.tags import ConflictNumbers
from wildshift.workspace.storage import shelves
from wildshift.workspace.storage.content import samples, shipped_content
from wildshift.workspace.storage.entry import Damaged, Entry, Summary, Version, check_portrait
from wildshift.workspace.storage.ledger import Ledger
from wildshift.workspace.storage.troubles import storage
from wildshift_db import Clock, ConflictError, Store, fold

MOST_SET_ASIDE = 1_000


class Library(Catalog):
    def __init__(self, path: Path, clock: Clock = time.time) -> None:
        self.path, self.clock = path, clock
        self._content = shipped_content()
        self._changes = 0
        self._names: dict[str, dict[str, str]] = {}
        self._documents: dict[str, dict[str, Any]] = {}
        with storage():
            self._store = Store(path, clock)
            self.ledger = Ledger(self._store)
            try:
                self._outside_writes = self._store.outside_writes()
                self._add_samples()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._store.close()

    @property
    def monster_progress(self) -> MonsterProgress:
        return self._content.monster_progress

    @property
    def conflict_numbers(self) -> ConflictNumbers:
        return self._content.conflict_numbers

    @property
    def changes(self) -> int:
        """A count that rises whenever a list of entries may have changed."""
        return self._changes + self.ledger.shelving

    @property
    def read_only(self) -> bool:
        return self._store.read_only

    @property
    def damaged(self) -> bool:
        return self._store.sound is False

    def note_check(self, *, sound: bool) -> None:
        """A file that has passed a check needs none before its first write."""
        self._store.sound = sound and not self.damaged

    def copy_to(self, destination: Path) -> None:
        with storage():
            self._store.copy_to(destination)

    def tidy(self) -> None:
        """Drop what is left of entries removed over a month ago."""
        if self._store.sound:
            with storage():
                self._store.forget_removed()

    def stored(self, entry_id: str) -> Entry | None:
        """Like `find`, but an entry that has been set aside comes back as `Damaged`."""
        if is_shipped(entry_id):
            return self._content.entries.get(entry_id)
        entry = self.ledger.read(entry_id)
        if isinstance(entry, Damaged):
            self._names.pop(entry.record.kind, None)
        return entry

    def find(self, entry_id: str) -> Entry | None:
        entry = self.stored(entry_id)
        return None if isinstance(entry, Damaged) else entry

    def entry(self, entry_id: str) -> Entry:
        found = self.stored(entry_id)
        if isinstance(found, Damaged):
            raise found.error()
        if found is None:
            raise WildshiftError(f"The library has no entry with the id {quoted(entry_id)}.")
        return found

    def lookup(self, entry_id: str) -> Document | None:
        entry = self.find(entry_id)
        return entry.document if entry else None

    def get(self, entry_id: str, kind: type[D]) -> D:
        if isinstance(found := self.stored(entry_id), Damaged):
            raise found.error()
        return super().get(entry_id, kind)

    def every(self, kind: type[D]) -> dict[str, D]:
        if (tag := kind_of(kind)) not in self._documents:
            found = filter(None, map(self.find, self.names(tag)))
            self._documents[tag] = {entry.id: entry.document for entry in found}
        return dict(self._documents[tag])

    def identify(self, text: str, what: str, *kinds: type[Document]) -> str:
        try:
            return super().identify(text, what, *kinds)
        except WildshiftError:
            for each in self.set_aside():
                if fold(text) in (each.id, fold(each.name)):
                    return each.id
            raise

    def names(self, kind: str) -> dict[str, str]:
        if kind not in self._names:
            with storage():
                self._names[kind] = self._store.names(kind)
        names = self.built_in_names(kind) | self._names[kind]
        for entry_id, change in self.ledger.unsaved.items():
            names.pop(entry_id, None)
            if change.entry and change.record.kind == kind and not change.record.trashed:
                names[entry_id] = change.record.name
        return names

    def built_in_names(self, kind: str) -> dict[str, str]:
        return self._content.names(kind)

    def tags_by_entry(self, kind: str) -> dict[str, Sequence[str]]:
        """The tags of everything in `names`. No entry is read from the file."""
        with storage():
            tags: dict[str, Sequence[str]] = {**self._store.tags_by_entry(kind)}
        tags |= {key: entry.tags for key, entry in self._content.entries.items()}
        tags |= {key: change.record.tags for key, change in self.ledger.unsaved.items()}
        return {entry_id: tags.get(entry_id, ()) for entry_id in self.names(kind)}

    def search(self, query: str = "") -> list[Summary]:
        """Entries that hold every word of the query, by name, those in the trash included."""
        return shelves.search(self.ledger, query)

    def pages(self, query: str, sizes: Mapping[str, int]) -> dict[str, shelves.Page]:
        """So many matches from each of these shelves. A shelf with none is left out."""
        return shelves.pages(self.ledger, query, sizes)

    def shelf(self, name: str, most: int) -> list[Summary]:
        page = self.pages("", {name: most}).get(name)
        return page.entries if page else []

    def set_aside(self) -> list[Summary]:
        return self.shelf(shelves.SET_ASIDE, MOST_SET_ASIDE)

    def users_of(self, entry_id: str, kind: str | None = None) -> list[Entry]:
        with storage():
            linked = self._store.linking_to(entry_id)
        unsaved = self.ledger.unsaved
        users = [each for each in linked if each.id not in unsaved]
        users += [
            change.entry.summary
            for change in unsaved.values()
            if change.entry and entry_id in change.record.links
        ]
        ids = (each.id for each in users if kind in (None, each.kind))
        return list(filter(None, map(self.find, ids)))

    def some_users_of(self, entry_id: str, most: int) -> list[str]:
        """The names of a few, outside the trash. No entry is read."""
        with storage():
            return [each.name for each in self._store.linking_to(entry_id, most)]

    def versions(self, entry_id: str) -> list[Version]:
        """The saved states of an entry that can still be read, the newest first."""
        with storage():
            stored = self._store.history(entry_id)
        return list(filter(None, (Version.of(entry_id, each) for each in stored)))

    def portrait(self, entry_id: str) -> bytes | None:
        entry = self.find(entry_id)
        return self.ledger.image(entry.portrait) if entry and entry.portrait else None

    def keep_portrait(self, image: bytes) -> str:
        """The value for an entry's `portrait`. The image is saved when that entry is."""
        check_portrait(image)
        return self.ledger.add_image(image)

    def setting(self, key: str) -> str | None:
        with storage():
            return self._store.setting(key)

    def set_setting(self, key: str, value: str) -> None:
        with storage():
            self._store.write(new_settings={key: value})

    def write(self, entries: Mapping[str, Entry | None], read: Mapping[str, Entry | None]) -> None:
        """Put or remove entries in one transaction, unless one has changed since it was `read`."""
        had_unsaved = bool(self.ledger.unsaved)
        self.ledger.write(entries, read)
        for entry_id, after in entries.items():
            before = read[entry_id]
            relisted = _listing(before) != _listing(after)
            self._changes += relisted
            for kind in {each.summary.kind for each in (before, after) if each}:
                self._documents.pop(kind, None)
                if relisted:
                    self._names.pop(kind, None)
        if had_unsaved:
            self._forget()

    def save_again(self) -> None:
        """Try the changes that the file wouldn't take."""
        self.ledger.save_again()
        if not self.ledger.unsaved:
            self._forget()

    def give_up_unsaved(self) -> None:
        self.ledger.unsaved.clear()
        self._forget()

    def changed_outside(self) -> bool:
        """Whether another program has written since the last call."""
        with storage():
            before, self._outside_writes = self._outside_writes, self._store.outside_writes()
        if before != self._outside_writes:
            self._forget()
        return before != self._outside_writes

    def _forget(self) -> None:
        self._changes += 1
        self._names.clear()
        self._documents.clear()
        self.ledger.forget()

    def _add_samples(self) -> None:
        if self._store.setting("samples") is None:
            records = [entry.to_record(0) for entry in samples(str(self.path.absolute()))]
            # Two programs that create one library at once make the same ids; one gives way.
            with suppress(ConflictError):
                self._store.write(records, new_settings={"samples": "added"})


def _listing(entry: Entry | None) -> object:
    """What lists and searches go by."""
    return entry if entry is None or isinstance(entry, Damaged) else (entry.summary, entry.words)
