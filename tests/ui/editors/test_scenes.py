"""Making a scene, and saying what Powers and Stunts do, in the window."""

import pytest

from fight_page import keys, log, pick_out, take, turn
from gm import CONTROL, LEFT, Key
from supers import hero, stunt
from wildshift.dice import RandomRoller
from wildshift.forecast.verdict import percent
from wildshift.rules.adventure import Adventure, Stop, new_room
from wildshift.rules.encounter import Encounter, Member, Party
from wildshift.rules.journal import JournalEntry
from wildshift.rules.stock_scenes import StockScene
from wildshift.rules.supers.chart import tags_of
from wildshift.rules.supers.scene import Objective, Scene, Setback
from wildshift.tracker.tracker import Tracker
from wildshift.ui.editors.adventure.forecast_view import AdventureForecastView
from wildshift.ui.editors.fight.players_window import players_window
from wildshift.ui.shell.command_palette import CommandPalette
from wildshift.workspace.forecasts.adventure_reports import odds_in_brief
from wildshift.workspace.play.running import begin_fight


def test_a_stock_scene_is_used_changed_forecast_and_kept(gm):
    gm.open("Trouble at rush hour")
    gm.tab("Scene")
    gm.menu("Use a stock scene", "The burning tenement")
    assert [each.name for each in gm.forecast().objectives] == ["Shut off the gas main"]

    gm.click("Add objective")
    gm.type("Objective", "Find the cat", index=1)
    gm.type("Objective TN", 30, index=1)
    gm.click("Girder: Sinks like a stone")
    gm.click("Remove hazard")
    odds, scene = gm.forecast(), gm.document.scene
    assert (odds.objectives[1].name, odds.objectives[1].done) == ("Find the cat", 0)
    assert (scene.exploits, odds.hazards) == (("Sinks like a stone",), [])

    gm.click("Add to the stock")
    gm.wait_for_page()
    assert isinstance(gm.document, StockScene)
    assert "Find the cat. TN 30, 4 ranks (any ability). By the end of round 3." in gm.sheet()
    gm.menu("Bystanders fits", "Tending the hurt")
    assert gm.document.scene.bystanders[0].fits == ("rescue", "speed", "care")


def test_what_a_power_and_a_stunt_do_can_be_changed(gm):
    gm.open("Switchboard")
    gm.tab("Conflict")
    gm.choose("Knack", "Heals", index=-1)
    gm.choose("What it does", "Two attacks in one action")
    gm.choose("What it uses", "Electrical Control")
    hero = gm.document
    assert tags_of(hero.powers[-1], gm.workspace.library).knack == "heals"
    assert (hero.stunts[0].does, hero.stunts[0].power) == ("twice", "Electrical Control")


def test_a_scene_is_run_and_its_lost_ranks_last_until_the_team_rests(gm):
    gm.open("Trouble at rush hour")
    scene = gm.window.page.opened.id
    gm.tab("Scene")
    gm.menu("Use a stock scene", "The burning tenement")
    gm.tab("Tactics")
    gm.click("Party: surprise")
    gm.click("Run")
    gm.wait_for_page()
    clocks = gm.find("Clocks").accessibleDescription()
    assert "Shut off the gas main: 3 to go at TN 9, 3 rounds left" in clocks
    gm.click("Players' window")
    players = players_window(gm.window.context)
    assert "Shut off the gas main, 3 rounds left" in players.view.accessibleDescription()
    assert "TN" not in players.view.accessibleDescription()
    players.close()
    gm.window.activateWindow()
    take(gm, "Roll initiative", "Work on the scene…", "Rescue: Families on the top floor")
    while " is up" not in turn(gm):
        keys(gm, "\n")
    assert "Slipstream helps “Families on the top floor”" in log(gm)

    pick_out(gm, "Girder")
    assert "Weakness: Sinks like a stone" in gm.find("Drawbacks").text()
    gm.click("Points…")
    gm.type("What happened", "the hydrant")
    assert "Girder earns a point (Weakness: Sinks like a stone; the hydrant), and has 6." in log(gm)
    gm.type("Amount", 3)
    take(gm, "Choose the rest for me")
    gm.click("Finish…")
    gm.click("Apply and finish")

    gm.open("Girder")
    assert (gm.document.points, gm.document.earned) == (6, 1)
    assert sum(ranks for _, ranks in gm.document.lost_ranks) == 3
    encounter = gm.workspace.library.find_document(scene)
    assert begin_fight(gm.workspace, encounter, RandomRoller(1)).look().one("Girder").hp == 16 - 3
    gm.open(gm.workspace.library.find_document(encounter.party).name)
    assert "13 of 16" in [each.text() for each in gm.every("Fight")]
    gm.click("Rest between scenes")
    assert begin_fight(gm.workspace, encounter, RandomRoller(1)).look().one("Girder").hp == 16


