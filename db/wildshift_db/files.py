"""A library as a whole file: telling what it is, checking it and copying it.

Only SQLite ever opens one. Closing a file in any other way drops this process's locks on it.
"""

import os
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wildshift_db.errors import DAMAGED, StorageError, UnusableError
from wildshift_db.schema import APPLICATION_ID, REVISION

PATIENCE_SECONDS = 30
"""How long to wait for another program's write."""


def companions(path: Path) -> list[Path]:
    """The files that SQLite keeps beside a database. The first is the write-ahead log."""
    return [Path(f"{path}-{ending}") for ending in ("wal", "shm", "journal")]


def is_read_only(path: Path) -> bool:
    return path.exists() and not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK))


def open_file(path: Path, *, writing: bool = False) -> sqlite3.Connection:
    """Without `writing`, the file stays as it is, and nothing is left beside it."""
    if writing:
        options = "mode=rwc"
    elif companions(path)[0].exists():
        options = "mode=ro"  # Any other mode would fold the log into the file on closing.
    else:
        options = "immutable=1" if is_read_only(path) else "mode=rw"
    # SQLite refuses a host in a URI, so a network share goes in the path.
    place = path.absolute().as_uri().removeprefix("file:")
    address = f"file:{place}" if place.startswith("///") else f"file://{place}"
    return sqlite3.connect(f"{address}?{options}", PATIENCE_SECONDS, isolation_level=None, uri=True)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to what must be a library that this version can read."""
    if not path.exists():
        raise StorageError("there is no such file")
    with closing(open_file(path)) as connection:
        if revision_of(connection) is None:
            raise UnusableError("it is empty")
        yield connection


def revision_of(connection: sqlite3.Connection) -> str | None:
    """None for an empty file. Anything that isn't a library we can read is refused."""
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not tables:
        return None
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise UnusableError("it is another program's database")
    if "alembic_version" not in tables:
        raise UnusableError(DAMAGED)
    (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if str(revision or "") > REVISION:
        raise UnusableError("it is from a newer version of Wildshift, so please upgrade")
    if not revision or not tables >= {"entries", "tags", "links", "settings", "search"}:
        raise UnusableError(DAMAGED)
    return str(revision)


def verify(connection: sqlite3.Connection) -> None:
    """Reads every page and index."""
    if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise UnusableError(DAMAGED)


def edition_of(connection: sqlite3.Connection) -> str | None:
    """A token that changes with each write to the entries."""
    found = connection.execute("SELECT max(value) FROM settings WHERE key = 'edition'")
    edition: str | None = found.fetchone()[0]
    return edition


def copy(source: sqlite3.Connection, destination: Path) -> None:
    """A verified copy in a single file, which appears whole or not at all."""
    with scratch_beside(destination) as scratch:
        with closing(open_file(scratch, writing=True)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
            verify(target)
        scratch.replace(destination)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    scratch = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        yield scratch
    finally:
        for leftover in filter(Path.exists, (scratch, *companions(scratch))):
            leftover.unlink()
