from wildshift.rules.supers.hero import Villain


def focused(gm):
    return gm.window.focusWidget().accessibleName()


def test_a_team_of_villains_has_a_name_and_a_reason_and_can_grow(gm):
    gm.menu("Roll up", "Team of four villains")
    assert "team" not in gm.document.name.lower()
    assert len(gm.find("Notes").toPlainText()) > 80
    assert not gm.every("Type in a character")
    gm.click("Roll a member")
    members = [each.resolve(gm.workspace.library) for each in gm.document.members]
    assert [type(each) for each in members] == [Villain] * 5
    assert len({each.telling.story for each in members}) == 5


def test_the_period_is_remembered_for_new_supers(gm):
    gm.menu("Roll up", "Period of new supers", "The 1970s")
    gm.quit()
    gm.launch()
    gm.menu("Roll up", "Hero, genre chart")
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
