"""A Wildshift library on disk. Plain data goes in and out; no game rule is known here."""

from wildshift_db.errors import ConflictError, StorageError
from wildshift_db.records import Record, Summary, fold
from wildshift_db.store import Store

__all__ = ["ConflictError", "Record", "StorageError", "Store", "Summary", "fold"]
