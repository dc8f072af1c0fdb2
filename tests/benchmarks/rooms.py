"""Prints what the GM waits for beside a key of 60 rooms: `python tests/benchmarks/rooms.py`.

A key this long is played in one process, so the clock is that process's CPU time.
"""

import gc
import sys
import tempfile
import time
from itertools import cycle, islice, pairwise
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from baseline import ogres_win_rate
from waiting import BASELINE_FIGHTS, wait_for_result
from wildshift.rules.adventure import Adventure, Wandering, new_room
from wildshift.rules.encounter import Member
from wildshift.rules.tables import Table
from wildshift.rules.traps import Trap
from wildshift.ui.app import SWITCH_INTERVAL
from wildshift.ui.editors.adventure.forecast_view import AdventureForecastView
from wildshift.ui.editors.adventure.key_view import KeyView
from wildshift.ui.shell.library_windows import LibraryWindows
from wildshift.user_files.preferences import Preferences
from wildshift.workspace.play.wandering import Bestiary
from wildshift.workspace.storage.dungeon_content import stock_party

ROOMS = 60
FOES = ("goblin", "orc", "skeleton", "gnoll", "zombie", "wolf", "hobgoblin")


def dungeon(library):
    """Half of its rooms have foes, and a sixth have a trap. Its party mostly gets through."""
    stops = []
    for place, foe in enumerate(islice(cycle(FOES), ROOMS)):
        room = new_room(f"Room {place + 1}", text="Dust and bones. " * 30)
        if place % 2:
            foes = (Member(entry=f"creature/{foe}", appearing=f"d4+{place // 14}"),)
            room = replace(room, own=replace(room.own, foes=foes))
        elif place % 6 == 0:
            room = replace(room, traps=(Trap(damage="2d6"),))
        stops.append(room)
    rows = Bestiary(library).wanderers(library.get_document("table/wandering-level-1", Table))
    return Adventure(
        name="Sixty rooms",
        own_party=stock_party(5),
        stops=tuple(stops),
        wandering=Wandering(rows=rows),
        rests_when_worn=True,
    )


def main():
    began = time.process_time()
    ogres_win_rate(BASELINE_FIGHTS)
    baseline_seconds = time.process_time() - began
    sys.setswitchinterval(SWITCH_INTERVAL)
    application = QApplication(["rooms", "-platform", "offscreen"])

    def words(seconds):
        return f"{seconds * 1000:,.0f} ms ({seconds / baseline_seconds * BASELINE_FIGHTS:,.0f})"

    def measure(what, act):
        began = time.process_time()
        act()
        while not (view := window.findChild(AdventureForecastView)):
            application.processEvents()
        free_at = wait_for_result(view, time.process_time)
        pause = max(after - before for before, after in pairwise(free_at))
        print(
            f"{what}: shown in {words(free_at[0] - began)}, odds in {words(free_at[-1] - began)},"
        )
        print(f"  and the longest pause while they were played was {words(pause)}.")

    def edit(place, **fields):
        stops = window.page.opened.ref.at(lambda it: it.stops[place])
        window.context.attempt(lambda: stops.set(replace(stops.get(), **fields)))

    def select(place):
        key = window.findChild(KeyView)
        key.setCurrentIndex(key.model().index(place, 1))

    with tempfile.TemporaryDirectory() as folder:
        windows = LibraryWindows(Preferences())
        windows.start(Path(folder, "library.wildshift"))
        window, pit = windows.window, (Trap(damage="1d6"),)
        window.resize(1280, 720)
        application.processEvents()
        gc.freeze()  # As the app does, once it has started.
        (key,) = window.context.workspace.add(dungeon(window.context.library))
        print("Baseline fights are in brackets.")
        measure("Opening it", lambda: window.open(key))
        measure("Selecting a room", lambda: select(31))
        measure("Changing a room's text", lambda: edit(31, notes="Swept."))
        measure("A trap in the last room", lambda: edit(ROOMS - 1, traps=pit))
        measure("A trap in the middle", lambda: edit(ROOMS // 2 + 1, traps=pit))
        measure("A trap in the second room", lambda: edit(1, traps=pit))
        windows.close()


if __name__ == "__main__":
    main()