def test_an_adventures_scene_is_edited_in_place_and_a_rest_restores_ranks(gm):
    (tired,) = gm.workspace.add(hero(brawl=4, idle=6, lost_ranks=(("Chef", 5),)))
    stops = (new_room("The bank", foes=(Member(entry="villain/goon"),)), Stop(rest="breather"))
    issue = Adventure(name="Issue 1", own_party=(Member(entry=tired),), stops=stops)
    gm.window.context.add(lambda: issue)
    gm.menu("Use a stock scene", "The bank at noon")
    assert gm.document.stops[0].own.scene.objectives[0].name == "Seal the tunnel under the vault"
    view = gm.window.page.findChild(AdventureForecastView)
    gm.qtbot.waitUntil(lambda: view.result is not None)
    first, _ = view.result.legs
    assert first.arrival.hp == 5
    done = f"Achieved: Seal the tunnel under the vault ({percent(first.fight.objectives[0].done)})."
    assert done in odds_in_brief(first)
    key = gm.find("Key")
    gm.qtbot.mouseClick(key.viewport(), LEFT, pos=key.visualRect(key.model().index(1, 1)).center())
    gm.click("Rest")
    assert gm.workspace.library.find_document(tired).lost_ranks == ()


def two_scenes(gm, setback, *, linked=False):
    """Nobody can meet the first scene's objective, which fails after one round."""
    (star,) = gm.workspace.add(hero(brawl=4, idle=6))
    doomed = Objective(name="Stop the van", tn=30, rounds=1, setback=setback)
    first = Encounter(name="The chase", scene=Scene(objectives=(doomed,)))
    last = Encounter(name="The end", scene=Scene(objectives=(Objective(name="Cut the wire"),)))
    later = Stop(encounter=gm.workspace.add(last)[0]) if linked else Stop(own=last)
    stops = (Stop(own=first), later)
    gm.window.context.add(
        lambda: Adventure(name="Issue", own_party=(Member(entry=star),), stops=stops)
    )
    gm.wait_for_page()


def last_scene(gm):
    return gm.document.stops[1].resolve(gm.workspace.library).scene


@pytest.mark.parametrize("linked", [False, True])
def test_a_failed_objective_carries_over_to_the_later_scene_in_one_undo_step(gm, linked):
    two_scenes(gm, Setback(scene="2", head_start=1, ranks=2, captive="Pat"), linked=linked)
    gm.click("Run")
    gm.wait_for_page()
    take(gm, "Roll initiative", "Let the app choose")
    gm.click("Finish…")
    assert gm.find("Setback").isChecked()
    gm.click("Apply and finish")
    gm.wait_for_page()
    scene = last_scene(gm)
    assert (scene.head_start, scene.objectives[0].ranks) == (1, 4 + 2)
    assert [each.name for each in scene.bystanders] == ["Pat"]
    (record,) = gm.workspace.library.every(JournalEntry).values()
    assert record.fight.objectives == ("Stop the van: failed",)
    gm.workspace.history.undo()
    assert last_scene(gm).head_start == 0


def test_an_objective_that_has_not_failed_brings_no_setback(gm):
    two_scenes(gm, Setback(scene="2", head_start=1))
    gm.click("Run")
    gm.wait_for_page()
    gm.click("Finish…")
    gm.click("Apply and finish")
    gm.wait_for_page()
    assert (gm.document.stops[0].done, last_scene(gm).head_start) == (True, 0)


