"""Putting a backup in a library's place."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from wildshift_db import editions, files
from wildshift_db.backups import keep_backup, stamp
from wildshift_db.connection import engine_connection
from wildshift_db.errors import StorageError, UnusableError, failing_as
from wildshift_db.preparing import make_single_file_library, migrate


def restore(library: Path, backup: Path, now: float) -> Path | None:
    """Replace a library with a backup, and return where the old library is kept, if any.

    Nothing changes until a private copy of the backup has been verified and brought up to date.
    """
    with ExitStack() as closing_later:
        with failing_as(f"restore from {backup}"):
            ready = closing_later.enter_context(files.copy_of(backup))
            if library.exists() and library.samefile(backup):
                raise StorageError("that is the library itself")
            files.verify(ready)
            migrate(closing_later.enter_context(engine_connection(ready)))
        with failing_as(f"restore {library}"):
            files.check_writable(library)
            library.parent.mkdir(parents=True, exist_ok=True)
            kept = _keep(library, now) if library.exists() else None
            _write_over(library, ready)
    return kept


def _write_over(library: Path, ready: sqlite3.Connection) -> None:
    """Copy the backup in as one transaction, so that an open window sees an ordinary edit."""
    with closing(files.open_to_write(library, create=True)) as target:
        if files.revision_of(target):
            editions.write(ready, editions.read(target))
            editions.add_one(ready)
        files.set_role(ready, "library")
        ready.backup(target, progress=files.give_up_if_busy)
        make_single_file_library(target)


def _keep(library: Path, now: float) -> Path:
    """Back the library up. If it can't be read, it is renamed instead, with every byte kept."""
    try:
        with failing_as("back it up first"), files.copy_of(library) as source:
            return keep_backup(source, library, "before-restore", now)
    except UnusableError:
        aside = library.with_stem(f"{library.stem} set aside {stamp(now)}")
        library.rename(aside)
        for old, new in zip(files.companions(library), files.companions(aside), strict=True):
            if old.exists():
                old.rename(new)
        return aside
