"""The dialog for a library that can't be used: what is wrong, and what the GM can do."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wildshift.errors import WildshiftError
from wildshift.ui.widgets.notice import Choices, Notice
from wildshift.workspace.maintenance import backups_of, when
from wildshift.workspace.storage.errors import UnusableLibraryError


def rescue_notice(
    parent: QWidget | None,
    library: Path,
    error: WildshiftError,
    restore: Callable[[Path], object],
    others: Choices,
    refused: Path | None,
) -> Notice:
    """A dialog that offers the latest backup or, if one was `refused`, the one before it."""
    words, choices = [str(error)], dict[str, Callable[[], object]]()
    unusable = isinstance(error, UnusableLibraryError)
    backups = backups_of(library) if unusable or not library.exists() else []
    if refused:
        times = [each.time for each in backups if each.path == refused]
        backups = [each for each in backups if times and each.time < times[0]]
    elif unusable:
        words.append("The file has been left exactly as it was.")
    if backups:
        backup = backups[0]
        kept = (
            " If you restore it, the present file is kept under another name."
            if library.exists()
            else ""
        )
        words.append(f"There is a backup from {when(backup.time)}.{kept}")
        choices["Restore the backup"] = partial(restore, backup.path)
    title = "The backup wasn't restored" if refused else "This library can't be used"
    leave = "Close" if parent else "Quit"
    return Notice(parent, title, "\n\n".join(words), {**choices, **others}, leave=leave)
