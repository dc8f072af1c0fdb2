"""The library's list: picking out several entries, dragging them, and paging."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gm import CONTROL, LEFT, Key
from makers import creature
from wildshift.rules.encounter import Party

SHIFT = Qt.KeyboardModifier.ShiftModifier


def under(gm, heading):
    return [name for title, name in gm.listed() if title == heading]


def test_several_entries_are_deleted_as_one_step(gm):
    gm.pick("Aggro the Axe")
    gm.press(Key.Key_Down, SHIFT)
    gm.pick("Ysolde Nightjar", CONTROL)
    assert gm.document.name == "Aggro the Axe"
    gm.press(Key.Key_Delete)
    assert under(gm, "Trash") == ["Aggro the Axe", "Brother Odo", "Ysolde Nightjar"]
    gm.tool("Undo")
    assert under(gm, "Trash") == []


def test_the_arrow_keys_open_entries(gm):
    gm.pick("Aggro the Axe")
    gm.press(Key.Key_Down)
    assert gm.document.name == "Brother Odo"


def test_a_drag_carries_the_selection_and_leaves_the_page_open(gm):
    gm.pick("The toll bridge")
    tree = gm.find("Library")
    (odo,) = tree.findItems("Brother Odo", Qt.MatchFlag.MatchRecursive)
    gm.qtbot.mousePress(tree.viewport(), LEFT, pos=tree.visualItemRect(odo).center())
    gm.qtbot.mouseRelease(tree.viewport(), LEFT, pos=tree.viewport().rect().topLeft() * -1)
    gm.pick("Aggro the Axe", CONTROL)
    assert gm.document.name == "The toll bridge"
    data = tree.model().mimeData(tree.selectedIndexes())
    ids = data.data("application/x-wildshift-entries").data().decode().split("\n")
    assert [gm.workspace.library.lookup(each).name for each in ids] == [
        "Aggro the Axe",
        "Brother Odo",
    ]


def test_a_long_shelf_is_listed_a_page_at_a_time(gm):
    names = [f"Rat {number:03}" for number in range(350)]
    gm.window.desk.attempt(lambda: gm.workspace.add(*map(creature, reversed(names))))
    assert under(gm, "Creatures") == [*names[:100], "Show more"]
    gm.open("Rat 300")
    assert under(gm, "Creatures") == [*names[:100], "Rat 300", "Show more"]
    gm.pick("Show more")
    assert under(gm, "Creatures") == names
    assert gm.document.name == "Rat 300"


def test_pickers_reach_every_entry_of_thousands(gm):
    many = [creature(f"Éft {number:04}") for number in range(400)] + [Party(name="The Others")]
    gm.window.desk.attempt(lambda: gm.workspace.add(*many))
    gm.type("Add a foe", "eft", then=None)
    offered = QApplication.activePopupWidget().model()
    assert offered.index(300, 0).data() == "Type to find 100 more"
    gm.type("Add a foe", "eft 0399")
    gm.choose("Party", "The Others")
    chosen = (gm.document.foes[-1].entry, gm.document.party)
    assert [gm.workspace.library.lookup(each).name for each in chosen] == ["Éft 0399", "The Others"]
