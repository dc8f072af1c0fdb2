import shutil
import sqlite3
from contextlib import closing

import pytest

from library_faults import RUINS, contents, damage_a_page, own, read_only
from makers import creature
from wildshift.errors import WildshiftError
from wildshift.workspace import Workspace, maintenance
from wildshift.workspace.storage.errors import UnusableLibraryError
from wildshift_db import library_file
from wildshift_db.thinning import DAY, HOUR


@pytest.fixture
def backup(library_path, tmp_path):
    """Made while the library is open."""
    with Workspace(library_path) as workspace:
        workspace.add(creature("Rat"))
        maintenance.back_up_to(library_path, tmp_path / "kept ż #1")
    return tmp_path / "kept ż #1"


def names(path):
    return {entry.document.name for entry in contents(path).values()}


def test_a_restore_reaches_an_open_library_and_can_itself_be_undone(backup, library_path):
    with Workspace(library_path) as workspace:
        then = own(workspace)
        workspace.add(creature("Later"))
        now = own(workspace)
        kept = maintenance.restore(library_path, backup, 1)
        assert workspace.library.catch_up()
        assert own(workspace) == then
    maintenance.restore(library_path, kept, 2)
    assert contents(library_path) == now
    assert "Rat" in names(library_path)


@pytest.mark.parametrize(("ruin", "cause"), RUINS)
def test_an_unusable_file_is_left_as_it_was_even_by_a_restore(backup, library_path, ruin, cause):
    ruin(library_path)
    before = library_path.read_bytes()
    with pytest.raises(UnusableLibraryError, match=cause):
        Workspace(library_path)
    assert library_path.read_bytes() == before
    assert list(library_path.parent.iterdir()) == [library_path]
    assert maintenance.restore(library_path, backup, 0).read_bytes() == before
    assert "Rat" in names(library_path)


@pytest.mark.parametrize(("ruin", "cause"), [*RUINS, (lambda path: path.write_text(""), "empty")])
def test_a_bad_backup_replaces_nothing(backup, library_path, ruin, cause):
    ruin(backup)
    before = library_path.read_bytes()
    with pytest.raises(WildshiftError, match=cause):
        maintenance.restore(library_path, backup, 0)
    assert library_path.read_bytes() == before
    assert list(library_path.parent.iterdir()) == [library_path]


def test_another_programs_unfinished_log_is_not_folded_in(tmp_path):
    with closing(sqlite3.connect(tmp_path / "live", isolation_level=None)) as theirs:
        theirs.executescript("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)")
        copies = [
            shutil.copy(tmp_path / f"live{end}", tmp_path / f"x{end}") for end in ("", "-wal")
        ]
    before = [each.read_bytes() for each in copies]
    with pytest.raises(UnusableLibraryError, match="another program's"):
        Workspace(tmp_path / "x")
    assert [each.read_bytes() for each in copies] == before


def test_a_large_library_is_checked_before_its_first_write(backup, library_path, monkeypatch):
    monkeypatch.setattr(library_file, "SMALL_BYTES", 0)
    damage_a_page(library_path)
    before = library_path.read_bytes()
    with Workspace(library_path) as workspace, pytest.raises(UnusableLibraryError):
        workspace.library.set_setting("open", "")
    with pytest.raises(UnusableLibraryError):
        maintenance.back_up_if_changed(library_path, 0)
    assert library_path.read_bytes() == before
    assert list(maintenance.folder_of(library_path).iterdir()) == []


def test_a_backup_replaces_only_a_backup(backup, library_path, tmp_path):
    maintenance.back_up_to(library_path, backup)
    (tmp_path / "diary").write_text("Dear diary")
    contents(tmp_path / "another campaign")
    for path in (library_path, tmp_path / "diary", tmp_path / "another campaign"):
        before = path.read_bytes()
        with pytest.raises(WildshiftError, match="isn't a backup"):
            maintenance.back_up_to(library_path, path)
        assert path.read_bytes() == before


def test_a_read_only_library_is_not_taken_for_a_backup(backup, library_path, tmp_path):
    contents(finished := tmp_path / "a finished campaign")
    before = finished.read_bytes()
    with read_only(finished), pytest.raises(WildshiftError, match="read-only"):
        maintenance.back_up_to(library_path, finished)
    assert finished.read_bytes() == before


def test_automatic_backups_follow_changes_and_are_thinned(workspace, library_path):
    def times():
        return [each.time for each in maintenance.backups_of(library_path)]

    start = 20_000 * DAY
    for now in (start, start + 1):
        maintenance.back_up_if_changed(library_path, now)
    assert times() == [start]
    mine = maintenance.folder_of(library_path) / "before the dragon.wildshift"
    mine.touch()
    evenings = [start + day * DAY + hour * HOUR for day in range(1, 10) for hour in (19, 20, 21)]
    for now in evenings:
        workspace.add(creature())
        maintenance.back_up_if_due(library_path, now)
    assert times() == [*evenings[:-7:-1], *evenings[-7:-20:-3]]
    assert mine.exists()
    workspace.add(creature())
    maintenance.back_up_if_due(library_path, evenings[-1] + 60)
    assert times()[0] == evenings[-1]
