"""`list` and `show`: what is in the library."""

import argparse

from wildshift.cli.parsing import CommandGroup, Output
from wildshift.cli.sheet_json import sheet_json
from wildshift.exchange.sheets import SheetContext, sheet_of
from wildshift.exchange.sheets.text import columns, to_text
from wildshift.rules.kinds import KINDS
from wildshift.workspace import Workspace


def add_commands(commands: CommandGroup) -> None:
    commands.add("list", "list or search the library", _list).add_argument("query", nargs="*")
    commands.add("show", "print an entry's sheet", _show).add_argument("name", metavar="NAME_OR_ID")


def _list(options: argparse.Namespace, workspace: Workspace) -> Output:
    found = workspace.library.search(" ".join(options.query))
    found = sorted((each for each in found if not each.trashed), key=lambda each: each.kind)
    data = [{"id": each.id, "name": each.name, "kind": each.kind} for each in found]
    rows = [(each.kind, each.name, each.id) for each in found]
    text = "\n".join(columns(rows)) or "Nothing matches."
    if workspace.library.set_aside():
        text += "\n\nSome entries can't be read, and are set aside. wildshift check names them."
    return Output(data, text)


def _show(options: argparse.Namespace, workspace: Workspace) -> Output:
    library = workspace.library
    entry = library.get_entry(library.identify(options.name, "entry", *KINDS.values()))
    context = SheetContext(workspace.rules, library)
    data = sheet_json(entry.document, context) | {"id": entry.id, "tags": entry.tags}
    return Output(data, to_text(sheet_of(entry.document, context)))
