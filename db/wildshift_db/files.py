"""A library as a whole file: opening it, telling what it is, checking it and copying it.

Only SQLite ever opens one. Closing a file in any other way drops this process's locks on it.
"""

import os
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Literal

from wildshift_db.errors import BUSY, DAMAGED, BusyError, StorageError, UnusableError, is_busy
from wildshift_db.schema import APPLICATION_ID, REVISION

PATIENCE_SECONDS = 30.0
"""How long to wait for another program's write."""
PAGES_AT_A_TIME = 1_000
MOST_RESTARTS = 3
PRIVATE_COPY_KILOBYTES = 32_000
"""How much of a private copy stays in memory. SQLite puts the rest in a temporary file."""

Role = Literal["library", "backup"]
_USER_VERSIONS: dict[Role, int] = {"backup": 0, "library": 1}
_PARTIAL = "." + "[0-9a-f]" * 32 + ".partial"


def companions(path: Path) -> list[Path]:
    """The files that SQLite may keep beside a database. The first is the write-ahead log."""
    return [Path(f"{path}-{ending}") for ending in ("wal", "shm", "journal")]


def is_read_only(path: Path) -> bool:
    return path.exists() and not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK))


def check_writable(path: Path) -> None:
    """Refuse a read-only file or folder. SQLite needs the folder for its journal."""
    if path.exists() and not os.access(path, os.W_OK):
        raise StorageError("it is read-only")
    if path.parent.exists() and not os.access(path.parent, os.W_OK):
        raise StorageError(f"the folder {path.parent} is read-only")


def open_to_read(path: Path, patience: float = PATIENCE_SECONDS) -> sqlite3.Connection:
    """Open a file without changing it, except that SQLite rolls back an interrupted write."""
    if companions(path)[0].exists():
        return _open(path, "mode=ro", patience)  # Any other mode would fold the log into the file.
    return _open(path, "immutable=1" if is_read_only(path) else "mode=rw", patience)


def open_to_write(
    path: Path, patience: float = PATIENCE_SECONDS, *, create: bool = False
) -> sqlite3.Connection:
    connection = _open(path, "mode=rwc" if create else "mode=rw", patience)
    try:
        # EXTRA also flushes the journal's removal, which is what commits a write.
        connection.execute("PRAGMA synchronous = EXTRA")
    except BaseException:
        connection.close()
        raise
    return connection


def _open(path: Path, options: str, patience: float) -> sqlite3.Connection:
    # SQLite refuses a host in a URI, so a network share goes in the path.
    place = path.absolute().as_uri().removeprefix("file:")
    address = f"file:{place}" if place.startswith("///") else f"file://{place}"
    connection = sqlite3.connect(f"{address}?{options}", patience, isolation_level=None, uri=True)
    connection.execute("PRAGMA fullfsync = ON")  # Without it, macOS doesn't flush the drive.
    return connection


@contextmanager
def reading(path: Path, patience: float = PATIENCE_SECONDS) -> Iterator[sqlite3.Connection]:
    """A connection to what must be a library that this version can read."""
    if not path.exists():
        raise StorageError("there is no such file")
    with closing(open_to_read(path, patience)) as connection:
        check_is_library(connection)
        yield connection


def check_is_library(connection: sqlite3.Connection) -> None:
    if revision_of(connection) is None:
        raise UnusableError("it is empty")


def revision_of(connection: sqlite3.Connection) -> str | None:
    """The file's schema revision, or None if it is empty. An unreadable file is refused."""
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


def has_write_ahead_log(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA journal_mode").fetchone()[0] == "wal")


def role_of(connection: sqlite3.Connection) -> Role:
    """A file that has ever been opened as a library is no longer a backup.

    Its header says so or, if an earlier release opened it, it has a write-ahead log.
    """
    marked = connection.execute("PRAGMA user_version").fetchone()[0] == _USER_VERSIONS["library"]
    return "library" if marked or has_write_ahead_log(connection) else "backup"


def set_role(connection: sqlite3.Connection, role: Role) -> None:
    connection.execute(f"PRAGMA user_version = {_USER_VERSIONS[role]}")


def use_rollback_journal(connection: sqlite3.Connection) -> None:
    """Fold any write-ahead log into the file, so that the one file holds everything."""
    connection.execute("PRAGMA journal_mode = DELETE")


def verify(connection: sqlite3.Connection) -> None:
    """Check every page and index. This is slow, so use a private copy where possible."""
    if connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise UnusableError(DAMAGED)


def private_copy(source: sqlite3.Connection) -> sqlite3.Connection:
    """A copy that no other program can see, and that goes when it is closed.

    The source is locked for a few pages at a time, so a save can get in between. That starts the
    copy again, and after a few such restarts the lock is kept until the copy is done.
    """
    steps = 0

    def after_step(status: int, remaining: int, pages: int) -> None:
        nonlocal steps
        give_up_if_busy(status, remaining, pages)
        steps += 1
        if remaining and steps * PAGES_AT_A_TIME > pages * MOST_RESTARTS:
            source.execute("SAVEPOINT copying")
            revision_of(source)  # The first read takes the lock.

    copy = sqlite3.connect("", isolation_level=None, check_same_thread=False)
    try:
        copy.execute(f"PRAGMA cache_size = -{PRIVATE_COPY_KILOBYTES}")
        source.backup(copy, pages=PAGES_AT_A_TIME, progress=after_step)
    except BaseException:
        copy.close()
        raise
    finally:
        source.rollback()
    return copy


def give_up_if_busy(status: int, remaining: int, pages: int) -> None:
    """A progress callback for `Connection.backup`, which would otherwise wait for ever."""
    if status == sqlite3.SQLITE_BUSY:
        raise BusyError(BUSY)


@contextmanager
def copy_of(path: Path) -> Iterator[sqlite3.Connection]:
    """A private copy of a library, for slow work that mustn't keep the file locked."""
    with reading(path) as source:
        copy = private_copy(source)
    with closing(copy):
        yield copy


def save_copy(source: sqlite3.Connection, destination: Path, role: Role) -> None:
    """Write a verified copy as a single file, which appears whole or not at all."""
    partial = destination.with_name(f".{uuid.uuid4().hex}.partial")
    clear_partials(destination.parent)
    try:
        with closing(open_to_write(partial, create=True)) as target:
            # The lock tells `clear_partials` that this file is in use.
            target.execute("PRAGMA locking_mode = EXCLUSIVE")
            source.backup(target)
            use_rollback_journal(target)
            set_role(target, role)
            verify(target)
        partial.replace(destination)
    finally:
        _remove(partial)


def clear_partials(folder: Path) -> None:
    """Remove the half-written copies that killed programs have left in a folder."""
    with suppress(OSError):
        for partial in folder.glob(_PARTIAL):
            if not _is_locked(partial):
                _remove(partial)


def _is_locked(path: Path) -> bool:
    try:
        with closing(_open(path, "mode=rw", 0)) as connection:
            connection.execute("BEGIN IMMEDIATE")
    except sqlite3.Error as error:
        return is_busy(error)
    return False


def _remove(path: Path) -> None:
    for each in filter(Path.exists, (*companions(path), path)):
        each.unlink()
