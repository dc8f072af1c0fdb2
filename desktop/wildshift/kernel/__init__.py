"""The fight kernel: ordinary typed Python about one fight, which mypyc compiles.

It imports nothing else of ours and is given plain data, so a worker process starts quickly.

The compiled modules live in a folder named for a hash of the source that they were built from.
Editing a rule changes the hash, so the edit runs as plain Python until the next build, and an old
build can never hide it.
"""

import hashlib
import os
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

FOLDER = Path(__file__).parent
BUILDS = FOLDER / "_builds"
PLAIN_PYTHON_SETTING = "WILDSHIFT_PLAIN_KERNEL"
"""Set this environment variable to run the source even where there is a build."""


def sources() -> list[Path]:
    return sorted(FOLDER.rglob("*.py"), key=Path.as_posix)


def build_folder() -> Path:
    """Where a build of the present source, for this Python, belongs."""
    digest = hashlib.sha256(EXTENSION_SUFFIXES[0].encode())
    for path in sources():
        digest.update(path.relative_to(FOLDER).as_posix().encode() + path.read_bytes())
    return BUILDS / digest.hexdigest()[:12]


_BUILD = build_folder()
COMPILED = _BUILD.is_dir() and not os.environ.get(PLAIN_PYTHON_SETTING)
if COMPILED:
    __path__ = [str(_BUILD)]
