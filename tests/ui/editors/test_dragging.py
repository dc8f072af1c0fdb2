"""Bringing entries from the library into an editor."""

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from gm import CONTROL, LEFT, Key
from wildshift.rules.kinds import KINDS
from wildshift.ui.widgets.entry_model import ENTRIES_MIME


def drop(gm, zone, *names):
    ids = [gm.workspace.library.identify(name, "entry", *KINDS.values()) for name in names]
    data, target = QMimeData(), gm.find(zone)
    data.setData(ENTRIES_MIME, "\n".join(ids).encode())
    how = (
        target.rect().center().toPointF(),
        Qt.DropAction.CopyAction,
        data,
        LEFT,
        Qt.KeyboardModifier.NoModifier,
    )
    for event in (QDragEnterEvent(*how), QDropEvent(*how)):
        QApplication.sendEvent(target, event)


def named(gm, members):
    return [(each.resolve(gm.workspace.library).name, each.count) for each in members]


def test_entries_join_the_side_that_they_are_dropped_on_as_one_undo_step(gm):
    drop(gm, "The foes' side", "Gnoll", "Wolf")
    drop(gm, "The party's side", "Lion")
    assert named(gm, gm.document.foes) == [("Ogre", 1), ("Gnoll", 9), ("Wolf", 1)]
    assert named(gm, gm.document.allies) == [("Lion", 1)]
    for _ in range(2):
        gm.press(Key.Key_Z, CONTROL)
    assert named(gm, gm.document.foes) == [("Ogre", 1), ("Gnoll", 8)]


def test_a_number_typed_before_a_name_adds_that_many(gm):
    gm.type("Add a foe", "6 gobl")
    gm.type("Add a foe", "2 x gnoll")
    assert named(gm, gm.document.foes) == [("Ogre", 1), ("Gnoll", 10), ("Goblin", 6)]


def test_what_cannot_fight_is_refused_and_nothing_joins(gm):
    before = gm.document
    drop(gm, "Sides", "Wolf", "Fire Ball")
    assert (gm.problem(), gm.document) == ("Fire Ball isn't something that can fight.", before)


def test_parties_and_adventures_take_drops_too(gm):
    gm.menu("New", "Party")
    drop(gm, "Members", "Aggro the Axe", "Aggro the Axe", "Wolf")
    assert named(gm, gm.document.members) == [("Aggro the Axe", 1), ("Wolf", 1)]
    gm.menu("New", "Adventure")
    drop(gm, "Stops", "The toll bridge", "New party")
    assert gm.find("Party").currentText() == "New party"
    assert [stop.title(gm.workspace.library) for stop in gm.document.stops] == ["The toll bridge"]
