"""Backups, libraries, earlier versions, and the window's answers to trouble."""

import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from gm import CONTROL, Key
from library_faults import (
    RUINS,
    contents,
    damage_a_page,
    damage_entry,
    format_1_library,
    full_disk,
    read_only,
)
from makers import creature
from wildshift.ui.library.error_dialog import ErrorReporter
from wildshift.ui.library.file_watcher import WATCH_MILLISECONDS
from wildshift.ui.shell import entry_page
from wildshift.ui.theme import DARK, LIGHT, colours
from wildshift.user_files.error_log import log_path
from wildshift.workspace import Workspace, maintenance
from wildshift_db import library_file

LONG = "A long tale. " * 5_000


def saved(path, name):
    return next(each.document for each in contents(path).values() if each.document.name == name)


def paste(gm, field, text):
    QApplication.clipboard().setText(text)
    gm.type(field, "", then=None)
    gm.press(Key.Key_V, CONTROL)
    gm.press(Key.Key_Tab)


def test_typing_is_saved_and_backed_up_on_quitting(gm, library_path):
    gm.type("Notes", "Bring rope", then=None)
    gm.menu("&File", "Quit")
    gm.settle()
    assert gm.window is None
    newest = maintenance.backups_of(library_path)[0]
    for path in (library_path, newest.path):
        assert saved(path, "The toll bridge").notes == "Bring rope"


def test_a_backup_is_made_soon_after_the_start(gm, qtbot, library_path):
    qtbot.waitUntil(lambda: len(maintenance.backups_of(library_path)) == 1)


def test_typing_and_an_outside_edit_to_one_entry_are_both_kept(gm, library_path):
    gm.type("Notes", "Bring rope", then=None)
    with Workspace(library_path) as other:
        other.set_tags(gm.window.page.opened.id, ["theirs"])
    gm.press(Key.Key_Tab)
    assert (gm.document.notes, gm.find("Tags").text()) == ("Bring rope", "theirs")


def test_an_operation_that_waits_for_the_gm_overwrites_no_outside_edit(gm, qtbot, library_path):
    opened = gm.window.page.opened

    def dawdle(document):
        with Workspace(library_path) as other:
            other.save(opened.id, replace(document, notes="Theirs"))
        qtbot.wait(WATCH_MILLISECONDS + 200)
        return replace(document, name="Ours")

    opened.change(dawdle)
    assert "changed outside" in gm.problem()
    assert gm.find("Notes").toPlainText() == "Theirs"


@pytest.mark.parametrize(("field", "most"), [("Name", 500), ("Notes", 100_000)])
def test_text_that_is_too_long_is_refused_and_stays_in_its_field(gm, field, most):
    paste(gm, field, ("x " * most)[: most + 1])
    assert f"{field} can hold {most:,} characters, not {most + 1:,}" in gm.problem()
    assert gm.find(field).property("invalid")
    assert not gm.workspace.history.done


def test_back_up_restore_and_come_back(gm, tmp_path):
    gm.menu("&File", "Back up…")
    gm.choose_file(tmp_path / "przed sesją")
    gm.type("Name", "The troll bridge")
    gm.menu("&File", "Restore a backup…")
    gm.click("From a file…")
    gm.choose_file(tmp_path / "przed sesją.wildshift")
    gm.settle()
    assert ("Encounters and scenes", "The toll bridge") in gm.listed()
    gm.menu("&File", "Restore a backup…")
    assert gm.find("Backups").currentItem().text().endswith("before restore")
    gm.qtbot.keyClick(gm.find("Backups"), Key.Key_Return)
    gm.settle()
    assert gm.document.name == "The troll bridge"


def test_a_bad_backup_is_refused_and_the_window_carries_on(gm, tmp_path):
    (tmp_path / "diary").write_text("Dear diary" * 100)
    window = gm.window
    gm.menu("&File", "Restore a backup…")
    gm.click("From a file…")
    gm.choose_file(tmp_path / "diary")
    assert "not a Wildshift library" in gm.find("Message").text()
    gm.click("Close")
    gm.click("Roll a hero")
    assert gm.window is window
    assert ("Heroes", gm.document.name) in gm.listed()


