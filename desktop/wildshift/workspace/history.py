"""Undo and redo, as snapshots of entries before and after each operation."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from wildshift.errors import WildshiftError
from wildshift.workspace.storage.entry import Entry
from wildshift.workspace.storage.library import Library

MOST_STEPS = 1_000

Snapshot = Mapping[str, Entry | None]


@dataclass(frozen=True)
class Step:
    label: str
    before: Snapshot
    after: Snapshot


class History:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.done: deque[Step] = deque(maxlen=MOST_STEPS)
        self.undone: deque[Step] = deque()
        self.news = ""
        """What happened last, in words."""

    def do(self, label: str, after: Snapshot) -> None:
        """An operation that changes nothing is no step."""
        before = {entry_id: self._library.stored(entry_id) for entry_id in after}
        if before == after:
            return
        self._library.write(after, before)
        self.done.append(Step(label, before, after))
        self.undone.clear()
        self.news = f"Saved: {label}"

    def undo(self) -> Step:
        return self._move("undo", self.done, self.undone)

    def redo(self) -> Step:
        return self._move("redo", self.undone, self.done)

    def _move(self, verb: str, source: deque[Step], destination: deque[Step]) -> Step:
        if not source:
            raise WildshiftError(f"There is nothing to {verb}.")
        step = source[-1]
        expected, wanted = (
            (step.after, step.before) if verb == "undo" else (step.before, step.after)
        )
        found = {entry_id: self._library.stored(entry_id) for entry_id in expected}
        if found != expected:
            source.pop()
            raise WildshiftError(f"Can't {verb} “{step.label}”: it has been changed elsewhere.")
        self._library.write(wanted, found)
        destination.append(source.pop())
        self.news = f"{verb.replace('do', 'did').title()}: {step.label}"
        return step
