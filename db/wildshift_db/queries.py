"""Reading an open library."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import (
    Connection,
    Select,
    Text,
    bindparam,
    cast,
    column,
    delete,
    func,
    insert,
    select,
    table,
)

from wildshift_db.connection import json_list, transaction
from wildshift_db.records import SET_ASIDE, Record, Summary, VersionRecord, fold
from wildshift_db.schema import (
    entries,
    links,
    portraits,
    search,
    search_text,
    settings,
    tags,
    versions,
)

TRIGRAM = 3

_ENTRY = entries.c
_SUMMARIES = select(_ENTRY.id, _ENTRY.kind, _ENTRY.name, _ENTRY.template, _ENTRY.trashed)
_READABLE = _ENTRY.shelf != SET_ASIDE
_RECORDS = select(
    *(_ENTRY[name] for name in ("id", "kind", "name", "format", "template", "trashed")),
    _ENTRY.portrait,
    _ENTRY.revision,
    (_ENTRY.shelf == SET_ASIDE).label("set_aside"),
    cast(_ENTRY.body, Text).label("body"),
    select(func.json_group_array(tags.c.tag))
    .where(tags.c.entry == _ENTRY.number)
    .scalar_subquery()
    .label("tags"),
).where(_ENTRY.id.in_(json_list("ids")))

_hits = table("hits", column("number"))
"""The entries that match a search, found once for all the shelves."""
_PAGE = (
    _SUMMARIES.where(_ENTRY.shelf == bindparam("shelf"))
    .order_by(_ENTRY.sort_name, _ENTRY.number)
    .limit(bindparam("most"))
)
# Adding 0 keeps SQLite walking the shelf in order, so that it can stop at the end of the page.
_PAGE_OF_HITS = _PAGE.where((_ENTRY.number + 0).in_(select(_hits.c.number)))


def records(connection: Connection, entry_ids: list[str]) -> list[Record]:
    rows = connection.execute(_RECORDS, {"ids": json.dumps(entry_ids)}).mappings()
    return [Record(**{**row, "tags": _tags(row["tags"])}) for row in rows]


def ids(connection: Connection) -> list[str]:
    return list(connection.scalars(select(_ENTRY.id)))


def names(connection: Connection, kind: str) -> dict[str, str]:
    """The names of entries by id, oldest first, leaving out the trash."""
    found = select(_ENTRY.id, _ENTRY.name).where(_ENTRY.kind == kind, ~_ENTRY.trashed, _READABLE)
    return dict(connection.execute(found.order_by(_ENTRY.number)).all())


def tags_by_entry(connection: Connection, kind: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    tagged = select(_ENTRY.id, tags.c.tag).join(tags).where(_ENTRY.kind == kind)
    for entry_id, tag in connection.execute(tagged).all():
        found.setdefault(entry_id, []).append(tag)
    return found


def summaries(connection: Connection, query: str) -> list[Summary]:
    """Every entry that holds each word of `query`."""
    found = _SUMMARIES.where(_READABLE)
    if (holders := _holding(query)) is not None:
        found = found.where(_ENTRY.number.in_(holders))
    return _summaries(connection.execute(found).all())


def pages(connection: Connection, query: str, sizes: Mapping[str, int]) -> dict[str, list[Summary]]:
    """The first few by name from each shelf, of those that hold each word of `query`."""
    holders, run = _holding(query), connection.execute
    with transaction(connection, "DEFERRED"):
        if holders is not None:
            connection.exec_driver_sql(
                "CREATE TEMP TABLE IF NOT EXISTS hits (number INTEGER PRIMARY KEY)"
            )
            run(delete(_hits))
            run(insert(_hits).from_select(["number"], holders))
        page = _PAGE if holders is None else _PAGE_OF_HITS
        return {
            shelf: _summaries(run(page, {"shelf": shelf, "most": most}).all())
            for shelf, most in sizes.items()
        }


def linking_to(connection: Connection, entry_id: str, most: int | None) -> list[Summary]:
    """The entries that link to one. With `most`, only that many, and none from the trash."""
    found = _SUMMARIES.join(links).where(links.c.target == entry_id, _READABLE)
    if most is not None:
        found = found.where(~_ENTRY.trashed).limit(most)
    return _summaries(connection.execute(found).all())


def history(connection: Connection, entry_id: str) -> list[VersionRecord]:
    """An entry's saved versions, newest first."""
    kept = versions.c
    found = select(kept.saved, kept.format, cast(kept.body, Text), kept.tags, kept.portrait)
    rows = connection.execute(found.where(kept.entry_id == entry_id).order_by(kept.number.desc()))
    return [
        VersionRecord(saved, version, body, _tags(labels), portrait)
        for saved, version, body, labels, portrait in rows
    ]


def portrait(connection: Connection, digest: str) -> bytes | None:
    found = select(portraits.c.image).where(portraits.c.digest == digest)
    image: bytes | None = connection.scalar(found)
    return image


def setting(connection: Connection, key: str) -> str | None:
    value: str | None = connection.scalar(select(settings.c.value).where(settings.c.key == key))
    return value


def _holding(query: str) -> Select[Any] | None:
    """The numbers of the entries that match, or None for all. A query is only ever text."""
    words = fold(query).split()
    phrases = ['"' + word.replace('"', '""') + '"' for word in words if len(word) >= TRIGRAM]
    short = [re.sub(r"[*?[]", r"[\g<0>]", word) for word in words if len(word) < TRIGRAM]
    # The index knows nothing shorter than a trigram. GLOB is SQLite's quickest scan for the rest.
    scans = [search_text.c.c0.op("GLOB")(f"*{word}*") for word in short]
    indexed = select(search.c.rowid).where(search.c.words.match(" ".join(phrases)))
    if not scans:
        return indexed if phrases else None
    scanned = select(search_text.c.id).where(*scans)
    return scanned.where(search_text.c.id.in_(indexed)) if phrases else scanned


def _summaries(rows: Iterable[Sequence[Any]]) -> list[Summary]:
    return [Summary(*row) for row in rows]


def _tags(array: str) -> tuple[str, ...]:
    return tuple(sorted(json.loads(array)))
