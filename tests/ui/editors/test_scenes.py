"""Making a scene, and saying what Powers and Stunts do, in the window."""

from fight_page import keys, log, pick_out, take, turn
from gm import LEFT
from supers import hero
from wildshift.dice import RandomRoller
from wildshift.forecast.verdict import percent
from wildshift.rules.adventure import Adventure, Stop, new_room
from wildshift.rules.encounter import Member
from wildshift.rules.stock_scenes import StockScene
from wildshift.rules.supers.chart import tags_of
from wildshift.ui.editors.adventure.forecast_view import AdventureForecastView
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
    assert "Shut off the gas main: 3 to go at TN 9, 3 rounds left" in gm.find("Clocks").text()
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
    gm.qtbot.waitUntil(lambda: view.result is not None, timeout=120_000)
    first, _ = view.result.legs
    assert first.arrival.hp == 5
    done = f"Done: Seal the tunnel under the vault ({percent(first.fight.objectives[0].done)})."
    assert done in odds_in_brief(first)
    key = gm.find("Key")
    gm.qtbot.mouseClick(key.viewport(), LEFT, pos=key.visualRect(key.model().index(1, 1)).center())
    gm.click("Rest")
    assert gm.workspace.library.find_document(tired).lost_ranks == ()
