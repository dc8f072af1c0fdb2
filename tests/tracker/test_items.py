"""Items at the table."""

import msgspec

from arena import dummy
from makers import CATALOG, beast, carrying, character, many
from table import Table
from wildshift.rules.fight import Fight
from wildshift.tracker import aftermath, conditions, order, roster
from wildshift.tracker.actions import actions_of
from wildshift.tracker.tracker import Tracker
from wildshift.tracker.weapons import routines_of


def offered(table, label="Fighter"):
    return {each.name: each.about for each in actions_of(table.live, label) if each.group == "item"}


def reopen(table):
    fight = msgspec.json.decode(msgspec.json.encode(table.tracker.fight), type=Fight)
    table.tracker = Tracker(fight, CATALOG)


def test_each_item_with_a_use_left_is_offered():
    table = Table(carrying(character(), "2 oil, rope, potion of invisibility"), dummy())
    assert offered(table) == {
        "Use Oil": "2 left",
        "Use Potion of Invisibility": "1 left",
    }
    table.party_first()
    table.do(table.action("Fighter", "Use Potion of Invisibility"))
    assert offered(table) == {"Use Oil": "2 left"}


def test_oil_goes_on_burning_after_a_restart_and_after_its_thrower_has_left():
    table = Table([carrying(character(), "oil"), dummy("Mule")], dummy())
    table.party_first()
    assert table.ask(table.action("Fighter", "Use Oil"), 15, 6) is None
    assert "Oil (2)" in table.cards["Dummy"].conditions
    table.do(roster.remove, "Fighter")
    reopen(table)
    while table.live.clock.round < 3:
        table.do(order.play_side if table.up else order.start_round)
    log = [line for step in table.tracker.fight.taken for line in step.log]
    assert log.count("Oil goes on hurting Dummy.") == 1
    assert 86 <= table.live.one("Dummy").hp < 94
    assert table.cards["Dummy"].conditions == ()


def test_the_gm_can_put_a_fire_out():
    table = Table(carrying(character(), "oil"), many(1, dummy()))
    table.party_first()
    table.ask(table.action("Fighter", "Use Oil"), 15, 6)
    table.do(conditions.lift, "Dummy", "Oil")
    assert table.live.one("Dummy").timers == []


def test_a_dagger_can_be_thrown_once_from_outside_melee():
    wizard = many(1, character("magic-user", weapon="dagger"), rank="back")
    table = Table([character(weapon="dagger"), wizard], dummy())
    table.party_first()

    def attacks(label):
        return list(routines_of(table.live, table.live.one(label)))

    assert (attacks("Fighter"), attacks("Magic-User")) == (["Dagger"], ["Dagger", "Dagger, thrown"])
    table.ask(table.action("Magic-User", "Dagger, thrown"), 0, 19, 3)
    assert (table.live.one("Dummy").hp, attacks("Magic-User")) == (97, ["Dagger"])


def test_a_drained_level_is_gone_from_the_sheet_afterwards():
    victim = character(level=4, hp=20, xp=9_000)
    table = Table(victim, beast("wight"))
    table.ask(order.start_round, 1, 6)
    table.ask(table.action("Wight", "Touch"), 0, 19)
    result = aftermath.result_for(table.live, "Fighter", "id", victim, CATALOG)
    after = aftermath.applied(victim, result, aftermath.FANTASY_PARTS, CATALOG)
    assert (after.level, after.xp, after.overrides.hp, after.present.damage) == (3, 4_000, 15, 0)
    assert aftermath.applied(victim, result, ["Hit points"], CATALOG).level == 4
