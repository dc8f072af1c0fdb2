"""A large fight in the window: its layout, its keys, improvising, and the players' window."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QBuffer, Qt, QTimer
from PySide6.QtGui import QColor, QImage

from fight_page import items, keys, log, offered, pick_out, rows, take, turn
from gm import CONTROL, LEFT, Key
from makers import CATALOG, beast, character, many, rules
from wildshift.rules.encounter import Encounter, Member
from wildshift.rules.fantasy.goods_text import typed_goods
from wildshift.rules.fantasy.outfit import receive
from wildshift.ui.editors.fight import turn_panel
from wildshift.ui.editors.fight.players_scene import name_lines
from wildshift.ui.editors.fight.players_window import PlayersWindow

AGGRO = character(level=5, weapon="battle-axe", hp=27, name="Aggro", scores={"charisma": 16})
WIZARD = character("magic-user", 5, spells=["fire-ball", "sleep", "web"], name="Wizard")
GNOLLS = many(4, beast("gnoll", hp=9))


def run(gm, party, foes, **switches):
    """Start a fight with real dice, and give the party the initiative."""
    gm.workspace.use_rules(gm.workspace.add(rules("classic", **switches))[0])
    allies = tuple(each if isinstance(each, Member) else Member(own=each) for each in party)
    gm.window.context.add(lambda: Encounter(name="Brawl", allies=allies, foes=tuple(foes)))
    gm.click("Run")
    gm.tool("Real dice")
    keys(gm, "1")
    assert turn(gm) == "The party"
    keys(gm, "61")


def tick(gm, name, label):
    view = gm.find(name)
    (item,) = view.findItems(label, Qt.MatchFlag.MatchExactly)
    gm.qtbot.mouseClick(view.viewport(), LEFT, pos=view.visualItemRect(item).center())


def scrolls(view):
    return bool(view.verticalScrollBar().maximum() or view.horizontalScrollBar().maximum())


@pytest.mark.parametrize("size", [(1366, 768), (1280, 720)])
def test_seven_against_fifteen_fit_without_scrolling_even_unfolded(gm, size):
    party = [WIZARD, *(replace(AGGRO, name=f"Fighter {letter}") for letter in "ABCDEF")]
    run(gm, party, [many(11, beast("goblin")), GNOLLS])
    gm.window.resize(*size)
    order = gm.find("Order")
    assert (order.topLevelItemCount(), gm.find("Library").visibleRegion().isEmpty()) == (9, True)
    for fold in ("Goblin ×11", "Gnoll ×4"):
        pick_out(gm, fold)
        keys(gm, "\n")
        assert items(order)[fold].isExpanded()
    take(gm, "Cast a spell…", "Cast Fire Ball", "Pick them out")
    assert {"Goblin 11", "Fighter F"} <= set(offered(gm))
    assert (scrolls(order), scrolls(gm.find("Choices"))) == (False, False)
    assert gm.window.size().toTuple() == size


def test_all_three_columns_fit_the_width_that_large_text_leaves_on_a_small_screen(gm):
    run(gm, [AGGRO], [GNOLLS])
    gm.window.resize(1280 * 2 // 3, 720 * 2 // 3)
    heal = gm.find("Heal")
    gm.qtbot.waitUntil(lambda: heal.visibleRegion().boundingRect() == heal.rect())
    assert gm.find("Odds from here").text() == "Odds"


def test_the_library_comes_back_by_its_button_by_search_and_after_the_fight(gm):
    pane = gm.find("Library").parentWidget()
    width = pane.width()
    run(gm, [AGGRO], [GNOLLS])
    assert pane.width() == 0
    gm.click("Show the library")
    assert pane.width() == width
    gm.click("Hide the library")
    gm.press(Key.Key_F, CONTROL)
    assert (pane.width(), gm.find("Search").hasFocus()) == (width, True)
    gm.click("Hide the library")
    gm.quit()
    gm.launch()
    gm.window.open(gm.document.source)
    assert (gm.find("Library").parentWidget().width(), gm.every("Hide the library")) == (width, [])


def test_the_sheet_follows_the_selection_and_a_fold_takes_damage_together(gm):
    run(gm, [AGGRO], [GNOLLS])
    assert gm.sheet().startswith("Fighter 5")
    pick_out(gm, "Gnoll ×4")
    assert gm.sheet().startswith("2 HD")
    keys(gm, "d2\n")
    assert rows(gm.find("Order"))["Gnoll ×4"][0] == "28 / 36"
    gm.press(Key.Key_Z, CONTROL)
    assert rows(gm.find("Order"))["Gnoll ×4"][0] == "36 / 36"


def test_an_attack_with_real_dice_takes_five_keys_and_four_to_repeat(gm):
    run(gm, [AGGRO], [GNOLLS])
    keys(gm, "12154")
    assert rows(gm.find("Order"))["Gnoll 2"][0] == "5 / 9"
    gm.click("Play the foes' turn")
    keys(gm, "161")
    assert gm.find("Play the party's turn")
    keys(gm, "1173")
    assert rows(gm.find("Order"))["Gnoll 2"][0] == "2 / 9"


def test_enter_is_needed_after_a_1_and_ignored_after_a_die_that_needs_none(gm, monkeypatch):
    monkeypatch.setattr(turn_panel, "HABIT_MILLISECONDS", 3_600_000)
    run(gm, [AGGRO, replace(AGGRO, name="Twin")], [GNOLLS])
    keys(gm, "1115\n4\n")
    assert (turn(gm), rows(gm.find("Order"))["Gnoll 1"][0]) == ("Twin is up", "5 / 9")
    keys(gm, "111")
    assert "Twin attacks" not in log(gm)
    keys(gm, "\n")
    assert "rolls 1: a miss" in log(gm)


def test_a_natural_20_asks_the_victim_first_and_escape_never_rolls_again(gm):
    run(gm, [AGGRO], [GNOLLS], crits="on")
    keys(gm, "1120")
    assert offered(gm) == ["Maximum damage", "Rolled damage and a mishap"]
    gm.press(Key.Key_Escape)
    logs = set()
    for _ in range(6):
        keys(gm, "1120")
        take(gm, "Rolled damage and a mishap")
        gm.click("Roll this for me")
        logs.add(log(gm))
        gm.press(Key.Key_Escape)
    assert len(logs) == 1
    assert "for a mishap" in logs.pop()


def test_a_count_can_be_typed_before_a_newcomers_name(gm):
    run(gm, [AGGRO], [GNOLLS])
    gm.type("Add a foe", "2 Ogre")
    assert list(rows(gm.find("Order")))[-2:] == ["Ogre 1", "Ogre 2"]


def test_a_save_is_called_for_from_several(gm):
    run(gm, [AGGRO], [GNOLLS])
    pick_out(gm, "Gnoll 3", CONTROL)
    keys(gm, "r")
    gm.choose("Kind of roll", "Save against breath")
    gm.type("Bonus", -2, then=None)
    gm.click("Roll")
    gm.settle()
    keys(gm, "1516")
    assert log(gm).splitlines()[-2:] == [
        "Aggro rolls 15 to save (breath, 15) and makes it.",
        "Gnoll 3 rolls 16 to save (breath, 17) and fails.",
    ]


def test_a_free_action_is_refused_then_mended_logged_and_undone(gm):
    run(gm, [AGGRO], [GNOLLS])
    before = log(gm), rows(gm.find("Order"))
    take(gm, "Something else…", "Improvise…")
    gm.choose("Effect", "Damage")
    gm.type("Amount", "1d6", then=None)
    gm.type("What they do", "Drops the <b>bell</b>")
    assert gm.problem() == "Tick at least one target."
    tick(gm, "Targets", "Gnoll 4")
    gm.click("Do it")
    gm.settle()
    keys(gm, "5")
    assert "Aggro: Drops the <b>bell</b>" in log(gm)
    assert (rows(gm.find("Order"))["Gnoll 4"][0], turn(gm)) == ("4 / 9", "Gnoll 1 is up")
    gm.press(Key.Key_Z, CONTROL)
    assert (log(gm), rows(gm.find("Order"))) == before


def test_a_parley_can_end_in_surrender_and_so_can_the_gms_word(gm):
    run(gm, [AGGRO], [GNOLLS])
    take(gm, "Something else…")
    gm.press(Key.Key_Escape)
    take(gm, "Something else…", "Parley")
    keys(gm, "44")
    assert "gets 9 (rolled 8, +1 Charisma). Civil" in log(gm)
    take(gm, "The foes surrender")
    assert (turn(gm), rows(gm.find("Order"))["Gnoll ×4"][2]) == ("The party has won", "surrendered")
    gm.press(Key.Key_Z, CONTROL)
    gm.menu("More", "The party surrenders")
    assert turn(gm) == "The party has lost"


def test_the_players_see_an_entrys_portrait_unless_it_is_disguised(gm):
    picture, saved, green = QImage(40, 60, QImage.Format.Format_RGB32), QBuffer(), QColor("#00ff00")
    picture.fill(green)
    picture.save(saved, "png")
    gm.window.context.add(lambda: beast("ogre", name="Grendel"))
    gm.window.page.opened.set_portrait(bytes(saved.data().data()))
    run(gm, [AGGRO], [Member(entry=gm.window.page.opened.id)])
    gm.click("Players' window")
    view = gm.window.findChild(PlayersWindow).view

    def shows_green():
        seen = view.grab().toImage()
        column = seen.width() * 5 // 8
        return any(seen.pixelColor(column, y) == green for y in range(seen.height()))

    assert shows_green()
    assert view.accessibleDescription() == "Round 1. Aggro is up, unhurt · 27/27. Grendel, unhurt"
    gm.settle()
    pick_out(gm, "Grendel")
    gm.menu("More", "Set numbers or a disguise…")
    gm.type("Players see", "Tall monk")
    assert not shows_green()
    assert "Grendel" not in view.accessibleDescription()


def test_a_well_stocked_elf_has_a_short_list_and_drinks_and_throws_from_it(gm):
    spells = ["sleep", "magic-missile", "shield", "web", "mirror-image", "fire-ball"]
    elf = character("elf", 6, "sword long-bow spear", hp=20, spells=spells)
    pack = (
        "3 oil, holy water, potion of healing, potion of speed, potion of invisibility, "
        "potion of invulnerability, wand of fire balls, wand of cold"
    )
    run(gm, [receive(elf, typed_goods(pack, CATALOG), CATALOG)], [GNOLLS])
    assert offered(gm)[-4:-1] == ["Cast a spell…", "Use an item…", "Something else…"]
    assert len(offered(gm)) <= 9
    keys(gm, "d9\n")
    take(gm, "Use an item…")
    assert len(offered(gm)) == 8
    take(gm, "Use Oil", "Gnoll 2")
    keys(gm, "195")
    assert rows(gm.find("Order"))["Gnoll 2"][0] == "4 / 9"
    gm.press(Key.Key_Z, CONTROL)
    take(gm, "Use an item…", "Use Potion of Healing")
    keys(gm, "4")
    assert rows(gm.find("Order"))["Elf"][0] == "16 / 20"


def test_a_sheet_shows_a_combatant_as_it_stands_now(gm):
    run(gm, [WIZARD], [GNOLLS])
    take(gm, "Cast a spell…", "Cast Web")
    gm.tool("Real dice")
    while "Wizard" in turn(gm):
        keys(gm, "\n")
    pick_out(gm, "Wizard")
    assert "Sleep 1 2 Web (spent)" in gm.sheet()
    pick_out(gm, "Gnoll 1")
    gm.type("Amount", 4)
    gm.type("Condition", "prone")
    pick_out(gm, "Gnoll 1")
    assert "Hit points 5 of 9 AC 7 [12]" in gm.sheet()


def test_enter_still_takes_the_turn_after_a_click_on_more_or_the_odds(gm):
    run(gm, [AGGRO], [GNOLLS])
    gm.click("Odds from here")
    assert gm.window.focusWidget() is gm.find("Choices")
    more = gm.find("More")
    QTimer.singleShot(0, more.menu().close)
    gm.click("More")
    assert gm.window.focusWidget() is gm.find("Choices")


def test_a_long_name_takes_two_lines_in_the_players_window():
    assert name_lines("The Third Man Out") == ["The Third", "Man Out"]
    assert name_lines("Goblin 12") == ["Goblin 12"]
