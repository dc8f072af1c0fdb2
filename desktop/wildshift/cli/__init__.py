"""The `wildshift` command: the window when given nothing to do, and otherwise thin commands."""

import argparse
import io
import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from wildshift import __version__
from wildshift.cli import entries, exporting, fights, importing, odds, rolling, safekeeping
from wildshift.cli.parsing import Commands, Output, Parser, common_flags
from wildshift.errors import WildshiftError
from wildshift.workspace import Workspace, default_library
from wildshift.workspace.safekeeping import back_up_if_due, backups_of
from wildshift.workspace.troubles import UnusableLibraryError


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        options = _parser().parse_args(arguments)
        library = Path(options.library) if getattr(options, "library", "") else None
        if "run" not in options:
            from wildshift.ui.app import run

            return run(library)
        data, text, problems = _run(options, library or default_library())
        print(json.dumps(data, indent=2) if "json" in options else text, flush=True)
        return _complain(problems)
    except WildshiftError as error:
        return _complain([str(error)])
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from wildshift.workspace.error_log import log_error, log_path

        log_error(error, log_path())
        _complain([f"Something unexpected went wrong ({error!r}). The details are in {log_path()}"])
        return 1
    return 0


def _run(options: argparse.Namespace, library: Path) -> Output:
    run: Callable[[argparse.Namespace, Workspace | Path], Output] = options.run
    if not options.opens:
        return run(options, library)
    try:
        with Workspace(library) as workspace:
            output = run(options, workspace)
    except UnusableLibraryError as error:
        raise WildshiftError(f"{error} It has been left as it was. {_advice(library)}") from None
    if workspace.history.done:
        try:
            back_up_if_due(library, time.time())
        except WildshiftError as error:
            _complain([f"Your change is saved. {error}"])
    return output


def _advice(library: Path) -> str:
    for latest in backups_of(library):
        command = f'wildshift restore "{latest.path}" --library "{library}"'
        return f"To go back to the latest backup, run: {command}"
    return "Choose another library with --library, or bring back a backup with wildshift restore."


def _complain(problems: Sequence[str]) -> int:
    for problem in problems:
        print("wildshift:", *problem.splitlines(), file=sys.stderr)
    return 2 if problems else 0


def _parser() -> Parser:
    parser = Parser(
        "wildshift", description="With no command, opens the window.", parents=[common_flags()]
    )
    parser.add_argument("--version", action="version", version=f"Wildshift {__version__}")
    commands = Commands(parser, "COMMAND")
    for family in (rolling, odds, entries, fights, importing, exporting, safekeeping):
        family.add_commands(commands)
    return parser
