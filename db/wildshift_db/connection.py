"""SQLAlchemy connections, and making a library file ready: creating, upgrading and converting."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, NullPool, Select, bindparam, create_engine, func, select

from wildshift_db import files
from wildshift_db.backups import backups_of, keep_backup
from wildshift_db.errors import StorageError, UnusableError, failing_as, is_busy
from wildshift_db.schema import BESIDES_TABLES, REVISION, metadata

MIGRATIONS = Path(__file__).parent / "migrations"


def engine_for(connect: Callable[[], sqlite3.Connection]) -> Engine:
    """An engine with no pool and no implicit transactions: `transaction` begins each one."""
    return create_engine(
        "sqlite://", creator=connect, isolation_level="AUTOCOMMIT", poolclass=NullPool
    )


def engine_connection(raw: sqlite3.Connection) -> Connection:
    return engine_for(lambda: raw).connect()


def driver_of(connection: Connection) -> sqlite3.Connection:
    raw = connection.connection.driver_connection
    assert isinstance(raw, sqlite3.Connection)
    return raw


def configured(raw: sqlite3.Connection) -> sqlite3.Connection:
    """The connection, with the settings that our queries and writes rely on."""
    # One broken character must not stop a whole list from being read.
    raw.text_factory = lambda text: text.decode(errors="replace")
    raw.execute("PRAGMA foreign_keys = ON")
    raw.execute("PRAGMA temp_store = MEMORY")
    return raw


def json_list(parameter: str) -> Select[Any]:
    """The items of a parameter that is a JSON array. Unlike `IN (?, ?)`, it takes any number."""
    return select(func.json_each(bindparam(parameter)).table_valued("value").c.value)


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
