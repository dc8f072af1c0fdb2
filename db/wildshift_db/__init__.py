"""A Wildshift library on disk. Plain data goes in and out; no game rule is known here."""

from wildshift_db.errors import BrokenLinkError, ConflictError, StorageError, UnusableError
from wildshift_db.records import Batch, Record, Removal, Summary, VersionRecord, fold
from wildshift_db.store import Clock, Renamed, Replaced, Store, Waiter

__all__ = [
    "Batch",
    "BrokenLinkError",
    "Clock",
    "ConflictError",
    "Record",
    "Removal",
    "Renamed",
    "Replaced",
    "StorageError",
    "Store",
    "Summary",
    "UnusableError",
    "VersionRecord",
    "Waiter",
    "fold",
]
