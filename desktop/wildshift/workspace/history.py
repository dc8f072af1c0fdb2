"""Undo and redo, as snapshots of entries before and after each operation."""

from collections import deque
from dataclasses import dataclass, field, replace
from typing import Literal

from wildshift.errors import WildshiftError
from wildshift.workspace.storage.errors import WouldBreakLinkError
from wildshift.workspace.storage.library import Library
from wildshift.workspace.storage.unsaved import Snapshot

MOST_STEPS = 1_000

Action = Literal["do", "undo", "redo"]


@dataclass(frozen=True)
class UndoStep:
    """One operation: the entries that it changed, as they were and as it left them."""

    label: str
    before: Snapshot
    after: Snapshot
    settings: dict[str, tuple[str, str]] = field(default_factory=dict)
    """The library's settings that it changed, each as it was and as it was left."""


@dataclass(frozen=True, eq=False)
class HistoryChange:
    """One change to the library, as the status bar reports it."""

    action: Action
    label: str


class History:
    """Makes every change to a library's entries, and remembers it for Undo and Redo."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.done: deque[UndoStep] = deque(maxlen=MOST_STEPS)
        self.undone: deque[UndoStep] = deque()
        self.latest: HistoryChange | None = None

    def do(self, label: str, after: Snapshot) -> None:
        """Make a change and record it for Undo, unless it changes nothing."""
        before = self._library.snapshot(after)
        if before == after:
            return
        self._library.write(after, before)
        self._record(UndoStep(label, before, after))

    def change_setting(self, label: str, key: str, value: str) -> None:
        """Change one of the library's settings, as a step of its own."""
        self._record(UndoStep(label, {}, {}, self._set(key, value)))

    def add_setting_to_last_step(self, key: str, value: str) -> None:
        """Change a setting as part of the operation that has just been done."""
        self.done[-1] = replace(self.done[-1], settings=self._set(key, value))

    def undo(self) -> UndoStep:
        return self._move("undo", self.done, self.undone)

    def redo(self) -> UndoStep:
        return self._move("redo", self.undone, self.done)

    def _set(self, key: str, value: str) -> dict[str, tuple[str, str]]:
        before = self._library.setting(key) or ""
        self._library.set_setting(key, value)
        return {key: (before, value)}

    def _record(self, step: UndoStep) -> None:
        self.done.append(step)
        self.undone.clear()
        self.latest = HistoryChange("do", step.label)

    def _move(
        self, action: Action, source: deque[UndoStep], destination: deque[UndoStep]
    ) -> UndoStep:
        """Undo or redo a step. If another program has made it impossible, it is dropped."""
        if not source:
            raise WildshiftError(f"There is nothing to {action}.")
        step = source[-1]
        expected, wanted = (
            (step.after, step.before) if action == "undo" else (step.before, step.after)
        )
        refusal = f"Can't {action} “{step.label}”"
        found = self._library.snapshot(expected)
        if found != expected:
            source.pop()
            raise WildshiftError(f"{refusal}: it has been changed elsewhere.")
        for key, (before, after) in step.settings.items():
            self._library.set_setting(key, before if action == "undo" else after)
        try:
            if wanted:
                self._library.write(wanted, found)
        except WouldBreakLinkError as error:
            source.pop()
            raise WildshiftError(f"{refusal}: {error}") from error
        destination.append(source.pop())
        self.latest = HistoryChange(action, step.label)
        return step
