class StorageError(Exception):
    """The library can't be opened, read or written. The message says why."""


class ConflictError(StorageError):
    """A row changed after it was read, so writing it would lose that change."""
