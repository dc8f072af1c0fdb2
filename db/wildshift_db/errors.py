"""What can go wrong with a library file, in words that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError


class StorageError(Exception):
    """The library can't be opened, read or written. The message says why."""


class ConflictError(StorageError):
    """A row changed after it was read, so writing it would lose that change."""


class UnusableError(StorageError):
    """The file is damaged, or isn't a library that this version can read."""


DAMAGED = "it is damaged"

_UNUSABLE = {
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: "it is damaged, or is not a Wildshift library",
}
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_BUSY: "another program is busy with it",
    sqlite3.SQLITE_IOERR: "the disk is full or has failed",
    sqlite3.SQLITE_CANTOPEN: "it isn't a file, or you lack permission for it or its folder",
}


@contextmanager
def failing_as(action: str) -> Iterator[None]:
    """Turns any failure of the file into a StorageError: "Can't <action>: <cause>."."""
    try:
        yield
    except ConflictError:
        raise
    except (DBAPIError, sqlite3.Error, OSError, StorageError) as error:
        original = getattr(error, "orig", None) or error
        code = getattr(original, "sqlite_errorcode", 0) & 0xFF
        cause = (_UNUSABLE | _CAUSES).get(code) or getattr(error, "strerror", None) or original
        unusable = code in _UNUSABLE or isinstance(error, UnusableError)
        kind = UnusableError if unusable else StorageError
        raise kind(f"Can't {action}: {str(cause).rstrip('.')}.") from error
