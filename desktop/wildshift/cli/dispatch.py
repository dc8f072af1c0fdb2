"""Choosing a command, and running it on the library."""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

from wildshift import __version__
from wildshift.cli import (
    balancing,
    entries,
    exporting,
    fights,
    importing,
    maintenance,
    odds,
    rolling,
)
from wildshift.cli.parsing import CommandGroup, Output, Parser, common_flags, complain
from wildshift.errors import WildshiftError
from wildshift.workspace import Workspace
from wildshift.workspace.maintenance import back_up_if_due, backups_of
from wildshift.workspace.storage.errors import UnusableLibraryError


def whole_parser() -> Parser:
    parser = Parser(
        "wildshift",
        description="With no command, or a .wildshift file, opens the window.",
        parents=[common_flags()],
    )
    parser.add_argument("--version", action="version", version=f"Wildshift {__version__}")
    commands = CommandGroup(parser, "COMMAND")
    for family in (rolling, odds, entries, fights, balancing, importing, exporting, maintenance):
        family.add_commands(commands)
    return parser


def run_command(options: argparse.Namespace, library: Path) -> Output:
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
            complain([f"Your change is saved. {error}"])
    return output


def _advice(library: Path) -> str:
    if backups := backups_of(library):
        command = f'wildshift restore "{backups[0].path}" --library "{library}"'
        return f"To go back to the latest backup, run: {command}"
    return "Choose another library with --library, or bring back a backup with wildshift restore."
