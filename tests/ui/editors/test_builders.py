from PySide6.QtWidgets import QApplication

from dialogs import when_asked
from gm import Key
from wildshift.forecast.encounter import DEFAULT_FIGHTS
from wildshift.rules.supers import rank_totals


def test_numbers_explain_themselves_on_hover(gm):
    gm.open("Aggro the Axe")
    assert gm.hover("d4−1").startswith("d6, +1 level 5, −3 plate: d4−1.")
    assert "1: 1/2 (50.0%)" in gm.hover("d4−1")
    assert gm.hover("27").startswith("d8 rolled 7 + 3 + 5 + 2 + 5, +5 Constitution")


def test_the_sheet_follows_the_ladder_and_the_rules(gm):
    gm.open("Aggro the Axe")
    gm.choose("Ladder", "d6")
    assert "2d6kl1−1" in gm.sheet()
    gm.click("Write as <2D")
    assert "<2D−1" in gm.sheet()
    gm.choose("Rules", "Classic")
    assert "To hit" in gm.sheet()


def test_level_up_and_overrides(gm):
    gm.open("Aggro the Axe")
    gm.click("Level up")
    assert (gm.document.level, len(gm.document.hit_dice)) == (6, 6)
    gm.tab("Overrides")
    gm.type("AC", -1)
    assert "−1 [20]" in gm.sheet()
    gm.type("AC", "")
    assert "4 [15]" in gm.sheet()


def test_real_dice_are_asked_for_checked_and_can_be_cancelled(gm):
    gm.open("Aggro the Axe")
    gm.tool("Real dice")
    complaints = []

    def mistype_then_type():
        gm.type("Your dice", "9")
        complaints.append(gm.find("Dice problem").text())
        gm.type("Your dice", "8")

    when_asked(mistype_then_type)
    gm.click("Level up")
    assert (complaints, gm.document.hit_dice[-1]) == (["A d8 can't roll 9."], 8)
    before = gm.document
    when_asked(lambda: gm.type("Your dice", "666"), lambda: gm.click("Cancel"))
    gm.click("Roll abilities")
    assert gm.document == before
    when_asked(lambda: gm.type("Your dice", "666"), lambda: gm.click("Roll the rest for me"))
    gm.click("Roll abilities")
    assert gm.document.abilities.strength == 18


def test_casting_asks_for_choices_and_spends_the_slot_until_a_rest(gm):
    gm.open("Ysolde Nightjar")
    gm.tab("Spells")
    gm.tool("Real dice")
    gm.click("Cast", index=1)
    gm.type("Your dice", 2)
    gm.type("Your dice", 11)
    gm.click("Knock")
    gm.type("Your dice", 11)
    assert "casts Web instead of Sleep" in gm.find("Casting log").text()
    gm.click("Done")
    assert "Sleep (spent)" in gm.sheet()
    assert not gm.find("Cast", 1).isEnabled()
    gm.click("Regain spells")
    assert "spent" not in gm.sheet()


def test_roll_ten_keeps_only_the_ticked(gm, qtbot):
    samples = [group for group, _ in gm.listed()].count("Heroes")
    gm.menu("Roll up", "Supers", "Ten heroes to choose from…")
    rolled = gm.find("Heroes rolled")
    qtbot.keyClick(rolled, Key.Key_Space)
    gm.click("Roll ten more")
    assert rolled.count() == 11
    qtbot.keyClick(rolled, Key.Key_Space)
    gm.click("Keep ticked")
    assert [group for group, _ in gm.listed()].count("Heroes") == samples + 2
    assert QApplication.activeModalWidget() is None


def test_a_suit_with_parts_a_limitation_and_a_stunt(gm):
    gm.menu("New", "Villain")
    gm.tab("Powers")
    gm.click("Add Power")
    gm.type("Power name", "Crab Rig")
    gm.choose("Power rank", "Remarkable [+3]")
    gm.type("Power Limitation", "Only walks sideways")
    gm.choose("Form", "Suit")
    gm.click("Add sub-power")
    gm.type("Sub-power name", "Pincers")
    gm.click("Add Stunt")
    gm.type("Stunt name", "Scuttle")
    assert rank_totals.fight(gm.document).value == 4
    assert all(words in gm.sheet() for words in ("Pincers", "Only walks sideways", "Scuttle"))
    gm.choose("Form", "Meta-Power")
    assert rank_totals.fight(gm.document).value == 3


def test_the_party_grid_makes_real_characters_and_absence_reaches_the_forecast(gm):
    before = gm.forecast()
    gm.click("Edit party")
    gm.click("Type in a character")
    gm.type("Character name", "Hob", index=-1)
    gm.choose("Class", "Halfling", index=-1)
    gm.type("Hit points", 13, index=-1)
    gm.tab("Today")
    gm.click("Here tonight", index=0)
    assert ("Characters", "Hob") in gm.listed()
    assert gm.find("Full hit points", -1).text() == "of 13"
    gm.open("The toll bridge")
    names = [risk.name for risk in gm.forecast().risks]
    assert names == [*(risk.name for risk in before.risks[1:]), "Hob"]


def test_the_forecast_follows_each_edit_and_ends_on_the_last(gm):
    gm.type("Number", 1, index=1)
    easy = gm.forecast()
    gm.choose("Number of fights", "1,000,000 fights")
    gm.type("Number", 30, index=1)
    gm.choose("Number of fights", f"{DEFAULT_FIGHTS:,} fights")
    assert gm.forecast().win < easy.win
    gm.type("Number", 1, index=1)
    assert gm.forecast() == easy
    gm.choose("Rule set", "Classic")
    assert gm.forecast() != easy
    gm.click("Sample fight")
    assert "Round 1" in gm.find("Log").toPlainText()
