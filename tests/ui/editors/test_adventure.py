"""Making, forecasting and running an adventure's key of rooms, in the window."""

import pytest
from PySide6.QtCore import Qt

from gm import CONTROL, LEFT, Key
from wildshift.rules.adventure import Adventure, new_room
from wildshift.rules.encounter import Member
from wildshift.rules.fantasy.treasure_words import type_titles
from wildshift.ui.editors.adventure.forecast_view import AdventureForecastView
from wildshift.workspace.forecasts import adventures


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(adventures, "DEFAULT_FIGHTS", 300)
    monkeypatch.setattr("wildshift.forecast.suited_level.RUNS", 10)


@pytest.fixture
def new(gm):
    gm.menu("New", "Adventure")
    gm.choose("Party", "The Lantern Company")
    return gm


def report(gm):
    gm.wait_for_page()
    view = gm.window.page.findChild(AdventureForecastView)
    gm.qtbot.waitUntil(lambda: view.result is not None)
    return view.result


def key(gm):
    model = gm.find("Key").model()
    return [[model.index(row, n).data() for n in range(5)] for row in range(model.rowCount())]


def select(gm, place):
    view = gm.find("Key")
    point = view.visualRect(view.model().index(place, 1)).center()
    gm.qtbot.mouseClick(view.viewport(), LEFT, pos=point)


def add_room(gm, name):
    gm.click("Add a room")
    gm.qtbot.keyClicks(gm.window.focusWidget(), name)
    gm.press(Key.Key_Return)


def test_an_adventure_of_encounters_is_built_forecast_and_run(new):
    gm = new
    gm.qtbot.waitUntil(lambda: "nothing to play yet" in gm.find("Verdict").text())
    gm.tab("Notes")
    gm.click("The party rests when it is worn down")
    gm.type("Add an encounter", "toll")
    gm.type("Add an encounter", "toll")
    weary = report(gm).end.reached
    gm.click("Add a rest")
    gm.click("Move up")
    assert [stop.rest for stop in gm.document.stops] == [None, "night", None]
    assert report(gm).end.reached > weary + 0.1
    assert "The toll bridge stops the most" in gm.find("Verdict").text()
    select(gm, 2)
    gm.click("Run")
    gm.click("Finish…")
    gm.click("Apply and finish")
    assert [stop.done for stop in gm.document.stops] == [False, False, True]


def test_rooms_are_made_in_place_and_show_their_danger(new):
    gm = new
    add_room(gm, "Den")
    gm.type("Number", "3a")
    gm.type("Add a foe", "kobold")
    gm.type("How many", "1d2")
    gm.type("Hit points", "1, 2")
    add_room(gm, "Crusher")
    gm.click("Add a trap")
    gm.choose("Springs on", "Always")
    gm.type("Catches", "")
    gm.click("Kills")
    assert gm.find("What the trap does").text().endswith("everyone: death, with no save.")
    gm.click("Optional")
    add_room(gm, "Hall")
    report(gm)
    assert key(gm) == [
        ["3a", "Den", "Trivial", "Trivial", "100%"],
        ["2", "Crusher", "Hopeless", "Hopeless", "100%"],
        ["3", "Hall", "", "", "100%"],
    ]
    (foe,) = gm.document.stops[0].own.foes
    assert (foe.appearing, foe.rolled_hp, gm.find("Suits level").text()) == ("d2", (1, 2), "1")
    select(gm, 1)
    assert "Fresh: Hopeless (a death 100%" in gm.find("Odds here").text()
    gm.type("Damage", "")
    gm.click("Kills")
    report(gm)
    assert "2. Crusher: Trap (known only by its words)" in gm.find("Not simulated").text()


def test_text_stays_with_its_room_and_the_key_works_by_keyboard(new):
    gm = new
    for name in "AB":
        add_room(gm, name)
    gm.type("Text", "Half typed", then=None)
    select(gm, 0)
    assert [stop.notes for stop in gm.document.stops] == ["", "Half typed"]
    gm.settle()
    gm.press(Key.Key_Down, Qt.KeyboardModifier.AltModifier)
    assert [row[1] for row in key(gm)] == ["B", "A"]
    gm.press(Key.Key_Delete)
    assert ([row[1] for row in key(gm)], gm.find("Text").toPlainText()) == (["B"], "Half typed")
    gm.press(Key.Key_Z, CONTROL)
    assert len(key(gm)) == 2


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [("How many", "900", "The count"), ("Hit points", "lots", "isn't hit points")],
)
def test_bad_numbers_are_refused_with_the_cause(new, field, typed, cause):
    add_room(new, "Den")
    new.type("Add a foe", "kobold")
    before = new.document
    new.type(field, typed)
    assert (cause in new.problem(), new.document) == (True, before)


