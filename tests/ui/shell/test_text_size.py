"""The text size changes at once, and a small window keeps everything within reach."""

import os

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QApplication, QDialog, QToolBar

from gm import CONTROL, Key
from wildshift.ui import scaling
from wildshift.ui.shell import view_menu
from wildshift.ui.shell.page_area import PageArea
from wildshift.ui.widgets.basics import button, column, label
from wildshift.ui.widgets.dialog import Dialog
from wildshift.ui.widgets.manual import Manual

SMALL_SCREEN_AT_150 = QSize(849, 448)


@pytest.fixture
def roomy(gm, monkeypatch):
    """The tests' screen is 800 pixels square, so this gives it room for 150% and no more."""
    monkeypatch.setattr(view_menu, "LEAST_ROOM", gm.window.screen().availableSize() / 1.6)
    yield gm
    scaling.rescale(1)


def press(gm, key):
    gm.press(key, CONTROL)
    gm.settle(resize=False)
    return gm.window.devicePixelRatioF()


def is_in_view(widget):
    place = QRect(widget.mapTo(widget.window(), QPoint()), widget.size())
    return widget.window().rect().contains(place) and not widget.visibleRegion().isEmpty()


def test_a_new_size_shows_at_once_and_keeps_the_tab_the_typing_and_undo(roomy):
    gm = roomy
    gm.type("Name", "The ford")
    gm.tab("Prep")
    reaction = gm.document.reaction
    gm.type("Reaction", "They want a to", then=None)
    gm.menu("&View", "Text size", "150%")
    gm.settle(resize=False)
    assert gm.window.devicePixelRatioF() == 1.5
    assert gm.window.context.preferences.chosen.text_size == 150
    gm.qtbot.keyClicks(QApplication.focusWidget(), "ll")
    assert gm.find("Reaction").toPlainText() == "They want a toll"
    for left in ("They want a to", reaction):
        gm.tool("Undo")
        assert gm.document.reaction == left
    gm.tool("Undo")
    assert gm.document.name == "The toll bridge"


def test_keys_step_through_the_sizes_that_fit(roomy):
    assert [press(roomy, Key.Key_Equal) for _ in range(4)] == pytest.approx([1.1, 1.25, 1.5, 1.5])
    assert press(roomy, Key.Key_Minus) == 1.25
    assert press(roomy, Key.Key_0) == 1
    assert [press(roomy, Key.Key_Minus) for _ in range(2)] == pytest.approx([0.9, 0.9])


def test_with_a_qt_that_cannot_rescale_the_window_offers_to_reopen(gm, qtbot, monkeypatch):
    monkeypatch.setattr(scaling, "SET_FACTOR", "no_such_function")
    gm.menu("&View", "Text size", "90%")
    with qtbot.waitSignal(gm.windows.reopening) as asked:
        gm.click("Reopen now")
    gm.launch()
    assert (asked.args, gm.window.context.preferences.chosen.text_size) == ([gm.path], 90)


def test_text_size_multiplies_the_desktops_own_scale_for_a_moment(monkeypatch):
    monkeypatch.setenv(scaling.SCALE, "2")
    with scaling.scaled(1.5):
        assert os.environ[scaling.SCALE] == "3.0"
    assert os.environ[scaling.SCALE] == "2"


def test_a_narrow_window_folds_the_library_and_keeps_its_whole_tool_bar(gm):
    width = gm.find("Library").width()
    gm.window.resize(SMALL_SCREEN_AT_150)
    gm.settle(resize=False)
    assert gm.find("Library").visibleRegion().isEmpty()
    bar = gm.window.findChild(QToolBar)
    assert all(bar.widgetForAction(each).isVisible() for each in bar.actions() if each.isVisible())
    gm.click("Show the library")
    assert is_in_view(gm.find("Search"))
    gm.settle()
    assert (gm.find("Library").width(), gm.every("Hide the library")) == (width, [])


def test_a_fight_in_a_small_window_scrolls_to_the_field_that_a_key_asks_for(gm):
    gm.click("Run")
    gm.window.resize(SMALL_SCREEN_AT_150 - QSize(150, 0))
    gm.settle(resize=False)
    assert gm.window.height() == SMALL_SCREEN_AT_150.height()
    gm.press(Key.Key_D)
    assert QApplication.focusWidget().accessibleName() == "Amount"
    assert is_in_view(QApplication.focusWidget())


def test_a_fight_fits_a_full_hd_screen_at_200_percent(gm):
    gm.click("Run")
    gm.press(Key.Key_Return)
    gm.window.resize(956, 508)
    for _ in range(3):  # Each layout tells the one around it.
        gm.settle(resize=False)
    assert gm.window.findChild(PageArea).horizontalScrollBar().maximum() == 0
    order = gm.find("Order")
    assert order.header().length() <= order.viewport().width()


def test_a_dialog_that_is_taller_than_the_screen_scrolls(gm):
    dialog = Dialog(gm.window)
    lines = [label("A line") for _ in range(100)]
    dialog.setLayout(column(*lines, button("Done", dialog.accept)))
    dialog.open()
    assert dialog.height() <= scaling.room_for(dialog).height()
    assert is_in_view(gm.find("Done"))
    gm.click("Done")
    assert dialog.result() == QDialog.DialogCode.Accepted


def test_the_menus_and_the_manuals_pictures_fit_a_small_screen(gm):
    gm.window.resize(SMALL_SCREEN_AT_150)
    gm.settle(resize=False)
    heights = [each.menu().sizeHint().height() for each in gm.window.menuBar().actions()]
    assert max(heights) <= 720 / 1.5
    gm.press(Key.Key_F1)
    page = gm.window.findChild(Manual).text
    assert page.document().size().width() <= page.viewport().width()
