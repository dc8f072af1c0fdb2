"""Stocking a dungeon."""

import pytest
from msgspec.structs import replace

from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.forecast.encounter import forecast
from wildshift.rules.adventure import Adventure, Stocking, Stop, Wanderer, Wandering
from wildshift.rules.encounter import Member
from wildshift.workspace.forecasts.lineups import creatures_by_tag, lineup_for
from wildshift.workspace.play.stocking import Stocker
from wildshift.workspace.storage.dungeon_content import stock_party


def stocked(workspace, rooms, seed=1, **stocking):
    blank = Adventure(name="Pit", stocking=Stocking(**stocking))
    return Stocker(workspace, blank, RandomRoller(seed)).stocked(rooms)


def lairs(adventure):
    return [stop.own for stop in adventure.stops if stop.own.foes]


@pytest.mark.parametrize(("risk", "low", "high"), [("easy", 0, 0.06), ("dangerous", 0.12, 0.5)])
def test_each_fight_has_about_the_risk_chosen_on_other_dice(workspace, risk, low, high):
    dungeon = stocked(workspace, 6, risk=risk, level=2)
    assert (len(lairs(dungeon)), sum(len(stop.traps) for stop in dungeon.stops)) == (2, 1)
    assert len({stop.own.name for stop in dungeon.stops}) == 6
    for lair in lairs(dungeon):
        odds = forecast(lineup_for(workspace, replace(lair, allies=stock_party(2))), 1_000, seed=9)
        assert low <= max(odds.death, 2.5 * odds.loss) <= high


def test_a_kind_of_monster_is_not_used_again_while_another_would_do(workspace, monkeypatch):
    monkeypatch.setattr("wildshift.workspace.play.stocking.TOLERANCE", 100)
    kinds = [lair.foes[0].entry for lair in lairs(stocked(workspace, 15, theme="undead"))]
    assert len(set(kinds)) == len(kinds) == 5


def test_a_theme_is_a_tag_and_its_monsters_also_wander(workspace):
    dungeon = stocked(workspace, 4, theme="undead", level=2)
    kinds = {foe.entry for lair in lairs(dungeon) for foe in lair.foes}
    wanderers = {foe.entry for row in dungeon.wandering.rows for foe in row.foes}
    assert set() < wanderers <= kinds <= set(creatures_by_tag(workspace)["undead"])
    with pytest.raises(WildshiftError, match='No creature of the library has the tag "cheese"'):
        stocked(workspace, 1, theme="cheese")


def test_stocking_again_keeps_what_is_locked_or_done_or_the_gms_own(workspace):
    first, second, third = stocked(workspace, 3).stops
    stops = replace(first, locked=True), replace(second, key="2b"), replace(third, done=True)
    own = Wandering(rows=(Wanderer(text="Drips"),))
    before = Adventure(
        name="Pit", stops=(*stops, Stop(rest="night")), stocking=Stocking(), wandering=own
    )
    after = Stocker(workspace, before, RandomRoller(5)).stocked(4)
    same = [old == new for old, new in zip(before.stops, after.stops, strict=False)]
    assert (same, after.keys) == ([True, False, True, True], ["1", "2b", "3", "", "4"])
    assert after.wandering == own


@pytest.mark.parametrize("level", [1, 7, 14, 36])
def test_the_stock_party_breaks_no_rule(workspace, level):
    party = replace(stocked(workspace, 1).stops[0].own, allies=stock_party(level))
    assert forecast(lineup_for(workspace, party), 1, seed=1).warnings == []


@pytest.mark.parametrize(
    ("member", "cause"),
    [
        (Member(entry="creature/dwarf", absent=True), "is absent"),
        (Member(entry="villain/furor"), "Only a fantasy party"),
    ],
)
def test_a_party_that_cannot_go_is_refused(workspace, member, cause):
    blank = Adventure(name="Pit", own_party=(member,), stocking=Stocking())
    with pytest.raises(WildshiftError, match=cause):
        Stocker(workspace, blank, RandomRoller(1))
