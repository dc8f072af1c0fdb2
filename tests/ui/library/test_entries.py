import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QTabWidget,
)

from gm import CONTROL, Key
from makers import creature
from wildshift.forecast.encounter import DEFAULT_FIGHTS
from wildshift.workspace import Workspace


def test_the_first_launch_shows_odds_and_a_hero_is_one_click_away(gm):
    assert gm.forecast().fights == DEFAULT_FIGHTS
    gm.click("Roll a hero")
    assert ("Heroes", gm.document.name) in gm.listed()


def test_undo_and_redo_work_from_inside_a_field(gm):
    gm.open("Aggro the Axe")
    gm.type("Level", 6)
    gm.type("Name", "Aggro the Elder", then=None)
    gm.press(Key.Key_Z, CONTROL)
    assert (gm.find("Name").text(), gm.document.level) == ("Aggro the Axe", 6)
    gm.press(Key.Key_Z, CONTROL)
    assert gm.find("Level").value() == 5
    gm.tool("Redo")
    gm.tool("Redo")
    assert gm.sheet().startswith("Aggro the Elder Fighter 6")


def test_typing_is_saved_on_a_pause(gm, qtbot):
    gm.type("Notes", "Bring rope", then=None)
    qtbot.waitUntil(lambda: gm.document.notes == "Bring rope")


def test_search_as_you_type_finds_tags(gm):
    gm.open("Brother Odo")
    gm.type("Tags", "Thursday game, npc")
    gm.type("Search", "thursday ga", then=None)
    assert gm.listed() == [("Characters", "Brother Odo")]


def test_duplicate_delete_restore_and_remove(gm):
    gm.open("Aggro the Axe")
    gm.press(Key.Key_D, CONTROL)
    assert gm.document.name == "Aggro the Axe 2"
    gm.menu("This entry", "Delete")
    assert ("Trash", "Aggro the Axe 2") in gm.listed()
    assert not gm.find("Level").isEnabled()
    gm.click("Restore")
    assert ("Characters", "Aggro the Axe 2") in gm.listed()
    gm.menu("This entry", "Delete")
    gm.click("Remove for good")
    assert gm.window.page is None
    gm.tool("Undo")
    assert gm.document.name == "Aggro the Axe 2"


def test_a_template_rerolls_only_what_is_ticked(gm):
    gm.open("Aggro the Axe")
    gm.menu("This entry", "Save as template")
    template = gm.document
    gm.click("Reroll hit points")
    gm.click("New from template")
    assert (gm.document.hit_dice, gm.document.template) == (template.hit_dice, None)
    assert gm.document.abilities != template.abilities


def test_editing_a_built_in_entry_carries_on_in_a_copy(gm):
    gm.open("Ogre")
    gm.type("AC", 2)
    gm.type("Morale", 5)
    assert (gm.document.name, gm.document.ac, gm.document.morale) == ("Ogre 2", 2, 5)
    assert ("Creatures", "Ogre 2") in gm.listed()
    gm.open("Ogre")
    assert (gm.document.name, gm.document.ac, gm.document.morale) == ("Ogre", 5, 10)


@pytest.mark.parametrize(
    ("entry", "field", "text", "cause"),
    [
        ("Aggro the Axe", "Level", "37", "Level must be from 1 to 36, not 37"),
        ("Aggro the Axe", "Hit die 2", "9", "from 1 to 8, not 9"),
        ("Aggro the Axe", "Name", " ", "name can't be empty"),
        ("Ogre", "Damage", "1d6+", "stops too soon"),
        ("Ogre", "Hit Dice", "many", 'Hit Dice "many"'),
    ],
)
def test_bad_input_is_named_and_changes_nothing(gm, entry, field, text, cause):
    gm.open(entry)
    gm.type(field, text)
    assert cause in gm.problem()
    assert not gm.workspace.history.done


def test_markup_in_a_name_is_shown_as_typed(gm):
    gm.open("Aggro the Axe")
    gm.type("Name", "<b>R&D</b>")
    assert gm.sheet().startswith("<b>R&D</b>")


