from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from gm import CONTROL, LEFT, Key
from pasting import SAMPLES, bring_in, sample
from wildshift.ui.importing.dialog import ImportDialog

NO_KEYS = Qt.KeyboardModifier.NoModifier


def read(gm):
    """The dialog, once it has read what it was given."""

    def ready():
        dialog = QApplication.activeModalWidget()
        return isinstance(dialog, ImportDialog) and dialog.plan is not None

    gm.qtbot.waitUntil(ready)
    return QApplication.activeModalWidget()


def paste(gm, text):
    gm.window.activateWindow()
    gm.qtbot.waitUntil(gm.window.isActiveWindow)
    QApplication.clipboard().setText(text)
    gm.find("Library").setFocus()
    gm.press(Key.Key_V, CONTROL)
    return read(gm)


def drop(gm, onto, data):
    point = gm.find(onto).mapTo(gm.window, QPoint(5, 5))
    details = (Qt.DropAction.CopyAction, data, LEFT, NO_KEYS)
    for event in (QDragEnterEvent(QPointF(point), *details), QDropEvent(QPointF(point), *details)):
        QApplication.sendEvent(gm.window.windowHandle(), event)


def pick(gm, row):
    found = gm.find("Found")
    gm.qtbot.mouseClick(found.viewport(), LEFT, pos=found.visualItemRect(found.item(row)).center())


def own(gm, kind="creature"):
    return sorted(name for key, name in gm.workspace.library.names(kind).items() if "/" not in key)


def open_table(gm, text):
    (entry,) = bring_in(gm.workspace, text)
    gm.open(entry.document.name)


def test_a_paste_is_previewed_with_its_guesses_marked_and_undone_in_one_step(gm):
    paste(gm, "😀\n" + sample("bestiary.md"))
    assert gm.find("Summary").text() == "3 found · 1 to check"
    assert gm.every("Guesses") == []
    pick(gm, 1)
    assert gm.sheet().startswith("Fen Hulk 6 HD")
    assert gm.find("Guesses").text() == 'Hit Dice: "6-8" is taken as 6 HD.'
    marks = gm.find("Text to import").extraSelections()
    assert [mark.cursor.selectedText()[:11] for mark in marks] == ["## Fen Hulk", "6-8"]
    gm.qtbot.keyClick(gm.find("Found"), Key.Key_Space)
    assert own(gm) == []
    gm.click("Import")
    assert own(gm) == ["Lantern Crab", "Mire goblins"]
    gm.tab("Original")
    assert "| Hit Dice | 3* (13hp) |" in gm.find("Original text").toPlainText()
    assert gm.find("Smell, as printed").text() == "Brine"
    assert "Smell: Brine" in gm.sheet()
    gm.tool("Undo")
    assert own(gm) == []


def test_text_can_be_typed_and_corrected_by_keyboard_alone(gm):
    gm.press(Key.Key_I, CONTROL)
    text = gm.find("Text to import")
    gm.qtbot.keyClicks(text, "<b>Newt</b>: AC 7")
    read(gm)
    assert gm.problem().startswith("No stat block or table was found.")
    gm.qtbot.keyClicks(text, ", HD 2, Att 1 bite (1d4+2)")
    assert not gm.find("Import").isEnabled()
    read(gm)
    assert gm.problem() == ""
    assert gm.sheet().startswith("<b>Newt</b> 2 HD")
    gm.qtbot.keyClick(text, Key.Key_Return, CONTROL)
    assert gm.document.attacks[0].damage == "1d4+2"


def test_what_is_already_here_is_skipped_replaced_or_kept(gm):
    bring_in(gm.workspace, sample("bestiary.csv"))
    paste(gm, sample("bestiary.csv").replace("Pit Newt,7", "Pit Newt,3"))
    assert not gm.find("Import").isEnabled()
    gm.choose("All that are already here", "Keep both")
    gm.choose("If it is already here", "Replace")
    pick(gm, 1)
    gm.choose("If it is already here", "Skip")
    gm.click("Import")
    assert own(gm) == ["Café Ghost", "Café Ghost 2", "Pit Newt", "Weasel, Marsh"]
    assert (gm.document.name, gm.document.ac) == ("Pit Newt", 3)


def test_files_dropped_even_on_a_field_are_read_and_a_bad_one_is_named(gm, tmp_path):
    (tmp_path / "book.pdf").write_bytes(b"%PDF-1.7")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(p) for p in (tmp_path / "book.pdf", SAMPLES / "omens.txt")])
    drop(gm, "Name", data)
    read(gm)
    assert "book.pdf: It is a damaged PDF" in gm.problem()
    assert "96–00 Bells" in gm.find("Text to import").toPlainText()
    gm.click("Import")
    assert gm.document.name == "Fen omens"


