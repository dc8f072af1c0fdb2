"""The fixtures were written by the first release. They are never to be made again."""

import json
import sqlite3
from contextlib import closing

import pytest

from library_faults import FIXTURES, contents, format_1_library, own, run_sql
from wildshift.errors import WildshiftError
from wildshift.exchange.sheets import SheetContext, sheet_of
from wildshift.workspace import Workspace, maintenance
from wildshift.workspace.bundles import read_bundle


def exported():
    data = json.loads((FIXTURES / "format-1.json").read_text(encoding="utf-8"))
    return {entry.id: entry for entry in read_bundle(data)}


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def test_a_format_1_library_opens_whole_and_matches_its_export(library_path):
    with Workspace(format_1_library(library_path)) as workspace:
        library, entries = workspace.library, own(workspace)
        assert len(entries) == 22
        assert entries == exported()
        assert workspace.rules.name == "Classic 2"
        assert [each.name for each in library.search("EMINENCE zmija")] == ["Éminence Grise"]
        assert [each.name for each in library.shelf("trash", 9)] == ["Sand Star 2"]
        assert maintenance.check(library).problems == []
        for entry in entries.values():
            assert sheet_of(entry.document, SheetContext(workspace.rules, library))
            (version,) = library.versions(entry.id)
            assert (version.entry.document, version.entry.tags) == (entry.document, entry.tags)


def test_an_upgrade_is_preceded_by_a_backup_that_can_be_restored(library_path, tmp_path):
    before = dump(format_1_library(library_path))
    contents(library_path)
    (backup,) = maintenance.backups_of(library_path)
    assert (backup.reason, dump(backup.path)) == ("before-upgrade", before)
    maintenance.restore(tmp_path / "elsewhere", backup.path, 0)
    assert contents(tmp_path / "elsewhere") == exported()


def test_a_failed_upgrade_changes_nothing(library_path):
    run_sql(format_1_library(library_path), "CREATE TABLE versions (in_the_way)")
    before = library_path.read_bytes()
    with pytest.raises(WildshiftError, match=r"set it up for this version.*already exists"):
        Workspace(library_path)
    assert library_path.read_bytes() == before


def test_there_is_no_upgrade_without_a_backup(library_path):
    before = format_1_library(library_path).read_bytes()
    maintenance.folder_of(library_path).write_text("A file where the folder should be")
    with pytest.raises(WildshiftError, match="back it up before upgrading"):
        Workspace(library_path)
    assert library_path.read_bytes() == before
