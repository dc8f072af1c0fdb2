from makers import CATALOG, beast, creature
from wildshift.rules.encounter import Encounter, Member
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers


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


def test_a_hydras_figures_follow_its_heads(gm):
    gm.window.context.add(lambda: beast("hydra"))
    gm.tab("Special")
    gm.type("Number of limbs", 11)
    numbers = CreatureNumbers(gm.document, CATALOG)
    assert (numbers.fixed_hit_points.value, numbers.strikes[0].count) == (88, 11)
    assert (numbers.saves["death"].value, numbers.xp.value) == (6, 1100)


def test_a_missile_has_a_range_and_may_run_out(gm):
    gm.window.context.add(lambda: creature())
    assert not gm.every("Range in feet")
    gm.click("Missile")
    gm.type("Range in feet", 90)
    gm.type("Volleys", 2)
    assert "Reaches 90 feet, for 2 volleys." in gm.sheet()
