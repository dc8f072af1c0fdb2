"""The statements that change a library. The caller holds the transaction."""

import json
from collections.abc import Mapping

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from wildshift_db.errors import ConflictError
from wildshift_db.records import Record, fold
from wildshift_db.schema import entries, links, portraits, search, settings, tags, versions
from wildshift_db.thinning import DAY, HOUR, MINUTE, MONTH, surplus

LATEST_VERSIONS = 20
VERSION_PERIODS = {5 * MINUTE: 12, HOUR: 24, DAY: 30, MONTH: 24}

_NUMBER = bindparam("row", type_=entries.c.number.type)
_CURRENT = select(entries.c.number, entries.c.revision).where(entries.c.id == bindparam("id"))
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
_UPDATE = update(entries).where(entries.c.number == _NUMBER)
_ADD = {table.name: insert(table) for table in (entries, search, tags, links, versions)}
_COPIED = ("id", "kind", "name", "template", "trashed", "format", "body", "portrait", "shelf")


def put(connection: Connection, record: Record, now: float) -> None:
    run, number = connection.execute, _claim(connection, record)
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


def remove(connection: Connection, record: Record) -> None:
    connection.execute(delete(entries).where(entries.c.number == _claim(connection, record)))


def shelve(connection: Connection, record: Record) -> None:
    """Move a row to the record's shelf. That is no edit, so its revision stays."""
    row = (entries.c.id == record.id) & (entries.c.revision == record.revision)
    connection.execute(update(entries).where(row).values(shelf=record.shelf))


def add_portraits(connection: Connection, images: Mapping[str, bytes], now: float) -> None:
    for digest, image in images.items():
        values = {"digest": digest, "added": now, "image": image}
        connection.execute(insert(portraits).prefix_with("OR REPLACE"), values)


def change_settings(connection: Connection, changes: Mapping[str, str]) -> None:
    for key, value in changes.items():
        connection.execute(insert(settings).prefix_with("OR REPLACE"), {"key": key, "value": value})


def forget_removed(connection: Connection, before: float) -> None:
    """Drop the old versions of entries that are gone, and old portraits that nothing shows."""
    gone = versions.c.entry_id.not_in(select(entries.c.id))
    connection.execute(delete(versions).where(gone, versions.c.saved < before))
    unused = [
        portraits.c.digest.not_in(select(user.c.portrait).where(user.c.portrait.is_not(None)))
        for user in (entries, versions)
    ]
    connection.execute(delete(portraits).where(portraits.c.added < before, *unused))


def _claim(connection: Connection, record: Record) -> int | None:
    """Check a row's revision and clear what is derived from it. None for a new row."""
    number, revision = connection.execute(_CURRENT, {"id": record.id}).first() or (None, 0)
    if revision != record.revision:
        raise ConflictError(f"{record.name} was changed outside this window.")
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
