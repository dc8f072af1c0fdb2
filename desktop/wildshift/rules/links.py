"""Finding and changing the links from a document to the library entries that it needs.

A link is any field whose type is, or contains, `EntryId`.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, get_args, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from wildshift.rules.adventure import Adventure, Stop, Wandering, with_wandering
from wildshift.rules.document import LINK, Document
from wildshift.rules.encounter import COMBATANT_KINDS, Encounter, Member, Party
from wildshift.rules.journal import JournalEntry


def links(document: Document) -> set[str]:
    """The ids of the entries that a document names."""
    found: set[str] = set()

    def note(entry_id: str) -> str:
        found.add(entry_id)
        return entry_id

    _with_ids(document, note)
    return found


def relink(document: Document, old: str, new: str) -> Document:
    """The document with every link to the entry `old` pointing to `new` instead."""
    changed: Document = _with_ids(document, lambda entry_id: new if entry_id == old else entry_id)
    return changed


def inline(document: Document, entry_id: str, entry: Document) -> Document:
    """The document with a copy of a combatant, party or encounter in place of the link."""

    def inlined_members(members: tuple[Member, ...]) -> tuple[Member, ...]:
        return tuple(_inlined_member(member, entry_id, entry) for member in members)

    def inlined_stop(stop: Stop) -> Stop:
        if stop.encounter == entry_id and isinstance(entry, Encounter):
            return replace(stop, encounter=None, own=replace(entry, party=None))
        return replace(stop, own=inline(stop.own, entry_id, entry) if stop.own else None)

    match document:
        case JournalEntry() if document.party == entry_id:
            return replace(document, party=None)
        case Party():
            return replace(document, members=inlined_members(document.members))
        case Encounter() if document.party == entry_id and isinstance(entry, Party):
            return replace(document, party=None, allies=entry.members + document.allies)
        case Encounter():
            return replace(
                document,
                allies=inlined_members(document.allies),
                foes=inlined_members(document.foes),
            )
        case Adventure() if document.party == entry_id and isinstance(entry, Party):
            stops = tuple(map(inlined_stop, document.stops))
            return replace(document, party=None, own_party=entry.members, stops=stops)
        case Adventure():
            issue = document.issue
            tables = (_inlined_table(it, entry_id, entry) for it in document.wandering_tables)
            return replace(
                with_wandering(document, tables),
                issue=replace(issue, cast=inlined_members(issue.cast)) if issue else None,
                own_party=inlined_members(document.own_party),
                stops=tuple(map(inlined_stop, document.stops)),
            )
    return document


def _inlined_table(table: Wandering, entry_id: str, entry: Document) -> Wandering:
    rows = (
        replace(row, foes=tuple(_inlined_member(foe, entry_id, entry) for foe in row.foes))
        for row in table.rows
    )
    return replace(table, rows=tuple(rows))


def _inlined_member(member: Member, entry_id: str, entry: Document) -> Member:
    if member.employer == entry_id:
        member = replace(member, employer=None)
    if member.entry == entry_id and isinstance(entry, COMBATANT_KINDS):
        member = replace(member, entry=None, own=entry)
    return member


def _with_ids(value: Any, change: Callable[[str], str]) -> Any:
    """A copy of a document, or of a field that holds links, with `change` applied to each id."""
    if isinstance(value, Struct):
        names = _link_fields(type(value))
        return replace(value, **{name: _with_ids(getattr(value, name), change) for name in names})
    if isinstance(value, dict):
        return {key: _with_ids(each, change) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(_with_ids(each, change) for each in value)
    return change(value) if isinstance(value, str) else value


@cache
def _link_fields(struct: type[Struct]) -> tuple[str, ...]:
    """The names of the fields that can hold an `EntryId`, at any depth."""
    hints = get_type_hints(struct, include_extras=True)
    return tuple(name for name in struct.__struct_fields__ if _holds_links(hints[name]))


def _holds_links(hint: object) -> bool:
    if isinstance(hint, type) and issubclass(hint, Struct):
        return bool(_link_fields(hint))
    return hint is LINK or any(map(_holds_links, get_args(hint)))
