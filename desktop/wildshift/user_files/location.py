"""Where the user's files live."""

import os
from pathlib import Path

from platformdirs import user_data_path

SUFFIX = ".wildshift"


def data_folder() -> Path:
    """The folder that holds the default library, the preferences and the log."""
    return Path(os.environ.get("WILDSHIFT_HOME") or user_data_path("Wildshift", appauthor=False))


def named_library() -> Path | None:
    named = os.environ.get("WILDSHIFT_LIBRARY")
    return Path(named) if named else None


def default_library() -> Path:
    return named_library() or data_folder() / f"library{SUFFIX}"
