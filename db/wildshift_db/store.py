"""An open library: each read and each write is one transaction."""

import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection

from wildshift_db import files, queries, writing
from wildshift_db.connection import connect, driver_of, transaction
from wildshift_db.errors import DAMAGED, StorageError, UnusableError, failing_as
from wildshift_db.records import Record, Summary, Version
from wildshift_db.thinning import MONTH

Clock = Callable[[], float]


class Store:
    def __init__(self, path: Path, clock: Clock = time.time) -> None:
        self.path, self.clock = path, clock
        self.sound: bool | None = None
        """Whether the file has passed a check. Nothing is written to it until it has."""
        self.patience: float = files.PATIENCE_SECONDS
        """How many seconds a write waits for another program's."""
        with failing_as(f"open the library {path}"):
            self._opened_read_only = files.is_read_only(path)
            self._connection = connect(path, clock())
            self._identity = path.stat().st_ino

    @property
    def read_only(self) -> bool:
        return files.is_read_only(self.path)

    def close(self) -> None:
        self._connection.close()

    def read(self, entry_id: str) -> Record | None:
        with self._reading() as connection:
            return queries.record(connection, entry_id)

    def ids(self) -> list[str]:
        with self._reading() as connection:
            return queries.ids(connection)

    def names(self, kind: str) -> dict[str, str]:
        with self._reading() as connection:
            return queries.names(connection, kind)

    def tags_by_entry(self, kind: str) -> dict[str, list[str]]:
        with self._reading() as connection:
            return queries.tags_by_entry(connection, kind)

    def summaries(self, query: str = "") -> list[Summary]:
        with self._reading() as connection:
            return queries.summaries(connection, query)

    def pages(self, query: str, sizes: Mapping[str, int]) -> dict[str, list[Summary]]:
        with self._reading() as connection:
            return queries.pages(connection, query, sizes)

    def linking_to(self, entry_id: str, most: int | None = None) -> list[Summary]:
        with self._reading() as connection:
            return queries.linking_to(connection, entry_id, most)

    def history(self, entry_id: str) -> list[Version]:
        with self._reading() as connection:
            return queries.history(connection, entry_id)

    def portrait(self, digest: str) -> bytes | None:
        with self._reading() as connection:
            return queries.portrait(connection, digest)

    def setting(self, key: str) -> str | None:
        with self._reading() as connection:
            return queries.setting(connection, key)

    def outside_writes(self) -> int:
        """A number that changes whenever another connection commits."""
        with self._reading() as connection:
            return int(connection.exec_driver_sql("PRAGMA data_version").scalar_one())

    def write(
        self,
        put: Sequence[Record] = (),
        remove: Sequence[Record] = (),
        new_settings: Mapping[str, str] | None = None,
        portraits: Mapping[str, bytes] | None = None,
    ) -> None:
        """Make all these changes or none. Each row must still be at the revision given."""
        edition = {"edition": uuid.uuid4().hex} if put or remove else {}
        with self._writing() as connection:
            now = self.clock()
            for record in remove:
                writing.remove(connection, record)
            for record in put:
                writing.put(connection, record, now)
            writing.add_portraits(connection, portraits or {}, now)
            writing.change_settings(connection, {**(new_settings or {}), **edition})

    def shelve(self, record: Record) -> None:
        with self._writing() as connection:
            writing.shelve(connection, record)

    def copy_to(self, destination: Path) -> None:
        """Through the open connection, which works even if the file has been moved."""
        with failing_as(f"copy the library to {destination}"):
            if destination.exists():
                raise StorageError("a file is already there")
            files.copy(driver_of(self._connection), destination)

    def forget_removed(self) -> None:
        with self._writing() as connection:
            writing.forget_removed(connection, self.clock() - MONTH)

    @contextmanager
    def _reading(self, action: str = "read") -> Iterator[Connection]:
        try:
            with failing_as(f"{action} the library {self.path}"):
                yield self._connection
        except UnusableError:
            self.sound = False
            raise

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._reading("save to"):
            self._get_ready_to_write()
            with transaction(self._connection):
                yield self._connection

    def _get_ready_to_write(self) -> None:
        if not self.path.exists() or self.path.stat().st_ino != self._identity:
            raise StorageError("it has been moved, replaced or deleted")
        if self.read_only:
            raise StorageError("it is read-only")
        if self._opened_read_only:
            self._connection, stale = connect(self.path, self.clock()), self._connection
            self._opened_read_only = False
            stale.close()
        driver = driver_of(self._connection)
        driver.execute(f"PRAGMA busy_timeout = {self.patience * 1000:.0f}")
        if self.sound is None:
            files.verify(driver)
            self.sound = True
        if not self.sound:
            raise UnusableError(DAMAGED)