def test_a_rooms_treasure_is_awarded_once(new):
    gm, adventure = new, new.window.page.opened.id
    add_room(gm, "Vault")
    gm.click("Add treasure")
    gm.choose("Treasure type", type_titles(gm.workspace.library)["unguarded-1"])
    gm.click("Roll hoard")
    gm.click("Award…")
    gm.click("Hand it out")
    (entry,) = gm.workspace.library.names("journal").values()
    assert (entry.split()[-1], gm.window.page.opened.id) == ("Vault", adventure)
    gm.settle()
    gm.click("Award…")
    gm.click("Hand it out")
    assert "nothing to hand out" in gm.problem()
    gm.click("Cancel")


def test_a_room_is_opened_as_an_encounter_and_still_edited_in_place(new):
    gm, adventure = new, new.window.page.opened.id
    add_room(gm, "Den")
    gm.click("Open as an encounter")
    encounter = gm.window.page.opened.id
    gm.window.open(adventure)
    gm.type("Add a foe", "kobold")
    assert gm.document.stops[0].encounter == encounter
    assert gm.workspace.library.find_document(encounter).foes == (Member(entry="creature/kobold"),)


def test_wanderers_are_taken_from_a_table_checked_for_and_run(new):
    gm = new
    gm.tab("Wandering")
    gm.type("Take a table", "dungeon level 1")
    gm.type("Chance", 6)
    gm.click("Check now")
    comes, adventure = gm.find("What comes").text(), gm.window.page.opened.id
    gm.click("Run it")
    assert comes.endswith(gm.document.now.roster[-1].member.resolve(gm.workspace.library).name)
    gm.workspace.purge([gm.window.page.opened.id])
    gm.window.open(adventure)
    gm.tab("Wandering")
    gm.click("Edit this row")
    gm.type("How many", "2")
    gm.click("Run this row")
    assert [each.member.count for each in gm.document.now.roster if each.side] == [2]


def test_a_lower_level_gets_a_wandering_table_of_its_own(new):
    gm = new
    for name in "ABC":
        add_room(gm, name)
    select(gm, 1)
    gm.tab("Wandering")
    gm.type("Add a monster", "kobold")
    gm.click("Add a table from this room on")
    gm.type("Table's area", "Crypts")
    gm.type("Add a monster", "ghoul")
    assert [it.foes[0].entry for it in gm.document.wanderers] == [
        "creature/kobold",
        "creature/ghoul",
    ]
    select(gm, 2)
    add_room(gm, "D")
    select(gm, 2)
    gm.choose("Wandering table", "Table 1")
    assert [stop.wandering_table for stop in gm.document.stops] == [0, 1, 0, 1]
    gm.tab("Wandering")
    gm.click("Remove this table")
    assert (gm.document.areas, {it.wandering_table for it in gm.document.stops}) == (
        ["Crypts"],
        {0},
    )


def test_a_dungeon_is_stocked_locked_and_rerolled(gm):
    gm.menu("Roll up", "Fantasy", "Stock a dungeon…")
    gm.type("Rooms", 2)
    gm.type("Level", 1)
    gm.choose("For", "A stock party of that level")
    gm.choose("Theme", "Undead")
    gm.click("Stock it")
    gm.settle()
    first, second = gm.document.stops
    gm.click("Locked")
    assert not gm.find("Reroll").isEnabled()
    gm.click("Stock…")
    gm.click("Stock it")
    gm.settle()
    kept, third = gm.document.stops
    assert (kept.own, third == second) == (first.own, False)
    select(gm, 1)
    gm.click("Reroll")
    assert gm.document.stops[1].own.name != third.own.name


def test_a_supers_adventure_has_scenes_and_no_dungeon(gm):
    scene = new_room("The bank", foes=(Member(entry="villain/furor"),))
    gm.window.context.add(lambda: Adventure(name="Issue 1", stops=(scene,)))
    assert all(map(gm.every, ("Team", "Add a scene", "Scene's name")))
    assert not any(map(gm.every, ("Stock…", "Add a trap", "Add treasure", "Hit points")))
