from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from wildshift_db import ConflictError, Record, Store
from wildshift_db.connection import MIGRATIONS, connect
from wildshift_db.schema import REVISION, metadata
from wildshift_db.thinning import surplus


def test_the_migrations_build_the_schema_that_the_code_expects(tmp_path):
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == REVISION
    with connect(tmp_path / "100% new?", 0) as connection:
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


def test_a_stale_removal_is_refused(tmp_path):
    with closing(Store(tmp_path / "library")) as store:
        store.write([Record("a", "k", "A", 1, "{}")])
        read = store.read("a")
        store.write([read])
        with pytest.raises(ConflictError):
            store.write(remove=[read])
        assert store.read("a").revision == 2


def test_thinning_keeps_the_latest_and_the_last_of_each_period():
    times = [35, 34, 33, 31, 22, 21, 12, 11, 1]
    dropped = surplus(times, 2, {10: 3})
    assert [times[position] for position in dropped] == [33, 31, 21, 11, 1]
