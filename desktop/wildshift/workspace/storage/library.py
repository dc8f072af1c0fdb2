"""Shipped content and the user's own entries, read and written as one library."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from wildshift.errors import WildshiftError, quoted
from wildshift.rules.catalog import D, is_shipped
from wildshift.rules.document import Document, kind_of
from wildshift.rules.games import GAME_OF_KIND, Game, game_of
from wildshift.workspace.storage import listing
from wildshift.workspace.storage.content import CatalogWithBuiltInNumbers, samples, shipped_content
from wildshift.workspace.storage.entry import Damaged, Entry, Summary, Version, check_portrait
from wildshift.workspace.storage.entry_store import EntryStore
from wildshift.workspace.storage.errors import storage
from wildshift.workspace.storage.unsaved import Snapshot, UnsavedChanges
from wildshift_db import Batch, Clock, ConflictError, Renamed, Replaced, Store, Waiter, fold
from wildshift_db.store import directly

__all__ = ["Library", "Renamed", "Replaced"]

T = TypeVar("T")
MOST_TEMPLATES = 200
MOST_SET_ASIDE = 1_000


class Library(CatalogWithBuiltInNumbers):
    """Every entry that a GM can use, built in or their own, found by id, name, kind or search."""

    def __init__(self, path: Path, clock: Clock = time.time) -> None:
        self.clock = clock
        self._content = shipped_content()
        self._changes = 0
        self._names: dict[str, dict[str, str]] = {}
        self._documents: dict[str, dict[str, Any]] = {}
        self._games: dict[str, Game | None] = {}
        with storage():
            self._store = Store(path, clock)
            self._entries = EntryStore(self._store)
            try:
                self._add_samples()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._store.close()

    @property
    def path(self) -> Path:
        return self._store.file.path

    @property
    def changes(self) -> int:
        """A count that rises whenever a list of entries may have changed."""
        return self._changes + self._entries.set_aside_changes

    @property
    def read_only(self) -> bool:
        return self._store.file.read_only

    @property
    def damaged(self) -> bool:
        return self._store.sound is False

    def note_check(self, *, sound: bool) -> None:
        """Record the result of a check, so that a sound file isn't checked again."""
        self._store.note_check(sound=sound)

    def copy_to(self, destination: Path) -> None:
        """Write a new library with everything in this one, unsaved changes included."""
        with storage():
            self._store.save_copy_as(destination)

    def tidy(self) -> None:
        """Drop what is left of entries removed over a month ago."""
        if self._store.sound:
            with storage():
                self._store.forget_removed()

    def snapshot(self, entry_ids: Collection[str]) -> dict[str, Entry | None]:
        """What is stored under each id: an entry, a `Damaged` one, or None."""
        ids = [each for each in entry_ids if not is_shipped(each)]
        own = self.wait_if_many(len(ids), lambda: self._entries.read(ids))
        for entry in own.values():
            if isinstance(entry, Damaged):
                self._names.pop(entry.record.kind, None)
        return {each: own.get(each) or self._content.entries.get(each) for each in entry_ids}

    def find_even_damaged(self, entry_id: str) -> Entry | None:
        """Like `find_entry`, but an entry that can't be read comes back as `Damaged`."""
        if is_shipped(entry_id):
            return self._content.entries.get(entry_id)
        return self.snapshot([entry_id])[entry_id]

    def find_entry(self, entry_id: str) -> Entry | None:
        """The entry, or None if it is missing or damaged."""
        entry = self.find_even_damaged(entry_id)
        return None if isinstance(entry, Damaged) else entry

    def get_entry(self, entry_id: str) -> Entry:
        """The entry, or an error that says whether it is missing or damaged."""
        found = self.find_even_damaged(entry_id)
        if isinstance(found, Damaged):
            raise found.error()
        if found is None:
            raise WildshiftError(f"The library has no entry with the id {quoted(entry_id)}.")
        return found

    def find_document(self, entry_id: str) -> Document | None:
        entry = self.find_entry(entry_id)
        return entry.document if entry else None

    def get_document(self, entry_id: str, kind: type[D]) -> D:
        if isinstance(found := self.find_even_damaged(entry_id), Damaged):
            raise found.error()
        return super().get_document(entry_id, kind)

    def every(self, kind: type[D]) -> dict[str, D]:
        if (tag := kind_of(kind)) not in self._documents:
            found = filter(None, map(self.find_entry, self.names(tag)))
            self._documents[tag] = {entry.id: entry.document for entry in found}
        return dict(self._documents[tag])

    def identify(self, text: str, what: str, *kinds: type[Document]) -> str:
        try:
            return super().identify(text, what, *kinds)
        except WildshiftError:
            for each in self.set_aside():
                if fold(text) in (each.id, fold(each.name)):
                    return each.id
            raise

    def names(self, kind: str) -> dict[str, str]:
        if kind not in self._names:
            with storage():
                self._names[kind] = self._store.copy.names(kind)
        return self.built_in_names(kind) | self._names[kind]

    def own_ids(self) -> list[str]:
        with storage():
            return self._store.copy.ids()

    def built_in_names(self, kind: str) -> dict[str, str]:
        return self._content.names(kind)

    def tags_by_entry(self, kind: str) -> dict[str, Sequence[str]]:
        """The tags of everything in `names`. No entry is decoded."""
        with storage():
            tags: dict[str, Sequence[str]] = {**self._store.copy.tags_by_entry(kind)}
        tags |= {key: entry.tags for key, entry in self._content.entries.items()}
        return {entry_id: tags.get(entry_id, ()) for entry_id in self.names(kind)}

    def search(self, query: str = "") -> list[Summary]:
        """Entries that hold every word of the query, by name, those in the trash included."""
        return listing.search(self._store.copy, query)

    def pages(
        self, query: str, sizes: Mapping[str, int], game: Game | None = None
    ) -> dict[str, listing.ListPage]:
        """The first `sizes[shelf]` matches from each shelf. A shelf with none is left out.

        With a game, so is whatever belongs to the other one, unless it is damaged.
        """
        if game is None:
            return listing.pages(self._store.copy, query, sizes)

        def fits(each: Summary) -> bool:
            return (GAME_OF_KIND.get(each.kind) or self.game_of(each.id)) in (game, None)

        sizes = {key: size for key, size in sizes.items() if GAME_OF_KIND.get(key, game) == game}
        damaged = {key: sizes.pop(key) for key in [listing.SET_ASIDE] if key in sizes}
        return self.pages(query, damaged) | listing.pages_that_fit(
            self._store.copy, query, sizes, fits
        )

    def game_of(self, entry_id: str) -> Game | None:
        """The game that an entry belongs to. None is either."""
        if entry_id not in self._games:
            document = self.find_document(entry_id)
            original = document.copy_of if document and document.copy_of else entry_id
            game = self._content.games.get(original) or game_of(document, self)
            self._games[entry_id] = game
        return self._games[entry_id]

    def names_in(self, kind: str, game: Game | None) -> dict[str, str]:
        """Like `names`, without what belongs to the other game."""
        names = self.names(kind)
        if game is None or GAME_OF_KIND.get(kind) == game:
            return names
        if kind in GAME_OF_KIND:
            return {}
        return {key: name for key, name in names.items() if self.game_of(key) in (game, None)}

    def shelf(self, name: str, most: int, game: Game | None = None) -> list[Summary]:
        page = self.pages("", {name: most}, game).get(name)
        return page.entries if page else []

    def templates(self, game: Game | None = None) -> list[Summary]:
        return self.shelf(listing.TEMPLATES, MOST_TEMPLATES, game)

    def set_aside(self) -> list[Summary]:
        return self.shelf(listing.SET_ASIDE, MOST_SET_ASIDE)

    def users_of(self, entry_id: str, kind: str | None = None) -> list[Entry]:
        """The entries that link to this one, those in the trash included."""
        with storage():
            users = self._store.copy.linking_to(entry_id)
        ids = (each.id for each in users if kind in (None, each.kind))
        return list(filter(None, map(self.find_entry, ids)))

    def some_users_of(self, entry_id: str, most: int) -> list[str]:
        """The names of up to `most` entries that link to this one, leaving out the trash."""
        with storage():
            return [each.name for each in self._store.copy.linking_to(entry_id, most)]

    def versions(self, entry_id: str) -> list[Version]:
        """The saved states of an entry that can still be read, the newest first."""
        with storage():
            stored = self._store.copy.history(entry_id)
        return list(filter(None, (Version.of(entry_id, each) for each in stored)))

    def portrait(self, entry_id: str) -> bytes | None:
        entry = self.find_entry(entry_id)
        return self.portrait_of(entry) if entry else None

    def portrait_of(self, entry: Entry) -> bytes | None:
        """The image that an entry shows, even an earlier version of one."""
        return self._entries.image(entry.portrait) if entry.portrait else None

    def keep_portrait(self, image: bytes) -> str:
        """The value for an entry's `portrait`. The image is saved when that entry is."""
        check_portrait(image)
        return self._entries.add_image(image)

    def setting(self, key: str) -> str | None:
        with storage():
            return self._store.copy.setting(key)

    def set_setting(self, key: str, value: str) -> None:
        with storage():
            self._store.write(Batch(settings={key: value}))

    def write(self, after: Snapshot, before: Snapshot) -> None:
        """Put or remove entries in one transaction, unless the file no longer holds `before`."""
        had_unsaved = bool(self.save_problem)
        self._entries.write(after, before)
        for entry_id, new in after.items():
            old = before[entry_id]
            kinds = {each.summary.kind for each in (old, new) if each}
            for kind in kinds:
                self._documents.pop(kind, None)
            self._games.pop(entry_id, None)
            if "party" in kinds:  # Its members decide the game of whatever uses it.
                self._games.clear()
            if _listing(old) != _listing(new):
                self._changes += 1
                for kind in kinds:
                    self._names.pop(kind, None)
        if had_unsaved:
            self.forget_reads()

    def hold_failed_writes(self, wait: Waiter = directly) -> None:
        """From now on, keep failed writes to retry later, and run slow work through `wait`."""
        self._entries.hold_failed_writes(wait)

    def wait_if_many(self, entries: int, work: Callable[[], T]) -> T:
        """Run work that reads this many entries, on another thread if it will be slow."""
        return self._store.wait_if_many(entries, work)

    @property
    def save_problem(self) -> str:
        """Why the file lacks some of the user's work. Empty if everything is saved."""
        return self._entries.save_problem

    def save_again(self) -> None:
        """Try again to write the changes that couldn't be saved."""
        self._entries.save_again()
        self.forget_reads()

    def give_up_unsaved(self) -> None:
        self._entries.drop_unsaved()
        self.forget_reads()

    def unsaved_changes(self) -> UnsavedChanges:
        """The changes to pass to another library's `adopt_unsaved`. It works after closing."""
        return self._entries.unsaved()

    def adopt_unsaved(self, changes: UnsavedChanges) -> Snapshot:
        """The entries to write so that this library gets another's unsaved changes."""
        for image in changes.images.values():
            self.keep_portrait(image)
        return changes.without_broken_links(self._entries)

    def catch_up(self) -> bool:
        """Take in what other programs have written, and return whether there was anything."""
        changed = self._store.catch_up()
        if changed:
            self.forget_reads()
        return changed

    def follow_file(
        self, before_backup: Callable[[], object] = lambda: None
    ) -> Renamed | Replaced | None:
        """Carry on with a file that has been renamed or replaced, or raise why we can't.

        Changes made by `before_backup` go into the backup of our version.
        """
        change = self._entries.follow_file(before_backup)
        if change:
            self.forget_reads()
        return change

    def forget_reads(self) -> None:
        """Drop the entries and names that have been cached."""
        self._changes += 1
        self._names.clear()
        self._documents.clear()
        self._games.clear()
        self._entries.forget()

    def _add_samples(self) -> None:
        if self.setting("samples") is None:
            records = [entry.to_record(0) for entry in samples(str(self.path.absolute()))]
            # If two programs create one library at once, only the first adds these entries.
            with suppress(ConflictError):
                self._store.write(Batch(records, settings={"samples": "added"}))
            self._store.catch_up()


def _listing(entry: Entry | None) -> object:
    """As much of an entry as lists and searches depend on."""
    return entry if entry is None or isinstance(entry, Damaged) else (entry.summary, entry.words)
