"""What can go wrong with a library file, in words that say what to do."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError


class StorageError(Exception):
    """The library can't be opened, read or written. The message says why."""


class BusyError(StorageError):
    """Another program has the file locked."""


class ConflictError(StorageError):
    """A row changed after it was read, so writing it would lose that change."""


class BrokenLinkError(ConflictError):
    """A write would leave an entry using another that isn't in the library."""


class UnusableError(StorageError):
    """The file is damaged, or isn't a library that this version can read."""


BUSY = "another program is busy with it"
DAMAGED = "it is damaged"
MISSING = "it has been moved or deleted"
REPLACED = "it has been replaced by another copy"

_UNUSABLE = {
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: "it is damaged, or is not a Wildshift library",
}
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_BUSY: BUSY,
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
        code = _code_of(original)
        cause = (_UNUSABLE | _CAUSES).get(code) or getattr(error, "strerror", None) or original
        message = f"Can't {action}: {str(cause).rstrip('.')}."
        if code in _UNUSABLE or isinstance(error, UnusableError):
            raise UnusableError(message) from error
        if is_busy(original):
            raise BusyError(message) from error
        raise StorageError(message) from error


def is_busy(error: BaseException) -> bool:
    return isinstance(error, BusyError) or _code_of(error) == sqlite3.SQLITE_BUSY


def _code_of(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for any other error."""
    extended_code: int = getattr(error, "sqlite_errorcode", 0)
    return extended_code & 0xFF
