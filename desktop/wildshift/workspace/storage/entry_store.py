"""The user's own entries: reading them, saving them, and keeping those that can't be saved yet."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from wildshift.errors import WildshiftError
from wildshift.workspace.storage.entry import Damaged, Entry
from wildshift.workspace.storage.errors import UnusableLibraryError, storage
from wildshift.workspace.storage.unsaved import Snapshot, UnsavedChanges
from wildshift_db import (
    Batch,
    ConflictError,
    Record,
    Removal,
    Renamed,
    Replaced,
    StorageError,
    Store,
    UnusableError,
    Waiter,
)

CACHED_ENTRIES = 600
HOLDING_PATIENCE = 0.25
"""Seconds to wait for another program, when a write that fails can be tried again later."""


class EntryStore:
    """Turns stored rows into entries and back, and tries failed writes again.

    An unsaved change is in the store's working copy, so every query sees it like any other.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self.save_problem = ""
        """Why the file lacks some of the user's work. Empty if everything is saved."""
        self.set_aside_changes = 0
        """Counts the times that an entry has been set aside or put back."""
        self._holding = False
        self._unsaved = UnsavedChanges()
        self._cache: OrderedDict[str, Entry] = OrderedDict()
        self._cache_lock = threading.Lock()
        self._new_images: dict[str, bytes] = {}

    def hold_failed_writes(self, wait: Waiter) -> None:
        self._holding = True
        self._store.file.patience, self._store.wait = HOLDING_PATIENCE, wait

    def forget(self) -> None:
        self._cache.clear()

    def read(self, entry_ids: Collection[str]) -> dict[str, Entry | None]:
        """The entries with these ids, some of which may be `Damaged`."""
        # These are in the working copy too, unless it is too damaged to take them.
        unsaved = {
            key: self._unsaved.entries[key] for key in entry_ids if key in self._unsaved.entries
        }
        with self._cache_lock, storage():
            found = {key: self._cache.get(key) for key in entry_ids if key not in unsaved}
            if unread := [key for key, entry in found.items() if entry is None]:
                found |= {each.id: self._decoded(each) for each in self._store.copy.records(unread)}
            for entry in filter(None, found.values()):
                self._cache[entry.id] = entry
                self._cache.move_to_end(entry.id)
            while len(self._cache) > CACHED_ENTRIES:
                self._cache.popitem(last=False)
        return found | unsaved

    def ids_using(self, entry_id: str) -> list[str]:
        with storage():
            return [user.id for user in self._store.copy.linking_to(entry_id)]

    def image(self, digest: str) -> bytes | None:
        with storage():
            waiting = self._new_images.get(digest) or self._unsaved.images.get(digest)
            return waiting or self._store.copy.portrait(digest)

    def add_image(self, image: bytes) -> str:
        """Hold an image and return its digest. It is saved with the first entry that uses it."""
        digest = sha256(image).hexdigest()
        self._new_images[digest] = image
        return digest

    def write(self, after: Snapshot, before: Snapshot) -> None:
        """Put or remove entries in one transaction, unless the file no longer holds `before`."""
        revisions = {key: entry.revision if entry else 0 for key, entry in before.items()}
        revisions |= self._unsaved.revisions
        names = {key: entry.document.name for key, entry in before.items() if entry}
        batch = self._batch(after, revisions, self._new_images, names)
        with storage():
            if self._unsaved.entries:
                self._hold(after, revisions, batch)
                self.save_again()
            elif problem := self._try_to_write(batch):
                self._hold(after, revisions, batch)
                self.save_problem = problem
        for digest in batch.portraits:
            del self._new_images[digest]

    def save_again(self) -> None:
        """Try again to write the changes that couldn't be saved."""
        try:
            try:
                self._store.write(self._unsaved_batch())
            except ConflictError:
                self._resolve_conflicts()
                self._store.write(self._unsaved_batch())
        except StorageError as error:
            self.save_problem = str(error)
        else:
            self.drop_unsaved()

    def drop_unsaved(self) -> None:
        self._unsaved, self.save_problem = UnsavedChanges(), ""
        self._store.drop_held()
        self._store.catch_up()
        self.forget()

    def unsaved(self) -> UnsavedChanges:
        return self._unsaved

    def follow_file(self, before_backup: Callable[[], object]) -> Renamed | Replaced | None:
        with storage():
            try:
                change = self._store.follow_file(before_backup)
            except StorageError as error:
                if self._store.at_risk:
                    self.save_problem = str(error)
                raise
        if isinstance(change, Replaced):
            self.forget()
            if change.kept:  # The unsaved changes are in that backup.
                self.drop_unsaved()
        return change

    def _try_to_write(self, batch: Batch) -> str:
        """Write a batch and return "". If it fails but can be retried later, return why."""
        try:
            self._store.write(batch)
        except StorageError as error:
            if isinstance(error, ConflictError) or not self._holding:
                raise
            return str(error)
        finally:
            for entry_id in batch.ids:
                self._cache.pop(entry_id, None)
        return ""

    def _hold(self, entries: Snapshot, revisions: Mapping[str, int], batch: Batch) -> None:
        with suppress(UnusableError):
            self._store.hold(batch)
        self.forget()
        self._unsaved.entries |= entries
        self._unsaved.revisions |= {key: revisions[key] for key in entries}
        self._unsaved.images |= batch.portraits
        with suppress(UnusableLibraryError):
            self._unsaved.remember_needs(entries, self)

    def _unsaved_batch(self) -> Batch:
        unsaved = self._unsaved
        return self._batch(unsaved.entries, unsaved.revisions, unsaved.images, {})

    def _resolve_conflicts(self) -> None:
        if not self._store.show_file_alone():
            return
        unsaved, self._unsaved = self._unsaved, UnsavedChanges()
        self.forget()
        try:
            unsaved = unsaved.without_conflicts(self)
        finally:
            self._unsaved = unsaved
        self._store.hold(self._unsaved_batch())

    def _batch(
        self,
        entries: Snapshot,
        revisions: Mapping[str, int],
        images: Mapping[str, bytes],
        names: Mapping[str, str],
    ) -> Batch:
        """The changes as the store takes them. `names` label removed entries in error messages."""

        def encode() -> Batch:
            put = [entry.to_record(revisions[key]) for key, entry in entries.items() if entry]
            remove = [
                Removal(key, names.get(key, "An entry"), revisions[key])
                for key, entry in entries.items()
                if entry is None
            ]
            shown = {record.portrait for record in put}
            return Batch(put, remove, {key: image for key, image in images.items() if key in shown})

        return self._store.wait_if_many(len(entries), encode)

    def _decoded(self, record: Record) -> Entry:
        """An entry that can't be read is set aside, and one that can be read again is put back."""
        try:
            entry = Entry.from_record(record)
        except WildshiftError as error:
            entry = Damaged.of(record, str(error))
        if isinstance(entry, Damaged) != record.set_aside:
            self.set_aside_changes += 1
            with suppress(StorageError):  # It is noticed again the next time that it is read.
                self._store.shelve(replace(record, set_aside=not record.set_aside))
        return entry
