"""A Wildshift library on disk. Plain data goes in and out; no game rule is known here."""

from wildshift_db.errors import ConflictError, StorageError, UnusableError
from wildshift_db.records import Record, Summary, Version, fold
from wildshift_db.store import Clock, Store

__all__ = [
    "Clock",
    "ConflictError",
    "Record",
    "StorageError",
    "Store",
    "Summary",
    "UnusableError",
    "Version",
    "fold",
]
