import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from wildshift_db import ConflictError, Record, StorageError, Store
from wildshift_db.connection import MIGRATIONS, connect
from wildshift_db.schema import REVISION, metadata


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


def test_the_migrations_build_the_schema_that_the_code_expects(tmp_path):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == REVISION
    with connect(tmp_path / "100% new?") as connection:
        options = {"include_name": lambda name, *_: not (name or "").startswith("search")}
        assert (
            compare_metadata(MigrationContext.configure(connection, opts=options), metadata) == []
        )


def test_a_write_is_all_or_nothing(tmp_path):
    with closing(Store(tmp_path / "library")) as store:
        good, stale = Record("a", "k", "A", 1, "{}"), Record("b", "k", "B", 1, "{}", revision=3)
        with pytest.raises(ConflictError):
            store.write([good, stale])
        assert store.summaries() == []


def newer_library(path):
    Store(path).close()
    run_sql(path, "UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("Dear diary" * 100), "not a database"),
        (lambda path: run_sql(path, "CREATE TABLE recipes (name)"), "another program"),
        (newer_library, "newer version"),
    ],
)
def test_a_file_that_is_not_ours_is_refused_and_left_alone(tmp_path, make, cause):
    path = tmp_path / "file"
    make(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=cause):
        Store(path)
    assert path.read_bytes() == before
