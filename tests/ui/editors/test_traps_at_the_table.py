"""Springing a room's traps in the tracker."""

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from fight_page import keys, log, offered, rows, take, turn
from gm import CONTROL, Key
from wildshift.rules.adventure import Adventure, new_room
from wildshift.rules.encounter import Member, Party
from wildshift.rules.grounds import GROUNDS
from wildshift.rules.traps import Trap

DARTS = Trap(name="Darts", attack=3, damage="1d6", save="wands", save_halves=True, unplayed="Itch")


def run_room(gm, *foes, ground=GROUNDS[0]):
    library = gm.workspace.library
    party = next(key for key, it in library.every(Party).items() if "Lantern" in it.name)
    room = new_room("Gallery", foes=foes)
    room = replace(room, own=ground.applied_to(room.own), traps=(DARTS, Trap(name="Only words")))
    (key,) = gm.workspace.add(Adventure(name="Vault", party=party, stops=(room,)))
    gm.window.open(key)
    gm.wait_for_page()
    gm.click("Run")


def hit_points(gm):
    return rows(gm.find("Order"))["Aggro the Axe"][0]


def test_a_room_with_only_a_trap_is_run_with_real_dice_and_its_harm_is_applied(gm):
    run_room(gm, ground=GROUNDS[1])
    assert turn(gm) == "There are no foes here"
    assert offered(gm) == ["Roll for Darts", "Spring Darts", "Finish the fight…"]
    gm.tool("Real dice")
    take(gm, "Roll for Darts")
    assert turn(gm) == "Darts"
    keys(gm, "3")
    assert log(gm).endswith("Darts needs 2 or less, and rolls 3: nothing happens.")

    take(gm, "Spring Darts", "Aggro the Axe")
    keys(gm, "20205")  # It hits, he saves, and takes half of 5.
    assert "Darts catches Aggro the Axe." in log(gm)
    assert log(gm).endswith("For the GM to play: Itch")
    assert hit_points(gm) == "25 / 27"
    gm.press(Key.Key_Z, CONTROL)
    assert hit_points(gm) == "27 / 27"
    gm.press(Key.Key_Y, CONTROL)

    take(gm, "Finish the fight…")
    gm.qtbot.keyClick(QApplication.activeModalWidget(), Key.Key_Return)
    assert gm.document.stops[0].done
    gm.open("Aggro the Axe")
    assert gm.document.present.damage == 2


def test_a_trap_that_is_sprung_in_a_fight_takes_no_turn(gm):
    run_room(gm, Member(entry="creature/ogre"))
    assert "Spring a trap…" in offered(gm)
    keys(gm, "\n")
    up = turn(gm)
    take(gm, "Spring a trap…", "Spring Darts", "Aggro the Axe")
    assert "Darts catches Aggro the Axe." in log(gm)
    assert turn(gm) == up
