import pytest
from msgspec.structs import replace

from wildshift.dice import RandomRoller
from wildshift.forecast.encounter import forecast
from wildshift.rules.adventure import Adventure
from wildshift.rules.encounter import Member, Party
from wildshift.rules.issues.scenes import villains_of
from wildshift.rules.supers.hero import Hero, Power
from wildshift.workspace.forecasts.lineups import lineup_for, route_for
from wildshift.workspace.play.issues import keep_issue, reroll_issue, roll_issue


@pytest.fixture
def kept(workspace):
    return keep_issue(workspace, roll_issue(workspace, None, RandomRoller(1)))[0]


def test_an_issue_is_balanced_and_is_one_undo_step(workspace, kept):
    library = workspace.library
    adventure = library.get_document(kept, Adventure)
    scenes = [adventure.encounter_at(stop, library) for stop in adventure.stops if stop.own]
    odds = [forecast(lineup_for(workspace, each), 200, 7, workers=1) for each in scenes]
    assert min(each.win for each in odds[:2]) > 0.85
    assert odds[2].win > 0.7
    assert odds[2].any_down > 0.05
    assert all(each.objectives[0].done > 0.55 for each in odds)
    assert all(foe.entry for each in scenes for foe in each.foes)
    workspace.history.undo()
    assert not library.find_entry(kept)
    assert not library.find_entry(adventure.party)


def test_what_every_scene_leaves_out_is_said_once(workspace, kept):
    issue = workspace.library.get_document(kept, Adventure)
    limited = Power(name="Flight", limitation="Only by day")
    (team,) = workspace.add(
        Party(name="Solo", members=(Member(own=Hero(name="Lark", powers=(limited,))),))
    )
    route = route_for(workspace, replace(issue, party=team))
    assert route.left_out == (
        "Lark: the Limitation of Flight",
        "Weaknesses that a scene doesn't exploit",
        "Setbacks from objectives yet to be played",
    )
    marked = [line for each in route.waypoints for line in each.left_out]
    assert not any(line.startswith(("Lark", "Weaknesses")) for line in marked)


def test_rerolling_trashes_the_old_villain_and_a_new_scheme_goes_on_the_masters_sheet(
    workspace, kept
):
    library = workspace.library
    old = library.get_document(kept, Adventure).issue
    reroll_issue(workspace, kept, ["second lieutenant", "scheme"], RandomRoller(2))
    new = library.get_document(kept, Adventure).issue
    assert [was == now for was, now in zip(old.cast, new.cast, strict=True)] == [1, 1, 0, 1]
    assert library.get_entry(old.cast[2].entry).trashed
    assert villains_of(new, library)[0].scheme == new.plot.scheme != old.plot.scheme
    workspace.purge([new.cast[0].entry])
    assert library.get_document(kept, Adventure).issue.cast[0].own.scheme == new.plot.scheme


def test_rerolled_goons_get_a_name_of_their_own(workspace, kept):
    def goons():
        return villains_of(
            workspace.library.get_document(kept, Adventure).issue, workspace.library
        )[-1]

    old = goons().name
    reroll_issue(workspace, kept, ["goons"], RandomRoller(2))
    assert not goons().name.startswith(old)
