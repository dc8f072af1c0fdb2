"""An open library: its file, and the working copy that is kept in step with it."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeVar

from sqlalchemy import Connection

from wildshift_db import editions, files, writing
from wildshift_db.backups import folder_of, keep_backup
from wildshift_db.connection import driver_of
from wildshift_db.errors import (
    DAMAGED,
    REPLACED,
    BusyError,
    StorageError,
    UnusableError,
    failing_as,
)
from wildshift_db.library_file import FileState, LibraryFile, Written
from wildshift_db.preparing import bring_up_to_date, create_if_missing
from wildshift_db.records import Batch, Record
from wildshift_db.schema import REVISION
from wildshift_db.thinning import MONTH
from wildshift_db.working_copy import WorkingCopy

Clock = Callable[[], float]
T = TypeVar("T")

LARGE_BATCH = 100
"""Work on more entries than this is slow."""


class Waiter(Protocol):
    """Runs slow work and returns its result. The window's waiter uses another thread."""

    def __call__(self, work: Callable[[], T], /) -> T: ...


def directly(work: Callable[[], T]) -> T:
    return work()


@dataclass(frozen=True)
class Renamed:
    """The file has a new name, and the library carries on under it."""

    path: Path


@dataclass(frozen=True)
class Replaced:
    """A copy that lacks some of our edits has taken the file's place, and is now the library."""

    kept: Path | None
    """The backup that holds our version. There is none if ours was damaged."""


