"""A character's pack, a GM's own items, and going up a level."""

from gm import CONTROL, Key
from makers import character
from wildshift.rules.fantasy.goods import describe_goods


def add_character(gm, **fields):
    gm.window.context.add(lambda: character(**fields))


def pack(gm):
    return describe_goods(gm.document.goods, gm.workspace.library)


def test_typed_gear_is_added_in_one_step_and_a_ring_says_what_it_does(gm):
    add_character(gm, armour="chain")
    gm.tab("Pack")
    gm.type("Add gear", "3 oil, ring of protection, 50 gp")
    assert (pack(gm), gm.find("Add gear").text()) == ("50 gp; 3 × Oil; Ring of Protection", "")
    assert gm.find("Added").text() == f"Added {pack(gm)}."
    assert "−1 Ring of Protection" in gm.hover("4 [15]")
    gm.click("Worn")
    assert "5 [14]" in gm.sheet()
    gm.type("How many", 2)
    assert "2 × Oil" in gm.sheet()
    for _ in range(3):
        gm.tool("Undo")
    assert (pack(gm), gm.every("Added")) == ("", [])


def test_a_suggestion_is_picked_with_the_arrows_and_keeps_its_count(gm, qtbot):
    add_character(gm)
    gm.tab("Pack")
    gm.type("Add gear", "rope, 2 potion of hea", then=Key.Key_Down)
    qtbot.keyClick(gm.window.focusWidget(), Key.Key_Return)
    assert pack(gm) == "Rope; 2 × Potion of Healing"


def test_a_bad_item_count_or_sum_is_named_and_changes_nothing(gm):
    add_character(gm)
    gm.tab("Pack")
    for typed, cause in (("rope, oli", "Oil"), ("0 oil", "count"), ("-3 gp", "number of gp")):
        gm.type("Add gear", typed)
        assert cause in gm.problem()
        assert (pack(gm), gm.find("Add gear").text()) == ("", typed)


def test_gear_text_is_kept_until_the_gm_turns_it_into_items(gm):
    add_character(gm, gear="Backpack, torches, a glass eye, 9 gp")
    gm.tab("Pack")
    assert gm.find("Recognised gear").text() == "Recognised: 9 gp; Backpack; 6 × Torch"
    assert pack(gm) == ""
    gm.click("Turn into items")
    assert (pack(gm), gm.document.gear) == ("9 gp; Backpack; 6 × Torch", "a glass eye")
    assert gm.every("Turn into items") == []


def test_a_gm_makes_a_sword_with_a_bane_and_a_character_wields_it(gm):
    gm.menu("New", "For the rulebook", "Item")
    gm.type("Name", "Ogrebiter")
    gm.click("It is a weapon")
    gm.type("Plus", 2)
    gm.click("It has a bane")
    gm.type("Against", "ogres")
    assert "Sword +2, +2 against ogres" in gm.sheet()
    add_character(gm)
    gm.tab("Pack")
    gm.type("Add gear", "ogrebiter")
    assert gm.find("Wielded").isChecked()
    assert "Ogrebiter d6+2" in gm.sheet()


def test_level_up_shows_the_die_and_the_changes_until_it_is_undone(gm):
    add_character(gm, level=3, hit_dice=(8, 8, 8))
    gm.click("Level up")
    face = gm.document.hit_dice[3]
    assert gm.find("New level").text() == f"Level 4: rolled {face} on d8"
    assert f"Hit points: 24 → {24 + face}\nSave against death: 12 → 10" in (
        gm.find("What changed").text()
    )
    gm.press(Key.Key_Z, CONTROL)
    assert gm.every("New level") == []


def test_a_sheet_has_what_play_needs(gm):
    add_character(gm, level=5)
    for words in ("Move 120'", "of 32,000", "Stuck doors 2 in 6", "Languages Common, Neutral"):
        assert words in gm.sheet()
    assert "3–5 now d8 d6 d4 d4−1" in gm.sheet()
    add_character(gm, kind="magic-user", spells=["sleep"])
    assert "Sleep 240' 4d4 turns" in gm.sheet()


def test_a_thing_that_the_rules_do_not_know_is_kept_on_a_second_enter(gm):
    add_character(gm)
    gm.tab("Pack")
    gm.type("Add gear", "rope, bedroll, 2 brass keys, bedroll")
    assert gm.problem().startswith('Unknown item "bedroll". Press Enter to keep it as written')
    assert pack(gm) == ""
    gm.press(Key.Key_Return)
    assert (pack(gm), gm.problem()) == ("Rope; 2 × Bedroll; 2 × Brass keys", "")
    assert "Brass keys" in gm.sheet()
    gm.type("Add gear", "0 bedrolls")
    gm.press(Key.Key_Return)
    assert gm.problem() == "The count must be from 1 to 9,999, not 0."
