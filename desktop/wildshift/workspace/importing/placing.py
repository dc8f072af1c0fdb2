"""Giving each imported entry an id and an unused name, and updating the links between them."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from msgspec import structs

from wildshift.rules.catalog import is_shipped
from wildshift.rules.document import LONGEST_LINE, Document, kind_of
from wildshift.rules.fight import Fight, FightStep
from wildshift.rules.links import links, relink
from wildshift.rules.table_rolls import with_tables_renamed
from wildshift.rules.tables import Table
from wildshift.workspace.importing.reading import ImportedEntry
from wildshift.workspace.storage.entry import Entry
from wildshift.workspace.storage.library import Library

Choice = Literal["add", "skip", "replace", "keep-both"]
Names = dict[tuple[str, str], str]
"""Ids, by kind and by name in lower case."""


@dataclass
class Candidate:
    """Something that could be imported, and what is to be done with it."""

    imported: ImportedEntry
    twin: str | None = None
    """The id of the library entry that already has this one's id or name."""
    choice: Choice = "add"

    @property
    def document(self) -> Document:
        return self.imported.entry.document


class Namer:
    """Gives each document a name that no other of its kind has, in constant time."""

    def __init__(self, taken: Names) -> None:
        self._counts = dict.fromkeys(taken, 1)

    def unique(self, document: Document) -> Document:
        first, named = name_key(document), document
        while name_key(named) in self._counts:
            self._counts[first] += 1
            name = f"{document.name[: LONGEST_LINE - 10]} {self._counts[first]}"
            named = structs.replace(document, name=name)
        self._counts[name_key(named)] = 1
        return named


def name_key(document: Document) -> tuple[str, str]:
    return kind_of(document), document.name.casefold()


def place(candidates: list[Candidate], library: Library, namer: Namer) -> list[Entry | None]:
    """The entry that each will become, or None if it is skipped."""
    entries: list[Entry | None] = []
    ids: dict[str, str] = {}
    renamed: dict[str, str] = {}
    replaced = set[str]()
    for each in candidates:
        twin, entry = each.twin or "", None
        if each.choice == "replace" and twin and not is_shipped(twin) and twin not in replaced:
            replaced.add(twin)
            entry = _replacing(each.imported, library.get_entry(twin))
        elif each.choice != "skip":
            entry = _as_new(each, library, namer)
        if entry and each.imported.portrait:
            entry = replace(entry, portrait=library.keep_portrait(each.imported.portrait))
        if entry and isinstance(entry.document, Table) and entry.document != each.document:
            renamed[each.document.name] = entry.document.name
        ids[each.imported.entry.id] = entry.id if entry else twin or each.imported.entry.id
        entries.append(entry)

    def linked(entry: Entry) -> Entry:
        return replace(entry, document=with_tables_renamed(relinked(entry.document, ids), renamed))

    return [linked(entry) if entry else None for entry in entries]


def relinked(document: Document, ids: Mapping[str, str]) -> Document:
    for old in links(document) if ids else ():
        if ids.get(old, old) != old:
            document = relink(document, old, ids[old])
    if isinstance(document, Fight):
        steps = tuple(_with_new_sources(step, ids) for step in document.steps)
        source, party = _new_id(document.source, ids), _new_id(document.party, ids)
        return structs.replace(document, steps=steps, source=source, party=party)
    return document


def _with_new_sources(step: FightStep, ids: Mapping[str, str]) -> FightStep:
    """A fight's step, with the ids of the entries that its combatants were copied from updated."""
    if not step.roster:
        return step
    roster = tuple(structs.replace(each, source=_new_id(each.source, ids)) for each in step.roster)
    return structs.replace(step, roster=roster)


def _new_id(old: str | None, ids: Mapping[str, str]) -> str | None:
    return None if old is None else ids.get(old, old)


def _replacing(imported: ImportedEntry, twin: Entry) -> Entry:
    """An entry read from text keeps the tags, portrait and table role of the one it replaces."""
    document = imported.entry.document
    if imported.exported:
        return replace(imported.entry, id=twin.id)
    if isinstance(twin.document, Table):
        document = structs.replace(document, stands_in_for=twin.document.stands_in_for)
    return replace(twin, document=document)


def _as_new(candidate: Candidate, library: Library, namer: Namer) -> Entry:
    entry, document, twin = candidate.imported.entry, candidate.document, candidate.twin
    if not candidate.imported.exported:
        return replace(entry, document=namer.unique(document))
    if twin and not entry.trashed:
        document = namer.unique(document)
    if entry.shipped:
        document = structs.replace(document, copy_of=twin)
    # Its id may be that of an entry in the trash, which comes back unless it has since changed.
    holder = library.find_even_damaged(entry.id)
    free = holder is None or (not twin and holder.document == document)
    entry_id = entry.id if free and not entry.shipped else str(uuid.uuid4())
    return replace(entry, id=entry_id, document=document)
