"""SQLAlchemy connections and transactions."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, NullPool, Select, bindparam, create_engine, func, select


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
