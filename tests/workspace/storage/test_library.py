"""Versions, portraits, damaged entries and changes that the file won't take."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from library_faults import Clock, contents, damage_entry, full_disk, own, read_only, run_sql
from makers import creature
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.encounter import Encounter, Member, sides
from wildshift.rules.fantasy.creature import Creature
from wildshift.workspace import Workspace, maintenance
from wildshift.workspace.forecasts.lineups import creatures_by_tag
from wildshift.workspace.play.running import begin_fight
from wildshift.workspace.storage.entry import FORMAT
from wildshift.workspace.storage.errors import DamagedEntryError
from wildshift_db.thinning import DAY

PNG = b"\x89PNG\r\n\x1a\n"
LONG = "A long tale. " * 5_000


def test_versions_are_thinned_but_keep_the_first_and_each_days_last(library_path):
    clock = Clock()
    with Workspace(library_path, clock) as workspace:
        (rat,) = workspace.add(creature(notes="first"))
        for day in range(3):
            clock.now += DAY
            for edit in range(30):
                workspace.save(rat, creature(notes=f"{day}.{edit}"))
        notes = [each.entry.document.notes for each in workspace.library.versions(rat)]
    assert notes == [*(f"2.{edit}" for edit in range(29, 9, -1)), "1.29", "0.29", "first"]


def test_a_fight_has_no_versions(workspace):
    encounter = workspace.library.every(Encounter).popitem()[1]
    (fight,) = workspace.add(begin_fight(workspace, encounter, RandomRoller(1)).fight)
    assert workspace.library.versions(fight) == []


def test_a_version_comes_back_with_copies_of_what_has_since_been_removed(workspace):
    (rat,) = workspace.add(creature("Rat"))
    (cellar,) = workspace.add(Encounter(name="Cellar", foes=(Member(entry=rat),)))
    workspace.save(cellar, Encounter(name="Empty cellar"))
    workspace.purge([rat])
    workspace.bring_back(workspace.library.versions(cellar)[-1].entry)
    assert workspace.library.get_document(cellar, Encounter).foes == (Member(own=creature("Rat")),)


def test_what_was_removed_is_forgotten_after_a_month(library_path):
    clock = Clock()
    with Workspace(library_path, clock) as workspace:
        gone, kept = workspace.add(creature("Gone"), creature("Kept"))
        workspace.set_portrait(gone, PNG + b"gone")
        workspace.set_portrait(kept, PNG + b"kept")
        workspace.purge([gone])
        for days, versions, portraits in ((29, 2, 2), (2, 0, 1)):
            clock.now += days * DAY
            workspace.library.tidy()
            assert len(workspace.library.versions(gone)) == versions
            assert run_sql(library_path, "SELECT count(*) FROM portraits") == [(portraits,)]
        assert workspace.library.portrait(kept) == PNG + b"kept"


def test_a_portrait_is_undone_copied_and_backed_up(workspace, tmp_path):
    library = workspace.library
    ogre = workspace.set_portrait("creature/ogre", PNG + b"grin")
    workspace.set_portrait(ogre, PNG + b"scowl")
    workspace.history.undo()
    twin = workspace.duplicate(ogre)
    workspace.set_portrait(ogre, None)
    assert [*map(library.portrait, ("creature/ogre", ogre, twin))] == [None, None, PNG + b"grin"]
    maintenance.back_up_to(library.path, tmp_path / "backup")
    with Workspace(tmp_path / "backup") as copy:
        assert copy.library.portrait(twin) == PNG + b"grin"
    for image, cause in ((b"<svg/>", "PNG or JPEG"), (PNG * 300_000, "over 2 MB")):
        with pytest.raises(WildshiftError, match=cause):
            workspace.set_portrait(ogre, image)


@pytest.mark.parametrize("body", ["", '{"kind": "crea', b"\xff\xfe", 7, '{"kind": "starship"}'])
def test_a_damaged_entry_is_set_aside_until_it_is_brought_back(workspace, library_path, body):
    library = workspace.library
    rat, bat = workspace.add(creature("Rat"), creature("Bat"))
    before = own(workspace)
    damage_entry(library_path, "Rat", body)
    library.catch_up()
    assert library.every(Creature).keys() & {rat, bat} == {bat}
    assert [each.name for each in library.set_aside()] == ["Rat"]
    assert own(workspace).keys() == before.keys() - {rat}
    with pytest.raises(DamagedEntryError, match='"Rat" is set aside, because it is damaged'):
        library.get_entry(library.identify("rat", "creature", Creature))
    workspace.bring_back(library.versions(rat)[0].entry)
    assert own(workspace) == before
    assert rat in library.names("creature")
    workspace.history.undo()
    assert [each.id for each in library.set_aside()] == [rat]
    workspace.history.redo()
    assert own(workspace) == before


def test_a_broken_character_in_a_name_stops_nothing(workspace, library_path):
    (rat,) = workspace.add(creature("Rat"))
    run_sql(library_path, "UPDATE entries SET name = CAST(x'52ff74' AS TEXT) WHERE id = ?", rat)
    assert contents(library_path)[rat].document.name == "Rat"


def test_an_entry_from_a_newer_version_returns_once_it_can_be_read(workspace, library_path):
    (rat,) = workspace.add(creature("Rat"))
    for version, problems in ((FORMAT + 1, 1), (FORMAT, 0)):
        run_sql(library_path, "UPDATE entries SET format = ? WHERE id = ?", version, rat)
        found = maintenance.check(workspace.library).problems
        assert ["newer version" in each for each in found] == [True] * problems
        assert len(workspace.library.set_aside()) == problems


def test_removing_a_damaged_creature_leaves_its_encounter_whole(workspace, library_path):
    (rat,) = workspace.add(creature("Rat"))
    (cellar,) = workspace.add(Encounter(name="Cellar", foes=(Member(entry=rat),)))
    damage_entry(library_path, "Rat")
    workspace.library.catch_up()
    workspace.purge([rat])
    ((_, foe),) = sides(workspace.library.get_document(cellar, Encounter), workspace.library).foes
    assert foe == creature("Rat")


def test_a_full_disk_is_named_and_changes_nothing(workspace):
    before = own(workspace)
    with full_disk(workspace), pytest.raises(WildshiftError, match="the disk is full"):
        workspace.add(creature(notes=LONG))
    assert own(workspace) == before


def test_held_changes_are_listed_undone_and_saved_together(workspace, library_path):
    library = workspace.library
    library.hold_failed_writes()
    (bat,) = workspace.add(creature("Bat"))
    with full_disk(workspace):
        (rat,) = workspace.add(creature("Rat king", notes=LONG))
        workspace.set_portrait(rat, PNG)
        workspace.purge([bat])
        workspace.set_tags(rat, ["undone"])
        workspace.history.undo()
        assert "the disk is full" in library.save_problem
        assert library.names("creature").keys() & {rat, bat} == {rat}
        assert [each.id for each in library.shelf("creature", 9)] == [rat]
        held = own(workspace)
        assert bat in contents(library_path)
    library.save_again()
    assert (library.save_problem, library.portrait(rat)) == ("", PNG)
    assert contents(library_path) == held


def test_creatures_are_found_by_tag_without_being_read(workspace, library_path):
    rat, bat, eel, cat = workspace.add(*map(creature, ("Rat", "Bat", "Eel", "Cat")), tags=["sewer"])
    workspace.add(Encounter(name="Drain"), tags=["sewer"])
    workspace.trash(bat)
    damage_entry(library_path, "Cat")
    workspace.library.catch_up()
    assert creatures_by_tag(workspace)["sewer"] == [rat, eel, cat]
    assert workspace.library.find_entry(cat) is None
    workspace.library.hold_failed_writes()
    with full_disk(workspace):
        (king,) = workspace.add(creature("Rat king", notes=LONG), tags=["sewer"])
        workspace.set_tags(eel, ["dungeon"])
        tagged = creatures_by_tag(workspace)
    assert tagged["sewer"] == [rat, king]
    assert {"creature/ogre", eel} <= set(tagged["dungeon"])


def test_a_library_that_opens_read_only_is_saved_to_once_it_can_be(library_path):
    contents(library_path)
    before = library_path.read_bytes()
    with read_only(library_path):
        workspace = Workspace(library_path)
        workspace.library.hold_failed_writes()
        (rat,) = workspace.add(creature("Rat"))
        assert "it is read-only" in workspace.library.save_problem
        assert list(library_path.parent.iterdir()) == [library_path]
        assert library_path.read_bytes() == before
    with workspace:
        workspace.library.save_again()
    assert rat in contents(library_path)


def test_a_held_edit_and_another_programs_are_both_kept(workspace, library_path):
    (rat,) = workspace.add(creature("Rat"))
    workspace.library.hold_failed_writes()
    with closing(sqlite3.connect(library_path, isolation_level=None)) as busy:
        busy.execute("BEGIN IMMEDIATE")
        workspace.save(rat, creature("Rat", notes="Ours"))
        assert "another program is busy" in workspace.library.save_problem
    with Workspace(library_path) as other:
        other.save(rat, replace(creature("Rat"), notes="Theirs"))
    workspace.library.save_again()
    notes = {each.document.name: each.document.notes for each in contents(library_path).values()}
    assert (notes["Rat"], notes["Rat (my edit)"]) == ("Theirs", "Ours")
