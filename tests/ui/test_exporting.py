import json
import re
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import (
    QApplication,
    QDialogButtonBox,
    QLineEdit,
    QPushButton,
    QWidget,
)

from gm import CONTROL, LEFT, Key
from makers import creature, many
from pdfs import pages_of, paper_of
from wildshift.rules.encounter import Encounter, Party
from wildshift.ui.print import progress_dialog
from wildshift.workspace.importing.reading import read_files

SHIFTED = CONTROL | Qt.KeyboardModifier.ShiftModifier


@pytest.fixture(autouse=True)
def own_folder(gm, tmp_path):
    """No test can write to the user's own documents."""
    gm.workspace.library.set_setting("export folder", str(tmp_path))


def closed(gm):
    gm.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is None)
    with gm.qtbot.waitActive(gm.window):
        gm.window.activateWindow()
    return gm.window.statusBar().currentMessage()


def press_ok(gm, dialog):
    buttons = dialog.findChild(QDialogButtonBox, options=Qt.FindChildOption.FindDirectChildrenOnly)
    accepts = QDialogButtonBox.ButtonRole.AcceptRole
    ok = next(each for each in buttons.buttons() if buttons.buttonRole(each) == accepts)
    gm.qtbot.mouseClick(ok, LEFT)


def test_a_pdf_takes_a_shortcut_a_path_and_enter(gm, tmp_path):
    gm.press(Key.Key_E, SHIFTED)
    field = QApplication.activeModalWidget().focusWidget()
    assert field.selectedText().endswith("The toll bridge.pdf")
    gm.qtbot.keyClicks(field, str(tmp_path / "bridge"))
    gm.qtbot.keyClick(field, Key.Key_Return)
    assert closed(gm) == f"Exported {tmp_path / 'bridge.pdf'}"
    (page,) = pages_of(tmp_path / "bridge.pdf")
    assert "8 × Gnoll" in page
    assert f"Party wins {gm.forecast().win:.0%}" in page


def test_paper_and_folder_are_remembered(gm, tmp_path):
    gm.open("The Lantern Company")
    gm.menu("This entry", "Export…")
    assert gm.find("Page").text() == "Page 1 of 5"
    gm.click("Next page")
    assert gm.find("Page").text() == "Page 2 of 5"
    with gm.qtbot.waitActive(dialog := QApplication.activeModalWidget()):
        dialog.activateWindow()
    gm.qtbot.keyClick(gm.find("Save as"), Key.Key_PageDown)
    assert gm.find("Page").text() == "Page 3 of 5"
    gm.choose("Layout", "Cards, nine to a page")
    gm.choose("Paper", "Letter")
    assert gm.find("Page").text() == "Page 1 of 1"
    gm.type("Save as", tmp_path / "cards.pdf")
    closed(gm)
    assert paper_of(tmp_path / "cards.pdf") == "letter"
    gm.menu("This entry", "Export…")
    assert gm.find("Paper").currentText() == "Letter"
    assert gm.find("Save as").text() == str(tmp_path / "The Lantern Company.pdf")


def test_a_file_is_replaced_only_when_asked_and_a_bad_path_is_explained(gm, tmp_path):
    old = tmp_path / "ogre.md"
    old.write_text("old")
    gm.open("Ogre")
    gm.press(Key.Key_E, SHIFTED)
    gm.choose("Format", "Markdown")
    assert gm.find("Text to export").toPlainText().startswith("# Ogre")
    gm.type("Save as", tmp_path / "nowhere" / "ogre.md")
    assert "there is no folder" in gm.problem()
    gm.type("Save as", old)
    assert "is there already" in gm.problem()
    assert old.read_text() == "old"
    gm.click("Replace")
    closed(gm)
    assert old.read_text(encoding="utf-8").startswith("# Ogre")


def test_several_files_go_in_a_folder_that_can_be_browsed_for(gm, tmp_path):
    folder = tmp_path / "vtt"
    folder.mkdir()
    gm.press(Key.Key_E, SHIFTED)
    gm.choose("Format", "Foundry VTT")
    gm.click("Browse…")
    gm.choose_file(folder)
    gm.click("Export")
    assert closed(gm) == f"Exported 2 files to {folder}"
    assert json.loads((folder / "Gnoll.json").read_bytes())["type"] == "monster"


def test_browsing_replaces_a_name_that_no_file_could_have(gm, tmp_path):
    gm.open("Gnoll")
    gm.press(Key.Key_E, SHIFTED)
    gm.choose("Format", "Wildshift JSON")
    gm.find("Save as").setText("a\0b")
    gm.click("Browse…")
    gm.choose_file(tmp_path / "gnoll.json")
    assert Path(gm.find("Save as").text()) == tmp_path / "gnoll.json"


def test_several_entries_go_out_together_and_import_back(gm, tmp_path):
    gm.pick("Aggro the Axe")
    gm.pick("Tansy Farthing", CONTROL)
    gm.menu("&File", "Export…")
    assert gm.find("Page").text() == "Page 1 of 2"
    gm.choose("Format", "Wildshift JSON")
    gm.click("Export")
    closed(gm)
    batch = read_files([str(tmp_path / "Aggro the Axe and 1 more.json")])
    back = [each.entry for each in batch.imported_entries]
    assert [each.document.name for each in back] == ["Aggro the Axe", "Tansy Farthing"]
    assert all(gm.workspace.library.find_document(each.id) == each.document for each in back)


