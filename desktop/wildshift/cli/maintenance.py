"""`backup`, `restore` and `check`."""

import argparse
import time
from pathlib import Path

from wildshift.cli.parsing import CommandGroup, Output
from wildshift.workspace import Workspace, maintenance


def add_commands(commands: CommandGroup) -> None:
    backup = commands.add("backup", "save a verified copy of the library", _backup)
    backup.add_argument("path", type=Path, metavar="PATH", help="a file, or a folder to put it in")
    restore = commands.add("restore", "put a backup in the library's place", _restore, opens=False)
    restore.add_argument("path", type=Path, metavar="PATH", help="the backup")
    commands.add("check", "look for damage in the library", _check)


def _backup(options: argparse.Namespace, workspace: Workspace) -> Output:
    library, path = workspace.library.path, options.path
    if path.is_dir():
        path /= maintenance.backup_name(library, time.time())
    maintenance.back_up_to(library, path)
    return Output({"backup": str(path)}, f"Backed up to {path}")


def _restore(options: argparse.Namespace, library: Path) -> Output:
    kept = maintenance.restore(library, options.path, time.time())
    lines = [f"Restored {library} from {options.path}"]
    if kept:
        lines.append(f"What it held before is kept in {kept}")
    return Output({"restored": str(library), "kept": kept and str(kept)}, "\n".join(lines))


def _check(options: argparse.Namespace, workspace: Workspace) -> Output:
    library = workspace.library
    found, backups = maintenance.check(library), maintenance.backups_of(library.path)
    data = {
        "ok": not found.problems,
        "entries": found.entries,
        "problems": found.problems,
        "backups": [str(each.path) for each in backups],
    }
    lines = [found.verdict]
    if backups:
        lines.append(f"The latest backup is {backups[0].path}")
    return Output(data, "\n".join(lines), tuple(found.problems))
