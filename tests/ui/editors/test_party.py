"""The party's page, awards and the journal, in the window."""

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from fight_page import items, log, pick_out, take, turn
from gm import Key
from makers import carrying, character, creature, many
from wildshift.rules.encounter import Encounter
from wildshift.rules.fantasy.character import Character, CurrentState, Injury
from wildshift.rules.fantasy.goods import describe_goods
from wildshift.rules.fantasy.goods_text import typed_goods
from wildshift.rules.tactics import Tactics

PARTY = "The Lantern Company"


def who(gm, name):
    library = gm.workspace.library
    return library.get_document(library.identify(name, "character", Character), Character)


def change(gm, name, **fields):
    key = gm.workspace.library.identify(name, "character", Character)
    gm.workspace.save(key, replace(who(gm, name), **fields))


def carried(gm, name):
    return describe_goods(who(gm, name).goods, gm.workspace.library)


def texts(gm, name):
    return [each.text() for each in gm.every(name)]


def type_on(gm, text):
    """Type into whatever has the focus. A bar stands for Tab."""
    for letter in text:
        QApplication.processEvents()
        target = QApplication.activePopupWidget() or gm.window.focusWidget()
        gm.qtbot.keyClick(target, Key.Key_Tab if letter == "|" else letter)


def test_a_party_and_its_gear_are_typed_in_without_the_mouse(gm):
    gm.menu("New", "Party")
    gm.settle()
    gm.click("Type in a character")
    type_on(gm, "Brega|d|3|19||c| ||||17 9 10 12 14 8|5000|3 oil, rope, 50 gp| ")
    type_on(gm, "Pip|t|||||||||||2 torches|")
    brega = who(gm, "Brega")
    assert (brega.class_id, brega.level, brega.overrides.hp) == ("class/dwarf", 3, 19)
    assert (brega.armour, brega.shield, brega.xp) == ("chain", True, 5000)
    assert (brega.abilities.strength, brega.abilities.charisma) == (17, 8)
    assert (carried(gm, "Brega"), carried(gm, "Pip")) == ("50 gp; 3 × Oil; Rope", "2 × Torch")
    gm.type("Scores", "17 9 10 12 14 80")
    assert gm.problem() == "Charisma must be from 3 to 18, not 80."
    assert who(gm, "Brega") == brega
    gm.type("Scores", "17 9 10 12 14 8")
    party = gm.window.page.opened.id
    gm.menu("New", "Encounter")
    assert gm.document.party == party


def test_the_dashboard_shows_wounds_spells_and_the_dead(gm):
    change(gm, "Aggro the Axe", present=CurrentState(damage=9, injuries=(Injury(name="Leg"),)))
    change(gm, "Brother Odo", xp=12_000, present=CurrentState(memory={2: None}))
    change(gm, "Tansy Farthing", present=CurrentState(dead=True))
    gm.open(PARTY)
    assert texts(gm, "The party in brief") == ["3 present · 1 dead"]
    assert texts(gm, "Hit points today") == ["18", "17", "14"]
    assert (texts(gm, "Health"), texts(gm, "Injuries")) == (["Dead"], ["Leg (simple)"])
    assert texts(gm, "Spells left")[0] == "2 of 3 spells: Cure Light Wounds ×2"
    assert texts(gm, "XP")[0] == "17,500 of 32,000"
    gm.type("Hit points today", 20)
    assert who(gm, "Aggro the Axe").present.damage == 7
    gm.click("Level up")
    assert who(gm, "Brother Odo").level == 5
    assert texts(gm, "New level")[0].startswith("Level 5: rolled")
    gm.click("Close")
    first = gm.document.members[0]
    gm.click("Move member up", 1)
    assert gm.document.members[1] == first


def test_a_retainers_morale_follows_its_employer_until_it_is_typed_over(gm):
    gm.open(PARTY)
    assert not gm.every("Check morale")
    gm.tab("Type in")
    gm.click("Retainer", 1)
    gm.tab("Today")
    assert gm.find("Morale").lineEdit().placeholderText() == "8"
    gm.choose("Employer", "Aggro the Axe")
    assert gm.find("Morale").lineEdit().placeholderText() == "7"
    gm.type("Morale", 12)
    gm.click("Check morale")
    assert gm.document.members[1].morale == 12
    assert texts(gm, "Morale check")[0].endswith("Nobody flees.")


