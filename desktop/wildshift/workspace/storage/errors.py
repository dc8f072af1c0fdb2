"""The storage errors that the window and the commands do something about."""

from collections.abc import Iterator
from contextlib import contextmanager

from wildshift.errors import WildshiftError
from wildshift_db import BrokenLinkError, StorageError, UnusableError


class UnusableLibraryError(WildshiftError):
    """The file is damaged, another program's, or from a newer version. It is left as it was."""


class WouldBreakLinkError(WildshiftError):
    """A change was refused, because an entry would be left using one that isn't there."""


class DamagedEntryError(WildshiftError):
    """An entry was asked for that can't be read."""

    def __init__(self, entry_id: str, message: str) -> None:
        super().__init__(message)
        self.entry_id = entry_id


@contextmanager
def storage() -> Iterator[None]:
    """Turns the database package's errors into ones that are shown to the user."""
    try:
        yield
    except UnusableError as error:
        raise UnusableLibraryError(str(error)) from error
    except BrokenLinkError as error:
        raise WouldBreakLinkError(str(error)) from error
    except StorageError as error:
        raise WildshiftError(str(error)) from error
