"""The range of styles, the levers, the fights that go wrong, and scaling a boss."""

import pytest

from gm import Key
from makers import carrying, character, creature, many
from wildshift.forecast.verdict import percent
from wildshift.rules.encounter import Encounter, Member
from wildshift.rules.fantasy.creature import Creature
from wildshift.ui.editors.encounter.levers_view import LeversView


@pytest.fixture
def mage(gm):
    """A library character whose one spell decides an encounter, which is open."""
    (key,) = gm.workspace.add(character("magic-user", weapon="dagger", hp=4, spells=["sleep"]))
    show(gm, (Member(entry=key),), (Member(entry="creature/orc", count=2),))
    return key


def show(gm, allies, foes):
    room = Encounter(name="Room", allies=allies, foes=foes, rules="ruleset/classic")
    gm.window.context.add(lambda: room)


def explanation(gm):
    gm.forecast()
    view = gm.window.page.findChild(LeversView)
    gm.qtbot.waitUntil(lambda: view.finished)
    return view.explanation


def test_a_lever_is_applied_in_one_click_and_leaves_the_character_alone(gm, mage):
    before, sheet = gm.forecast(), gm.workspace.library.get_entry(mage)
    promised = next(each for each in explanation(gm).levers if each.change == "Without Sleep")
    effect = gm.find("Apply: Without Sleep").accessibleDescription()
    assert effect.startswith(f"A death in {percent(promised.result.pc_death)}, up from")
    gm.click("Apply: Without Sleep")
    assert gm.forecast() == promised.result
    assert gm.workspace.library.get_entry(mage) == sheet
    gm.tool("Undo")
    assert (gm.forecast(), gm.every("What-ifs")) == (before, [])
    gm.tool("Redo")
    gm.qtbot.keyClick(gm.find("Remove: Without Sleep"), Key.Key_Space)
    assert (gm.forecast(), gm.document.what_ifs) == (before, ())


def test_a_lever_keeps_notes_written_since_and_the_rest_unfold(gm):
    show(gm, (many(3, character(hp=6)),), (Member(entry="creature/orc", count=3),))
    levers = explanation(gm).levers
    last = f"Apply: {levers[-1].change}"
    assert len(levers) > 3
    assert gm.every(last) == []
    gm.click("Show more changes")
    gm.type("Notes", "By the well", then=None)
    gm.click(last)
    assert (gm.forecast(), gm.document.notes) == (levers[-1].result, "By the well")


def test_each_bar_shows_the_range_of_styles_and_a_style_can_be_chosen(gm):
    veteran = carrying(character(level=3, hp=18), "3 Potion of Healing")
    show(gm, (many(1, veteran),), (Member(entry="creature/orc", count=3),))
    by_style = explanation(gm).by_style
    wins = [each.win for each in by_style.values()]
    bar = gm.find("Chances").bars[0]
    assert bar.span == (min(wins), max(wins))
    assert f"sharp {percent(by_style['sharp'].win)}" in bar.why
    gm.tab("Tactics")
    gm.choose("Party: style", "Sharp")
    assert gm.forecast() == by_style["sharp"]


def test_supers_have_the_range_of_styles_too(gm):
    suits = (Member(entry="villain/striker", count=3),)
    show(gm, suits, suits)
    by_style = explanation(gm).by_style
    wins = gm.find("Chances").bars[0]
    assert wins.span == (min(each.win for each in by_style.values()), by_style["sharp"].win)
    gm.tab("Tactics")
    gm.choose("Party: style", "Sharp")
    assert gm.forecast().win == by_style["sharp"].win


def test_a_cancelled_comparison_keeps_the_forecast_and_can_start_again(gm, mage):
    result = gm.forecast()
    explanation(gm)
    view = gm.window.page.findChild(LeversView)
    view.forget()
    view.explain(result)
    gm.window.context.worker.cancel()
    assert "cancelled" in gm.find("What would change it").text()
    assert gm.forecast() == result
    gm.click("Compare again")
    assert explanation(gm).levers


def test_it_shows_one_death_after_another_and_then_goes_on_comparing(gm, mage):
    result = gm.forecast()
    gm.click("Show me how it goes wrong")
    about = gm.find("Which fight")
    gm.qtbot.waitUntil(lambda: "Dead: Magic-User." in about.text())
    first = about.text()
    assert f"dies in {round(result.pc_death * result.fights):,} of them" in first
    assert "Magic-User dies." in gm.find("Log").toPlainText()
    gm.click("Show another")
    gm.qtbot.waitUntil(lambda: about.text() != first)
    assert "Magic-User dies." in gm.find("Log").toPlainText()
    gm.click("Close")
    assert explanation(gm).levers


def test_nothing_goes_wrong_in_a_harmless_fight(gm):
    show(gm, (many(1, character()),), (many(1, creature(hp=1, damage="")),))
    explanation(gm)
    assert not gm.find("Show me how it goes wrong").isEnabled()
    assert "None of the changes" in gm.find("What would change it").text()


def test_a_lone_boss_gets_more_hit_dice_or_minions(gm):
    def use_what_is_found(words):
        found = gm.find("Balance result")
        gm.qtbot.waitUntil(lambda: words in found.text())
        gm.click("Use this")

    def aim_at_a_boss():
        gm.click("Balance")
        assert gm.find("Risk").currentText() == "a player character dies"
        gm.tab("Scale a boss")
        gm.type("Chance wanted", 40)

    show(gm, (many(3, character(level=4, armour="plate")),), (Member(entry="creature/ogre"),))
    aim_at_a_boss()
    use_what_is_found("Hit Dice, the chance")
    assert gm.document.foes[0].own.hit_dice != "4+1"
    assert gm.workspace.library.get_document("creature/ogre", Creature).hit_dice == "4+1"
    assert gm.forecast().pc_death == pytest.approx(0.4, abs=0.12)
    gm.tool("Undo")
    aim_at_a_boss()
    gm.choose("What to scale", "number of minions")
    assert "Choose what its minions are" in gm.find("Balance result").text()
    gm.type("Choose its minions", "orc")
    use_what_is_found("minions (Orc)")
    assert [foe.entry for foe in gm.document.foes] == ["creature/ogre", "creature/orc"]
    assert gm.forecast().pc_death == pytest.approx(0.4, abs=0.12)


def test_wild_spells_of_no_use_are_counted_beside_the_result(gm, mage):
    assert gm.forecast().idle_wild_spells == 0
    assert not any("wild spell" in each.text() for each in gm.every("Not simulated"))
    gm.choose("Rule set", "Die shift")
    one_in = round(1 / gm.forecast().idle_wild_spells)
    assert f"one fight in {one_in} has a wild spell" in gm.find("Not simulated").text()