def test_an_award_is_shown_worked_out_then_applied_and_undone_in_one_step(gm):
    before = who(gm, "Tansy Farthing")
    gm.open(PARTY)
    gm.click("Award XP and loot…")
    gm.click("Hand it out")
    assert "nothing to hand out" in gm.problem()
    gm.type("Add loot", "12,000 gp, 2 flumph")
    assert "flumph" in gm.problem()
    gm.click("Hand it out")
    assert gm.every("Hand it out")
    gm.type("Add loot", "12,000 gp, 2 holy water")
    gm.type("Extra XP", -5, then=None)
    gm.click("Hand it out")
    assert "Extra XP must be from 0" in gm.problem()
    gm.type("Extra XP", 3)
    gm.choose("Goes to", "Tansy Farthing", 1)
    assert texts(gm, "Remarks") == ["3 XP won't divide, and is dropped."]
    assert texts(gm, "Working for Tansy Farthing") == [
        "3,000 for a share, +300 for Dexterity 16 (+10%). 3,000 gp; 2 × Holy water"
    ]
    assert who(gm, "Tansy Farthing") == before
    gm.type("What it is for", "The barrow", then=None)
    gm.click("Hand it out")
    assert who(gm, "Tansy Farthing").xp == before.xp + 3300
    assert len(gm.every("Level up")) == 1
    gm.tab("Journal")
    assert "The barrow" in gm.find("Journal").item(0).text()
    assert "Tansy Farthing 3,300 XP" in gm.sheet()
    gm.tool("Undo")
    assert who(gm, "Tansy Farthing") == before
    assert not gm.every("Journal")


def test_many_valuables_are_sent_one_way_at_once(gm):
    gm.open(PARTY)
    gm.click("Award XP and loot…")
    gm.type("Add loot", "oil, ruby (40 gp), opal (30 gp), pearl (20 gp)")
    gm.choose("All the valuables go to", "By shares")
    places = [each.currentText() for each in gm.every("Goes to")]
    assert places == ["The party's stash", "By shares", "By shares", "By shares"]
    assert texts(gm, "Working for Aggro the Axe") == ["22 for a share. Ruby (40 gp)"]


def test_treasure_is_rolled_within_an_award(gm):
    gm.open(PARTY)
    gm.click("Award XP and loot…")
    gm.click("Roll treasure")
    types = gm.find("Treasure type")
    gm.choose("Treasure type", types.itemText(1))
    gm.click("Roll hoard")
    assert gm.every("Goes to")
    assert "for gold" in texts(gm, "XP to share")[0]


def test_a_finished_fight_is_in_the_journal_and_its_hoard_is_not_paid_twice(gm):
    hoard = typed_goods("400 gp", gm.workspace.library)
    gm.window.page.opened.change(lambda it: replace(it, hoard=hoard))
    xp = who(gm, "Aggro the Axe").xp
    gm.click("Run")
    gm.press(Key.Key_Return)
    gm.click("Finish…")
    assert texts(gm, "XP for Aggro the Axe") == ["0 XP"]
    gm.click("Add it")
    gm.click("Apply and finish")
    assert who(gm, "Aggro the Axe").xp == xp + 100
    assert not gm.workspace.library.names("fight")
    gm.open(PARTY)
    gm.click("Award XP and loot…")
    gm.type("Add an encounter's hoard", "toll")
    assert not gm.every("Goes to")
    assert gm.every("Add it")
    gm.click("Cancel")
    gm.tab("Journal")
    assert all(words in gm.sheet() for words in ("Undecided after 1 round", "8 × Gnoll", "Round 1"))
    gm.click("Open the entry")
    assert gm.document.award.loot == "400 gp"


def test_a_team_has_no_fantasy_columns_and_keeps_a_journal(gm):
    gm.menu("Roll up", "Supers", "Team of four heroes")
    assert len(gm.every("Weakness applies")) == 4
    for name in ("Rank", "Purse", "Award XP and loot…", "Type in a character"):
        assert not gm.every(name)
    team = gm.document.name
    assert ("Parties and teams", team) in gm.listed()
    gm.click("Use as foes")
    gm.choose("Party", team)
    gm.click("Run")
    gm.click("Finish…")
    gm.click("Finish without applying")
    gm.click("Edit party")
    gm.tab("Journal")
    assert "Undecided before the first round" in gm.sheet()


def test_a_rival_party_is_one_click_from_being_foes(gm):
    ours = gm.document.party
    gm.menu("Roll up", "Fantasy", "Rival party, levels 1 to 3")
    rivals = gm.document
    gm.click("Use as foes")
    assert (gm.document.party, gm.document.foes) == (ours, rivals.members)
    assert gm.forecast().win > 0
    gm.menu("New", "Encounter")
    gm.type("Add a foe", rivals.name)
    assert gm.document.foes == rivals.members
    gm.menu("Roll up", "Fantasy", "NPC, expert")
    assert gm.document.level >= 3


def test_choosing_a_rule_set_can_be_undone(gm):
    before = gm.find("Rules").currentText()
    gm.choose("Rules", "Classic")
    gm.tool("Undo")
    assert gm.find("Rules").currentText() == before != "Classic"


