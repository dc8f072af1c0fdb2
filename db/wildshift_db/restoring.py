"""Putting a backup in a library's place."""

from contextlib import closing
from pathlib import Path

from wildshift_db import files
from wildshift_db.backups import keep_backup, stamp
from wildshift_db.connection import engine_connection, migrate
from wildshift_db.errors import StorageError, UnusableError, failing_as


def restore(library: Path, backup: Path, now: float) -> Path | None:
    """Returns where the library as it was is now kept, if there was one.

    Nothing changes until a copy of the backup has been verified and brought up to date.
    """
    with files.scratch_beside(library) as ready:
        with failing_as(f"restore from {backup}"), files.reading(backup) as source:
            if library.exists() and library.samefile(backup):
                raise StorageError("that is the library itself")
            library.parent.mkdir(parents=True, exist_ok=True)
            files.copy(source, ready)
            with engine_connection(files.open_file(ready, writing=True)) as connection:
                migrate(connection)
        with failing_as(f"restore {library}"):
            kept = _keep(library, now) if library.exists() else None
            # Writing through SQLite is one transaction, which an open window sees like any other.
            with (
                closing(files.open_file(ready)) as source,
                closing(files.open_file(library, writing=True)) as target,
            ):
                target.execute("BEGIN IMMEDIATE")  # The backup API would wait for ever on a lock.
                target.execute("ROLLBACK")
                source.backup(target)
    return kept


def _keep(library: Path, now: float) -> Path:
    """Back the library up. If it can't be read, it is renamed instead, with every byte kept."""
    if files.is_read_only(library):
        raise StorageError("it is read-only")
    try:
        with failing_as("back it up first"), files.reading(library) as source:
            return keep_backup(source, library, "before-restore", now)
    except UnusableError:
        aside = library.with_stem(f"{library.stem} set aside {stamp(now)}")
        library.rename(aside)
        for old, new in zip(files.companions(library), files.companions(aside), strict=True):
            if old.exists():
                old.rename(new)
        return aside
