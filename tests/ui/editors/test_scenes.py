"""Making a scene, and saying what Powers and Stunts do, in the window."""

from wildshift.rules.stock_scenes import StockScene
from wildshift.rules.supers.chart import tags_of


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