class Store:
    """An open library. Reads come from `copy`; a write goes to the file and then to the copy."""

    def __init__(self, path: Path, clock: Clock = time.time) -> None:
        self.file, self.clock = LibraryFile(path), clock
        self.wait: Waiter = directly
        self.sound: bool | None = None
        """Whether the library has passed a check. Nothing is written to it until it has."""
        self._held: list[Batch] = []
        """Changes that are in the copy but not in the file."""
        self._known: FileState
        """The file as we last read or wrote it."""
        self._file_is_older = False
        """The file has an earlier schema, because it was read-only when it was loaded."""
        self._stale = False
        """The copy should be loaded again, even if the file doesn't change."""
        self._damaged: FileState | None = None
        """A state in which the file has failed a check, so that it isn't checked again."""
        self._kept: tuple[editions.Editions, Path] | None = None
        """The edition of this copy that has been backed up because of the file, and where."""
        with self._failing_as("open"):
            create_if_missing(path)
            self.copy, self._known = self._load(lambda state: state.fingerprint.small)
        for folder in (path.parent, folder_of(path)):
            files.clear_partials(folder)

    @property
    def at_risk(self) -> bool:
        """Whether the file has been overwritten, and our version is in no backup."""
        with suppress(StorageError):
            return self._kept is None and self.sound is not False and self._is_overwritten()
        return False

    def close(self) -> None:
        """Close the library, after backing up our version if the file has just been overwritten."""
        with suppress(StorageError):
            if self._is_overwritten():
                self._keep_our_version()
        self.copy.close()

    def note_check(self, *, sound: bool) -> None:
        """Take the result of a check of the file that was made elsewhere."""
        if not sound:
            self.sound, self._stale = False, True
        elif self.sound is None:
            self.sound = True

    def wait_if_many(self, entries: int, work: Callable[[], T]) -> T:
        """Run work on this many entries, through the waiter if it is slow. It may only read."""
        return self.wait(work) if entries > LARGE_BATCH else work()

    def write(self, batch: Batch) -> None:
        """Make all these changes or none. Each row must still be at the revision given."""
        if len(batch.ids) <= LARGE_BATCH:
            self._apply_to_copy(batch, self._write_file(batch))
            return
        # Copying the file again is quicker than making so many changes twice.
        written = self.wait(lambda: self._write_file(batch))
        with suppress(StorageError), self._failing_as("read"):
            raw, state = self.wait(lambda: self.file.load(self.clock()))
            if state == written.after:
                self._stale |= written.before != self._known
                self._use(WorkingCopy(raw, str(self.file.path)), state)
                return
            raw.close()
        self._apply_to_copy(batch, written)

    def hold(self, batch: Batch) -> None:
        """Apply changes that couldn't be saved to the working copy only, until `drop_held`."""
        with self.copy.changing() as connection, writing.keeping_links(connection, batch):
            writing.overwrite(connection, batch, self.clock())
            editions.add_one(self.copy.raw)
        self._held.append(batch)

    def drop_held(self) -> None:
        """The copy goes back to what the file holds, at the next `catch_up` that can read it."""
        self._stale |= bool(self._held)
        self._held = []

    def show_file_alone(self) -> bool:
        """Load the file again without the held changes. If it can't be read, they stay."""
        held, self._held, self._stale = self._held, [], True
        if self.catch_up():
            return True
        self._held = held
        return False

    def shelve(self, record: Record) -> None:
        """Set an entry aside, or put it back. If the file refuses, only the copy shows it."""
        with self.copy.changing() as connection:
            writing.shelve(connection, record)
        with suppress(StorageError):
            self._note(self._change_file(lambda connection: writing.shelve(connection, record)))

    def forget_removed(self) -> None:
        """Drop the versions and portraits of entries that were removed over a month ago."""
        before = self.clock() - MONTH
        self._note(self._change_file(lambda connection: writing.forget_removed(connection, before)))
        with self.copy.changing() as connection:
            writing.forget_removed(connection, before)

    def save_copy_as(self, destination: Path) -> None:
        """Write the working copy, unsaved changes included, as a new library."""
        with failing_as(f"copy the library to {destination}"):
            if destination.exists():
                raise StorageError("a file is already there")
            files.check_writable(destination)
            self.wait(lambda: files.save_copy(self.copy.raw, destination, "library"))

    def catch_up(self) -> bool:
        """Take in other programs' edits, and return whether the copy was loaded again.

        A busy file is left for later, and one that is missing or replaced for `follow_file`.
        """
        try:
            state = self._file_state()
            if not state.grew_from(self._known) or (state == self._known and not self._stale):
                return False
            self._use(*self._load_again(state))
        except StorageError:
            return False
        self._stale = False
        return True

    def follow_file(self, before_backup: Callable[[], object]) -> Renamed | Replaced | None:
        """Carry on with a file that has been renamed or replaced, or raise why we can't."""
        if not self.file.path.exists() and (path := self.file.find_renamed(self._known)):
            self.file.path = path
            return Renamed(path)
        try:
            state = self._file_state()
        except BusyError:
            return None
        except StorageError:
            if self._kept is None and self.file.path.parent.exists():
                before_backup()
                self._keep_our_version()
            raise
        if state.grew_from(self._known):
            return None
        before_backup()
        kept = self._keep_our_version()
        copy, state = self._load_again(state)
        if kept:
            self._held = []
        self._use(copy, state)
        return Replaced(kept)

    def _keep_our_version(self) -> Path | None:
        """Back up the working copy, unsaved changes included, unless it is damaged."""
        with suppress(UnusableError), self._failing_as("back up this window's version of"):
            raw, library, now = self.copy.raw, self.file.path, self.clock()
            ours = editions.read(raw)
            if self._kept is None or self._kept[0] != ours:
                files.check_writable(folder_of(library))
                path = self.wait(lambda: keep_backup(raw, library, "before-replacement", now))
                self._kept = ours, path
            return self._kept[1]
        return None

    def _file_state(self) -> FileState:
        with self._failing_as("use"):
            state = self.file.state()
            if state == self._damaged:
                raise UnusableError(DAMAGED)
            return state

    def _is_overwritten(self) -> bool:
        try:
            return not self._file_state().grew_from(self._known)
        except UnusableError:
            return True

    def _load(self, needs_verifying: Callable[[FileState], bool]) -> tuple[WorkingCopy, FileState]:
        raw, state = self.file.load(self.clock())
        copy = WorkingCopy(raw, str(self.file.path))
        try:
            if needs_verifying(state):
                files.verify(raw)
                self.sound = True
            self._file_is_older = files.revision_of(raw) != REVISION
            if self._file_is_older:
                copy.upgrade()
        except BaseException:
            copy.close()
            raise
        return copy, state

    def _load_again(self, expected: FileState) -> tuple[WorkingCopy, FileState]:
        def needs_verifying(loaded: FileState) -> bool:
            if not loaded.grew_from(expected):
                raise StorageError(REPLACED)
            return self.sound is False or loaded.needs_verifying_after(self._known)

        try:
            with self._failing_as("use"):
                return self._load(needs_verifying)
        except UnusableError:
            self._damaged = expected
            raise

    def _use(self, copy: WorkingCopy, state: FileState) -> None:
        """Change to a new copy of the file, with the unsaved changes on top."""
        self.copy.close()
        self.copy, self._known, self._kept = copy, state, None
        for batch in self._held:
            with copy.changing() as connection:
                writing.overwrite(connection, batch, self.clock())
                editions.add_one(copy.raw)

    def _write_file(self, batch: Batch) -> Written:
        def change(connection: Connection) -> None:
            writing.check_revisions(connection, batch)
            with writing.keeping_links(connection, batch):
                writing.overwrite(connection, batch, self.clock())
            if batch.ids:
                editions.add_one(driver_of(connection))

        return self._change_file(change)

    def _change_file(self, change: Callable[[Connection], object]) -> Written:
        with self._failing_as("save to"):
            if self.sound is None:
                self.sound = False
                files.verify(self.copy.raw)
                self.sound = True
            if not self.sound:
                raise UnusableError(DAMAGED)
            if self._file_is_older:
                bring_up_to_date(self.file.path, self.clock(), self.file.patience)
            return self.file.write(change, self._known)

    def _apply_to_copy(self, batch: Batch, written: Written) -> None:
        with self.copy.changing() as connection:
            writing.overwrite(connection, batch, self.clock())
            if batch.ids:
                editions.write(self.copy.raw, written.after.editions)
        self._note(written)

    def _note(self, written: Written) -> None:
        self._stale |= written.before != self._known
        self._known = written.after

    def _failing_as(self, action: str) -> AbstractContextManager[None]:
        return failing_as(f"{action} the library {self.file.path}")
