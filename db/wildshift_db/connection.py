"""Opening a library file: recognising it, and bringing its schema up to date."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine

from wildshift_db import files
from wildshift_db.backups import backups_of, keep_backup
from wildshift_db.errors import StorageError, UnusableError, failing_as
from wildshift_db.schema import BESIDES_TABLES, REVISION, metadata

MIGRATIONS = Path(__file__).parent / "migrations"
SMALL_BYTES = 4_000_000
"""A library up to this size is verified as it opens. A larger one would hold up the start."""


def connect(path: Path, now: float) -> Connection:
    """A connection with no implicit transactions: `transaction` begins each one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    revision = _inspect(path, now) if path.exists() else None
    writing = not files.is_read_only(path)
    raw = files.open_file(path, writing=writing)
    # One broken character must not stop a whole list from being read.
    raw.text_factory = lambda text: text.decode(errors="replace")
    connection = engine_connection(raw)
    try:
        if revision != REVISION:
            with failing_as("set it up for this version of Wildshift"):
                (migrate if revision else _create)(connection)
        if writing:
            _keep_a_log(raw)
        for setting in ("foreign_keys = ON", "synchronous = FULL", "temp_store = MEMORY"):
            raw.execute(f"PRAGMA {setting}")
    except BaseException:
        connection.close()
        raise
    return connection


def engine_connection(raw: sqlite3.Connection) -> Connection:
    return create_engine(
        "sqlite://", creator=lambda: raw, isolation_level="AUTOCOMMIT", poolclass=NullPool
    ).connect()


def driver_of(connection: Connection) -> sqlite3.Connection:
    raw = connection.connection.driver_connection
    assert isinstance(raw, sqlite3.Connection)
    return raw


@contextmanager
def transaction(connection: Connection, mode: str = "IMMEDIATE") -> Iterator[None]:
    connection.exec_driver_sql(f"BEGIN {mode}")
    try:
        yield
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        # SQLite rolls back by itself after some failures, such as a full disk.
        if not connection.invalidated and driver_of(connection).in_transaction:
            connection.exec_driver_sql("ROLLBACK")
        raise


def migrate(connection: Connection) -> None:
    """All the steps that are due, or none."""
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


def _create(connection: Connection) -> None:
    """A new library needn't wait for Alembic. Another program may be making it at this moment."""
    with transaction(connection):
        if files.revision_of(driver_of(connection)) is None:
            metadata.create_all(connection, checkfirst=False)
            for statement in BESIDES_TABLES:
                connection.exec_driver_sql(statement)


def _inspect(path: Path, now: float) -> str | None:
    """The file's revision, found without changing it. One that is out of date is backed up."""
    with closing(files.open_file(path)) as connection:
        revision = files.revision_of(connection)
        if revision is None and backups_of(path):
            raise UnusableError("it has been emptied")
        if revision not in (None, REVISION):
            with failing_as("back it up before upgrading it"):
                keep_backup(connection, path, "before-upgrade", now)
        elif path.stat().st_size <= SMALL_BYTES:
            files.verify(connection)
    return revision


def _keep_a_log(connection: sqlite3.Connection) -> None:
    """Turn on the write-ahead log. SQLite doesn't wait here for another program, so we do."""
    deadline = time.monotonic() + files.PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.02)
