"""The window, while other programs use its library's file, and while that file is slow."""

import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel

from gm import CONTROL, Key
from library_faults import REPLACEMENTS, contents, copy_with, names_in, overwrite
from makers import creature
from wildshift.cli import main
from wildshift.workspace import maintenance
from wildshift_db import files, writing
from wildshift_db.store import LARGE_BATCH


def notes_in(path):
    return {entry.document.notes for entry in contents(path).values()}


@pytest.fixture
def slow(gm):
    """Makes a function last until the window has said what it is waiting for."""
    said, answered, monkeypatch = [], threading.Event(), pytest.MonkeyPatch()

    def answer():
        dialog = QApplication.activeModalWidget()
        if getattr(dialog, "working", False):
            dialog.close()
            said.extend(each.text() for each in dialog.findChildren(QLabel) if each.isVisible())
            answered.set()

    timer = QTimer(interval=10)
    timer.timeout.connect(answer)
    timer.start()

    def slow_down(module, name):
        function = getattr(module, name)

        def slowly(*arguments):
            answered.clear()
            assert answered.wait(30), "the window was frozen"
            return function(*arguments)

        monkeypatch.setattr(module, name, slowly)
        return said

    yield slow_down
    timer.stop()
    monkeypatch.undo()


def test_a_library_renamed_just_before_quitting_has_every_edit(gm, library_path):
    gm.type("Name", "The troll bridge")
    renamed = library_path.rename(library_path.with_name("Marsh.wildshift"))
    gm.type("Notes", "Bring rope", then=None)
    gm.menu("&File", "Quit")
    gm.settle()
    assert gm.window is None
    assert not library_path.exists()
    assert "The troll bridge" in names_in(renamed)
    assert "Bring rope" in notes_in(renamed)


def test_the_window_follows_a_rename_now_and_at_the_next_start(
    gm, qtbot, library_path, monkeypatch
):
    gm.type("Name", "The troll bridge")
    renamed = library_path.rename(library_path.with_name("Marsh.wildshift"))
    qtbot.waitUntil(lambda: "Marsh" in gm.window.windowTitle())
    gm.tool("Undo")
    assert "The toll bridge" in names_in(renamed)
    gm.quit()
    monkeypatch.delenv("WILDSHIFT_LIBRARY")
    gm.path = None
    gm.launch()
    assert gm.workspace.library.path == renamed


@pytest.mark.parametrize("put_in_place", REPLACEMENTS[:2])
def test_a_replaced_library_is_noticed_and_either_version_can_be_had(
    gm, qtbot, library_path, tmp_path, put_in_place
):
    incoming = copy_with(library_path, tmp_path / "theirs", creature("Eel"))
    gm.type("Name", "The troll bridge")
    put_in_place(incoming, library_path)
    qtbot.waitUntil(lambda: bool(gm.every("Library replaced")))
    assert gm.document.name == "The toll bridge"
    assert ("Creatures", "Eel") in gm.listed()
    assert library_path.read_bytes() == incoming.read_bytes()
    gm.click("Go back to my version")
    gm.settle()
    assert "The troll bridge" in names_in(library_path)
    assert contents(maintenance.backups_of(library_path)[0].path) == contents(incoming)


def test_text_being_typed_as_the_library_is_replaced_is_kept(gm, library_path, tmp_path):
    incoming = contents(tmp_path / "another campaign")
    gm.type("Notes", "Bring rope", then=None)
    REPLACEMENTS[1](tmp_path / "another campaign", library_path)
    gm.menu("&File", "Quit")
    gm.settle()
    assert gm.window is None
    assert contents(library_path) == incoming
    backups = {each.reason: each.path for each in maintenance.backups_of(library_path)}
    assert "Bring rope" in notes_in(backups["before-replacement"])


def test_a_library_overwritten_with_junk_is_restored_as_the_window_had_it(gm, qtbot, library_path):
    qtbot.waitUntil(lambda: bool(maintenance.backups_of(library_path)))
    gm.type("Name", "The troll bridge")
    overwrite(library_path)
    qtbot.waitUntil(lambda: "not a Wildshift library" in gm.problem(), timeout=30_000)
    gm.menu("&File", "Restore a backup…")
    assert gm.find("Backups").currentItem().text().endswith("before replacement")
    gm.click("Restore")
    gm.settle()
    assert "The troll bridge" in names_in(library_path)


def test_undo_is_refused_once_a_command_has_used_the_creature(gm, tmp_path):
    gm.window.context.add(lambda: creature("Toad"))
    (tmp_path / "bog.toml").write_text('name = "Bog"\n[[foes]]\nuse = "Toad"\n')
    assert main(["import", str(tmp_path / "bog.toml")]) == 0
    gm.tool("Undo")
    assert gm.problem() == "Can't undo “Add Toad”: Bog uses Toad."
    assert {("Creatures", "Toad"), ("Encounters and scenes", "Bog")} <= set(gm.listed())


def test_the_window_is_alive_while_a_large_import_is_saved_and_undone(gm, qtbot, slow):
    many = LARGE_BATCH + 1
    QApplication.clipboard().setText("Toad: AC 7, HD 2, Att 1 bite (1d6)\n" * many)
    gm.find("Library").setFocus()
    gm.press(Key.Key_V, CONTROL)
    qtbot.waitUntil(lambda: gm.find("Import").isEnabled(), timeout=30_000)
    said = slow(writing, "check_revisions")
    built_in = len(gm.workspace.library.search("toad"))
    gm.click("Import")
    assert len(gm.workspace.library.search("toad")) == built_in + many
    assert set(said) == {"Saving…"}
    said.clear()
    gm.settle()
    gm.tool("Undo")
    assert set(said) == {"Saving…"}
    assert "Toad" not in names_in(gm.path)


def test_the_window_is_alive_while_it_backs_up_and_restores(gm, qtbot, slow, tmp_path):
    qtbot.waitUntil(lambda: bool(maintenance.backups_of(gm.path)))
    said = slow(files, "save_copy")
    gm.menu("&File", "Back up…")
    gm.choose_file(tmp_path / "before")
    assert set(said) == {"Backing up…"}
    assert gm.window.statusBar().currentMessage().startswith("Backed up to")
    gm.settle()
    gm.type("Name", "The troll bridge")
    gm.menu("&File", "Restore a backup…")
    gm.click("From a file…")
    gm.choose_file(tmp_path / "before.wildshift")
    gm.settle()
    assert "Restoring…" in said
    assert ("Encounters and scenes", "The toll bridge") in gm.listed()
    assert ("Encounters and scenes", "The troll bridge") not in gm.listed()
