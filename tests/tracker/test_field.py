"""Distance and summoning at the table."""

import msgspec

from arena import dummy
from makers import CATALOG, character, creature
from table import Table
from wildshift.forecast.figures import not_simulated
from wildshift.rules.fantasy.effects import Mechanics, Special, Summon
from wildshift.rules.field import Field
from wildshift.rules.fight import Fight
from wildshift.tracker import order, overrides
from wildshift.tracker.tracker import Tracker


def reopen(table):
    fight = msgspec.json.decode(msgspec.json.encode(table.tracker.fight), type=Fight)
    table.tracker = Tracker(fight, CATALOG)


def test_the_order_says_who_is_how_far_off_and_an_attack_closes_first():
    table = Table(character(), dummy(move="0'"), field=Field(distance=70))
    assert table.log == ("The sides begin 70 feet apart.",)
    table.party_first()
    table.do(table.action("Fighter", "Sword"))
    reopen(table)
    assert table.cards["Fighter"].conditions == ("30 feet off",)
    assert table.odds(20).rounds > 2
    table.do(order.play_side)
    table.party_first()
    assert table.ask(table.action("Fighter", "Sword"), 0, 19, 5) is None
    assert (table.cards["Fighter"].conditions, table.live.one("Dummy").hp) == ((), 95)
    table.do(order.play_side)
    table.party_first()
    table.do(table.action("Fighter", "Fall back"))
    assert table.cards["Dummy"].conditions == ("20 feet off",)


def test_a_rolled_distance_and_surprise_are_kept():
    sneak = creature(surprises=6, surprised=0)
    table = Table(character(), sneak, field=Field(distance="outdoors", rolls_surprise=True))
    reopen(table)
    assert table.cards["Beast"].conditions[0] in {f"{n}0 yards off" for n in (1, 2, 3, 4)}
    table.do(order.start_round)
    assert "The foes have surprise." in table.log


def test_what_the_party_summons_is_no_player_character():
    call = Mechanics(target="self", effects=(Summon(name="Wolf"),))
    table = Table(dummy("Howler", traits=(Special(use="action", mechanics=call),)), dummy())
    while "Wolf" not in table.cards:
        table.do(order.play_side if table.up else order.start_round)
    reopen(table)
    assert (table.live.one("Howler").hero, table.live.one("Wolf").hero) == (True, False)


def test_the_summoned_join_the_order_after_their_delay_and_a_restart():
    call = Mechanics(target="self", effects=(Summon(name="Wolf", count="2", delay="2"),))
    table = Table(dummy(), dummy("Howler", traits=(Special(use="action", mechanics=call),)))
    while table.live.clock.round < 3:
        table.do(order.play_side if table.up else order.start_round)
        reopen(table)
    assert sorted(table.cards) == ["Dummy", "Howler", "Wolf 1", "Wolf 2"]


def test_the_summoned_go_once_the_rest_of_their_side_is_out():
    call = Mechanics(target="self", effects=(Summon(name="Wolf"),))
    table = Table(dummy(), dummy("Howler", traits=(Special(use="action", mechanics=call),)))
    while "Wolf" not in table.cards:
        table.do(order.play_side if table.up else order.start_round)
    reopen(table)
    assert not_simulated(table.tracker.lineup) == []
    table.do(lambda fight: overrides.hurt(fight, "Howler", 9_999))
    assert "Wolf was summoned, and goes now that the rest of its side is out." in table.log
    assert table.live.result == "win"


def test_the_pieces_of_a_creature_that_split_fight_on():
    split = Mechanics(target="self", effects=(Summon(name="Piece", count="2", replaces=True),))
    jelly = dummy("Jelly", traits=(Special(use="struck", mechanics=split),))
    table = Table(character(hp=500), jelly)
    while "Piece 1" not in table.cards:
        table.do(order.play_side if table.up else order.start_round)
    reopen(table)
    table.do(order.move_on)
    assert not table.live.one("Jelly").standing
    assert table.live.result is None
