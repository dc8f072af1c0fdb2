"""One hero against one foe, from their own pages to Balance and the tracker."""

from fight_page import take, turn
from makers import character, creature
from wildshift.forecast.verdict import verdict
from wildshift.rules.adventure import Adventure, new_room
from wildshift.rules.encounter import Encounter, Member

HERO = character(level=8, hp=200, name="Brannoc", weapon="dagger")
CHARMER = creature("Charmer", hp=500, damage="1", spells=("spell/charm-person",) * 3)


def duel(gm):
    allies, foes = (Member(own=HERO),), (Member(own=CHARMER),)
    gm.window.context.add(lambda: Encounter(name="Duel", allies=allies, foes=foes))


def balance_result(gm):
    gm.qtbot.waitUntil(lambda: "%" in gm.find("Balance result").text(), timeout=60_000)
    return gm.find("Balance result").text()


def test_a_foe_is_put_against_the_last_party_and_a_character_starts_alone(gm):
    party = gm.document.party
    gm.menu("Roll up", "Fantasy", "Mind Devil")
    devil = gm.window.page.opened.id
    gm.menu("This entry", "Put in a fight")
    assert (gm.document.party, gm.document.foes) == (party, (Member(entry=devil),))
    assert not gm.find("This entry").menu().actions()[0].isVisible()
    gm.open("Aggro the Axe")
    gm.menu("This entry", "Put in a fight")
    encounter = gm.document
    assert (encounter.name, encounter.party) == ("Aggro the Axe alone", None)
    assert [each.resolve(gm.workspace.library).name for each in encounter.allies] == [
        "Aggro the Axe"
    ]


def test_a_defeat_without_a_death_is_explained_and_is_what_balance_goes_by(gm):
    duel(gm)
    result = gm.forecast()
    assert (result.any_down, result.wipe_out > 0.5) == (0, True)
    assert "nobody drops but everyone is left helpless" in verdict(result)
    gm.click("Balance")
    assert gm.find("Risk").currentText() == "the party loses"
    assert "Charmer at" in balance_result(gm)


def test_a_lost_fight_opens_on_its_wounds_and_leaves_its_room_to_be_done(gm):
    (hero,) = gm.workspace.add(HERO)
    lair = new_room("Lair", foes=(Member(own=CHARMER),))
    gm.window.context.add(
        lambda: Adventure(name="Delve", own_party=(Member(entry=hero),), stops=(lair,))
    )
    gm.click("Run")
    gm.menu("More", "The party surrenders")
    assert turn(gm) == "The party has lost"
    take(gm, "Finish the fight…")
    assert gm.find("Injuries").isChecked()
    gm.click("Apply and finish")
    assert [stop.done for stop in gm.document.stops] == [False]
