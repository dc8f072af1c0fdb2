"""Where a build keeps its files, and what it calls them."""

import platform
import sys
from pathlib import Path

from wildshift import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
WORK = ROOT / "build"
DIST = ROOT / "dist"
FOLDER = DIST / "wildshift"
MAC_APP = DIST / "Wildshift.app"
NOTICES = "THIRD-PARTY-LICENCES.txt"
PUBLISHER = "The Wildshift developers"

CONSOLE = "wildshift-cli" if sys.platform == "win32" else "wildshift"
"""A Windows program has a console or hasn't, so there the commands have a twin of their own."""


def download(system: str, ending: str) -> Path:
    return DIST / f"wildshift-{__version__}-{system}-{platform.machine().lower()}{ending}"


def size_of(folder: Path) -> int:
    """In bytes, without counting a file again for each link to it."""
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
