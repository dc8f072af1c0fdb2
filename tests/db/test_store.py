import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from wildshift_db import Batch, ConflictError, Record, Removal, Store
from wildshift_db.connection import engine_connection
from wildshift_db.preparing import MIGRATIONS, create_if_missing, migrate
from wildshift_db.schema import REVISION, metadata
from wildshift_db.thinning import surplus


def test_the_migrations_build_the_schema_that_the_code_expects(tmp_path):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == REVISION
    with engine_connection(sqlite3.connect(tmp_path / "100% migrated")) as migrated:
        migrate(migrated)
        options = {"include_name": lambda name, *_: not (name or "").startswith("search")}
        assert compare_metadata(MigrationContext.configure(migrated, opts=options), metadata) == []
        create_if_missing(tmp_path / "100% new")
        with engine_connection(sqlite3.connect(tmp_path / "100% new")) as new:
            for query in (
                "SELECT type, name FROM sqlite_master ORDER BY name",
                "SELECT sql FROM sqlite_master WHERE name = 'search'",
                "SELECT * FROM alembic_version",
                "PRAGMA application_id",
            ):
                assert new.exec_driver_sql(query).all() == migrated.exec_driver_sql(query).all()


def test_a_write_is_all_or_nothing(tmp_path):
    with closing(Store(tmp_path / "library")) as store:
        good, stale = Record("a", "k", "A", 1, "{}"), Record("b", "k", "B", 1, "{}", revision=3)
        with pytest.raises(ConflictError):
            store.write(Batch([good, stale]))
        assert store.copy.summaries() == []


def test_a_stale_removal_is_refused(tmp_path):
    with closing(Store(tmp_path / "library")) as store:
        store.write(Batch([Record("a", "k", "A", 1, "{}")]))
        store.write(Batch(store.copy.records(["a"])))
        with pytest.raises(ConflictError):
            store.write(Batch(remove=[Removal("a", "A", revision=1)]))
        assert [each.revision for each in store.copy.records(["a"])] == [2]


def test_thinning_keeps_the_latest_and_the_last_of_each_period():
    times = [35, 34, 33, 31, 22, 21, 12, 11, 1]
    dropped = surplus(times, 2, {10: 3})
    assert [times[position] for position in dropped] == [33, 31, 21, 11, 1]