def test_a_party_is_equipped_wins_with_its_items_shares_a_hoard_and_levels_up(gm):
    gm.menu("New", "Party")
    gm.settle()
    gm.click("Type in a character")
    type_on(gm, "Brega||1|8||c| |||||1999|2 healing potions, ring of protection| ")
    type_on(gm, "Pip|t|||||||||||3 oil|")
    party = gm.window.page.opened.id
    change(gm, "Brega", present=CurrentState(damage=6))
    foes, ambush = (many(1, creature("Rat", hp=1)),), Tactics(surprise=True)
    gm.window.context.add(
        lambda: Encounter(name="Cellar", party=party, foes=foes, party_tactics=ambush)
    )
    gm.tab("Prep")
    gm.choose("Treasure type", gm.find("Treasure type").itemText(1))
    while gm.document.hoard.coins.gp < 2:
        gm.click("Roll hoard")
    hoard = gm.document.hoard

    gm.click("Run")
    take(gm, "Roll initiative", "Use Potion of Healing", "Use Oil")
    assert turn(gm) == "The party has won"
    assert "Brega regains" in log(gm)
    gm.click("Finish…")
    gm.tab("Wounds and what was spent")
    gm.click("Apply and finish")

    brega, pip = who(gm, "Brega"), who(gm, "Pip")
    assert "Potion of Healing; Ring of Protection" in carried(gm, "Brega")
    assert "2 × Potion" not in carried(gm, "Brega")
    assert "2 × Oil" in carried(gm, "Pip")
    assert brega.present.damage <= 4
    assert brega.goods.coins + pip.goods.coins == hoard.coins
    assert (brega.level, brega.xp >= 2_000) == (1, True)
    gm.window.open(party)
    gm.tab("Today")
    gm.click("Level up")
    assert texts(gm, "New level")[0].startswith("Level 2: rolled")
    assert who(gm, "Brega").overrides.hp > 8


def test_characters_are_rolled_into_a_party_and_the_unarmoured_march_behind(gm):
    gm.menu("New", "Party")
    for name in ("Fighter", "Magic-user"):
        gm.menu("Roll a character", name)
    gm.type("Add from the library", "Ysolde")
    library, members = gm.workspace.library, gm.document.members
    assert [(each.resolve(library).class_id, each.rank) for each in members] == [
        ("class/fighter", "front"),
        ("class/magic-user", "back"),
        ("class/magic-user", "back"),
    ]
    assert gm.every("Front rank") == []
    gm.choose("Rank", "Front", 2)
    assert texts(gm, "Front rank") == ["Lightly armoured, but in the front rank: Ysolde Nightjar."]


def test_the_dead_take_no_part_in_a_forecast_or_a_fight_even_at_full_health(gm):
    change(gm, "Tansy Farthing", present=CurrentState(dead=True))
    alive = ["Aggro the Axe", "Brother Odo", "Ysolde Nightjar"]
    gm.click("Start at full health")
    assert gm.document.start == "full"
    assert sorted(each.name for each in gm.forecast().risks) == alive
    gm.click("Run")
    assert "Tansy Farthing" not in items(gm.find("Order"))
    gm.click("Show the library")
    gm.open(PARTY)
    gm.click("Use as foes")
    assert sorted(each.resolve(gm.workspace.library).name for each in gm.document.foes) == alive


def test_a_beaten_npcs_gear_is_offered_as_loot_without_what_it_used(gm):
    rival = character(name="Rival", armour="chain", shield=True, hp=20)
    rival = carrying(rival, "2 healing potions, rope, 40 gp")
    foes = (many(1, rival), many(1, replace(rival, name="Coward")))
    party = gm.document.party
    gm.window.context.add(lambda: Encounter(name="Rivals", party=party, foes=foes))
    gm.click("Run")
    for name, fate in (("Coward", "fled"), ("Rival", "")):
        pick_out(gm, name)
        gm.type(*(("Condition", fate) if fate else ("Amount", 5)))
    gm.menu("More", "Act now, out of turn")
    take(gm, "Use Potion of Healing")
    if "at whom" in turn(gm):
        take(gm, "Rival")
    pick_out(gm, "Rival")
    gm.menu("More", "Surrender")
    gm.click("Finish…")
    assert texts(gm, "Spoils")[0].endswith("the beaten foes have 40 gp; Potion of Healing.")
    gm.click("Take everything")
    assert gm.every("Spoils") == []
    gm.click("Apply and finish")
    library = gm.workspace.library
    stash = describe_goods(library.find_document(party).stash, library)
    assert stash == "Chain mail; Shield; Sword; Potion of Healing; Rope"
