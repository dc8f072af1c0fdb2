"""Shipped content and the user's own entries, read and written as one library."""

from collections import OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from wildshift.errors import WildshiftError, quoted
from wildshift.rules.catalog import Catalog, is_shipped
from wildshift.rules.document import Document
from wildshift.rules.fantasy.progress import MonsterProgress
from wildshift.rules.supers.tags import ConflictNumbers
from wildshift.workspace.content import samples, shipped_content
from wildshift.workspace.entry import Entry, Summary
from wildshift_db import ConflictError, StorageError, Store, fold

CACHED_ENTRIES = 600
MOST_SEARCH_WORDS = 20


class Library(Catalog):
    def __init__(self, path: Path) -> None:
        self.path = path
        self._content = shipped_content()
        self._cache: OrderedDict[str, Entry] = OrderedDict()
        with self._storage():
            self._store = Store(path)
            self._outside_writes = self._store.outside_writes()
            if self._store.setting("samples") is None:
                records = [entry.to_record(0) for entry in samples(str(path.absolute()))]
                # Two programs that create one library at once make the same ids; one gives way.
                with suppress(ConflictError):
                    self._store.write(records, new_settings={"samples": "added"})

    def close(self) -> None:
        self._store.close()

    @property
    def monster_progress(self) -> MonsterProgress:
        return self._content.monster_progress

    @property
    def conflict_numbers(self) -> ConflictNumbers:
        return self._content.conflict_numbers

    def find(self, entry_id: str) -> Entry | None:
        if is_shipped(entry_id):
            return self._content.entries.get(entry_id)
        if entry_id not in self._cache:
            with self._storage():
                record = self._store.read(entry_id)
            if record is None:
                return None
            self._cache[entry_id] = Entry.from_record(record)
            if len(self._cache) > CACHED_ENTRIES:
                self._cache.popitem(last=False)
        return self._cache[entry_id]

    def entry(self, entry_id: str) -> Entry:
        if found := self.find(entry_id):
            return found
        raise WildshiftError(f"The library has no entry with the id {quoted(entry_id)}.")

    def lookup(self, entry_id: str) -> Document | None:
        entry = self.find(entry_id)
        return entry.document if entry else None

    def names(self, kind: str) -> dict[str, str]:
        with self._storage():
            own = self._store.summaries(kind=kind)
        return self._content.names(kind) | {each.id: each.name for each in own if not each.trashed}

    def search(self, query: str = "") -> list[Summary]:
        """Entries that hold every word of the query, by name, those in the trash included."""
        words = fold(query).split()[:MOST_SEARCH_WORDS]
        with self._storage():
            found = self._store.summaries(" ".join(words))
        found += [
            summary for summary, text in self._shipped_words if all(word in text for word in words)
        ]
        return sorted(found, key=lambda summary: (fold(summary.name), summary.id))

    def users_of(self, entry_id: str) -> list[Entry]:
        with self._storage():
            return [self.entry(user) for user in self._store.linking_to(entry_id)]

    def setting(self, key: str) -> str | None:
        with self._storage():
            return self._store.setting(key)

    def set_setting(self, key: str, value: str) -> None:
        with self._storage():
            self._store.write(new_settings={key: value})

    def write(self, changes: Mapping[str, Entry | None]) -> None:
        """Put or remove entries in one transaction, unless one has changed since it was read."""
        put, remove = [], []
        for entry_id, entry in changes.items():
            current = self.find(entry_id)
            if entry:
                put.append(entry.to_record(current.revision if current else 0))
            elif current:
                remove.append(current.to_record(current.revision))
        try:
            with self._storage():
                self._store.write(put, remove)
        finally:
            for entry_id in changes:
                self._cache.pop(entry_id, None)

    def changed_outside(self) -> bool:
        """Whether another program has written since the last call."""
        with self._storage():
            before, self._outside_writes = self._outside_writes, self._store.outside_writes()
        if before != self._outside_writes:
            self._cache.clear()
        return before != self._outside_writes

    @cached_property
    def _shipped_words(self) -> list[tuple[Summary, str]]:
        return [(entry.summary, fold(entry.words)) for entry in self._content.entries.values()]

    @contextmanager
    def _storage(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            raise WildshiftError(str(error)) from error