def test_dropped_text_is_read_and_cancel_saves_nothing(gm):
    data = QMimeData()
    data.setText("Newt: AC 7, HD 2, Att 1 bite (1d6)")
    drop(gm, "Library", data)
    read(gm)
    assert gm.sheet().startswith("Newt 2 HD")
    gm.click("Cancel")
    assert own(gm) == []


def test_a_file_can_be_chosen(gm):
    gm.press(Key.Key_I, CONTROL)
    gm.click("Open files…")
    name = gm.window.findChild(QFileDialog).findChild(QLineEdit)
    name.setText(str(SAMPLES / "foundry.json"))
    gm.qtbot.keyClick(name, Key.Key_Return)
    read(gm)
    assert gm.sheet().startswith("Flotsam")
    gm.click("Cancel")


def test_a_long_reading_shows_progress_and_can_be_stopped(gm):
    QApplication.clipboard().setText("Newt: AC 7, HD 2, Att 1 bite (1d6)\n" * 50_000)
    gm.press(Key.Key_I, CONTROL)
    gm.qtbot.keyClick(gm.find("Text to import"), Key.Key_V, CONTROL)
    gm.qtbot.waitUntil(lambda: gm.find("Progress").value() > 0)
    gm.click("Cancel the run")
    assert gm.every("Progress") == []
    assert not gm.find("Import").isEnabled()
    gm.click("Cancel")


def test_a_wandering_row_is_an_encounter_with_a_forecast_in_one_click(gm):
    bring_in(gm.workspace, "Pit Newt: AC 7, HD 2, Att 1 bite (1d6)")
    open_table(gm, "Fen (d2)\n1 Mist\n2 Pit newts (2d4)")
    (button,) = gm.every("Make an encounter of this row")
    gm.qtbot.mouseClick(button, LEFT)
    (foe,) = gm.document.foes
    assert gm.document.name == f"Pit Newt ({foe.count})"
    assert 2 <= foe.count <= 8
    assert gm.forecast().fights > 0


def test_a_roll_is_rolled_out_and_keeps_its_number_in_the_encounter(gm):
    bring_in(gm.workspace, "Raiders (d2)\n1 Orc (1d100)\n2 Orc (1d100)")
    open_table(gm, "Fen (d2)\n1 [Raiders]\n2 [Raiders]")
    gm.click("Roll")
    result = gm.find("Result").text()
    gm.click("Make an encounter")
    assert gm.document.name == result


def test_gaps_show_until_they_are_mended(gm):
    open_table(gm, "Ours (d4)\n1 Ab\n2-3 Cad")
    assert gm.find("Table problem").text() == "There is a gap: no row covers 4."
    gm.choose("Stands in for", "Names: human")
    assert "can't stand in yet" in gm.problem()
    gm.click("Add row")
    assert gm.every("Table problem") == []
    gm.choose("Stands in for", "Names: human")
    assert gm.document.stands_in_for == "table/names"


def test_a_long_table_is_edited_a_page_at_a_time(gm):
    open_table(gm, "Loot\n" + "\n".join(f"{n} Trinket {n}" for n in range(1, 101)))
    gm.choose("Rows shown", "81 to 100")
    gm.type("Row text", "A crown", index=1)
    gm.click("Remove row", 0)
    assert [row.text for row in gm.document.rows[79:82]] == ["Trinket 80", "A crown", "Trinket 83"]
    assert len(gm.document.rows) == 99


def test_the_preview_says_what_is_played_and_what_is_only_listed(gm):
    paste(gm, "Newt: AC 7, HD 2, Att bite (1d6)\nIt heals 2 hp a round. Each hit ages the victim.")
    played, listed = gm.sheet().lower().split("only listed, as not simulated")
    assert "played in forecasts regeneration regains 2 hit points a round." in played
    assert "each hit ages the victim" in listed


def test_an_npc_arrives_as_a_character_whose_specials_and_morale_can_be_changed(gm):
    paste(gm, "Oda (Thief 3): AC 7, hp 9, Att dagger (1d4 + poison), ML 7")
    gm.press(Key.Key_Return, CONTROL)
    gm.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is None)
    gm.open("Oda")
    gm.tab("Overrides")
    gm.type("Special's name", "Adder oil")
    gm.type("Morale as a foe", 5)
    assert (gm.document.traits[0].name, gm.document.morale) == ("Adder oil", 5)
    assert "Adder oil" in gm.sheet()
