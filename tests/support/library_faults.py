"""Things that befall a library, and ways to look at one."""

import os
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from wildshift.workspace import Workspace
from wildshift_db import files

FIXTURES = Path(__file__).parent.parent / "fixtures"


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


def own(workspace):
    """Every entry that isn't built in."""
    found = (each.id for each in workspace.library.search())
    return {key: workspace.library.get_entry(key) for key in found if "/" not in key}


def contents(path):
    with Workspace(path) as workspace:
        return own(workspace)


def run_sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def format_1_library(path):
    path.parent.mkdir(exist_ok=True)
    shutil.copyfile(FIXTURES / "format-1.wildshift", path)
    return path


def damage_entry(path, name, body='{"kind": "crea'):
    run_sql(path, "UPDATE entries SET body = ? WHERE name = ?", body, name)


def damage_a_page(path):
    """Somewhere that opening a library has no other reason to read."""
    ((page,),) = run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'links'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def cut_short(path):
    os.truncate(path, path.stat().st_size // 2)


def overwrite(path):
    path.write_text("Dear diary" * 100)


def hand_to_another_program(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


def upgrade_too_far(path):
    run_sql(path, "UPDATE alembic_version SET version_num = '9999'")


RUINS = [
    (damage_a_page, "it is damaged"),
    (cut_short, "it is damaged"),
    (overwrite, "not a Wildshift library"),
    (hand_to_another_program, "another program's"),
    (upgrade_too_far, "newer version"),
]


@contextmanager
def full_disk(workspace):
    """SQLite's own limit on a file's size, which fails a write just as a full disk does."""
    open_to_write = files.open_to_write

    def open_full(path, *arguments, **options):
        connection = open_to_write(path, *arguments, **options)
        if path == workspace.library.path:
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    with patch.object(files, "open_to_write", open_full):
        yield


@contextmanager
def read_only(path):
    """A file's mode doesn't bind root, so the system's answer is given here."""
    access = os.access
    with patch("os.access", lambda each, mode: each != path and access(each, mode)):
        yield


def names_in(path):
    return {entry.document.name for entry in contents(path).values()}


def copy_with(library, path, *documents):
    """The library as another computer has it, after adding these there."""
    shutil.copyfile(library, path)
    with Workspace(path) as theirs:
        theirs.add(*documents)
    return path


def rename_over(incoming, library):
    """How most sync tools replace a file."""
    shutil.copyfile(incoming, scratch := library.with_name("download"))
    scratch.replace(library)


def overwrite_in_place(incoming, library):
    shutil.copyfile(incoming, library)


def overwrite_keeping_the_time(incoming, library):
    """As on a drive whose clock is too coarse to show the change."""
    before = library.stat()
    shutil.copyfile(incoming, library)
    os.utime(library, ns=(before.st_atime_ns, before.st_mtime_ns))


REPLACEMENTS = [rename_over, overwrite_in_place, overwrite_keeping_the_time]
