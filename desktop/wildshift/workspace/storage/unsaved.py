"""Changes that couldn't be saved, and merging them into a file that has since changed."""

import uuid
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from msgspec import structs

from wildshift.rules.catalog import is_shipped
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.links import links
from wildshift.workspace.storage.entry import Damaged, Entry

Snapshot = Mapping[str, Entry | None]
"""Entries by id, with None for one that isn't in the library."""


class EntrySource(Protocol):
    """The library that unsaved changes are being merged into."""

    def read(self, entry_ids: Collection[str]) -> Snapshot: ...

    def ids_using(self, entry_id: str) -> list[str]: ...


@dataclass
class UnsavedChanges:
    """Changes that are waiting to be saved, with all that is needed to make them in any library."""

    entries: dict[str, Entry | None] = field(default_factory=dict)
    revisions: dict[str, int] = field(default_factory=dict)
    """The revision of each of those that the file held when it was first changed."""
    needed: dict[str, Entry] = field(default_factory=dict)
    """The entries that they use, in case those go from the file in the meantime."""
    images: dict[str, bytes] = field(default_factory=dict)

    def remember_needs(self, changed: Snapshot, library: EntrySource) -> None:
        users, seen = [entry for entry in changed.values() if entry], set[str]()
        while users:
            ids = {key for user in users for key in links(user.document) if not is_shipped(key)}
            users = [entry for entry in library.read(ids - seen).values() if entry]
            self.needed |= {entry.id: entry for entry in users}
            seen |= ids

    def without_conflicts(self, library: EntrySource) -> "UnsavedChanges":
        """Where another program changed an entry first, ours becomes a copy, and both are kept."""
        entries, revisions = dict[str, Entry | None](), dict[str, int]()
        for entry_id, theirs in library.read(self.entries).items():
            ours, revision = self.entries[entry_id], self.revisions[entry_id]
            if (theirs.revision if theirs else 0) == revision:
                entries[entry_id], revisions[entry_id] = ours, revision
            elif ours and not isinstance(ours, Damaged):
                copy = _as_my_edit(ours)
                entries[copy.id] = copy
        entries = replace(self, entries=entries).without_broken_links(library)
        revisions = {entry_id: revisions.get(entry_id, 0) for entry_id in entries}
        return replace(self, entries=entries, revisions=revisions)

    def without_broken_links(self, library: EntrySource) -> dict[str, Entry | None]:
        """The changes, bringing back what they use, and not removing what others now use."""
        changes, present = dict(self.entries), library.read(self.needed)
        users = [entry for entry in changes.values() if entry]
        while users:
            for entry_id in links(users.pop().document) & self.needed.keys():
                if present[entry_id] is None and entry_id not in changes:
                    changes[entry_id] = self.needed[entry_id]
                    users.append(self.needed[entry_id])
        while in_use := _removed_but_in_use(changes, library):
            for entry_id in in_use:
                del changes[entry_id]
        return changes


def _removed_but_in_use(changes: Snapshot, library: EntrySource) -> list[str]:
    removed = [entry_id for entry_id, entry in changes.items() if entry is None]
    return [each for each in removed if set(library.ids_using(each)) - changes.keys()]


def _as_my_edit(entry: Entry) -> Entry:
    name = f"{entry.document.name[: LONGEST_LINE - 20]} (my edit)"
    return replace(entry, id=str(uuid.uuid4()), document=structs.replace(entry.document, name=name))
