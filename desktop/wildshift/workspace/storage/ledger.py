"""The user's own entries: those read lately, those set aside, and those waiting to be saved."""

import uuid
from collections import OrderedDict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256

from msgspec import structs

from wildshift.errors import WildshiftError
from wildshift.rules.document import LONGEST_LINE
from wildshift.workspace.storage.entry import Damaged, Entry
from wildshift.workspace.storage.troubles import storage
from wildshift_db import ConflictError, Record, StorageError, Store

CACHED_ENTRIES = 600
HOLDING_PATIENCE = 0.25
"""Seconds to wait for another program, when a write that fails can be tried again later."""


@dataclass(frozen=True)
class Change:
    entry: Entry | None
    record: Record
    """What to put or, with no entry, to remove. It has the revision that the file must hold."""


class Ledger:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unsaved: dict[str, Change] = {}
        self.obstacle = ""
        """Why there are unsaved changes."""
        self.shelving = 0
        """Counts the times that an entry has been set aside or put back."""
        self._holding = False
        self._cache: OrderedDict[str, Entry] = OrderedDict()
        self.new_images: dict[str, bytes] = {}

    def hold_failed_writes(self) -> None:
        """From now on, a change that the file won't take is kept in memory, to try again."""
        self._holding, self.store.patience = True, HOLDING_PATIENCE

    def forget(self) -> None:
        self._cache.clear()

    def read(self, entry_id: str) -> Entry | None:
        """What is there, which may be `Damaged`."""
        if entry_id in self.unsaved:
            return self.unsaved[entry_id].entry
        if entry_id not in self._cache:
            with storage():
                record = self.store.read(entry_id)
            if record is None:
                return None
            self._cache[entry_id] = self._opened(record)
            if len(self._cache) > CACHED_ENTRIES:
                self._cache.popitem(last=False)
        self._cache.move_to_end(entry_id)
        return self._cache[entry_id]

    def image(self, digest: str) -> bytes | None:
        with storage():
            return self.new_images.get(digest) or self.store.portrait(digest)

    def add_image(self, image: bytes) -> str:
        """It reaches the file along with the first entry that shows it."""
        digest = sha256(image).hexdigest()
        self.new_images[digest] = image
        return digest

    def write(self, entries: Mapping[str, Entry | None], read: Mapping[str, Entry | None]) -> None:
        """Put or remove entries in one transaction, unless one has changed since it was `read`."""
        changes = {}
        for entry_id, entry in entries.items():
            current, held = read[entry_id], self.unsaved.get(entry_id)
            revision = held.record.revision if held else current.revision if current else 0
            if subject := entry or current:
                changes[entry_id] = Change(entry, subject.to_record(revision))
        if self.unsaved:
            self.unsaved |= changes
            self.save_again()
            return
        with storage():
            try:
                self._save(changes)
            except StorageError as error:
                if isinstance(error, ConflictError) or not self._holding:
                    raise
                self.unsaved, self.obstacle = changes, str(error)

    def save_again(self) -> None:
        try:
            try:
                self._save(self.unsaved)
            except ConflictError:
                self._step_aside()
                self._save(self.unsaved)
        except StorageError as error:
            self.obstacle = str(error)
        else:
            self.unsaved, self.obstacle = {}, ""

    def _save(self, changes: Mapping[str, Change]) -> None:
        put = [change.record for change in changes.values() if change.entry]
        remove = [change.record for change in changes.values() if not change.entry]
        shown = {record.portrait for record in put}
        images = {digest: image for digest, image in self.new_images.items() if digest in shown}
        for entry_id in changes:
            self._cache.pop(entry_id, None)
        self.store.write(put, remove, portraits=images)
        for digest in images:
            del self.new_images[digest]

    def _step_aside(self) -> None:
        """Where another program got there first, our edit becomes a copy, and both are kept."""
        for entry_id, change in list(self.unsaved.items()):
            theirs = self.store.read(entry_id)
            if (theirs.revision if theirs else 0) == change.record.revision:
                continue
            del self.unsaved[entry_id]
            if (ours := change.entry) and not isinstance(ours, Damaged):
                name = f"{ours.document.name[: LONGEST_LINE - 20]} (my edit)"
                document = structs.replace(ours.document, name=name)
                copy = replace(ours, id=str(uuid.uuid4()), document=document)
                self.unsaved[copy.id] = Change(copy, copy.to_record(0))

    def _opened(self, record: Record) -> Entry:
        try:
            entry = Entry.from_record(record)
        except WildshiftError as error:
            entry = Damaged.of(record, str(error))
        if isinstance(entry, Damaged) != record.set_aside:
            self.shelving += 1
            with suppress(StorageError):  # It is noticed again the next time that it is read.
                self.store.shelve(replace(record, set_aside=not record.set_aside))
        return entry
