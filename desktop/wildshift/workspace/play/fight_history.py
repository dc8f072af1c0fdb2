"""Saving a fight's steps, and undoing them. They are stored with it, so they outlast a restart."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wildshift.rules.fight import Fight, back, forward
from wildshift.workspace.history import UndoStep
from wildshift.workspace.storage.entry import Entry
from wildshift.workspace.workspace import Workspace


@dataclass(frozen=True)
class Move:
    """What Undo or Redo would do."""

    label: str
    """The name of the step. Empty if there is nothing to do."""
    make: Callable[[], UndoStep | None]


def save_fight(workspace: Workspace, fight_id: str, fight: Fight, label: str) -> None:
    entry = workspace.library.get_entry(fight_id)
    workspace.history.do(label, {fight_id: replace(entry, document=fight)})


def undo_for(workspace: Workspace, opened: Entry | None) -> Move:
    done = workspace.history.done
    if opened and (fight := _fight_to_step(opened, done)):
        name = fight.taken[-1].name if len(fight.taken) > 1 else ""
        return Move(name, lambda: save_fight(workspace, opened.id, back(fight), f"Undo {name}"))
    return Move(done[-1].label if done else "", workspace.history.undo)


def redo_for(workspace: Workspace, opened: Entry | None) -> Move:
    undone = workspace.history.undone
    if opened and (fight := _fight_to_step(opened, undone)):
        name = fight.steps[-fight.undone].name if fight.undone else ""
        return Move(name, lambda: save_fight(workspace, opened.id, forward(fight), f"Redo {name}"))
    return Move(undone[-1].label if undone else "", workspace.history.redo)


def _fight_to_step(opened: Entry, steps: Sequence[UndoStep]) -> Fight | None:
    """The open fight, if Undo or Redo should move through its steps.

    They use the library's history instead when its next step changed the fight in some other way,
    such as by making, renaming or finishing it.
    """
    if opened.trashed or not isinstance(opened.document, Fight):
        return None
    if steps and opened.id in steps[-1].after:
        before, after = (_taken(each[opened.id]) for each in (steps[-1].before, steps[-1].after))
        if before in (None, after):
            return None
    return opened.document


def _taken(entry: Entry | None) -> object:
    return entry.document.taken if entry and isinstance(entry.document, Fight) else None
