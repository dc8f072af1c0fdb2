"""Long lists: selecting and dragging in the library's list, and paging there and in editors."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gm import CONTROL, LEFT, Key
from library_list import point_at, selected_names
from makers import creature
from wildshift.rules.adventure import MOST_STOPS, Adventure, Stop, Wanderer, Wandering
from wildshift.rules.encounter import MOST_COMBATANTS, Encounter, Member, Party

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
    gm.qtbot.mousePress(tree.viewport(), LEFT, pos=point_at(tree, "Brother Odo"))
    gm.qtbot.mouseRelease(tree.viewport(), LEFT, pos=tree.viewport().rect().topLeft() * -1)
    gm.pick("Aggro the Axe", CONTROL)
    assert gm.document.name == "The toll bridge"
    data = tree.model().mimeData(tree.selectedIndexes())
    ids = data.data("application/x-wildshift-entries").data().decode().split("\n")
    assert [gm.workspace.library.find_document(each).name for each in ids] == [
        "Aggro the Axe",
        "Brother Odo",
    ]


def test_a_long_shelf_is_listed_a_page_at_a_time(gm):
    names = [f"Rat {number:03}" for number in range(350)]
    gm.window.context.attempt(lambda: gm.workspace.add(*map(creature, reversed(names))))
    assert under(gm, "Creatures") == [*names[:100], "Show more"]
    gm.open("Rat 300")
    assert under(gm, "Creatures") == [*names[:100], "Rat 300", "Show more"]
    gm.pick("Show more")
    assert under(gm, "Creatures") == names
    assert gm.document.name == "Rat 300"


def test_the_keyboard_carries_on_from_show_more(gm):
    gm.window.context.attempt(
        lambda: gm.workspace.add(*(creature(f"Rat {n:03}") for n in range(450)))
    )
    gm.pick("Rat 099")
    for key in (Key.Key_Down, Key.Key_Return, Key.Key_Down):
        gm.press(key)
    assert gm.document.name == "Rat 101"
    assert under(gm, "Creatures")[-2:] == ["Rat 399", "Show more"]


def test_selection_and_scroll_outlast_changes_to_the_list(gm):
    context, tree = gm.window.context, gm.find("Library")
    rats = gm.workspace.add(*(creature(f"Rat {number:02}") for number in range(90)))
    context.changed.emit()
    gm.pick("Rat 60")
    gm.pick("Rat 62", CONTROL)
    scrolled = tree.verticalScrollBar().value()
    renamed = replace(gm.workspace.library.get_entry(rats[62]).document, name="Ant")
    context.attempt(lambda: gm.workspace.save(rats[62], renamed))
    context.attempt(lambda: gm.workspace.trash(rats[3], rats[4], rats[61]))
    context.attempt(lambda: gm.workspace.add(creature("Rat 30 again"), creature("Zebra")))
    kept = [f"Rat {number:02}" for number in range(90) if number not in (3, 4, 61, 62)]
    assert under(gm, "Creatures") == sorted([*kept, "Ant", "Rat 30 again", "Zebra"])
    assert selected_names(tree) == ["Ant", "Rat 60"]
    assert tree.verticalScrollBar().value() == scrolled > 0


def test_a_click_that_saves_a_new_name_opens_the_row_it_was_aimed_at(gm):
    gm.pick("Aggro the Axe")
    gm.type("Name", "Zog", then=None)
    gm.pick("Brother Odo")
    assert gm.document.name == "Brother Odo"
    assert under(gm, "Characters")[0] == "Brother Odo"
    assert under(gm, "Characters")[-1] == "Zog"
    assert selected_names(gm.find("Library")) == ["Brother Odo"]
    assert gm.find("Library").hasFocus()


def test_headings_are_put_back_after_a_search(gm):
    tree = gm.find("Library")

    def expanded():
        return {each.data() for each in tree.entries.headings().values() if tree.isExpanded(each)}

    gm.pick("Characters")
    gm.pick("Weapons")
    before = expanded()
    assert ("Characters" in before, "Weapons" in before) == (False, True)
    gm.type("Search", "odo", then=None)
    assert "Characters" in expanded()
    gm.type("Search", "", then=None)
    assert expanded() == before


def test_the_longest_adventure_is_edited_a_stop_at_a_time(gm):
    stops = tuple(Stop(rest="breather", notes=f"No. {n + 1}") for n in range(MOST_STOPS - 1))
    gm.window.context.add(lambda: Adventure(name="The long way", stops=stops))
    assert [each.toPlainText() for each in gm.every("Text")] == ["No. 1"]
    gm.find("Key").setFocus()
    gm.press(Key.Key_End)
    gm.click("Add a rest")
    gm.type("Text", "Moved", then=None)
    gm.click("Move up")
    assert [stop.notes for stop in gm.document.stops[-3:]] == ["No. 498", "Moved", "No. 499"]
    gm.click("Add a rest")
    assert (len(gm.document.stops), bool(gm.problem())) == (MOST_STOPS, True)


def test_removing_the_last_row_of_a_page_turns_back(gm):
    wandering = Wandering(rows=(Wanderer(text="Drips"),) * 21)
    gm.window.context.add(lambda: Adventure(name="A way", wandering=wandering))
    gm.tab("Wandering")
    gm.choose("Rows shown", "21 to 21")
    gm.click("Remove row")
    assert (len(gm.every("Remove row")), gm.every("Rows shown")) == (20, [])


HORDE = (Member(entry="creature/goblin"),) * MOST_COMBATANTS


@pytest.mark.parametrize(
    ("document", "remove", "rows"),
    [
        (Party(name="Horde", members=HORDE), "Remove member", 20),
        (Encounter(name="Horde", foes=HORDE), "Remove foe", 40),
    ],
)
def test_the_largest_group_builds_one_page_of_rows(gm, document, remove, rows):
    gm.window.context.add(lambda: document)
    assert len(gm.every(remove)) == rows


def test_pickers_reach_every_entry_of_thousands(gm):
    many = [creature(f"Éft {number:04}") for number in range(400)] + [Party(name="The Others")]
    gm.window.context.attempt(lambda: gm.workspace.add(*many))
    gm.type("Add a foe", "eft", then=None)
    offered = QApplication.activePopupWidget().model()
    assert offered.index(300, 0).data() == "Type to find 100 more"
    gm.type("Add a foe", "eft 0399")
    gm.choose("Party", "The Others")
    chosen = (gm.document.foes[-1].entry, gm.document.party)
    assert [gm.workspace.library.find_document(each).name for each in chosen] == [
        "Éft 0399",
        "The Others",
    ]
