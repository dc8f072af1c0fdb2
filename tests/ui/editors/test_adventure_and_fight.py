"""Prepping an adventure and running its fights, in the window."""

import pytest
from PySide6.QtWidgets import QApplication

from fight_page import keys, log, offered, pick_out, rows, turn
from gm import CONTROL, Key
from makers import character, creature, many
from wildshift.rules.encounter import Encounter
from wildshift.rules.fantasy.effects import Special
from wildshift.ui.editors.fight.odds_view import OddsView
from wildshift.ui.editors.fight.players_window import PlayersWindow


def play_to_the_end(gm):
    for _ in range(400):
        if turn(gm).startswith("The party has"):
            return
        keys(gm, "f" if turn(gm).startswith("Bugbear") and turn(gm).endswith("is up") else "\n")
    raise AssertionError("the fight never ended")


@pytest.fixture
def running(gm):
    gm.open("Wick, the bell loft")
    gm.click("Run")
    return gm


def test_a_fight_is_run_by_keyboard_undone_resumed_after_a_restart_and_finished(running):
    gm = running
    assert turn(gm) == "Ready to begin"
    keys(gm, "\n")
    while not turn(gm).startswith("Bugbear 1 is up"):
        keys(gm, "\n")
    before = rows(gm.find("Order")), log(gm)
    keys(gm, "f")
    after = rows(gm.find("Order")), log(gm)
    assert "Bugbear 2 attacks" in after[1].removeprefix(before[1])
    gm.press(Key.Key_Z, CONTROL)
    assert (rows(gm.find("Order")), log(gm)) == before

    gm.quit()
    gm.launch()
    assert (turn(gm), rows(gm.find("Order")), log(gm)) == ("Bugbear 1 is up", *before)
    gm.press(Key.Key_Y, CONTROL)
    assert (rows(gm.find("Order")), log(gm)) == after
    play_to_the_end(gm)
    left = rows(gm.find("Order"))["Aggro the Axe"][0].split()[0]
    assert turn(gm) == "The party has won"
    keys(gm, "\n")
    gm.qtbot.keyClick(QApplication.activeModalWidget(), Key.Key_Return)
    assert gm.document.name == "Wick, the bell loft"
    gm.open("Aggro the Axe")
    assert (gm.document.present.damage, gm.document.xp) == (27 - int(left), 17_500 + 100 // 4)


def test_real_dice_are_typed_in_and_an_impossible_one_is_refused(running):
    gm = running
    gm.tool("Real dice")
    gm.find("Choices").setFocus()
    keys(gm, "\n6112")
    steps = gm.document.steps
    keys(gm, "9\n")
    assert (gm.find("Dice problem").text(), gm.document.steps) == ("A d4 can't roll 9.", steps)
    keys(gm, "3")
    assert "attacks Bugbear 2 (Battle axe) for 3 damage." in log(gm)
    assert "with 3 on the die" in log(gm)


def test_a_dead_target_is_refused_and_escape_or_undo_backs_out(gm):
    gm.open("Wick, the almonry")
    gm.click("Run")
    pick_out(gm, "Bandit 1")
    keys(gm, "d50\n\n")
    keys(gm, "f1")
    steps = gm.document.taken
    assert offered(gm)[-1] == "Bandit 1"
    keys(gm, "7")
    assert gm.problem() == "Bandit 1 is dead."
    gm.press(Key.Key_Escape)
    assert turn(gm) == "Aggro the Axe is up"
    keys(gm, "1")
    gm.press(Key.Key_Z, CONTROL)
    assert (turn(gm), gm.document.taken) == ("Aggro the Axe is up", steps)


def test_the_gm_types_damage_healing_conditions_and_numbers(running):
    gm = running
    pick_out(gm, "Aggro the Axe")
    keys(gm, "d9\nd+2\nc")
    gm.type("Rounds", 3, then=None)
    gm.type("Condition", "<b>sad")
    assert rows(gm.find("Order"))["Aggro the Axe"] == ["20 / 27", "4 [15]", "<b>sad (3)"]
    gm.menu("More", "No longer <b>sad")
    gm.menu("More", "Set numbers or a disguise…")
    gm.type("Armour bonus", 2, then=None)
    gm.click("Set")
    assert rows(gm.find("Order"))["Aggro the Axe"] == ["20 / 27", "2 [17]", ""]
    gm.settle()
    gm.type("Amount", "lots")
    assert "makes no sense" in gm.problem()
    gm.press(Key.Key_Escape)
    keys(gm, "d2d1+1\n")
    assert rows(gm.find("Order"))["Aggro the Axe"][0] == "17 / 27"
    gm.type("Add a foe", "bugbear")
    assert list(rows(gm.find("Order")))[-1] == "Bugbear 3"


def test_digits_and_targets_work_from_the_order(running):
    gm = running
    pick_out(gm, "Bugbear 2")
    keys(gm, "1f")
    pick_out(gm, "Bugbear 2")
    keys(gm, "1")
    pick_out(gm, "Bugbear 2")
    keys(gm, "\n")
    assert "Aggro the Axe attacks Bugbear 2" in log(gm)


def test_a_fight_is_where_a_crash_comes_back_to_and_run_offers_it_again(running):
    gm, fight = running, running.window.page.opened.id
    assert gm.workspace.library.setting("open") == fight
    gm.window.open(gm.document.source)
    gm.click("Run")
    gm.click("Go back to it")
    assert (gm.window.page.opened.id, len(gm.workspace.library.names("fight"))) == (fight, 1)


def test_odds_from_here_follow_the_fight(running):
    gm, view = running, running.window.findChild(OddsView)

    def odds():
        gm.qtbot.waitUntil(lambda: view.result is not None)
        return view.result.win

    keys(gm, "o")
    healthy = odds()
    for name in ("Aggro the Axe", "Brother Odo", "Ysolde Nightjar"):
        pick_out(gm, name)
        keys(gm, "d99\n")
    assert odds() < 0.5 < 0.95 < healthy
    assert gm.find("Odds").text().startswith("The party wins")


def test_odds_from_here_say_that_something_is_left_out(gm):
    odd = creature(traits=(Special(name="Bad luck", text="Things go wrong near it."),))
    allies, foes = (many(1, character()),), (many(1, odd),)
    gm.window.context.add(lambda: Encounter(name="Odd", allies=allies, foes=foes))
    gm.click("Run")
    gm.click("Odds from here")
    gm.qtbot.waitUntil(lambda: "aren't simulated" in gm.find("Odds").text())
    assert "Beast: Bad luck" in gm.find("Odds").toolTip()


def test_the_players_window_hides_what_it_should_and_outlasts_the_page(gm):
    gm.open("Wick, the ossuary")
    gm.click("Run")
    gm.click("Players' window")
    view = gm.window.findChild(PlayersWindow).view
    assert "Ghoul" not in view.accessibleDescription()
    assert "Brother Odo, unhurt · 17/17." in view.accessibleDescription()
    assert "Skeleton 1, unhurt." in view.accessibleDescription()
    gm.window.activateWindow()
    pick_out(gm, "Ghoul")
    gm.menu("More", "Reveal to the players")
    gm.open("Aggro the Axe")
    assert view.isVisible()
    assert "Ghoul" in view.accessibleDescription()


def test_a_conflict_leaves_points_and_a_story_hook(gm):
    gm.menu("Roll up", "Supers", "Team of four heroes")
    team = gm.document
    first = team.members[0].entry
    name = gm.workspace.library.find_document(first).name
    gm.menu("New", "Encounter")
    gm.choose("Party", team.name)
    gm.type("Add a foe", "furor")
    gm.click("Run")
    pick_out(gm, name)
    keys(gm, "d1\n")
    ability = offered(gm)[0]
    keys(gm, "cdazed\n")
    assert "is waiting for an answer" in gm.problem()
    gm.press(Key.Key_Escape)
    keys(gm, "1")
    gm.click("Finish…")
    gm.type(f"MAX for {name}", 11, then=None)
    gm.click("Apply and finish")
    hero = gm.workspace.library.find_document(first)
    assert hero.max_points == 11
    hooked = hero.hooks[0].removeprefix("Trouble over ").removesuffix(", which took the first hit")
    assert ability.startswith(hooked)


def test_prep_is_rolled_and_reaches_the_tracker(gm):
    gm.open("Wick, the almonry")
    gm.tab("Prep")
    gm.click("Use its usual number")
    assert gm.find("Number appearing").text() == "1d8"
    gm.type("Number appearing", "1d2+1")
    gm.type("Players see", "Monk")
    gm.click("Roll it all")
    prepped = gm.document
    assert prepped.foes[0].count == len(prepped.foes[0].rolled_hp) < 4
    assert gm.find("Treasure").toPlainText() == prepped.treasure != ""
    gm.click("Run")
    health, _, conditions = rows(gm.find("Order"))["Bandit 2"]
    assert (int(health.split()[-1]), conditions) == (prepped.foes[0].rolled_hp[1], "seen as Monk 2")
    assert prepped.reaction in gm.document.notes


def test_a_characters_sheet_has_rest_and_the_recovery_roll(gm):
    gm.open("Aggro the Axe")
    gm.tab("Today")
    gm.type("Hit points today", 10)
    assert "10 of 27" in gm.sheet()
    gm.click("A night")
    assert 14 <= gm.document.present.damage <= 16
    gm.click("Add injury")
    gm.type("Injured part", "Left leg")
    for _ in range(20):
        if gm.find("Roll for the week's recovery").isEnabled():
            gm.click("Roll for the week's recovery")
    assert "simple injuries heal" in gm.find("Recovery").text()
    assert [each.grade for each in gm.document.present.injuries] in ([], ["scar"])