def test_a_change_made_elsewhere_appears(gm, qtbot, library_path):
    with Workspace(library_path) as other:
        other.add(creature("Gatecrasher"))
    qtbot.waitUntil(lambda: ("Creatures", "Gatecrasher") in gm.listed())


@pytest.mark.parametrize(
    "name",
    [
        "Ysolde Nightjar",
        "STRIKER",
        "Sand Star",
        "Mind Devil",
        "The Lantern Company",
        "The toll bridge",
        "Classic",
        "Elf",
        "Sleep",
        "Sword",
    ],
)
def test_every_page_fits_a_small_screen_and_names_its_controls(gm, name):
    gm.open(name)
    for pages in gm.window.findChildren(QTabWidget):
        for index in range(pages.count()):
            pages.setCurrentIndex(index)
    assert gm.window.minimumSizeHint().width() <= 1280
    assert gm.window.minimumSizeHint().height() <= 720
    for kind in (QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit):
        for control in gm.window.page.findChildren(kind):
            inner = isinstance(control.parent(), QAbstractSpinBox)
            if (
                control.focusPolicy() & Qt.FocusPolicy.TabFocus
                and control.isVisible()
                and not inner
            ):
                assert control.accessibleName()


@pytest.mark.parametrize(
    "dice", ["d20", "3d6+1", "4d6kh3", "2d6kl1", "<3D", "d%", "d66", "2-12", "3d10x10", "1d6 + -1"]
)
def test_the_dice_box_rolls_and_shows_exact_odds(gm, dice):
    gm.type("Dice box", dice)
    rolled = gm.find("Exact odds").currentItem()
    assert gm.find("Dice total").text().endswith(f"= {rolled.text(0)}")
    assert "/" in rolled.text(1)


def test_the_dice_box_explains_bad_dice(gm):
    gm.type("Dice box", "2d")
    assert "how many sides" in gm.find("Dice odds").text()
    gm.press(Key.Key_Escape)
    assert not gm.every("Dice odds")


def test_a_copy_offers_to_stand_in_for_its_source_and_undo_goes_back_to_it(gm):
    before = gm.forecast()
    gm.click("Open")
    gm.type("Hit Dice", 12)
    gm.tool("Undo")
    assert (gm.document.name, gm.document.hit_dice) == ("Ogre", "4+1")
    gm.type("Hit Dice", 12)
    gm.click("Use this copy instead")
    assert not gm.every("Use this copy instead")
    gm.open("The toll bridge")
    assert gm.forecast().win < before.win


def test_editing_the_rules_in_use_plays_the_edit_until_it_is_undone(gm):
    gm.choose("Rules", "One roll")
    gm.open("One roll")
    gm.click("Sweep")
    assert gm.workspace.rules.sweep
    gm.tool("Undo")
    assert gm.find("Rules").currentText() == "One roll"


def test_a_field_shows_what_was_saved_and_drops_refused_text_when_rows_move(gm):
    gm.open("Gnoll")
    gm.type("Name", "Goblin")
    assert gm.find("Name").text() == gm.document.name == "Goblin 2"
    gm.open("Fighter")
    gm.tab("Levels")
    gm.type("Saves", "1 2")
    gm.click("Remove level")
    assert gm.find("Saves").text() == "12 13 14 15 16"


def test_a_refusal_outlasts_opening_another_entry(gm):
    gm.type("Number", 999, then=None)
    gm.open("Brother Odo")
    assert "from 1 to 500, not 999" in gm.problem()


def test_a_deleted_member_is_marked_where_it_still_fights(gm):
    gm.open("Aggro the Axe")
    gm.menu("This entry", "Delete")
    for page in ("The toll bridge", "The Lantern Company"):
        gm.open(page)
        assert any(
            "Aggro the Axe (in the trash)" in each.text()
            for each in gm.window.page.findChildren(QLabel)
        )


def test_a_new_entry_is_listed_even_during_a_search(gm):
    gm.type("Search", "dragon", then=None)
    gm.click("Roll a hero")
    assert ("Heroes", gm.document.name) in gm.listed()
