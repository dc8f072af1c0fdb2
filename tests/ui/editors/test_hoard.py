from PySide6.QtWidgets import QApplication, QDialog

from dialogs import when_asked
from gm import CONTROL, Key
from wildshift.rules.fantasy.goods import Coins, Goods, item_of
from wildshift.ui.editors.hoard import hoard_editor
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import column


def prep(gm, treasure_type=None):
    gm.open("The toll bridge")
    gm.tab("Prep")
    if treasure_type:
        gm.choose("Treasure type", treasure_type)


def test_a_hoard_is_rolled_edited_and_undone(gm):
    prep(gm)
    assert not gm.find("Roll hoard").isEnabled()
    gm.choose("Treasure type", "Unguarded, level 8–9: about 7,100 gp")
    gm.click("Roll hoard")
    rolled = gm.document.hoard
    assert rolled.coins.gp >= 1_000
    assert gm.find("Hoard's worth").text().startswith(f"Worth {rolled.gp_value:,.0f} gp")
    assert gm.find("Hoard").text().startswith(str(rolled.coins))
    gm.click("Edit hoard")
    gm.type("Add gear", "2 healing potions, 7 pp")
    assert gm.document.hoard.gp_value == rolled.gp_value + 35
    assert gm.document.hoard.items[-1].item == "item/potion-of-healing"
    gm.press(Key.Key_Z, CONTROL)
    assert gm.document.hoard == rolled


def test_roll_it_all_rolls_the_type_for_each_foe_and_keeps_the_words(gm):
    prep(gm, "T: each foe, about 18 gp")
    gm.type("Treasure", "The toll ledger", then=None)
    gm.click("Roll it all")
    encounter = gm.document
    assert (encounter.treasure_type, encounter.treasure) == ("T", "The toll ledger")
    assert 9 <= encounter.hoard.coins.pp <= 54


def test_more_is_added_to_what_is_there(gm):
    prep(gm, "S: each foe, about 5 gp")
    gm.click("Basic magic")
    gm.click("Roll hoard")
    first = gm.document.hoard.coins.gp
    gm.menu("Roll more", "Another roll of this type")
    gm.menu("Roll more", "Ring")
    hoard = gm.document.hoard
    assert hoard.coins.gp >= first + 18
    assert [item_of(each, gm.workspace.library).category for each in hoard.items] == ["ring"]
    assert gm.document.basic_magic


def test_real_dice_are_asked_for_the_gems_but_not_for_each_one(gm):
    prep(gm, "L: lair, about 240 gp")
    gm.tool("Real dice")
    when_asked(lambda: gm.type("Your dice", 50), lambda: gm.type("Your dice", 4))
    gm.click("Roll hoard")
    assert sum(each.count for each in gm.document.hoard.valuables) == 4


def test_without_an_encounter_it_asks_how_many_carry_it(gm):
    held, form, dialog = [Goods()], Form(gm.window.context), QDialog(gm.window)
    dialog.setLayout(column(hoard_editor(form, Ref(lambda: held[-1], held.append))))
    form.refresh()
    dialog.open()
    QApplication.processEvents()
    assert not gm.every("Foes who carry it")
    gm.choose("Treasure type", "T: each foe, about 18 gp")
    gm.type("Foes who carry it", 100)
    gm.click("Roll hoard")
    assert held[-1].coins == Coins(pp=held[-1].coins.pp)
    assert 280 < held[-1].coins.pp < 420
    dialog.reject()
