"""`import`: stat blocks, tables and exports, from files."""

import argparse
import sys
from glob import glob
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wildshift.cli.parsing import CommandGroup, Output
from wildshift.cli.sheet_json import sheet_json
from wildshift.workspace import Entry, Workspace

if TYPE_CHECKING:
    from wildshift.workspace.importing.pending import Candidate, Import

OUTCOMES = {
    "add": ("Added", "Would add"),
    "keep-both": ("Added", "Would add"),
    "replace": ("Replaced", "Would replace"),
    "skip": ("Skipped", "Would skip"),
}
"""The words for a real import, and for a dry run."""
SKIPPED = "The library already has it. Use --duplicates replace or --duplicates keep-both."


def add_commands(commands: CommandGroup) -> None:
    parser = commands.add("import", "read stat blocks, tables and exports from files", _import)
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--dry-run", action="store_true", help="read them, but save nothing")
    parser.add_argument(
        "--duplicates",
        choices=("skip", "replace", "keep-both"),
        help="what to do with whatever the library already has (default: skip)",
    )


def _import(options: argparse.Namespace, workspace: Workspace) -> Output:
    from wildshift.workspace.importing.pending import Import
    from wildshift.workspace.importing.reading import read_files

    meter = _Meter()
    try:
        plan = Import(workspace, read_files(_expand_wildcards(options.files), meter.show))
    finally:
        meter.clear()
    if options.duplicates:
        plan.choose_for_twins(options.duplicates)
    entries = [None] * len(plan.candidates) if options.dry_run else plan.carry_out()
    sheets = [_sheet(*each, plan) for each in zip(plan.candidates, entries, strict=True)]
    lines = []
    for sheet in sheets:
        done, would = OUTCOMES[sheet["action"]]
        lines.append(f"{would if options.dry_run else done} {sheet['kind']} {sheet['name']}")
        lines += (f"  {warning}" for warning in sheet["warnings"])
        if sheet["action"] == "skip" and not options.duplicates:
            lines.append(f"  {SKIPPED}")
    return Output(sheets, "\n".join(lines) or "Nothing was imported.", tuple(plan.problems))


def _expand_wildcards(names: list[str]) -> list[str]:
    """Windows leaves `*.txt` to the program. A name that matches nothing stays, to be reported."""
    files = []
    for name in names:
        matches = [] if Path(name).exists() else sorted(glob(name))  # noqa: PTH207
        files += matches or [name]
    return files


def _sheet(candidate: "Candidate", entry: Entry | None, plan: "Import") -> dict[str, Any]:
    return sheet_json(candidate.document, plan.sheet_context) | {
        "name": (entry.document if entry else candidate.document).name,
        "id": entry.id if entry else candidate.twin,
        "action": candidate.choice,
        "file": candidate.imported.file,
        "warnings": list(map(str, candidate.imported.guesses)),
    }


class _Meter:
    """Progress on standard error, if a person is watching it."""

    def __init__(self) -> None:
        self._shown, self._watched = "", sys.stderr.isatty()

    def show(self, share: float) -> None:
        if self._watched and (text := f"Reading… {share:.0%}") != self._shown:
            self._shown = text
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._shown:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)
