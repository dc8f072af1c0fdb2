from makers import creature
from wildshift.rules.encounter import Encounter, Member


def test_a_save_is_typed_over_and_cleared(gm):
    gm.window.context.add(lambda: creature(hit_dice="4"))
    gm.type("Save against breath", 7)
    assert gm.document.saves == (10, 11, 12, 7, 14)
    gm.type("Save against breath", "")
    assert gm.document.saves is None


def test_the_prep_tab_offers_the_foes_treasure_types(gm):
    foes = (Member(own=creature(treasure="P (B)")),)
    gm.window.context.add(lambda: Encounter(name="Warren", foes=foes))
    gm.tab("Prep")
    assert gm.every("Use type P")
    gm.click("Use type B")
    assert gm.document.treasure_type == "B"
    assert not gm.every("Use type P")
