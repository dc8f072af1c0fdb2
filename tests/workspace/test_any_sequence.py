"""Random sequences of every operation."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from library_faults import contents, own
from makers import character, creature
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.encounter import Encounter, Member, Party, sides
from wildshift.workspace import maintenance


def operations(workspace, chance):
    library, history = workspace.library, workspace.history

    def some(*kinds):
        mine = [entry for entry in own(workspace).values() if entry.summary.kind in kinds]
        ids = [each.id for each in sorted(mine, key=lambda entry: entry.document.name)]
        return chance.choice([*ids, "creature/ogre"])

    def anything():
        return some("creature", "character", "party", "encounter")

    def edit(entry_id):
        workspace.save(
            entry_id, replace(library.find_document(entry_id), notes=str(chance.random()))
        )

    def go_back(entry_id):
        for version in library.versions(entry_id)[-1:]:
            workspace.bring_back(version.entry)

    return [
        lambda: workspace.add(creature(), character()),
        lambda: workspace.add(Encounter(name="Lair", foes=(Member(entry=some("creature")),))),
        lambda: workspace.add_with_members(Party(name="Us", members=(Member(own=character()),))),
        lambda: workspace.add_to_party(some("party"), character()),
        lambda: edit(anything()),
        lambda: workspace.set_tags(anything(), chance.sample("abc", 2)),
        lambda: workspace.set_portrait(anything(), b"\xff\xd8\xff" + chance.randbytes(4)),
        lambda: workspace.set_portrait(anything(), None),
        lambda: workspace.duplicate(anything()),
        lambda: workspace.adopt(some("creature")),
        lambda: workspace.new_from_template(
            workspace.save_as_template(some("creature")), RandomRoller(1)
        ),
        lambda: workspace.own_table("ruleset/classic", next(iter(library.names("table")))),
        lambda: workspace.trash(anything(), anything()),
        lambda: workspace.restore(anything()),
        lambda: go_back(anything()),
        workspace.empty_trash,
        history.undo,
        history.redo,
    ]


def state(workspace):
    library, entries = workspace.library, own(workspace)
    users = {key: {each.id for each in library.users_of(key)} for key in entries}
    portraits = {key: library.portrait(key) for key in entries}
    return entries, users, portraits, library.names("creature"), workspace.rules_id


@pytest.mark.parametrize("seed", range(8))
def test_undo_restores_the_start_and_redo_the_end_and_no_encounter_breaks(workspace, seed):
    chance, history, library = random.Random(seed), workspace.history, workspace.library
    start = state(workspace)
    for operation in chance.choices(operations(workspace, chance), k=60):
        with suppress(WildshiftError):
            operation()
        for encounter in library.every(Encounter).values():
            sides(encounter, library)
    assert maintenance.check(library).problems == []
    end, steps = state(workspace), len(history.done)
    assert steps > 15
    for _ in range(steps):
        history.undo()
    assert state(workspace) == start
    for _ in range(steps):
        history.redo()
    assert state(workspace) == end
    assert contents(library.path) == end[0]
