"""The palette, the manual, and what the window remembers."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from gm import CONTROL, LEFT, Key
from wildshift.ui.icons import ICON_GREY
from wildshift.ui.theme import DARK, LIGHT
from wildshift.ui.widgets.manual import Manual


def go_to(gm, text):
    gm.press(Key.Key_K, CONTROL)
    gm.type("Go to", text)
    if QApplication.activeModalWidget() is None:
        gm.settle()


def test_the_palette_opens_any_entry_and_runs_any_command(gm):
    go_to(gm, "OGRE")
    assert gm.document.name == "Ogre"
    go_to(gm, "roll magic")
    assert gm.document.class_id == "class/magic-user"
    go_to(gm, "undo")
    assert len(gm.workspace.library.names("character")) == 4
    go_to(gm, "roll up thief")  # Thief is also a villain's archetype, in a submenu.
    assert gm.document.class_id == "class/thief"


@pytest.mark.parametrize("typed", ["wick,", "zzz"])
def test_arrows_past_either_end_of_the_palette_do_nothing(gm, typed):
    gm.press(Key.Key_K, CONTROL)
    gm.type("Go to", typed, then=Key.Key_Up)
    for key in (Key.Key_PageUp, Key.Key_PageDown, Key.Key_PageDown, Key.Key_Down):
        gm.qtbot.keyClick(gm.find("Go to"), key)
    offers = QApplication.activeModalWidget().offers
    assert gm.find("Matches").currentIndex().row() == len(offers) - 1


def test_the_palette_steers_by_arrows_and_says_when_nothing_matches(gm):
    gm.press(Key.Key_K, CONTROL)
    palette = QApplication.activeModalWidget()
    gm.type("Go to", '"zzz*')
    assert (palette.offers, palette.isVisible()) == ([], True)
    gm.type("Go to", "wick,", then=Key.Key_Down)
    second = palette.offers[1].name
    gm.qtbot.keyClick(gm.find("Go to"), Key.Key_Return)
    assert gm.document.name == second


def test_help_opens_the_manual_whose_links_and_search_work(gm):
    gm.press(Key.Key_F1)
    manual = gm.window.findChild(Manual)
    assert manual.text.toPlainText().startswith("Getting started")
    link = manual.text.document().find("tracker")
    while not link.charFormat().isAnchor():
        link = manual.text.document().find("tracker", link)
    link.setPosition(link.selectionStart() + 1)
    manual.text.setTextCursor(link)
    gm.qtbot.mouseClick(manual.text.viewport(), LEFT, pos=manual.text.cursorRect(link).center())
    assert manual.page == "docs/tracker.md"
    gm.type("Search the manual", "wilson interval", then=None)
    found = manual.page, manual.text.textCursor().selectedText()
    assert found == ("docs/forecast.md", "Wilson interval")


def test_a_rule_switch_opens_its_explanation(gm):
    gm.open("Classic")
    gm.click("Read about Sweep")
    text = gm.window.findChild(Manual).text
    assert text.textCursor().block().text() == "The lone hero"
    assert text.viewport().rect().contains(text.cursorRect().center())


def test_the_window_comes_back_as_it_was_left(gm):
    handle = gm.find("Library").parentWidget().parentWidget().handle(1)
    handle.moveSplitter(190)
    width = gm.find("Library").width()
    gm.window.resize(760, 600)
    gm.quit()
    gm.launch(resize=False)
    assert gm.window.height() == 600
    gm.settle()
    assert gm.find("Library").width() == width


def contrast(*pair):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_both_themes_meet_wcag_aa(theme):
    assert contrast(Qt.GlobalColor.black, "white") == pytest.approx(21)
    grounds = theme.window, theme.paper, theme.panel, theme.tint, theme.alarm
    for ink in (theme.text, theme.muted, theme.accent, theme.warning):
        assert min(contrast(ink, ground) for ground in grounds) >= 4.5
    assert contrast("white", theme.fill) >= 4.5
    for mark in (theme.rim, ICON_GREY):
        assert min(contrast(mark, ground) for ground in grounds[:2]) >= 3


def test_the_window_can_show_before_the_slow_imports():
    modules = "wildshift.cli, wildshift.ui.app, wildshift.ui.shell.window"
    start = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", start], text=True).split()
    assert "PySide6.QtWidgets" in loaded
    assert {"sqlalchemy", "wildshift.kernel", "jinja2", "wildshift.rules"}.isdisjoint(loaded)


def test_a_new_entry_is_named_by_just_typing_and_the_palette_presses_its_buttons(gm):
    go_to(gm, "run")
    assert gm.find("Turn").text() == "Ready to begin"
    gm.press(Key.Key_N, CONTROL)
    gm.qtbot.keyClicks(gm.window.focusWidget(), "Rats in the walls")
    gm.press(Key.Key_Return)
    assert gm.document.name == "Rats in the walls"
