from fight_page import keys, log, offered, take, turn
from gm import Key
from wildshift.rules.supers.hero import Villain


def focused(gm):
    return gm.window.focusWidget().accessibleName()


def test_a_team_of_villains_has_a_name_and_a_reason_and_can_grow(gm):
    gm.menu("Roll up", "Supers", "Team of four villains")
    assert "team" not in gm.document.name.lower()
    assert len(gm.find("Notes").toPlainText()) > 80
    assert not gm.every("Type in a character")
    gm.click("Roll a member")
    members = [each.resolve(gm.workspace.library) for each in gm.document.members]
    assert [type(each) for each in members] == [Villain] * 5
    assert len({each.telling.story for each in members}) == 5


def test_the_period_is_remembered_for_new_supers(gm):
    gm.menu("Roll up", "Supers", "Period of new supers", "The 1970s")
    gm.quit()
    gm.launch()
    gm.menu("Roll up", "Supers", "Hero, genre chart")
    assert gm.document.period == "1970s"
    gm.tab("Reroll")
    gm.choose("Period", "The 1940s")
    gm.click("Reroll the rest")
    assert gm.document.period == "1940s"


def test_typed_dice_lead_to_the_ranks_and_a_discard_to_the_powers_held(gm):
    gm.menu("New", "Hero, step by step")
    gm.type("Your three dice", "1 4 6")
    assert focused(gm) == "Give 1 rank"
    gm.click("Give 0 ranks")
    assert focused(gm) == "Your three dice"
    gm.type("Your three dice", "3 5 4")
    gm.click("Give 0 ranks")
    assert "2 powers cost no ranks: Flight, Growth" in gm.sheet()
    gm.menu("Discard one", "Growth")
    gm.menu("Add to a power", "2 ranks to Flight")
    assert [(each.name, each.mod) for each in gm.document.powers] == [("Flight", 2)]
    assert gm.document.rolls[0].ranks == 2


def test_ten_villains_to_choose_from_in_a_period(gm, qtbot):
    gm.menu("Roll up", "Supers", "Ten villains to choose from…")
    gm.choose("Period", "The 1970s")
    qtbot.keyClick(gm.find("Villains rolled"), Key.Key_Space)
    gm.click("Keep ticked")
    assert (type(gm.document), gm.document.period) == (Villain, "1970s")


def test_another_concept_keeps_the_ranks_and_the_sheet_shows_the_whole_villain(gm):
    gm.menu("Roll up", "Supers", "Second-class villain", "Any archetype")
    first = gm.document
    gm.tab("Story")
    gm.click("Roll another concept")
    villain = gm.document
    assert (villain.rolls, villain.origin != first.origin) == (first.rolls, True)
    assert all(text in gm.sheet() for text in (villain.wound, villain.beaten_by, villain.lines[0]))


def test_max_buys_a_rank_with_a_record_and_no_warning(gm):
    gm.menu("Roll up", "Supers", "Hero, genre chart")
    gm.tab("Qualities")
    gm.click("Buy a rank…")
    gm.choose("What to raise", "A new Quality to Good [+1], for 2 MAX")
    gm.click("Buy it")
    assert gm.find("Problem").text() == "Give the new Quality a name."
    gm.type("Its name", "Juggling", then=None)
    gm.click("Buy it")
    assert gm.document.max_points == 8
    assert "Juggling To Good [+1], for 2 MAX" in gm.sheet()
    assert "over the budget" not in gm.sheet()


def test_an_issues_parts_are_locked_and_rerolled(gm):
    gm.menu("Roll up", "Supers", "Issue")
    first = gm.document
    gm.tab("Reroll")
    gm.click("Lock master villain")
    gm.click("Lock scene 1")
    gm.click("Lock scene 3")
    assert not gm.find("Reroll scheme").isEnabled()
    gm.click("Reroll the rest")
    after = gm.document
    assert (after.issue.cast[0], after.issue.plot) == (first.issue.cast[0], first.issue.plot)
    assert after.issue.cast[1] != first.issue.cast[1]
    assert after.stops[0].own.scene == first.stops[0].own.scene
    assert after.issue.places[1] != first.issue.places[1]
    gm.tool("Undo")
    assert gm.document.issue.cast == first.issue.cast


def take_on_a_heros_turn(gm, group, beginning):
    """Play on by Enter until a hero is offered this choice, alone or under its group."""
    for _ in range(60):
        if group in offered(gm):
            take(gm, group)
        if wanted := [name for name in offered(gm) if name.startswith(beginning)]:
            return take(gm, wanted[0])
        keys(gm, "\n")
    raise AssertionError(f"Nobody was offered {beginning!r}")


def test_roll_an_issue_run_its_first_scene_and_advance_a_hero(gm):
    gm.menu("Roll up", "Supers", "Team of four heroes")
    hero = gm.document.members[0].resolve(gm.workspace.library)
    gm.click("Roll an issue")
    issue = gm.window.page.opened.id
    bystanders = gm.document.stops[0].own.scene.bystanders[0].name
    gm.click("Run")
    gm.wait_for_page()
    take_on_a_heros_turn(gm, "Work on the scene…", "Rescue: ")
    take_on_a_heros_turn(gm, "A stunt…", "Improvise a stunt")
    while " is up" not in turn(gm):
        keys(gm, "\n")
    assert f"helps “{bystanders}”" in log(gm)
    assert "an improvised" in log(gm)
    gm.click("Finish…")
    gm.click("Apply and finish")
    assert gm.workspace.library.find_document(issue).stops[0].done

    gm.open(hero.name)
    gm.tab("Powers")
    gm.click("Buy a rank…")
    gm.click("Buy it")
    (advance,) = gm.document.advances
    assert gm.document.max_points == 10 - advance.cost
    assert "over the budget" not in gm.sheet()


def test_the_story_tab_shows_the_whole_origin_and_the_stunts_have_a_die(gm, qtbot):
    gm.menu("Roll up", "Supers", "Hero, genre chart")
    gm.tab("Story")
    origin = gm.find("Origin")
    assert len(origin.toPlainText()) > 200
    qtbot.waitUntil(lambda: origin.height() > 4 * origin.fontMetrics().lineSpacing())
    assert origin.verticalScrollBar().maximum() == 0
    gm.tab("Powers")
    gm.click("Remove Stunt")
    gm.click("Roll stunt")
    assert len(gm.document.stunts) == 2


def test_no_roll_up_menu_is_taller_than_a_small_screen(gm):
    menu = gm.find("Roll up").menu()
    menu.aboutToShow.emit()
    games = {each.text(): each.menu().sizeHint().height() for each in menu.actions()}
    assert list(games) == ["Fantasy", "Supers"]
    assert max(games.values()) < 440
