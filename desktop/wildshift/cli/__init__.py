"""The `wildshift` command: the window when given nothing to do, and otherwise thin commands."""

import errno
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from wildshift.cli.parsing import complain
from wildshift.errors import WildshiftError
from wildshift.user_files.location import SUFFIX, default_library


def main(arguments: Sequence[str] | None = None) -> int:
    _use_utf_8_when_piped()
    words = sys.argv[1:] if arguments is None else arguments
    try:
        if len(words) == 1 and Path(words[0]).suffix.casefold() == SUFFIX:
            return _double_click(Path(words[0]))
        return _command(words) if words else _window(None)
    except WildshiftError as error:
        return complain([str(error)])
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from wildshift.user_files.error_log import log_error, log_path

        log_error(error, log_path())
        complain([f"Something unexpected went wrong ({error!r}). The details are in {log_path()}"])
        return 1


def _use_utf_8_when_piped() -> None:
    """Into a pipe or a file, Windows would use a code page that lacks most characters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _print(text: str) -> None:
    """A reader that has stopped early, as `head` does, is no error. Windows calls it EINVAL."""
    try:
        print(text, flush=True)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _command(words: Sequence[str]) -> int:
    """The window and the commands don't wait for each other's imports."""
    from wildshift.cli.dispatch import run_command, whole_parser

    options = whole_parser().parse_args(words)
    library = Path(options.library) if getattr(options, "library", "") else None
    if "run" not in options:
        return _window(library)
    data, text, problems = run_command(options, library or default_library())
    _print(json.dumps(data, indent=2) if "json" in options else text)
    return complain(problems)


def _double_click(library: Path) -> int:
    """Open a library in the window that is already open, or else in a new one."""
    from wildshift.ui.app import run

    if not library.is_file():
        raise WildshiftError(f"There is no library at {library}. To start one, use --library.")
    return run(library, in_open_window=True)


def _window(library: Path | None) -> int:
    from wildshift.ui.app import run

    return run(library)
