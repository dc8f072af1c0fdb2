"""The private copy of an open library, from which every query is answered."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy import Connection

from wildshift_db import queries
from wildshift_db.connection import configured, engine_connection, transaction
from wildshift_db.errors import failing_as
from wildshift_db.preparing import migrate
from wildshift_db.records import Record, Summary, VersionRecord


class WorkingCopy:
    """The library as this program sees it: what the file held, plus any unsaved changes.

    Reading it never waits for another program, and works whatever has happened to the file.
    Two threads may read it, and take turns.
    """

    def __init__(self, raw: sqlite3.Connection, name: str) -> None:
        self.raw, self._name = raw, name
        self._connection = engine_connection(configured(raw))
        self._lock = threading.Lock()

    def close(self) -> None:
        self._connection.close()

    def upgrade(self) -> None:
        """Bring the copy alone up to date, for an older file that can't be written."""
        migrate(self._connection)

    def records(self, entry_ids: list[str]) -> list[Record]:
        """Those of these entries that exist."""
        with self._reading() as connection:
            return queries.records(connection, entry_ids)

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

    def history(self, entry_id: str) -> list[VersionRecord]:
        with self._reading() as connection:
            return queries.history(connection, entry_id)

    def portrait(self, digest: str) -> bytes | None:
        with self._reading() as connection:
            return queries.portrait(connection, digest)

    def setting(self, key: str) -> str | None:
        with self._reading() as connection:
            return queries.setting(connection, key)

    @contextmanager
    def changing(self) -> Iterator[Connection]:
        """A transaction on the copy alone."""
        with (
            self._lock,
            failing_as(f"change the library {self._name}"),
            transaction(self._connection),
        ):
            yield self._connection

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        with self._lock, failing_as(f"read the library {self._name}"):
            yield self._connection
