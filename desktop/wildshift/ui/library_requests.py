"""What a window can ask of `LibraryWindows`, which opens and closes libraries."""

from dataclasses import dataclass
from pathlib import Path

from wildshift.errors import WildshiftError


@dataclass(frozen=True)
class OpenLibrary:
    """Open another library in this one's place, and create it if it is missing."""

    path: Path


@dataclass(frozen=True)
class SaveElsewhere:
    """Switch to a new copy of this library, which includes the changes that weren't saved."""

    path: Path


@dataclass(frozen=True)
class RestoreBackup:
    """Put a backup in this library's place."""

    backup: Path


@dataclass(frozen=True)
class OfferRescue:
    """The library's file has turned out to be unusable, so offer its latest backup."""

    error: WildshiftError


@dataclass(frozen=True)
class Restart:
    """Start the app again, on this library."""


LibraryRequest = OpenLibrary | SaveElsewhere | RestoreBackup | OfferRescue | Restart
