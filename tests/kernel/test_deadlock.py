"""A fight that nobody can win is seen at once."""

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from arena import Played, dummy
from makers import beast, character, creature, lineup, many
from strategies import any_sides, switches, tactics
from wildshift.forecast.encounter import forecast
from wildshift.forecast.verdict import verdict
from wildshift.kernel.referee import Referee
from wildshift.rules.fantasy.character import Wielded
from wildshift.rules.fantasy.creature import Creature
from wildshift.tracker.stories import replay
from wildshift.workspace.storage.content import stock_specials

GARGOYLE = beast("gargoyle")


def test_no_round_is_played_between_those_who_cannot_hurt_each_other():
    fight = lineup(many(25, GARGOYLE), many(25, GARGOYLE))
    result = forecast(fight, 100, seed=1)
    assert (result.unfinished, result.deadlock, result.rounds) == (1, 1, 100)
    assert verdict(result).startswith("Stalemate means that neither side can hurt the other")
    assert replay(fight, 1, 0).log == ["Neither side can hurt the other."]


def test_it_is_seen_as_soon_as_the_last_spell_is_spent():
    mage = character("magic-user", spells=["magic-missile"])
    log = replay(lineup(mage, replace(GARGOYLE, attacks=(), hp=50)), 1, 0).log
    assert (log[0], log[-1]) == ("Round 1", "Neither side can hurt the other.")
    assert "Round 2" not in log


@pytest.mark.parametrize(
    "ally",
    [
        replace(character(hp=500), weapons=(Wielded(plus=1),)),
        creature(hit_dice="5", hp=500),
        creature(hp=500, traits=(stock_specials()["constriction"],)),
    ],
)
def test_any_way_of_doing_harm_keeps_it_going(ally):
    assert forecast(lineup([dummy(), ally], replace(GARGOYLE, attacks=())), 20, seed=1).win == 1


@settings(max_examples=80)
@given(any_sides, any_sides, tactics, tactics, switches)
def test_playing_on_from_a_deadlock_drops_nobody(party, foes, ours, theirs, rules):
    def immune(member):
        if not isinstance(member.own, Creature):
            return replace(member, own=GARGOYLE)
        traits = (*member.own.traits, stock_specials()["mundane"])
        return replace(member, own=replace(member.own, hit_dice="2", traits=traits))

    both = ([immune(member) for member in side] for side in (party, foes))
    played = Played(lineup(*both, ours=ours, theirs=theirs, **rules), Referee())
    while played.battle.round < 10 and not played.battle.is_over():
        if played.battle.is_deadlocked():
            before = played.status
            assert played.play(10).status == before
        played.play()
