"""A module from its file to an adventure, with the preview's corrections."""

import pytest

from documents import typeset
from gm import CONTROL, LEFT, Key
from pasting import MODULE
from wildshift.rules.adventure import Adventure


def wait_until_read(gm):
    dialog = gm.find("Text to import").window()
    gm.qtbot.waitUntil(lambda: dialog.plan is not None)


@pytest.fixture
def gm(gm, tmp_path):
    path = tmp_path / "mill.pdf"
    path.write_bytes(typeset(MODULE))
    gm.press(Key.Key_I, CONTROL)
    gm.click("Open files…")
    gm.choose_file(path)
    wait_until_read(gm)
    return gm


def go_to(gm, key):
    rooms = gm.find("Rooms")
    item = next(it for it in map(rooms.topLevelItem, range(6)) if it.text(0) == key)
    rooms.scrollToItem(item)
    gm.qtbot.mouseClick(rooms.viewport(), LEFT, pos=rooms.visualItemRect(item).center())
    return item


def imported_foes(gm):
    gm.click("Import")
    library = gm.workspace.library
    return {
        stop.key: [(foe.resolve(library).name, foe.appearing or foe.count) for foe in stop.own.foes]
        for stop in gm.document.stops
    }


def test_the_key_stands_beside_the_text_with_its_words_marked(gm):
    assert go_to(gm, "4").text(2) == "2d4 × Skeleton"
    room, words = (it.cursor.selectedText() for it in gm.find("Text to import").extraSelections())
    assert room.startswith("## 4. Cellar")
    assert words == "2-8 skeletons"


def test_a_click_puts_each_wrong_guess_right(gm):
    yard = go_to(gm, "1")
    gm.click("Fight Troll")
    assert yard.text(2) == "1 × Troll"
    go_to(gm, "2")
    gm.type("Number of Silt Man", "lots", then=None)
    assert 'Can\'t read the dice "lots"' in gm.find("Correction refused").text()
    gm.type("Number of Silt Man", "1d4", then=None)
    gm.type("Add a foe", "2 ogre")
    go_to(gm, "3")
    gm.click("Pressure plate (2d6)")
    gm.click("Treasure")
    go_to(gm, "4")
    gm.choose("Play Skeleton as", "Zombie")
    go_to(gm, "6")
    gm.click("Fight Ghoul")
    gm.click("Not a room")
    assert imported_foes(gm) == {
        "1": [("Troll", 1)],
        "2": [("Silt Man", "d4"), ("Ogre", 2)],
        "3": [],
        "4": [("Zombie", "2d4")],
        "5": [("Sluice Eel", 2)],
    }
    loft, pit = gm.document.stops[2], gm.document.stops[4]
    assert (loft.traps, loft.own.hoard.gp_value) == ((), 0)
    assert pit.notes.endswith("The strongbox is empty.")
    gm.tool("Undo")
    assert "Silt Man" not in gm.workspace.library.names("creature").values()


def test_a_files_text_can_be_corrected_and_a_stand_in_that_is_not_used_stays_out(gm):
    gm.click("Edit the text")
    wait_until_read(gm)
    text = gm.find("Text to import")
    text.setPlainText(text.toPlainText().replace("2-8 skeletons rise", "Six wrigglers lurk"))
    wait_until_read(gm)
    assert go_to(gm, "4").text(2) == "6 × Wriggler"
    gm.choose("Play Wriggler as", "Giant leech")
    assert imported_foes(gm)["4"] == [("Giant leech", 6)]
    assert "Wriggler" not in gm.workspace.library.names("creature").values()


def test_it_can_be_read_as_no_adventure(gm):
    gm.click("Not an adventure")
    wait_until_read(gm)
    before = gm.workspace.library.every(Adventure)
    gm.click("Import")
    assert gm.workspace.library.every(Adventure) == before
    assert "Silt Man" in gm.workspace.library.names("creature").values()
