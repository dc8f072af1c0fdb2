"""Setting the field in the window."""

from fight_page import log
from wildshift.rules.field import Field


def test_one_choice_sets_the_field_and_the_fight_begins_on_it(gm):
    before = gm.forecast()
    gm.tab("Field")
    gm.choose("Ground", "A corridor")
    assert gm.find("The field").text() == (
        "The sides begin 2d6 × 10 feet apart. Surprise is rolled. There is room for 3 abreast."
    )
    assert gm.forecast().rounds > before.rounds
    gm.choose("Distance", "Stated")
    gm.type("Feet", 90)
    assert gm.document.field == Field(distance=90, rolls_surprise=True)
    assert gm.find("Ground").currentText() == "Your own"
    gm.type("Feet", -5)
    assert "Feet must be from 0 to 5,000" in gm.problem()
    gm.choose("Ground", "An ambush")
    assert (gm.document.foe_tactics.surprise, gm.document.foe_tactics.frontage) == (True, None)
    gm.click("Run")
    assert "The sides begin 30 feet apart." in log(gm)
