"""Backups, made through SQLite's backup API and kept in a folder beside the library.

Each is made from a private copy, so any thread may make one without holding up a save.
"""

import os
import re
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, get_args

from wildshift_db import editions, files
from wildshift_db.errors import StorageError, UnusableError, failing_as
from wildshift_db.thinning import DAY, HOUR, MONTH, surplus

Reason = Literal["automatic", "before-upgrade", "before-restore", "before-replacement"]

LATEST = 3
PERIODS = {HOUR: 6, DAY: 7, MONTH: 12}
LATEST_BEFORE_CHANGES = 10
STAMP = "%Y-%m-%dT%H%M%S.%fZ"
_NAME = re.compile(rf"(\S+) ({'|'.join(get_args(Reason))})\.wildshift")


@dataclass(frozen=True)
class Backup:
    """A file in a library's folder of backups."""

    path: Path
    time: float
    reason: str


def stamp(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).strftime(STAMP)


def folder_of(library: Path) -> Path:
    return library.with_name(f"Backups of {library.name}")


def backups_of(library: Path) -> list[Backup]:
    """A library's backups, newest first. Other files in their folder are ignored."""
    found = []
    for path in folder_of(library).glob("*.wildshift"):
        if named := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                time = datetime.strptime(named[1], STAMP).replace(tzinfo=UTC).timestamp()
                found.append(Backup(path, time, named[2]))
    return sorted(found, key=lambda backup: backup.time, reverse=True)


def check_file(path: Path) -> None:
    with failing_as(f"use {path}"), files.copy_of(path) as copy:
        files.verify(copy)


def back_up_to(library: Path, destination: Path) -> None:
    """Write a backup. It may replace an earlier backup at `destination`, but no other file."""
    with failing_as(f"back up {library} to {destination}"), files.copy_of(library) as copy:
        # A read-only file is opened without its log, so an old library would pass for a backup.
        if destination.exists() and not os.access(destination, os.W_OK):
            raise StorageError("a read-only file is already there")
        files.check_writable(destination)
        if destination.exists() and destination.stat().st_size and not _is_backup(destination):
            raise StorageError("a file that isn't a backup is already there")
        destination.parent.mkdir(parents=True, exist_ok=True)
        files.save_copy(copy, destination, "backup")


def back_up_if_changed(library: Path, now: float) -> None:
    """Make an automatic backup, unless the latest backup has every edit."""
    with failing_as(f"back up {library}"):
        present = _editions_of(library)
        for latest in backups_of(library)[:1]:
            with suppress(StorageError, sqlite3.Error):
                if _editions_of(latest.path) == present:
                    return
        with files.copy_of(library) as copy:
            keep_backup(copy, library, "automatic", now)


def keep_backup(source: sqlite3.Connection, library: Path, reason: Reason, now: float) -> Path:
    """Add a backup to the library's folder. Only once it is verified are the others thinned."""
    folder = folder_of(library)
    folder.mkdir(exist_ok=True)
    path = folder / f"{stamp(now)} {reason}.wildshift"
    files.save_copy(source, path, "backup")
    others = [each for each in backups_of(library) if each.reason == reason and each.path != path]
    if reason == "automatic":
        times = [now, *(each.time for each in others)]
        doomed = [others[position - 1] for position in surplus(times, LATEST, PERIODS)]
    else:
        doomed = others[LATEST_BEFORE_CHANGES - 1 :]
    for unwanted in doomed:
        unwanted.path.unlink(missing_ok=True)
    return path


def _editions_of(path: Path) -> editions.Editions:
    with files.reading(path) as connection:
        return editions.read(connection)


def _is_backup(path: Path) -> bool:
    try:
        with files.reading(path) as connection:
            return files.role_of(connection) == "backup"
    except (UnusableError, sqlite3.Error):
        return False
