"""The log of unexpected errors."""

import logging
import platform
import traceback
from contextlib import closing, suppress
from datetime import datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path

from wildshift import __version__
from wildshift.user_files.location import data_folder

MOST_BYTES = 500_000


def log_path() -> Path:
    return data_folder() / "wildshift.log"


def log_error(error: BaseException, path: Path) -> str:
    """Log an error, and return its details even if the log can't be written."""
    system = f"Wildshift {__version__}, Python {platform.python_version()}, {platform.platform()}"
    trace = "".join(traceback.format_exception(error))
    details = f"{datetime.now():%Y-%m-%d %H:%M:%S} {system}\n{trace}"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(path, "a", MOST_BYTES, 1, "utf-8", errors="backslashreplace")
        with closing(log):
            log.emit(logging.makeLogRecord({"msg": details}))
    return details
