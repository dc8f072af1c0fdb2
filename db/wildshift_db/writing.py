"""The statements that change a library. The caller holds the transaction."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from wildshift_db.connection import json_list
from wildshift_db.errors import BrokenLinkError, ConflictError
from wildshift_db.records import SET_ASIDE, Batch, Record, Removal, fold
from wildshift_db.schema import entries, links, portraits, search, settings, tags, versions
from wildshift_db.thinning import DAY, HOUR, MINUTE, MONTH, surplus

LATEST_VERSIONS = 20
VERSION_PERIODS = {5 * MINUTE: 12, HOUR: 24, DAY: 30, MONTH: 24}

_NUMBER = bindparam("row", type_=entries.c.number.type)
_NUMBER_OF = select(entries.c.number).where(entries.c.id == bindparam("id"))
_REVISIONS = select(entries.c.id, entries.c.revision).where(entries.c.id.in_(json_list("ids")))
_target = entries.alias("target")
_BROKEN_LINKS = (
    select(entries.c.id, entries.c.name, links.c.target)
    .join_from(entries, links)
    .where(entries.c.shelf != SET_ASIDE)
    .where(~links.c.target.contains("/"))  # A built-in entry has a slug, and is never stored.
    .where(~select(_target).where(_target.c.id == links.c.target).exists())
)
_BROKEN_LINKS_OF_BATCH = _BROKEN_LINKS.where(entries.c.id.in_(json_list("put"))).union(
    _BROKEN_LINKS.where(links.c.target.in_(json_list("removed")))
)
_VERSIONS = (
    select(versions.c.number, versions.c.saved)
    .where(versions.c.entry_id == bindparam("id"))
    .order_by(versions.c.number.desc())
)
_CLEAR_DERIVED = (
    delete(tags).where(tags.c.entry == _NUMBER),
    delete(links).where(links.c.entry == _NUMBER),
    delete(search).where(search.c.rowid == _NUMBER),
)
_DELETE = delete(entries).where(entries.c.number == _NUMBER)
_UPDATE = update(entries).where(entries.c.number == _NUMBER)
_ADD = {table.name: insert(table) for table in (entries, search, tags, links, versions)}
_COPIED = ("id", "kind", "name", "template", "trashed", "format", "body", "portrait", "shelf")


def check_revisions(connection: Connection, batch: Batch) -> None:
    """Refuse a batch if one of its rows has changed since it was read."""
    records: list[Record | Removal] = [*batch.put, *batch.remove]
    revisions = dict(connection.execute(_REVISIONS, {"ids": json.dumps(batch.ids)}).all())
    for record in records:
        if revisions.get(record.id, 0) != record.revision:
            raise ConflictError(f"{record.name} was changed outside this window.")


@contextmanager
def keeping_links(connection: Connection, batch: Batch) -> Iterator[None]:
    """Refuse a batch that breaks a link. An entry whose link was broken already can be edited."""
    removed = {record.id: record.name for record in batch.remove}
    ids = {
        "put": json.dumps([record.id for record in batch.put]),
        "removed": json.dumps([*removed]),
    }
    already = {(row.id, row.target) for row in connection.execute(_BROKEN_LINKS_OF_BATCH, ids)}
    yield
    for user, name, target in connection.execute(_BROKEN_LINKS_OF_BATCH, ids).all():
        if target in removed:
            raise BrokenLinkError(f"{name} uses {removed[target]}.")
        if (user, target) not in already:
            raise BrokenLinkError(f"{name} needs an entry that has been removed for good.")


def overwrite(connection: Connection, batch: Batch, now: float) -> None:
    """Make a batch's changes, whatever its rows hold now."""
    for removal in batch.remove:
        connection.execute(_DELETE, {"row": _clear(connection, removal.id)})
    for record in batch.put:
        _put(connection, record, now)
    _add_portraits(connection, batch.portraits, now)
    _change_settings(connection, batch.settings)


def shelve(connection: Connection, record: Record) -> None:
    """Move a row to the record's shelf. That is no edit, so its revision stays."""
    row = (entries.c.id == record.id) & (entries.c.revision == record.revision)
    connection.execute(update(entries).where(row).values(shelf=record.shelf))


def forget_removed(connection: Connection, before: float) -> None:
    """Drop the old versions of entries that are gone, and old portraits that nothing shows."""
    gone = versions.c.entry_id.not_in(select(entries.c.id))
    connection.execute(delete(versions).where(gone, versions.c.saved < before))
    unused = [
        portraits.c.digest.not_in(select(user.c.portrait).where(user.c.portrait.is_not(None)))
        for user in (entries, versions)
    ]
    connection.execute(delete(portraits).where(portraits.c.added < before, *unused))


def _put(connection: Connection, record: Record, now: float) -> None:
    run, number = connection.execute, _clear(connection, record.id)
    values = {name: getattr(record, name) for name in _COPIED}
    values |= {"revision": record.revision + 1, "sort_name": fold(record.name)}
    if number is None:
        number = run(_ADD["entries"], values).lastrowid
    else:
        run(_UPDATE, values | {"row": number})
    run(_ADD["search"], {"rowid": number, "words": fold(record.words)})
    if record.tags:
        run(_ADD["tags"], [{"entry": number, "tag": tag} for tag in record.tags])
    if record.links:
        run(_ADD["links"], [{"entry": number, "target": target} for target in record.links])
    if record.versioned:
        _add_version(connection, record, now)


def _add_portraits(connection: Connection, images: Mapping[str, bytes], now: float) -> None:
    for digest, image in images.items():
        values = {"digest": digest, "added": now, "image": image}
        connection.execute(insert(portraits).prefix_with("OR REPLACE"), values)


def _change_settings(connection: Connection, changes: Mapping[str, str]) -> None:
    for key, value in changes.items():
        connection.execute(insert(settings).prefix_with("OR REPLACE"), {"key": key, "value": value})


def _clear(connection: Connection, entry_id: str) -> int | None:
    """Clear what is derived from a row, and return its number. None for a new row."""
    number: int | None = connection.scalar(_NUMBER_OF, {"id": entry_id})
    if number is not None:
        for statement in _CLEAR_DERIVED:
            connection.execute(statement, {"row": number})
    return number


def _add_version(connection: Connection, record: Record, now: float) -> None:
    run = connection.execute
    values = {name: getattr(record, name) for name in ("portrait", "format", "body")}
    values |= {"entry_id": record.id, "saved": now, "tags": json.dumps(record.tags)}
    run(_ADD["versions"], values)
    if record.revision:
        kept = run(_VERSIONS, {"id": record.id}).all()
        dropped = surplus([each.saved for each in kept], LATEST_VERSIONS, VERSION_PERIODS)
        # The first version always stays.
        if numbers := [kept[each].number for each in dropped if each != len(kept) - 1]:
            run(delete(versions).where(versions.c.number.in_(numbers)))