def test_new_recent_and_open_libraries(gm, tmp_path, library_path, monkeypatch):
    gm.menu("&View", "Dark theme")
    gm.type("Notes", "First campaign", then=None)
    gm.menu("&File", "New library…")
    gm.choose_file(tmp_path / "Żelazny Smok & Co")
    gm.settle()
    assert "Żelazny Smok & Co" in gm.window.windowTitle()
    assert colours() is DARK
    gm.click("The toll bridge")
    gm.type("Name", "Another bridge")
    gm.menu("&File", "Recent libraries", f"library – {library_path.parent}")
    gm.settle()
    assert gm.document.notes == "First campaign"
    gm.menu("&File", "New library…")
    gm.choose_file(library_path)
    assert "already there" in gm.problem()
    gm.menu("&File", "Open library…")
    gm.choose_file(tmp_path / "Żelazny Smok & Co.wildshift")
    gm.settle()
    gm.menu("&View", "Light theme")
    gm.quit()
    monkeypatch.delenv("WILDSHIFT_LIBRARY")
    gm.path = None
    gm.launch()
    assert (gm.document.name, colours()) == ("Another bridge", LIGHT)


def test_a_format_1_library_opens_in_the_window_with_its_theme(gm, tmp_path):
    gm.menu("&File", "Open library…")
    gm.choose_file(format_1_library(tmp_path / "old.wildshift"))
    gm.settle()
    gm.open("Under the dunes")
    assert gm.forecast().fights
    assert colours() is DARK


@pytest.mark.parametrize(("ruin", "cause"), [RUINS[0], RUINS[-1]])
def test_a_library_that_cannot_open_is_met_with_its_latest_backup(gm, library_path, ruin, cause):
    gm.type("Name", "The troll bridge")
    gm.quit()
    ruin(library_path)
    before = library_path.read_bytes()
    gm.launch()
    assert cause in gm.find("Message").text()
    assert library_path.read_bytes() == before
    gm.click("Restore the backup")
    gm.settle()
    assert gm.document.name == "The troll bridge"
    assert [each.read_bytes() for each in library_path.parent.glob("* set aside *")] == [before]


def test_a_library_that_has_vanished_is_not_quietly_made_anew(gm, library_path):
    gm.type("Name", "The troll bridge")
    gm.quit()
    library_path.unlink()
    gm.launch()
    gm.click("Try again")
    assert "is no longer there" in gm.find("Message").text()
    gm.click("Restore the backup")
    gm.settle()
    assert gm.document.name == "The troll bridge"


def test_a_damaged_backup_gives_way_to_the_one_before(gm, library_path):
    for name in ("The troll bridge", "The tall bridge"):
        gm.type("Name", name)
        gm.quit()
        gm.launch()
    gm.quit()
    for path in (library_path, maintenance.backups_of(library_path)[0].path):
        damage_a_page(path)
    gm.launch()
    gm.click("Restore the backup")
    gm.click("Restore the backup")
    gm.settle()
    assert gm.document.name == "The troll bridge"


def test_with_no_backup_the_gm_can_start_another_library_or_quit(gm, qtbot, library_path, tmp_path):
    gm.quit()
    gm.path = tmp_path / "diary"
    gm.path.write_text("Dear diary" * 100)
    gm.launch()
    assert not gm.every("Restore the backup")
    with qtbot.waitSignal(gm.windows.finished) as finished:
        gm.click("Quit")
    assert finished.args == [2]
    gm.launch()
    gm.click("New…")
    gm.choose_file(tmp_path / "fresh")
    gm.settle()
    assert gm.workspace.library.path == tmp_path / "fresh.wildshift"


def test_damage_found_after_the_start_costs_no_edit(gm, qtbot, library_path, monkeypatch):
    monkeypatch.setattr(library_file, "SMALL_BYTES", 0)
    gm.open("Brother Odo")
    gm.quit()
    damage_a_page(library_path)
    before = library_path.read_bytes()
    gm.launch()
    gm.type("Level", 9)
    assert "it is damaged" in gm.find("Not saved").text()
    qtbot.waitUntil(lambda: bool(gm.every("Restore the backup")))
    assert library_path.read_bytes() == before
    gm.click("Restore the backup")
    gm.settle()
    assert saved(library_path, "Brother Odo").level == 9


