"""Backing up, checking and restoring a library. Functions that take a path work on any thread."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from wildshift.errors import quoted
from wildshift.rules.links import links
from wildshift.user_files.location import SUFFIX
from wildshift.workspace.storage.entry import Damaged
from wildshift.workspace.storage.errors import storage
from wildshift.workspace.storage.library import Library
from wildshift_db import backups, restoring
from wildshift_db.backups import Backup, backups_of, folder_of

__all__ = ["Backup", "backups_of", "folder_of"]

BACKUP_SECONDS = 15 * 60


@dataclass
class CheckResult:
    """What a check of the library has found so far."""

    entries: int = 0
    problems: list[str] = field(default_factory=list)

    @property
    def verdict(self) -> str:
        sound = f"{self.entries - len(self.problems):,}" if self.problems else "all"
        return f"The file is sound, and so are {sound} of its {self.entries:,} entries."


def when(time: float) -> str:
    """A timestamp as a date and time in the user's time zone."""
    moment = datetime.fromtimestamp(time)
    return f"{moment.day} {moment:%b %Y, %H:%M:%S}"


def backup_name(library: Path, now: float) -> str:
    return f"{library.stem} backup {datetime.fromtimestamp(now):%Y-%m-%d %H%M%S}{SUFFIX}"


def back_up_to(library: Path, destination: Path) -> None:
    with storage():
        backups.back_up_to(library, destination)


def back_up_if_changed(library: Path, now: float) -> None:
    with storage():
        backups.back_up_if_changed(library, now)


def back_up_if_due(library: Path, now: float) -> None:
    if not any(0 <= now - each.time < BACKUP_SECONDS for each in backups_of(library)):
        back_up_if_changed(library, now)


def check_file(path: Path) -> None:
    with storage():
        backups.check_file(path)


def restore(library: Path, backup: Path, now: float) -> Path | None:
    """Replace a library with a backup, and return where the old library is now kept."""
    with storage():
        return restoring.restore(library, backup, now)


def check(library: Library) -> CheckResult:
    """Check the file, and then every entry."""
    check_file(library.path)
    for _ in check_entries(library, findings := CheckResult()):
        pass
    return findings


def check_entries(library: Library, findings: CheckResult) -> Iterator[float]:
    """Read each entry, which sets aside any that is damaged. Yields the share done."""
    library.catch_up()
    library.forget_reads()
    ids = library.own_ids()
    known = set(ids)
    for entry in filter(None, map(library.find_even_damaged, ids)):
        name = quoted(entry.document.name)
        if isinstance(entry, Damaged):
            findings.problems.append(entry.problem)
        elif any(not library.find_entry(each) for each in links(entry.document) - known):
            findings.problems.append(f"{name} uses an entry that isn't in the library.")
        elif entry.portrait and not library.portrait(entry.id):
            findings.problems.append(f"{name} has lost its portrait.")
        findings.entries += 1
        yield findings.entries / len(ids)
