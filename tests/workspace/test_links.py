"""Nothing leaves an entry using one that is missing, or of the wrong kind."""

import json

import pytest
from msgspec import structs

from library_faults import contents, format_1_library, own, read_only, run_sql
from makers import creature
from pasting import bring_in
from wildshift.errors import WildshiftError
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter, Member, Party
from wildshift.rules.links import links
from wildshift.workspace import Workspace, maintenance
from wildshift.workspace.importing.link_kinds import check_links, typed_links
from wildshift.workspace.importing.pending import Import
from wildshift.workspace.importing.reading import read_paste


@pytest.fixture
def other(workspace, library_path):
    """Another program, with the same library open."""
    with Workspace(library_path) as opened:
        yield opened


def lair_of(entry_id):
    return Encounter(name="Lair", foes=(Member(entry=entry_id),))


def export_of(**documents):
    entries = [{"id": key, "document": {"name": key} | each} for key, each in documents.items()]
    return json.dumps({"app": "wildshift", "format": 1, "entries": entries})


def problems(path):
    with Workspace(path) as workspace:
        return maintenance.check(workspace.library).problems


@pytest.mark.parametrize("noticed", [True, False])
def test_undo_does_not_remove_what_has_come_into_use(workspace, other, library_path, noticed):
    (bat,) = workspace.add(creature("Bat"))
    (rat,) = workspace.add(creature("Rat"))
    other.add(lair_of(rat))
    if noticed:
        workspace.library.catch_up()
    with pytest.raises(WildshiftError, match="Can't undo “Add Rat”: Lair uses Rat"):
        workspace.history.undo()
    workspace.history.undo()
    assert contents(library_path).keys() & {rat, bat} == {rat}
    assert problems(library_path) == []


def test_redo_does_not_remove_what_has_come_into_use(workspace, other, library_path):
    (rat,) = workspace.add(creature("Rat"))
    workspace.purge([rat])
    workspace.history.undo()
    other.add(lair_of(rat))
    with pytest.raises(WildshiftError, match="Can't redo “Remove Rat”: Lair uses Rat"):
        workspace.history.redo()
    assert rat in contents(library_path)


@pytest.mark.parametrize("action", ["undo", "redo"])
def test_history_does_not_bring_back_a_link_to_what_has_gone(workspace, other, action):
    (rat,) = workspace.add(creature("Rat"))
    (lair,) = workspace.add(lair_of(rat))
    if action == "undo":
        workspace.save(lair, Encounter(name="Lair"))
    else:
        workspace.history.undo()
    other.library.catch_up()
    other.purge([rat])
    with pytest.raises(WildshiftError, match="Lair needs an entry that has been removed"):
        getattr(workspace.history, action)()
    assert problems(workspace.library.path) == []


def test_an_entry_whose_link_was_already_broken_can_be_edited(workspace, library_path):
    (rat,) = workspace.add(creature("Rat"))
    (lair,) = workspace.add(lair_of(rat))
    run_sql(library_path, "DELETE FROM entries WHERE id = ?", rat)
    workspace.library.catch_up()
    workspace.save(lair, structs.replace(lair_of(rat), notes="Mend this"))
    assert contents(library_path)[lair].document.notes == "Mend this"


def test_a_late_save_keeps_what_either_program_has_come_to_use(workspace, other, library_path):
    rat, bat = workspace.add(creature("Rat"), creature("Bat"))
    workspace.library.hold_failed_writes()
    with read_only(library_path):
        workspace.purge([rat])
        (ours,) = workspace.add(lair_of(bat))
    other.library.catch_up()
    other.purge([bat])
    (theirs,) = other.add(lair_of(rat))
    workspace.library.save_again()
    assert workspace.library.save_problem == ""
    assert contents(library_path).keys() >= {rat, bat, ours, theirs}
    assert own(workspace) == contents(library_path)


def test_unsaved_changes_take_what_they_use_to_another_library(workspace, library_path, tmp_path):
    (rat,) = workspace.add(creature("Rat"))
    (pack,) = workspace.add(Party(name="Pack", members=(Member(entry=rat),)))
    workspace.library.hold_failed_writes()
    with read_only(library_path):
        (hunt,) = workspace.add(Encounter(name="Hunt", party=pack))
    with Workspace(tmp_path / "another") as another:
        another.take_unsaved(workspace.library.unsaved_changes())
        assert own(another).keys() >= {rat, pack, hunt}


@pytest.mark.parametrize(
    ("documents", "cause"),
    [
        ({"Ring": {"kind": "party", "members": [{"entry": "Ring"}]}}, "It contains itself"),
        ({"Trip": {"kind": "adventure", "stops": [{"encounter": "Trip"}]}}, "It contains itself"),
        (
            {
                "Hen": {"kind": "party", "members": [{"entry": "Egg"}]},
                "Egg": {"kind": "party", "members": [{"entry": "Hen"}]},
            },
            'It uses the party "Hen" as its character or creature',
        ),
        (
            {"Band": {"kind": "party", "members": [{"entry": "weapon/sword", "absent": True}]}},
            'It uses the weapon "Sword" as its character',
        ),
        ({"Trip": {"kind": "adventure", "party": "creature/ogre"}}, '"Ogre" as its party'),
        ({"Den": {"kind": "encounter", "rules": "table/names"}}, "as its ruleset"),
        (
            {
                "Band": {
                    "kind": "party",
                    "members": [
                        {"own": {"kind": "creature", "name": "Imp", "spells": ["class/elf"]}}
                    ],
                }
            },
            '"Elf" as its spell',
        ),
    ],
)
def test_an_export_with_a_link_of_the_wrong_kind_is_refused(workspace, documents, cause):
    plan = Import(workspace, read_paste(export_of(**documents)))
    assert plan.candidates == []
    (problem,) = plan.problems
    assert cause in problem


def test_an_import_does_not_replace_an_entry_of_another_kind(workspace):
    (rat,) = workspace.add(creature("Rat"))
    (party,) = bring_in(workspace, export_of(**{rat: {"kind": "party"}}), "replace")
    assert party.id != rat
    assert workspace.library.get_entry(rat).document == creature("Rat")


def test_every_link_has_a_kind_and_sound_entries_pass(tmp_path):
    with Workspace(format_1_library(tmp_path / "old.wildshift")) as workspace:
        library = workspace.library
        den = Stop(encounter=next(iter(library.names("encounter"))))
        workspace.add(Adventure(name="Trip", rules="ruleset/classic", stops=(den,)))
        for summary in library.search():
            document = library.get_entry(summary.id).document
            assert {entry_id for entry_id, _ in typed_links(document)} == links(document)
            check_links(document, library)
