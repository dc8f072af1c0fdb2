"""Where the user's files live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    return user_data_path("Wildshift", appauthor=False)


def default_library() -> Path:
    return Path(os.environ.get("WILDSHIFT_LIBRARY") or data_folder() / "library.wildshift")
