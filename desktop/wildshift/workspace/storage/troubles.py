"""The storage errors that the window and the commands do something about."""

from collections.abc import Iterator
from contextlib import contextmanager

from wildshift.errors import WildshiftError
from wildshift_db import StorageError, UnusableError


class UnusableLibraryError(WildshiftError):
    """The file is damaged, another program's, or from a newer version. It is left as it was."""


class DamagedEntryError(WildshiftError):
    def __init__(self, entry_id: str, message: str) -> None:
        super().__init__(message)
        self.entry_id = entry_id


@contextmanager
def storage() -> Iterator[None]:
    try:
        yield
    except UnusableError as error:
        raise UnusableLibraryError(str(error)) from error
    except StorageError as error:
        raise WildshiftError(str(error)) from error