def test_a_stunt_that_answers_a_hit_is_explained_and_finishing_warns_of_the_open_question(gm):
    brute, dodger = hero(brawl=6), hero("Dodger", points=2, stunts=stunt("dodges"), fight=60)
    scene = Encounter(name="Alley", allies=(Member(own=brute),), foes=(Member(own=dodger),))
    gm.window.context.add(lambda: scene)
    gm.click("Run")
    gm.wait_for_page()
    for _ in range(60):
        if "A hit is coming" in turn(gm):
            break
        keys(gm, "\n")
    assert [each.about for each in gm.find("Choices").choices] == ["", "avoids a hit altogether"]
    gm.click("Finish…")
    assert "that turn isn't counted" in gm.find("Unfinished turn").text()
    gm.click("Cancel")


def test_a_story_hook_that_comes_up_again_is_kept_once_as_the_latest(gm):
    library = gm.workspace.library
    (key,) = gm.workspace.add(hero(brawl=2, hooks=("A debt", "A rival")))
    scene = Encounter(name="Alley", allies=(Member(entry=key),), foes=(Member(own=hero("Thug")),))
    gm.window.context.add(lambda: scene)
    gm.click("Run")
    gm.click("Finish…")
    gm.type("Story Hook for Hero", "A debt", then=None)
    gm.click("Apply and finish")
    assert library.find_document(key).hooks == ("A rival", "A debt")


@pytest.mark.parametrize(("answer", "left"), [("Rest, then run", 10), ("Run without resting", 5)])
def test_running_a_scene_offers_the_rest_that_was_passed_over(gm, answer, left):
    (tired,) = gm.workspace.add(hero(brawl=4, idle=6, lost_ranks=(("Chef", 5),)))
    scene = Encounter(name="The bank", foes=(Member(entry="villain/goon"),))
    stops = (Stop(own=scene, done=True), Stop(rest="breather"), Stop(own=scene))
    issue = Adventure(name="Issue 1", own_party=(Member(entry=tired),), stops=stops)
    gm.window.context.add(lambda: issue)
    key = gm.find("Key")
    gm.qtbot.mouseClick(key.viewport(), LEFT, pos=key.visualRect(key.model().index(2, 1)).center())
    gm.click("Run")
    gm.click(answer)
    gm.wait_for_page()
    assert Tracker(gm.document, gm.workspace.library).look().battle.party.members[0].hp == left


def test_in_a_small_window_a_scenes_clocks_leave_room_for_the_names_in_the_order(gm):
    (star,) = gm.workspace.add(hero(brawl=4, idle=6))
    long = Objective(name="Keep the last of the wakefulness drug from the gang", rounds=3)
    foes, allies = (Member(entry="villain/goon", count=3),), (Member(entry=star),)
    scene = Encounter(name="The theft", foes=foes, allies=allies, scene=Scene(objectives=(long,)))
    gm.window.context.add(lambda: scene)
    gm.click("Run")
    gm.wait_for_page()
    gm.window.resize(960, 540)
    gm.settle(resize=False)
    order = gm.find("Order")
    gm.qtbot.waitUntil(lambda: gm.find("Clocks").height() < 2 * order.fontMetrics().height())
    assert order.columnWidth(0) >= order.sizeHintForColumn(0)
    gm.press(Key.Key_K, CONTROL)
    offered = [each.name for each in gm.window.findChild(CommandPalette).offers]
    assert "Players' window" in offered  # though its button has only an icon here
    gm.press(Key.Key_Escape)


def test_a_hurt_team_is_offered_a_rest_before_its_next_issue_is_sized(gm, monkeypatch):
    monkeypatch.setattr("wildshift.workspace.play.issue_balance.RUNS", 20)
    (tired,) = gm.workspace.add(hero(brawl=4, idle=6, lost_ranks=(("Chef", 5),)))
    gm.window.context.add(lambda: Party(name="Tired", members=(Member(entry=tired),)))
    gm.click("Roll an issue")
    gm.click("Rest, then roll")
    gm.wait_for_page()
    assert gm.document.issue is not None
    assert gm.workspace.library.find_document(tired).lost_ranks == ()
