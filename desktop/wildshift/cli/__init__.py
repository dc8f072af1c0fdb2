"""The `wildshift` command: the window when given nothing to do, and otherwise thin commands."""

import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from wildshift.cli.parsing import complain
from wildshift.errors import WildshiftError
from wildshift.user_files.location import default_library


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    words = sys.argv[1:] if arguments is None else arguments
    try:
        return _command(words) if words else _window(None)
    except WildshiftError as error:
        return complain([str(error)])
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from wildshift.user_files.error_log import log_error, log_path

        log_error(error, log_path())
        complain([f"Something unexpected went wrong ({error!r}). The details are in {log_path()}"])
        return 1
    return 0


def _command(words: Sequence[str]) -> int:
    """The window and the commands don't wait for each other's imports."""
    from wildshift.cli.dispatch import run_command, whole_parser

    options = whole_parser().parse_args(words)
    library = Path(options.library) if getattr(options, "library", "") else None
    if "run" not in options:
        return _window(library)
    data, text, problems = run_command(options, library or default_library())
    print(json.dumps(data, indent=2) if "json" in options else text, flush=True)
    return complain(problems)


def _window(library: Path | None) -> int:
    from wildshift.ui.app import run

    return run(library)
