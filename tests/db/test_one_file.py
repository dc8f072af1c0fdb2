"""A library is one file, which can be renamed, copied or replaced while it is open."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from library_faults import (
    REPLACEMENTS,
    contents,
    copy_with,
    cut_short,
    full_disk,
    names_in,
    own,
    read_only,
    run_sql,
)
from makers import creature
from wildshift.errors import WildshiftError
from wildshift.workspace import Workspace, maintenance
from wildshift.workspace.storage.library import Renamed
from wildshift_db import files, library_file

BEASTS = {"Rat", "Bat", "Eel"}


def as_released(path):
    """As the first release left a library: with a write-ahead log, and no mark in its header."""
    run_sql(path, "PRAGMA user_version = 0")
    run_sql(path, "PRAGMA journal_mode = WAL")


def test_the_one_file_holds_every_edit_while_it_is_open(workspace, library_path, tmp_path):
    workspace.add(creature("Rat"))
    assert list(library_path.parent.iterdir()) == [library_path]
    assert contents(shutil.copy(library_path, tmp_path / "copy")) == own(workspace)


def test_a_write_is_flushed_to_the_drive(workspace, library_path):
    with closing(files.open_to_write(library_path)) as connection:
        settings = ("journal_mode", "synchronous", "fullfsync")
        values = [connection.execute(f"PRAGMA {each}").fetchone()[0] for each in settings]
    assert values == ["delete", 3, 1]


@pytest.mark.parametrize("small_bytes", [0, library_file.SMALL_BYTES])
def test_a_stranded_log_is_folded_in(library_path, tmp_path, monkeypatch, small_bytes):
    monkeypatch.setattr(library_file, "SMALL_BYTES", small_bytes)
    before, crashed = contents(library_path), tmp_path / "crashed" / "old.wildshift"
    as_released(library_path)
    crashed.parent.mkdir()
    with closing(sqlite3.connect(library_path, isolation_level=None)) as released:
        released.execute("UPDATE entries SET body = json_set(body, '$.notes', 'In the log')")
        for ending in ("", "-wal"):
            shutil.copy(f"{library_path}{ending}", f"{crashed}{ending}")
    assert b"In the log" not in crashed.read_bytes()
    with Workspace(crashed) as workspace:
        notes = {key: entry.document.notes for key, entry in own(workspace).items()}
        assert notes == dict.fromkeys(before, "In the log")
        assert list(crashed.parent.iterdir()) == [crashed]
    assert run_sql(crashed, "PRAGMA journal_mode") == [("delete",)]


def test_a_library_that_an_earlier_release_has_open_is_converted_later(library_path):
    contents(library_path)
    as_released(library_path)
    with closing(sqlite3.connect(library_path)) as released:
        released.execute("SELECT * FROM entries").fetchall()
        with Workspace(library_path) as workspace:
            workspace.add(creature("Rat"))
    assert "Rat" in names_in(library_path)
    assert run_sql(library_path, "PRAGMA journal_mode") == [("delete",)]


def test_a_renamed_library_has_its_edits_and_is_followed(workspace, library_path):
    workspace.add(creature("Rat"))
    renamed = library_path.rename(library_path.with_name("Marsh.wildshift"))
    assert "Rat" in names_in(renamed)
    assert workspace.library.follow_file() == Renamed(renamed)
    workspace.add(creature("Bat"))
    assert names_in(renamed) & BEASTS == {"Rat", "Bat"}
    assert list(renamed.parent.iterdir()) == [renamed]


def test_a_deleted_library_is_backed_up_and_can_be_saved_elsewhere(
    workspace, library_path, tmp_path
):
    workspace.library.hold_failed_writes()
    workspace.add(creature("Rat"))
    library_path.unlink()
    with pytest.raises(WildshiftError, match="moved or deleted"):
        workspace.library.follow_file()
    workspace.add(creature("Bat"))
    workspace.library.copy_to(tmp_path / "rescued")
    (kept,) = maintenance.backups_of(library_path)
    assert names_in(kept.path) & BEASTS == {"Rat"}
    assert names_in(tmp_path / "rescued") & BEASTS == {"Rat", "Bat"}
    assert not library_path.exists()


@pytest.mark.parametrize("put_in_place", REPLACEMENTS)
def test_both_versions_of_a_replaced_library_stay_whole(library_path, tmp_path, put_in_place):
    with Workspace(library_path) as workspace:
        incoming = copy_with(library_path, tmp_path / "theirs", creature("Eel"))
        workspace.add(creature("Rat"))
        ours = own(workspace)
        put_in_place(incoming, library_path)
        with pytest.raises(WildshiftError, match="replaced by another copy"):
            workspace.add(creature("Bat"))
    assert library_path.read_bytes() == incoming.read_bytes()
    (kept,) = maintenance.backups_of(library_path)
    assert (kept.reason, contents(kept.path)) == ("before-replacement", ours)


@pytest.mark.parametrize("put_in_place", REPLACEMENTS)
def test_work_goes_on_in_the_replacement(workspace, library_path, tmp_path, put_in_place):
    library = workspace.library
    library.hold_failed_writes()
    incoming = copy_with(library_path, tmp_path / "theirs", creature("Eel"))
    workspace.add(creature("Rat"))
    put_in_place(incoming, library_path)
    workspace.add(creature("Bat"))
    assert names_in(library.follow_file().kept) & BEASTS == {"Rat", "Bat"}
    assert (own(workspace), library.save_problem) == (contents(incoming), "")
    workspace.add(creature("Bat"))
    assert names_in(library_path) & BEASTS == {"Eel", "Bat"}
    assert maintenance.check(library).problems == []


@pytest.mark.parametrize("put_in_place", REPLACEMENTS)
def test_a_copy_that_has_all_our_edits_is_an_ordinary_outside_change(
    workspace, library_path, tmp_path, put_in_place
):
    workspace.add(creature("Rat"))
    put_in_place(copy_with(library_path, tmp_path / "theirs", creature("Eel")), library_path)
    workspace.add(creature("Bat"))
    assert workspace.library.catch_up()
    assert workspace.library.follow_file() is None
    assert own(workspace) == contents(library_path)
    assert names_in(library_path) >= BEASTS
    assert maintenance.backups_of(library_path) == []


def test_a_file_that_is_still_arriving_is_not_written_to(workspace, library_path, tmp_path):
    library = workspace.library
    library.hold_failed_writes()
    incoming = copy_with(library_path, tmp_path / "theirs", creature("Eel"))
    cut_short(shutil.copyfile(incoming, library_path))
    half = library_path.read_bytes()
    workspace.add(creature("Rat"))
    assert not library.catch_up()
    assert "it is damaged" in library.save_problem
    assert library_path.read_bytes() == half
    shutil.copyfile(incoming, library_path)
    library.save_again()
    assert names_in(library_path) & BEASTS == {"Rat", "Eel"}


def test_our_version_stays_open_if_it_cannot_be_backed_up(workspace, library_path, tmp_path):
    incoming = copy_with(library_path, tmp_path / "theirs", creature("Eel"))
    (rat,) = workspace.add(creature("Rat"))
    maintenance.folder_of(library_path).write_text("A file where the folder should be")
    shutil.copyfile(incoming, library_path)
    with pytest.raises(WildshiftError, match="back up this window's version"):
        workspace.library.follow_file()
    assert "back up this window's version" in workspace.library.save_problem
    assert workspace.library.get_entry(rat).document.name == "Rat"


def test_unsaved_changes_stay_in_view_through_an_outside_edit(workspace, library_path):
    workspace.library.hold_failed_writes()
    with full_disk(workspace):
        workspace.add(creature("Rat", notes="A long tale. " * 5_000))
    with Workspace(library_path) as other:
        other.add(creature("Eel"))
    assert workspace.library.catch_up()
    assert {each.name for each in workspace.library.search()} & BEASTS == {"Rat", "Eel"}


def test_a_library_can_be_read_while_another_program_writes(workspace, library_path):
    with closing(sqlite3.connect(library_path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert not workspace.library.catch_up()
        assert workspace.library.follow_file() is None
        assert [each.name for each in workspace.library.search("brother odo")] == ["Brother Odo"]


@pytest.mark.parametrize(
    "slow_read", [maintenance.check_file, lambda path: maintenance.back_up_if_changed(path, 0)]
)
def test_a_check_or_backup_lets_saves_through(workspace, library_path, monkeypatch, slow_read):
    workspace.library.hold_failed_writes()
    verify = files.verify

    def save_meanwhile(connection):
        workspace.add(creature("Rat"))
        verify(connection)

    monkeypatch.setattr(files, "verify", save_meanwhile)
    slow_read(library_path)
    monkeypatch.setattr(files, "verify", verify)
    assert workspace.library.save_problem == ""
    assert "Rat" in names_in(library_path)


def test_a_copy_lets_saves_in_between_its_steps_and_still_ends(
    workspace, library_path, monkeypatch
):
    workspace.library.hold_failed_writes()
    monkeypatch.setattr(files, "PAGES_AT_A_TIME", 10)
    saved = []

    def save_between_steps(*progress):
        if not workspace.library.save_problem:
            saved.extend(workspace.add(creature()))

    monkeypatch.setattr(files, "give_up_if_busy", save_between_steps)
    with files.copy_of(library_path) as copy:
        files.verify(copy)
        copied = {entry_id for (entry_id,) in copy.execute("SELECT id FROM entries")}
    assert len(saved) > 3
    assert [each in copied for each in saved] == [*[True] * (len(saved) - 1), False]


def test_a_backup_never_replaces_a_library_of_any_release(workspace, library_path, tmp_path):
    contents(released := tmp_path / "released")
    as_released(released)
    maintenance.back_up_to(library_path, backup := tmp_path / "backup")
    maintenance.restore(restored := tmp_path / "restored", backup, 0)
    workspace.library.copy_to(elsewhere := tmp_path / "elsewhere")
    contents(opened := shutil.copy(backup, tmp_path / "opened"))
    for library in (released, restored, elsewhere, opened):
        with pytest.raises(WildshiftError, match="isn't a backup"):
            maintenance.back_up_to(library_path, library)
    workspace.add(creature("Rat"))
    maintenance.back_up_to(library_path, backup)
    assert "Rat" in names_in(backup)


def test_half_written_copies_are_cleared_at_the_next_start(library_path):
    contents(library_path)
    folder, backups = library_path.parent, maintenance.folder_of(library_path)
    backups.mkdir()
    abandoned = [
        folder / f".{'a' * 32}.partial",
        folder / f".{'a' * 32}.partial-journal",
        backups / f".{'b' * 32}.partial",
    ]
    for each in (*abandoned, not_ours := folder / ".holiday.partial"):
        each.write_bytes(library_path.read_bytes()[:5_000])
    in_use = backups / f".{'c' * 32}.partial"
    with closing(sqlite3.connect(in_use, isolation_level=None)) as still_copying:
        still_copying.executescript("PRAGMA locking_mode = EXCLUSIVE; CREATE TABLE t (x)")
        contents(library_path)
    assert [each.exists() for each in (*abandoned, not_ours, in_use)] == [False] * 3 + [True] * 2


@pytest.mark.parametrize("name", ["library.wildshift", "new.wildshift"])
def test_a_read_only_folder_is_named_as_the_cause(workspace, library_path, tmp_path, name):
    maintenance.back_up_to(library_path, tmp_path / "backup")
    folder = library_path.parent
    with read_only(folder):
        with pytest.raises(WildshiftError) as restoring:
            maintenance.restore(folder / name, tmp_path / "backup", 0)
        with pytest.raises(WildshiftError, match=r"the folder .* is read-only"):
            maintenance.back_up_to(library_path, folder / "backup")
    cause = f"the folder {folder} is read-only"
    assert str(restoring.value) == f"Can't restore {folder / name}: {cause}."
