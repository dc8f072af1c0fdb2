"""Typed text that can't be saved is never lost without the GM being told."""

import pytest
from PySide6.QtWidgets import QApplication

from gm import CONTROL, Key
from wildshift.workspace import maintenance

TOO_LONG = "word " * 20_001
REASON = "Notes can hold 100,000 characters, not 100,005."


def paste_too_much(gm):
    QApplication.clipboard().setText(TOO_LONG)
    gm.type("Notes", "", then=None)
    gm.press(Key.Key_V, CONTROL)


def answer(gm, choice):
    gm.click(choice)
    gm.qtbot.wait(50)  # The window carries on once the question has closed.
    gm.settle()


def test_text_that_is_too_long_gets_a_message_without_leaving_the_field(gm, qtbot):
    paste_too_much(gm)
    qtbot.waitUntil(lambda: gm.problem() == REASON)
    assert gm.find("Notes").hasFocus()


def test_half_typed_text_gets_no_message_yet_but_quitting_asks(gm, qtbot):
    gm.open("Gnoll")
    gm.type("Damage", "2d", then=None)
    qtbot.waitUntil(lambda: bool(gm.find("Damage").property("invalid")))
    assert gm.problem() == ""
    gm.window.close()
    assert "2d" in gm.find("Message").text()


def test_quitting_asks_until_the_text_is_discarded(gm):
    paste_too_much(gm)
    gm.menu("&File", "Quit")
    assert gm.find("Message").text() == REASON
    answer(gm, "Stay")
    assert gm.find("Notes").toPlainText() == TOO_LONG
    gm.window.close()
    answer(gm, "Discard it")
    assert gm.window is None


def test_corrected_text_is_saved_and_quitting_no_longer_asks(gm):
    paste_too_much(gm)
    gm.tab("Tactics")
    gm.window.close()
    answer(gm, "Correct it")
    assert gm.find("Notes").hasFocus()
    for _ in range(6):
        gm.press(Key.Key_Backspace)
    gm.window.close()
    gm.settle()
    assert gm.window is None
    gm.launch()
    assert gm.document.notes == TOO_LONG[:-6]


def test_quitting_asks_about_a_number_that_is_still_being_typed(gm):
    gm.type("Number", 999, then=None)
    gm.window.close()
    assert "from 1 to 500, not 999" in gm.find("Message").text()
    answer(gm, "Discard it")
    assert gm.window is None


def test_switching_library_asks(gm, tmp_path):
    paste_too_much(gm)
    gm.menu("&File", "New library…")
    gm.choose_file(tmp_path / "Second")
    assert gm.find("Message").text() == REASON
    answer(gm, "Discard it")
    assert "Second" in gm.window.windowTitle()


def test_restoring_a_backup_asks(gm, qtbot, library_path):
    qtbot.waitUntil(lambda: bool(maintenance.backups_of(library_path)))
    window = gm.window
    paste_too_much(gm)
    gm.menu("&File", "Restore a backup…")
    gm.click("From a file…")
    gm.choose_file(maintenance.backups_of(library_path)[0].path)
    assert gm.find("Message").text() == REASON
    answer(gm, "Discard it")
    assert gm.window is not window


@pytest.mark.parametrize(
    ("choice", "opened"), [("Stay", "The toll bridge"), ("Discard it", "Brother Odo")]
)
def test_opening_another_entry_asks(gm, choice, opened):
    paste_too_much(gm)
    gm.pick("Brother Odo")
    assert gm.find("Message").text() == REASON
    answer(gm, choice)
    assert gm.document.name == opened
    assert gm.find("Library").selected_ids() == [gm.window.page.opened.id]


def test_an_emptied_field_has_nothing_to_ask_about(gm):
    gm.type("Name", "", then=None)
    gm.pick("Brother Odo")
    assert gm.document.name == "Brother Odo"


def test_refused_text_outlasts_an_edit_to_another_field(gm):
    paste_too_much(gm)
    gm.type("Name", "The troll bridge")
    assert gm.document.name == "The troll bridge"
    assert gm.find("Notes").toPlainText() == TOO_LONG


def test_undo_in_the_field_takes_back_the_refused_paste_and_no_saved_edit(gm, qtbot):
    gm.type("Name", "The troll bridge")
    paste_too_much(gm)
    qtbot.waitUntil(lambda: gm.problem() == REASON)
    gm.press(Key.Key_Z, CONTROL)
    qtbot.waitUntil(lambda: not gm.find("Notes").property("invalid"))
    assert gm.document.name == "The troll bridge"


def test_the_gm_is_told_when_a_row_loses_its_refused_text(gm):
    gm.open("Fighter")
    gm.tab("Levels")
    gm.type("Saves", "1 2")
    gm.click("Remove level")
    gm.type("Name", "Brawler")
    assert gm.problem().startswith("What you typed in Saves wasn't saved.")


def test_the_gm_is_told_when_undo_closes_the_page(gm):
    gm.press(Key.Key_N, CONTROL)
    paste_too_much(gm)
    gm.tool("Undo")
    gm.settle()
    assert gm.problem() == f"What you typed in Notes wasn't saved. {REASON}"