def test_a_damaged_entry_is_set_aside_and_brought_back(gm, library_path):
    gm.quit()
    damage_entry(library_path, "Brother Odo")
    gm.launch()
    assert '"Brother Odo" is set aside' in gm.find("Damage").text()
    assert ("Set aside", "Brother Odo") in gm.listed()
    gm.open("Aggro the Axe")
    assert gm.sheet().startswith("Aggro the Axe")
    gm.open("The toll bridge")
    gm.click("Bring it back")
    assert gm.forecast().fights
    assert ("Characters", "Brother Odo") in gm.listed()


def test_checking_the_library_finds_a_damaged_entry(gm, qtbot, library_path):
    gm.workspace.add(creature("Rat"))
    damage_entry(library_path, "Rat")
    gm.menu("&File", "Check the library…")
    qtbot.waitUntil(lambda: '"Rat" is set aside' in gm.find("Message").text())
    gm.click("Close")
    gm.pick("Rat")
    gm.click("Remove for good")
    assert all(name != "Rat" for _, name in gm.listed())


def test_an_earlier_version_is_previewed_and_brought_back(gm):
    gm.open("Aggro the Axe")
    gm.type("Level", 6)
    gm.type("Name", "Aggro the Elder")
    gm.quit()
    gm.launch()
    gm.menu("This entry", "Earlier versions…")
    versions = gm.find("Versions")
    assert versions.currentItem().text().endswith("Changed name")
    assert not gm.find("Bring back this version").isEnabled()
    gm.qtbot.keyClick(versions, Key.Key_End)
    assert gm.sheet().startswith("Aggro the Axe Fighter 5")
    gm.click("Bring back this version")
    assert (gm.document.name, gm.document.level) == ("Aggro the Axe", 5)
    gm.tool("Undo")
    assert gm.document.name == "Aggro the Elder"


def test_edits_outlast_a_full_disk(gm, library_path):
    gm.open("Brother Odo")
    with full_disk(gm.workspace):
        paste(gm, "Notes", LONG)
        gm.type("Level", 9)
        gm.open("Aggro the Axe")
        assert "the disk is full" in gm.find("Not saved").text()
        assert gm.window.statusBar().currentMessage().startswith("Not saved yet")
        gm.menu("&File", "Quit")
        gm.click("Stay")
    gm.click("Try again")
    assert not gm.every("Not saved")
    odo = saved(library_path, "Brother Odo")
    assert (odo.notes, odo.level) == (LONG, 9)


def test_edits_to_a_read_only_library_can_be_saved_elsewhere(gm, library_path, tmp_path):
    with read_only(library_path):
        gm.type("Name", "The troll bridge")
        assert "it is read-only" in gm.find("Not saved").text()
        gm.click("Save elsewhere…")
        gm.choose_file(tmp_path / "copy")
        gm.settle()
    assert not gm.every("Not saved")
    assert saved(tmp_path / "copy.wildshift", "The troll bridge")
    assert saved(library_path, "The toll bridge")


def test_unsaved_changes_are_lost_only_by_choice(gm, qtbot, library_path):
    with read_only(library_path):
        gm.type("Name", "The troll bridge", then=None)
        gm.menu("&File", "Quit")
        with qtbot.waitSignal(gm.windows.finished):
            gm.click("Lose the changes")
    assert saved(library_path, "The toll bridge")


def test_an_unexpected_error_is_shown_and_logged_and_the_window_carries_on(gm, monkeypatch):
    with ErrorReporter(log_path()).catching():
        with monkeypatch.context() as broken:
            broken.setattr(entry_page, "preview_for", lambda *_: {}["<b>planted</b>"])
            gm.pick("Brother Odo")
        QTimer.singleShot(0, lambda: 1 / 0)
        thread = threading.Thread(target=lambda: [].pop())
        thread.start()
        thread.join()
        gm.click("Copy details")
    assert "KeyError: '<b>planted</b>'" in QApplication.clipboard().text()
    logged = log_path().read_text(encoding="utf-8")
    assert all(each in logged for each in ("planted", "ZeroDivisionError", "IndexError"))
    gm.click("Carry on")
    gm.pick("Brother Odo")
    assert gm.sheet().startswith("Brother Odo")
