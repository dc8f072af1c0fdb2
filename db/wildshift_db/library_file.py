"""The library's file, which is open only during each read or write.

It can therefore be renamed, copied or replaced between two operations. No pages stay cached, so
stale ones can never be written into a file that has taken its place.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from wildshift_db import editions, files
from wildshift_db.connection import configured, driver_of, engine_for, transaction
from wildshift_db.editions import Editions
from wildshift_db.errors import MISSING, REPLACED, StorageError
from wildshift_db.preparing import bring_up_to_date
from wildshift_db.schema import REVISION

SMALL_BYTES = 4_000_000
"""A library up to this size is quick enough to verify whenever it is read afresh."""


class Fingerprint(NamedTuple):
    """What the file system says of a file. It changes whenever anything writes to it."""

    inode: int
    size: int
    modified: int

    @classmethod
    def of(cls, path: Path) -> "Fingerprint":
        found = path.stat()
        return cls(found.st_ino, found.st_size, found.st_mtime_ns)

    @property
    def small(self) -> bool:
        return self.size <= SMALL_BYTES


@dataclass(frozen=True)
class FileState:
    """The file at one moment. Two states differ if anything was written between them."""

    fingerprint: Fingerprint
    editions: Editions

    def grew_from(self, earlier: "FileState") -> bool:
        return editions.grew_from(self.editions, earlier.editions)

    def needs_verifying_after(self, earlier: "FileState") -> bool:
        """Whether to verify the file. A large one is trusted if it has only been edited."""
        same_file = self.fingerprint.inode == earlier.fingerprint.inode
        return self.fingerprint.small or not (same_file and self.grew_from(earlier))


class Written(NamedTuple):
    """The file just before a write, and just after it."""

    before: FileState
    after: FileState


class LibraryFile:
    """Reads and writes a library on disk. Any thread may use it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.patience = files.PATIENCE_SECONDS
        """How many seconds to wait for another program."""
        self._engine = engine_for(lambda: configured(files.open_to_write(self.path, self.patience)))

    @property
    def read_only(self) -> bool:
        return files.is_read_only(self.path)

    def state(self) -> FileState:
        """The file's current state. If another program is writing, this fails at once."""
        self._check_present()
        with files.reading(self.path, patience=0) as raw:
            return self._state(raw)

    def load(self, now: float) -> tuple[sqlite3.Connection, FileState]:
        """A private copy of the library, and the state that it is a copy of."""
        bring_up_to_date(self.path, now, self.patience)
        fingerprint = Fingerprint.of(self.path)
        with files.reading(self.path, self.patience) as source:
            copy = files.private_copy(source)
        return copy, FileState(fingerprint, editions.read(copy))

    def write(self, change: Callable[[Connection], object], known: FileState) -> Written:
        """Make a change in one transaction, unless the file has lost an edit that we know of."""
        with self._locked() as connection:
            raw = driver_of(connection)
            before = self._state(raw)
            if not before.grew_from(known) or files.revision_of(raw) != REVISION:
                raise StorageError(REPLACED)
            if before != known and before.needs_verifying_after(known):
                files.verify(raw)  # It may be halfway through being overwritten.
            change(connection)
            written = editions.read(raw)
        after = FileState(before.fingerprint, written)
        with suppress(OSError):  # The write stands, even if the file has moved since.
            after = FileState(Fingerprint.of(self.path), written)
        return Written(before, after)

    def find_renamed(self, known: FileState) -> Path | None:
        """The file's new name, if it has been renamed within its folder."""
        for sibling in self.path.parent.glob("[!.]*"):
            with suppress(OSError, sqlite3.Error, StorageError):
                if Fingerprint.of(sibling).inode == known.fingerprint.inode:
                    with files.reading(sibling, self.patience) as raw:
                        if editions.grew_from(editions.read(raw), known.editions):
                            return sibling
        return None

    @contextmanager
    def _locked(self) -> Iterator[Connection]:
        self._check_present()
        files.check_writable(self.path)
        with self._engine.connect() as connection:
            # Otherwise a long write would shut readers out before it is ready to commit.
            connection.exec_driver_sql("PRAGMA cache_spill = OFF")
            with transaction(connection):
                files.check_is_library(driver_of(connection))
                yield connection

    def _check_present(self) -> None:
        if not self.path.exists():
            raise StorageError(MISSING)

    def _state(self, raw: sqlite3.Connection) -> FileState:
        return FileState(Fingerprint.of(self.path), editions.read(raw))
