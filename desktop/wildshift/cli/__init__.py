"""The `wildshift` command: the window when given nothing to do, and otherwise thin commands."""

import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from wildshift import __version__
from wildshift.cli import entries, exporting, fights, importing, odds, rolling
from wildshift.cli.parsing import Commands, Parser, common_flags
from wildshift.errors import WildshiftError
from wildshift.workspace import Workspace, default_library


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        options = _parser().parse_args(arguments)
        library = Path(getattr(options, "library", None) or default_library())
        if "run" not in options:
            from wildshift.ui.app import run

            return run(library)
        with Workspace(library) as workspace:
            data, text, problems = options.run(options, workspace)
        print(json.dumps(data, indent=2) if "json" in options else text, flush=True)
        return _complain(problems)
    except WildshiftError as error:
        return _complain([str(error)])
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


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
    for family in (rolling, odds, entries, fights, importing, exporting):
        family.add_commands(commands)
    return parser
