"""Editions, which tell whether one copy of a library grew out of another.

Each write to the entries makes a new edition, named by a random token. A library lists its latest
editions, newest first, so a file that lists our edition has all of our edits.
"""

import secrets
import sqlite3

MOST_LISTED = 200

Editions = tuple[str, ...]


def read(connection: sqlite3.Connection) -> Editions:
    (listed,) = connection.execute(
        "SELECT max(value) FROM settings WHERE key = 'edition'"
    ).fetchone()
    return tuple(str(listed or "").split())


def write(connection: sqlite3.Connection, editions: Editions) -> None:
    connection.execute(
        "INSERT OR REPLACE INTO settings (key, value) VALUES ('edition', ?)", (" ".join(editions),)
    )


def add_one(connection: sqlite3.Connection) -> None:
    write(connection, (secrets.token_hex(8), *read(connection)[: MOST_LISTED - 1]))


def grew_from(theirs: Editions, ours: Editions) -> bool:
    return not ours or ours[0] in theirs
