"""Fights that the first release left under way. The fixtures are never to be made again.

`schema-0002-fights.json` has what that release showed for each: as it stood, after an undo, after a
redo, and in 40,000 fights from there.
"""

import json
import shutil
from functools import partial

import pytest
from msgspec.structs import replace

from library_faults import FIXTURES, contents, own, read_only, run_sql
from makers import within_error
from wildshift.cli.sheet_json import sheet_json
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.exchange.sheets import SheetContext
from wildshift.forecast.encounter import forecast
from wildshift.forecast.speed import affordable
from wildshift.rules.fight import Fight
from wildshift.tracker import order
from wildshift.tracker.actions import actions_of
from wildshift.tracker.cards import cards
from wildshift.tracker.roster import remove
from wildshift.tracker.table_referee import TableReferee
from wildshift.tracker.tracker import Tracker
from wildshift.workspace import Workspace, maintenance
from wildshift.workspace.bundles import read_bundle
from wildshift.workspace.forecasts.lineups import find_playable, route_for
from wildshift.workspace.play.fight_history import redo_for, save_fight, undo_for


def fixture(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


SHOWN = fixture("schema-0002-fights.json")
RENAMED, ADDED_SINCE = {"Wait": "Something else"}, {"Surrender", "Wake a sleeper", "Dagger, thrown"}
ADDED_SINCE |= {"A physical attack", "Spread an attack", "Improvise a stunt"}
ADDED_SINCE |= {"Team up", "Protect a friend", "Protect the bystanders"}
PLAYED_SINCE = " · You rule on Hypnosis, Psychic Obfuscation"


@pytest.fixture
def old_library(library_path):
    library_path.parent.mkdir()
    return shutil.copyfile(FIXTURES / "schema-0002.wildshift", library_path)


@pytest.fixture
def workspace(old_library):
    with Workspace(old_library) as opened:
        yield opened


def opened(workspace, name):
    return workspace.library.get_entry(workspace.library.identify(name, "fight", Fight))


def tracker_of(workspace, name):
    return Tracker(opened(workspace, name).document, workspace.library)


def view(tracker):
    live = tracker.look()
    up = order.up_next(live.clock)
    return {
        "up": up,
        "actions": [
            RENAMED.get(each.name, each.name)
            for each in (actions_of(live, up) if up else ())
            if each.name not in ADDED_SINCE
        ],
        "cards": [
            f"{card.label} | {card.health[0]}/{card.health[1]} | {card.defence} | "
            f"{', '.join(sorted(card.conditions))} | {card.details}"
            for card in cards(live)
        ],
    }


def as_shown(name, state):
    """What the first release showed, less its note on the disciplines that are now played."""
    shown = SHOWN[name][state]
    return shown | {"cards": [card.replace(PLAYED_SINCE, "") for card in shown["cards"]]}


@pytest.mark.parametrize("name", SHOWN)
def test_it_stands_as_it_stood_with_undo_and_redo(workspace, name):
    assert view(tracker_of(workspace, name)) == as_shown(name, "now")
    for move, state in ((undo_for, "undone"), (redo_for, "now"), (redo_for, "redone")):
        move(workspace, opened(workspace, name)).make()
        assert view(tracker_of(workspace, name)) == as_shown(name, state)


WITH_CORRECTED_RULES = {"Classic", "One roll", "Feats and mishaps"}
"""These have foes with several attacks, which now keep to one target."""
WITH_OTHER_TACTICS = {"Die shift", "Die shift on d6", "Individual initiative"}
"""These have casters and back ranks, who now follow a style of play."""
WITH_NO_SPELLS_CAST = {
    "Die shift on d6": {"win": 0.1174, "any_down": 0.8826, "any_death": 0.8826, "rounds": 10.03},
    "Individual initiative": {
        "win": 0.9997,
        "any_down": 0.0554,
        "any_death": 0.0548,
        "rounds": 2.63,
    },
}
"""The first release's odds in 40,000 fights, with both sides set to save their spells."""
WITH_MORE_PLAYED = {"Supers"}
"""Its Powers now do what they say, and its crowd helps Furor."""
CHANGED = WITH_CORRECTED_RULES | WITH_OTHER_TACTICS | WITH_MORE_PLAYED
UNCHANGED = [name for name in SHOWN if name not in CHANGED]


def check_odds(tracker, shown):
    fights = affordable(5_000)
    odds = forecast(tracker.lineup, fights, 1, resumption=tracker.resumption())
    for key in ("win", "any_down", "any_death"):
        expected = min(max(shown[key], 1e-3), 1 - 1e-3)
        assert within_error(getattr(odds, key), expected, fights)
    assert odds.rounds == pytest.approx(shown["rounds"], rel=0.05)


@pytest.mark.parametrize("name", UNCHANGED)
def test_it_has_the_same_odds_from_here(workspace, name):
    check_odds(tracker_of(workspace, name), SHOWN[name]["odds"])


@pytest.mark.parametrize("name", WITH_NO_SPELLS_CAST)
def test_it_has_the_same_odds_when_both_releases_save_their_spells(workspace, name):
    fight = opened(workspace, name).document
    saving = tuple(replace(each, spells="save") for each in fight.tactics)
    tracker = Tracker(replace(fight, tactics=saving), workspace.library)
    check_odds(tracker, WITH_NO_SPELLS_CAST[name])


@pytest.mark.parametrize("name", SHOWN)
def test_it_can_be_played_to_its_end_and_saved(workspace, old_library, name):
    tracker, dice = tracker_of(workspace, name), RandomRoller(1)
    while not tracker.look().result:
        step = order.play_side if order.up_next(tracker.now.clock) else order.start_round
        tracker.take("Step", step, TableReferee([], dice))
    fight_id = opened(workspace, name).id
    save_fight(workspace, fight_id, tracker.fight, "Play")
    assert contents(old_library)[fight_id].document == tracker.fight


def test_the_penalties_that_were_inside_a_modifier_are_counted_once(workspace):
    documents = [each["document"] for each in fixture("format-1-fights.json")["entries"]]
    penalised = 0
    for old in (each for each in documents if each["kind"] == "fight" and each["name"] != "Supers"):
        steps = old["steps"][: -old["undone"]]
        states = {
            label: state for step in steps for label, state in step.get("changed", {}).items()
        }
        for label, one in tracker_of(workspace, old["name"]).look().everyone.items():
            assert one.attack_bonus() == states[label]["numbers"].get("attack_mod", 0)
            assert one.armour_bonus() == states[label]["numbers"].get("armour_mod", 0)
            penalised += (one.attack_mod, one.armour_mod) != (
                one.attack_bonus(),
                one.armour_bonus(),
            )
    assert penalised >= 3


WITHOUT_PENALTIES = {"attack_mod", "armour_mod"}
BY_TODAYS_RULES = {"physical_defence", "mental_defence"}


def test_json_has_the_keys_that_the_first_release_printed_for_each_step(workspace):
    def comparable(state):
        numbers = state.get("numbers", {})
        return {key: numbers[key] for key in numbers.keys() - WITHOUT_PENALTIES - BY_TODAYS_RULES}

    context, compared = SheetContext(workspace.rules, workspace.library), 0
    for entry in fixture("format-1-fights.json")["entries"]:
        data = sheet_json(workspace.library.find_document(entry["id"]), context)
        steps = json.loads(json.dumps(data)).get("steps", ())
        for old, new in zip(entry["document"].get("steps", ()), steps, strict=True):
            for label, was in old.get("changed", {}).items():
                now = new["changed"][label]
                assert comparable(now) == comparable(was)
                assert BY_TODAYS_RULES & was["numbers"].keys() <= now["numbers"].keys()
                assert all(now[key] == was[key] for key in was.keys() - {"numbers"})
                compared += 1
    assert compared > 100


def test_json_is_printed_whoever_has_been_removed_from_the_fight(workspace):
    library = workspace.library
    fight = library.get_document(library.identify("Supers", "fight", Fight), Fight)
    for label in fight.now.labels:
        tracker = Tracker(fight, library)
        tracker.take("Remove", partial(remove, label=label), TableReferee([], RandomRoller(1)))
        steps = sheet_json(tracker.fight, SheetContext(workspace.rules, library))["steps"]
        assert steps[-1]["name"] == "Remove"
        assert all("numbers" in each for each in steps[-1].get("changed", {}).values())


def test_the_library_opens_whole_and_matches_its_export(workspace):
    exported = {entry.id: entry for entry in read_bundle(fixture("format-1-fights.json"))}
    assert own(workspace) == exported
    assert maintenance.check(workspace.library).problems == []
    route = route_for(workspace, find_playable(workspace, "The new abbot of Wick"))
    assert len(route.waypoints) == 5


def test_a_read_only_library_opens_unchanged_and_is_upgraded_by_its_first_save(old_library):
    before = old_library.read_bytes()
    with read_only(old_library):
        workspace = Workspace(old_library)
        assert view(tracker_of(workspace, "Supers")) == SHOWN["Supers"]["now"]
    with workspace:
        assert old_library.read_bytes() == before
        workspace.set_tags(opened(workspace, "Supers").id, ["tonight"])
    assert run_sql(old_library, "SELECT version_num FROM alembic_version") == [("0003",)]
    assert ("tonight",) in [entry.tags for entry in contents(old_library).values()]


def test_a_damaged_old_fight_is_refused_in_plain_words():
    bundle = fixture("format-1-fights.json")
    fight = next(each for each in bundle["entries"] if each["document"]["kind"] == "fight")
    next(iter(fight["document"]["steps"][0]["changed"].values()))["numbers"]["hp"] = "many"
    with pytest.raises(WildshiftError, match="must be a whole number"):
        read_bundle(bundle)