def test_a_format_that_cannot_hold_the_entry_says_so(gm):
    gm.open("Furor")
    gm.press(Key.Key_E, SHIFTED)
    gm.choose("Format", "Foundry VTT")
    assert '"Furor" is none of those' in gm.problem()
    assert not gm.find("Export").isEnabled()
    gm.choose("Format", "Obsidian")
    assert not gm.problem()
    assert gm.find("Export").isEnabled()


def test_the_odds_can_be_left_out(gm, tmp_path):
    horde = (many(200, creature(hp=900)),)
    gm.window.context.add(lambda: Encounter(name="Endless", allies=horde, foes=horde))
    gm.press(Key.Key_E, SHIFTED)
    gm.click("Cancel the run")
    assert gm.find("Odds").text() == "The odds are left out."
    gm.type("Save as", tmp_path / "endless.pdf")
    closed(gm)
    printed = " ".join(pages_of(tmp_path / "endless.pdf"))
    assert "No. 200" in printed
    assert "The odds" not in printed


def test_an_adventure_goes_out_as_one_packet(gm, tmp_path):
    gm.open("The new abbot of Wick")
    gm.press(Key.Key_E, SHIFTED)
    gm.type("Save as", tmp_path / "wick.pdf")
    closed(gm)
    front, *key = pages_of(tmp_path / "wick.pdf")
    assert "Reaches the end" in front
    assert re.findall(r"(\d)\. Wick, the", key[0]) == ["1", "4", "6", "7"]
    assert key[0].count("On the way:") == 6


def test_a_long_job_previews_its_start_and_can_be_stopped(gm, tmp_path, monkeypatch):
    def stop():
        bar = QApplication.activeModalWidget()
        gm.qtbot.mouseClick(bar.findChild(QPushButton), LEFT)

    monkeypatch.setattr(progress_dialog, "SHOWN_AFTER_MS", 0)
    crowd = tuple(many(1, creature(f"Beast{n}z")) for n in range(100))
    gm.window.context.add(lambda: Party(name="Zoo", members=crowd))
    gm.press(Key.Key_E, SHIFTED)
    gm.choose("Layout", "Cards, nine to a page")
    assert gm.find("Page").text() == "Page 1 of the first 10"
    gm.type("Save as", tmp_path / "zoo.pdf", then=None)
    export = gm.find("Export")
    QTimer.singleShot(0, export, stop)
    gm.qtbot.mouseClick(export, LEFT)
    assert gm.problem().startswith("Stopped")
    assert not (tmp_path / "zoo.pdf").exists()
    gm.click("Export")
    closed(gm)
    assert "Beast99z" in pages_of(tmp_path / "zoo.pdf")[11]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have their own dialog")
def test_printing_chosen_pages(gm, tmp_path):
    def use_the_system_dialog():
        chooser = gm.window.findChild(QPrintDialog)
        chooser.findChild(QLineEdit, "filename").setText(str(tmp_path / "printed.pdf"))
        chooser.findChild(QWidget, "printRange").setChecked(True)
        chooser.findChild(QWidget, "from").setValue(2)
        chooser.findChild(QWidget, "to").setValue(3)
        press_ok(gm, chooser)

    gm.open("The Lantern Company")
    gm.press(Key.Key_P, CONTROL)
    QTimer.singleShot(0, gm.find("Print…"), use_the_system_dialog)
    gm.qtbot.mouseClick(QApplication.activeModalWidget().finish, LEFT)
    assert closed(gm) == "Printed 2 pages of The Lantern Company."
    aggro, odo = pages_of(tmp_path / "printed.pdf")
    assert aggro.startswith("Aggro the Axe")
    assert odo.startswith("Brother Odo")


def test_with_nothing_open_the_rules_reference_is_offered(gm):
    gm.window.open(None)
    gm.press(Key.Key_P, CONTROL)
    assert gm.find("Layout").currentText() == "Rules reference"
    assert gm.find("Page").text() == "Page 1 of 1"


def test_copying(gm):
    clipboard = QApplication.clipboard()
    gm.menu("This entry", "Copy as one line")
    closed(gm)
    assert [line.split(":")[0] for line in clipboard.text().splitlines()] == ["Ogre", "Gnoll"]
    gm.open("Aggro the Axe")
    gm.type("Name", "Aggro <b>", then=None)
    gm.press(Key.Key_C, SHIFTED)
    assert clipboard.text().startswith("Aggro <b>\nFighter 5")
    gm.menu("This entry", "Copy as Markdown")
    assert clipboard.text().startswith("# Aggro \\<b\\>")
    assert gm.window.statusBar().currentMessage() == "Copied Aggro <b> as Markdown."
    gm.open("Mishaps")
    gm.menu("This entry", "Copy as one line")
    assert "only for those who fight" in gm.problem()
    assert clipboard.text().startswith("# Aggro")


def test_a_portrait_is_drawn_for_an_obsidian_note_and_replaced_only_when_asked(gm, tmp_path):
    picture = tmp_path / "Furor portrait.png"
    picture.write_text("old")
    gm.open("Furor")
    gm.press(Key.Key_E, SHIFTED)
    gm.choose("Format", "Obsidian")
    assert picture.name in gm.find("Text to export").toPlainText()
    gm.click("Export")
    assert '"Furor portrait.png" is there already' in gm.problem()
    gm.click("Replace")
    assert closed(gm) == f"Exported 2 files to {tmp_path}"
    assert picture.read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "Furor.md").is_file()
