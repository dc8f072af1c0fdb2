"""Making a library file ready for use: creating, upgrading and converting it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection

from wildshift_db import files
from wildshift_db.backups import backups_of, keep_backup
from wildshift_db.connection import engine_connection, transaction
from wildshift_db.errors import StorageError, UnusableError, failing_as, is_busy
from wildshift_db.schema import BESIDES_TABLES, REVISION, metadata

MIGRATIONS = Path(__file__).parent / "migrations"


def create_if_missing(path: Path) -> None:
    """Make an empty library. Another program may be making it at the same moment."""
    if path.exists():
        with closing(files.open_to_read(path)) as existing:
            if files.revision_of(existing):
                return
        if backups_of(path):
            raise UnusableError("it has been emptied")
    files.check_writable(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    raw = files.open_to_write(path, create=True)
    with engine_connection(raw) as connection, transaction(connection):
        if files.revision_of(raw) is None:
            metadata.create_all(connection, checkfirst=False)
            for statement in BESIDES_TABLES:
                connection.exec_driver_sql(statement)
            files.set_role(raw, "library")


def bring_up_to_date(path: Path, now: float, patience: float) -> None:
    """Upgrade an old schema, and make the file a library with a rollback journal.

    The file is verified before either, so a damaged one is left as it is. So is a read-only one.
    """
    if files.is_read_only(path):
        return
    with files.reading(path, patience) as found:
        old_schema = files.revision_of(found) != REVISION
        convert = files.role_of(found) != "library" or files.has_write_ahead_log(found)
        if old_schema:
            with failing_as("back it up before upgrading it"):
                keep_backup(found, path, "before-upgrade", now)
        elif convert:
            files.verify(found)
    if old_schema:
        with (
            failing_as("set it up for this version of Wildshift"),
            engine_connection(files.open_to_write(path, patience)) as connection,
        ):
            migrate(connection)
    if convert:
        with closing(files.open_to_write(path, patience)) as raw:
            make_single_file_library(raw)


def make_single_file_library(raw: sqlite3.Connection) -> None:
    """Switch to a rollback journal, unless an earlier release still has the file open."""
    try:
        files.set_role(raw, "library")
        files.use_rollback_journal(raw)
    except sqlite3.OperationalError as error:
        if not is_busy(error):
            raise


def migrate(connection: Connection) -> None:
    """Run all the migrations that are due, or none."""
    # Alembic is slow to import, and is needed only now.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        with transaction(connection):
            command.upgrade(config, "head")
    except CommandError as error:
        raise StorageError(str(error)) from error
