"""Bringing what was read into a library: what is already there, and what to do about it."""

import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from msgspec import structs

from wildshift.errors import WildshiftError, quoted
from wildshift.exchange.sheets import Setting
from wildshift.exchange.sheets.data import to_data
from wildshift.rules.catalog import Catalog, is_shipped
from wildshift.rules.document import LONGEST_LINE, Document, kind_of
from wildshift.rules.fantasy.progress import MonsterProgress
from wildshift.rules.links import links, relink
from wildshift.rules.supers.tags import ConflictNumbers
from wildshift.rules.table_rolls import TableIndex, with_tables_renamed
from wildshift.rules.tables import Table
from wildshift.workspace.entry import Entry
from wildshift.workspace.reading import Arrival, Delivery
from wildshift.workspace.workspace import Workspace

Choice = Literal["add", "skip", "replace", "keep-both"]
Names = dict[tuple[str, str], str]
"""Ids, by kind and by name in lower case."""


@dataclass
class Candidate:
    arrival: Arrival
    twin: str | None = None
    """The entry in the library that has its id or its name."""
    choice: Choice = "add"

    @property
    def document(self) -> Document:
        return self.arrival.entry.document


class Import(Catalog):
    """An import that hasn't happened yet. As a catalog, it is the library with all of it added."""

    def __init__(self, workspace: Workspace, delivery: Delivery) -> None:
        self._workspace, self._library = workspace, workspace.library
        self._delivery, self.problems = delivery, delivery.problems
        delivery.read_encounters(self._library)
        self.setting = Setting(workspace.rules, self)
        self._arriving = {each.entry.id: each.entry.document for each in delivery.arrivals}
        self._kinds = {kind_of(document) for document in self._arriving.values()}
        self.candidates = [Candidate(arrival) for arrival in self._sound(delivery.arrivals)]
        self._number_namesakes()
        self._find_twins()

    @property
    def monster_progress(self) -> MonsterProgress:
        return self._library.monster_progress

    @property
    def conflict_numbers(self) -> ConflictNumbers:
        return self._library.conflict_numbers

    def lookup(self, entry_id: str) -> Document | None:
        return self._arriving.get(entry_id) or self._library.lookup(entry_id)

    def names(self, kind: str) -> dict[str, str]:
        return self._library.names(kind)

    def choose_for_twins(self, choice: Choice) -> None:
        for candidate in self.candidates:
            candidate.choice = choice if candidate.twin else candidate.choice

    def choose_as_in(self, earlier: "Import") -> None:
        """Keep the choices that were made before the text was corrected and read again."""
        made = {(_name_key(each.document), each.twin): each.choice for each in earlier.candidates}
        for each in self.candidates:
            each.choice = made.get((_name_key(each.document), each.twin), each.choice)

    def carry_out(self) -> list[Entry | None]:
        """One undo step. Returns the entry that each candidate became, or None if skipped."""
        self._check_needs()
        entries = self._entries()
        changes = {entry.id: entry for entry in entries if entry}
        what = [entry.document.name for entry in changes.values()]
        label = f"Import {what[0] if len(what) == 1 else f'{len(what):,} entries'}"
        self._workspace.history.do(label, changes)
        return entries

    def _check_needs(self) -> None:
        left_out = {
            each.arrival.entry.id: each.document.name
            for each in self.candidates
            if each.choice == "skip" and not each.twin
        }
        for each in self.candidates:
            if left_out and each.arrival.exported and each.choice != "skip":
                for entry_id in sorted(links(each.document) & left_out.keys()):
                    name, needed = quoted(each.document.name), quoted(left_out[entry_id])
                    raise WildshiftError(f"{name} needs {needed}. Import both, or neither.")

    def _sound(self, arrivals: list[Arrival]) -> Iterator[Arrival]:
        """Without endless tables, exports that don't hold together, and entries that come twice."""
        documents = self._arriving.values()
        tables = TableIndex(self._library, (each for each in documents if isinstance(each, Table)))
        broken = {each.file: fault for each in arrivals if (fault := self._export_fault(each))}
        for file, fault in broken.items():
            self._delivery.complain(file, fault)
        seen = set()
        for arrival in arrivals:
            entry = arrival.entry
            try:
                if isinstance(entry.document, Table) and not arrival.exported:
                    tables.check_ends(entry.document)
            except WildshiftError as error:
                self._delivery.complain(arrival.file, error)
                continue
            if arrival.file not in broken and entry.id not in seen:
                seen.add(entry.id)
                yield arrival

    def _export_fault(self, arrival: Arrival) -> str:
        if not arrival.exported:
            return ""
        document = arrival.entry.document
        try:
            for entry_id in sorted(links(document)):
                self.get(entry_id, Document)
            to_data(document, self.setting)
        except WildshiftError as error:
            return f"{quoted(document.name)} can't be used: {error}"
        return ""

    def _number_namesakes(self) -> None:
        """Number a file's blocks that share a name, so that each finds its own twin next time."""
        namers: dict[str, _Namer] = {}
        for candidate in self.candidates:
            arrival = candidate.arrival
            if not arrival.exported:
                named = namers.setdefault(arrival.file, _Namer({})).unique(candidate.document)
                candidate.arrival = replace(arrival, entry=replace(arrival.entry, document=named))

    def _own_names(self) -> Names:
        return {
            (kind, name.casefold()): entry_id
            for kind in self._kinds
            for entry_id, name in self._library.names(kind).items()
            if not is_shipped(entry_id)
        }

    def _find_twins(self) -> None:
        names = self._own_names()
        for candidate in self.candidates:
            entry = candidate.arrival.entry
            same = self._library.find(entry.id) if candidate.arrival.exported else None
            if same and (not same.trashed or entry.trashed):
                candidate.twin = same.id
            elif not same and not entry.trashed:
                candidate.twin = names.get(_name_key(entry.document))
        twins = {each.arrival.entry.id: each.twin for each in self.candidates if each.twin}
        for candidate in self.candidates:
            if candidate.twin:
                # An exported entry that shares only a name is another thing, which others need.
                other = candidate.arrival.exported and candidate.twin != candidate.arrival.entry.id
                other = other and _relinked(candidate.document, twins) != self.lookup(
                    candidate.twin
                )
                candidate.choice = "keep-both" if other else "skip"

    def _entries(self) -> list[Entry | None]:
        namer, ids, renamed = _Namer(self._own_names()), {}, {}
        entries: list[Entry | None] = []
        replaced = set()
        for candidate in self.candidates:
            entry, twin = candidate.arrival.entry, candidate.twin
            if candidate.choice == "skip":
                ids[entry.id] = twin or entry.id
                entries.append(None)
                continue
            if (
                candidate.choice == "replace"
                and twin
                and not is_shipped(twin)
                and twin not in replaced
            ):
                replaced.add(twin)
                tags = entry.tags if candidate.arrival.exported else self._library.entry(twin).tags
                placed = replace(entry, id=twin, tags=tags)
            else:
                placed = _as_new(entry, twin, namer.unique)
            if isinstance(entry.document, Table) and placed.document.name != entry.document.name:
                renamed[entry.document.name] = placed.document.name
            ids[entry.id] = placed.id
            entries.append(placed)
        return [
            entry
            and replace(
                entry,
                document=with_tables_renamed(
                    _relinked(entry.document, ids) if each.arrival.exported else entry.document,
                    renamed,
                ),
            )
            for each, entry in zip(self.candidates, entries, strict=True)
        ]


class _Namer:
    """Gives each document a name that no other of its kind has, in constant time."""

    def __init__(self, taken: Names) -> None:
        self._counts = dict.fromkeys(taken, 1)

    def unique(self, document: Document) -> Document:
        first, named = _name_key(document), document
        while _name_key(named) in self._counts:
            self._counts[first] += 1
            name = f"{document.name[: LONGEST_LINE - 10]} {self._counts[first]}"
            named = structs.replace(document, name=name)
        self._counts[_name_key(named)] = 1
        return named


def _name_key(document: Document) -> tuple[str, str]:
    return kind_of(document), document.name.casefold()


def _as_new(entry: Entry, twin: str | None, unique: Callable[[Document], Document]) -> Entry:
    document = entry.document if entry.trashed else unique(entry.document)
    if entry.shipped:
        document = structs.replace(document, copy_of=twin)
    keeps_id = not entry.shipped and twin != entry.id
    return replace(entry, id=entry.id if keeps_id else str(uuid.uuid4()), document=document)


def _relinked(document: Document, ids: dict[str, str]) -> Document:
    for old in links(document):
        if ids.get(old, old) != old:
            document = relink(document, old, ids[old])
    return document
