from gm import Key
from wildshift.rules.supers.chart import shares


def test_roll_a_team_and_a_villain_balance_the_scene_and_find_it_saved(gm, qtbot):
    gm.menu("Roll up", "Supers", "Team of four heroes")
    team = gm.document
    gm.menu("Roll up", "Supers", "Master villain", "Crowd-feeder")
    first = gm.document
    gm.click("Lock powers")
    gm.click("Reroll the rest")
    villain = gm.document
    assert villain.powers == first.powers
    assert villain.alter_ego != first.alter_ego

    gm.menu("New", "Encounter")
    gm.choose("Party", team.name)
    gm.type("Add a foe", villain.name)
    gm.tab("Scene")
    gm.type("People in the crowd", 200)
    assert len(gm.forecast().risks) == 4
    assert "Taken out" in gm.find("Each character").toPlainText()
    gm.click("Balance")
    gm.choose("Risk", "the team loses")
    gm.type("Chance wanted", 50)
    qtbot.waitUntil(lambda: "ranks in all" in gm.find("Balance result").text())
    gm.click("Use this")
    odds, scene = gm.forecast(), gm.document
    (boss,) = scene.foes
    assert (boss.count, boss.resolve(gm.workspace.library).name) == (1, villain.name)
    assert 0.35 < odds.loss < 0.65

    gm.quit()
    gm.launch()
    assert (gm.document, gm.forecast()) == (scene, odds)


def test_mixing_the_two_games_is_explained(gm):
    gm.choose("Party", "The Night Shift")
    assert "Supers and fantasy can't share an encounter" in gm.find("Verdict").text()


def test_a_chart_can_be_reweighted_extended_and_rolled_on(gm):
    gm.open("Power chart: genre")
    assert "Flight 12 in 216 5.6%" in gm.sheet()
    gm.click("Add power")
    gm.type("Power", "Yodelling", index=-1)
    gm.type("Weight", 999, index=-1)
    assert shares(gm.document)["Yodelling"] > 120
    chart = gm.window.page.opened.id
    gm.click("Roll a hero on it")
    assert gm.document.chart == chart
    gm.click("Start again")
    gm.type("Your three dice", "666")
    gm.click("Give 2 ranks")
    assert "Yodelling Excellent [+2]" in gm.sheet()


def test_tags_can_be_changed_on_a_hero_or_on_the_power_itself(gm):
    gm.open("Super-Leaping")
    gm.choose("Role", "Defence")
    gm.open("Ms. Anthrope")
    assert "Normal-scale physical defence" in gm.hover("Excellent [+2]", index=3)
    gm.tab("Conflict")
    gm.choose("Realm", "Mental")
    assert gm.document.qualities[0].tags.realm == "mental"


def test_the_published_ladder_reaches_sheets_and_new_heroes(gm):
    gm.open("Die shift")
    gm.choose("Supers: ranks", "Published ladder")
    gm.open("STRIKER")
    assert "Expert [+4]" in gm.sheet()
    gm.menu("New", "Hero, step by step")
    gm.type("Your three dice", "1 4 6")
    assert not gm.every("Give 3 ranks")
    gm.click("Give 2 ranks")
    assert "Good [+2]" in gm.sheet()


def test_an_edited_archetype_rolls_villains_of_its_own(gm):
    gm.open("Crowd-feeder")
    gm.tab("Story")
    gm.type("Names", "", then=None)
    gm.press(Key.Key_Tab)
    assert gm.problem() == "Names needs at least one line to roll on."
    gm.type("Schemes", "Steal the moon.", then=None)
    gm.tab("Powers")
    gm.click("Roll a villain")
    assert gm.document.scheme == "Steal the moon."
