"""Neither game's words appear on the other's screens."""

import re

import pytest
from PySide6.QtWidgets import QApplication, QTabBar

from gm import Key
from screen_words import words_in_menu, words_on
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter
from wildshift.ui.editors.fight.choice_list import ChoiceList
from wildshift.ui.editors.live_forecast import LiveForecast

FOREIGN = {
    "supers": re.compile(
        r"(?i:\b(part(y|ies)|hit points|hit dice|spells?|casters?|goblins?|ogres?|backstab|"
        r"night's rest|breather|die shift|retainers?|treasure|hoard|loot|morale|potions?|dungeon|"
        r"monsters?|creatures?|fighter|magic-user|armour class|saving throw|wandering|rooms?)\b)"
        r"|\b(XP|HP|hp|AC|HD|gp)\b"
    ),
    "fantasy": re.compile(
        r"\b([Ss]upers|[Vv]illains?|[Gg]oons?|Stunts?|Hero Points?|Weakness|Quality|Qualities|"
        r"MOD|Furor|[Tt]eams?|Heroes|Roll a hero)\b"
    ),
}
SAMPLES = {
    "supers": ("Trouble at rush hour", "The Night Shift", "Girder", "Deadline"),
    "fantasy": ("The toll bridge", "The Lantern Company", "Brother Odo", "Mind Devil"),
}
DIALOGS = ("Balance", "Compare rules", "Sample fight")


class Sweep:
    """Goes through screens, and notes where it sees the other game's words."""

    def __init__(self, gm, game):
        self.gm, self._foreign, self.leaks = gm, FOREIGN[game], {}

    def read(self, where, lines):
        for line in filter(self._foreign.search, lines):
            self.leaks.setdefault(line, where)

    def look(self, where, screen=None):
        """Read a screen and each of its tabs. It is the dialog or the page, unless given."""
        self.gm.wait_for_page()
        screen = screen or QApplication.activeModalWidget() or self.gm.window.page
        for forecast in screen.findChildren(LiveForecast):
            if forecast.isVisible() and "New" not in where:
                self.gm.qtbot.waitUntil(lambda it=forecast: it.result is not None)
        self.read(where, words_on(screen))
        for bar in [each for each in screen.findChildren(QTabBar) if each.isVisible()]:
            for index in filter(bar.isTabVisible, reversed(range(bar.count()))):
                self.gm.tab(bar.tabText(index))
                QApplication.processEvents()
                self.read(f"{where}, {bar.tabText(index)}", words_on(screen))

    def look_in(self, button):
        self.gm.click(button)
        dialog = QApplication.activeModalWidget()
        self.look(button)
        dialog.reject()
        self.gm.settle()


@pytest.fixture(params=list(FOREIGN))
def game(request):
    return request.param


def test_the_pages_of_a_games_entries_while_both_are_shown(gm, game):
    sweep = Sweep(gm, game)
    for name in reversed(SAMPLES[game]):
        gm.open(name)
        sweep.look(name)
    scene = gm.window.page.opened.id
    for button in DIALOGS:
        sweep.look_in(button)
    party = gm.document.party
    gm.window.context.add(lambda: Encounter(name="Empty", party=party))
    sweep.look("New encounter")
    stops = (
        Stop(encounter=scene),
        Stop(rest="breather"),
        Stop(rest="night"),
        Stop(encounter=scene),
    )
    gm.window.context.add(lambda: Adventure(name="Twice", party=party, stops=stops))
    sweep.look("An adventure")
    assert not sweep.leaks, listed(sweep.leaks)


def test_a_fight_at_the_table(gm, game):
    sweep = Sweep(gm, game)
    gm.open(SAMPLES[game][0])
    gm.click("Run")
    for _ in range(30):
        sweep.look("The tracker")
        gm.qtbot.keyClick(gm.window.findChild(ChoiceList), Key.Key_Return)
    assert len(gm.document.steps) > 2
    sweep.look_in("Finish…")
    assert not sweep.leaks, listed(sweep.leaks)


def test_the_call_for_initiative_with_real_dice(gm, game):
    sweep = Sweep(gm, game)
    gm.open(SAMPLES[game][0])
    gm.click("Run")
    gm.tool("Real dice")
    gm.qtbot.keyClick(gm.find("Choices"), Key.Key_Return)
    assert ("The team" if game == "supers" else "The party") in words_on(gm.window.page)
    sweep.look("Initiative")
    assert not sweep.leaks, listed(sweep.leaks)


def test_the_whole_window_while_one_game_is_shown(gm, game):
    sweep = Sweep(gm, game)
    gm.tool("Start page")
    gm.click(f"Show only {game}")
    sweep.look("The start page", gm.window)
    sweep.read("The menus", words_in_menu_bar(gm))
    new = ("Team", "Scene", "Issue") if game == "supers" else ("Party", "Encounter", "Adventure")
    for item in new:
        gm.menu("New", item)
        sweep.look(f"New {item}", gm.window)
    for item in ("Import…", "Export…"):
        gm.menu("&File", item)
        sweep.look(item)
        QApplication.activeModalWidget().reject()
        gm.settle()
    switch = {"Supers", "Show only supers"}
    leaks = {line: where for line, where in sweep.leaks.items() if line not in switch}
    assert not leaks, listed(leaks)


def words_in_menu_bar(gm):
    return set().union(*(words_in_menu(each.menu()) for each in gm.window.menuBar().actions()))


def listed(leaks):
    return "\n".join(f"{where}: {line}" for line, where in leaks.items())
