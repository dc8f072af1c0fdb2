"""Opening a library file: recognising it, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine

from wildshift_db.errors import StorageError
from wildshift_db.schema import APPLICATION_ID, REVISION

MIGRATIONS = Path(__file__).parent / "migrations"


def connect(path: Path) -> Connection:
    """A connection with no implicit transactions: `transaction` begins each one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    url = URL.create("sqlite", database=str(path.absolute()))
    connection = create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool).connect()
    try:
        if _revision(connection) != REVISION:
            _migrate(connection)
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def transaction(connection: Connection, mode: str = "IMMEDIATE") -> Iterator[None]:
    connection.exec_driver_sql(f"BEGIN {mode}")
    try:
        yield
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        # SQLite rolls back by itself after some failures, such as a full disk.
        if getattr(connection.connection.dbapi_connection, "in_transaction", False):
            connection.exec_driver_sql("ROLLBACK")
        raise


def _revision(connection: Connection) -> str | None:
    """None for an empty file. Anything that isn't a library we can read is refused unchanged."""
    if not connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar():
        return None
    if connection.exec_driver_sql("PRAGMA application_id").scalar() != APPLICATION_ID:
        raise StorageError("it is another program's database")
    revision = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if revision > REVISION:
        raise StorageError("it is from a newer version of Wildshift, so please upgrade")
    return revision


def _migrate(connection: Connection) -> None:
    # Alembic is slow to import, and is needed only now.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with transaction(connection):
        command.upgrade(config, "head")
