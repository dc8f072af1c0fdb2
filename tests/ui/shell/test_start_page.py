"""The start page, and the switch between the games."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gm import GM, Key
from wildshift.rules.document import kind_of
from wildshift.rules.games import game_of
from wildshift.ui.shell.start.tile import Tile


@pytest.fixture
def gm(qtbot, library_path):
    newcomer = GM(qtbot, library_path, at_the_start_page=True)
    yield newcomer
    newcomer.quit()


def tiles(gm):
    return [
        each.accessibleName() for each in gm.find("Start").findChildren(Tile) if each.isVisible()
    ]


def headings(gm):
    return {heading for heading, _ in gm.listed()}


@pytest.mark.parametrize(
    ("tile", "kind", "game"),
    [
        ("Make a fighter", "character", "fantasy"),
        ("Make a magic-user", "character", "fantasy"),
        ("Summon a Mind Devil", "creature", "fantasy"),
        ("Prep an encounter", "encounter", "fantasy"),
        ("Roll a hero", "hero", "supers"),
        ("Roll a villain", "villain", "supers"),
        ("Roll a team", "party", "supers"),
        ("Stage a scene", "encounter", "supers"),
    ],
)
def test_one_click_makes_something_new_and_opens_it(gm, tile, kind, game):
    library = gm.workspace.library
    before = library.own_ids()
    gm.click(tile, -1)
    assert gm.window.page.opened.id not in before
    assert (kind_of(gm.document), game_of(gm.document, library)) == (kind, game)


@pytest.mark.parametrize(
    ("tile", "title"),
    [("Stock a dungeon", "Stock"), ("Import a module", "Import"), ("Choose from ten", "heroes")],
)
def test_one_click_opens_what_needs_a_choice_first(gm, tile, title):
    gm.click(tile)
    dialog = QApplication.activeModalWidget()
    assert title in dialog.windowTitle()
    dialog.reject()


def test_the_first_launch_fits_the_window_and_leads_to_each_games_samples(gm):
    assert gm.window.page is None
    assert gm.find("Start").verticalScrollBar().maximum() == 0
    gm.click("The toll bridge")
    assert not gm.forecast().supers
    gm.tool("Start page")
    gm.click("Trouble at rush hour")
    scene = gm.forecast()
    assert scene.supers
    assert 0.4 < scene.win < 0.97


def test_recent_work_is_kept_in_order_until_it_is_deleted(gm):
    gm.open("Brother Odo")
    gm.open("Girder")
    gm.open("Ogre")
    gm.press(Key.Key_Home, Qt.KeyboardModifier.AltModifier)
    gm.quit()
    gm.launch()
    assert tiles(gm)[:3] == ["Girder", "Brother Odo", "Make a fighter"]
    gm.click("Girder")
    gm.menu("This entry", "Delete")
    gm.tool("Start page")
    assert tiles(gm)[:2] == ["Brother Odo", "Make a fighter"]


def test_one_game_hides_the_other_until_both_are_chosen_again(gm):
    everything = gm.listed()
    gm.click("Show only supers")
    assert headings(gm) >= {"Scenes", "Teams", "Heroes", "Villains", "Powers", "Tables"}
    assert not headings(gm) & {"Characters", "Bestiary", "Spells", "Adventures"}
    assert [name for heading, name in gm.listed() if heading == "Teams"] == ["The Night Shift"]
    assert "Make a fighter" not in tiles(gm)
    gm.quit()
    gm.launch()
    assert "Bestiary" not in headings(gm)
    gm.click("Show only fantasy")
    assert not headings(gm) & {"Heroes", "Villains", "Powers", "Archetypes"}
    assert not {"Furor", "Trouble at rush hour"} & {name for _, name in gm.listed()}
    assert not gm.every("Roll a hero")
    gm.click("Show both games")
    assert gm.listed() == everything


def test_the_open_entry_stays_listed_when_its_game_is_hidden(gm):
    gm.open("Girder")
    gm.click("Show only fantasy")
    assert [name for heading, name in gm.listed() if heading == "Heroes"] == ["Girder"]


def test_a_supers_page_offers_and_compares_only_its_own_rules(gm):
    gm.click("Trouble at rush hour")
    assert not gm.every("Rules")
    gm.menu("Supers rules", "Ranks", "Published ladder")
    assert gm.workspace.rules.ranks == "published"
    gm.click("Compare rules")
    assert gm.find("Your rules").isChecked()
    assert gm.find("Ranks: house ladder").isChecked()
    assert not gm.every("Die shift")
    gm.click("Close")
    gm.open("The toll bridge")
    assert gm.every("Rules")
    assert not gm.every("Supers rules")
