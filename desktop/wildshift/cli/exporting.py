"""`export`: entries as PDF, Markdown, pictures and the formats of other tools."""

import argparse
import sys
from pathlib import Path

from wildshift.cli.parsing import CommandGroup, Output, seed
from wildshift.errors import WildshiftError
from wildshift.exchange.print.model import LAYOUTS, PAPERS
from wildshift.rules.kinds import KINDS
from wildshift.workspace import Workspace
from wildshift.workspace.exporting.formats import FORMATS


def add_commands(commands: CommandGroup) -> None:
    export = commands.add("export", "write entries as a PDF or for another tool", _export)
    export.add_argument("names", metavar="NAME_OR_ID", nargs="*")
    export.add_argument("--format", choices=FORMATS, required=True)
    export.add_argument(
        "--output", metavar="PATH", required=True, help="a file, or a folder for several"
    )
    export.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4")
    export.add_argument(
        "--layout", choices=LAYOUTS, default="sheets", help="the reference needs no names"
    )
    export.add_argument(
        "--save-ink", action="store_true", help="no colour behind supers' names or portraits"
    )
    export.add_argument("--seed", type=seed, help="rolls other hit points for a run sheet")


def _export(options: argparse.Namespace, workspace: Workspace) -> Output:
    from wildshift.workspace.exporting.export import Export, data_export, markdown_of
    from wildshift.workspace.exporting.pictures import picture_export, pictured_in
    from wildshift.workspace.exporting.printing import prepare_printout

    form, layout = options.format, options.layout
    if layout == "reference" and options.names:
        raise WildshiftError("--layout reference takes no names. For other rules, export them.")
    if layout != "reference" and not options.names:
        raise WildshiftError("Name at least one entry to export. wildshift list shows them all.")
    if layout != "sheets" and not FORMATS[form].paged:
        raise WildshiftError(f"--layout applies to pdf and markdown, not to {form}.")
    if options.save_ink and form != "pdf":
        raise WildshiftError(f"--save-ink applies to pdf, not to {form}.")
    entry_ids = [
        workspace.library.identify(name, "entry", *KINDS.values()) for name in options.names
    ]
    if FORMATS[form].paged:
        printout = prepare_printout(workspace, entry_ids, layout, options.seed).finish()
        if form == "pdf":
            from wildshift.ui.print.headless import pdf_of

            pdf = pdf_of(printout, options.paper, save_ink=options.save_ink)
            export = Export.of(form, (printout.title, pdf))
        else:
            export = Export.of(form, (printout.title, markdown_of(printout)))
    else:
        from wildshift.ui.print.headless import portraits_of

        pictured = pictured_in(workspace, entry_ids, form)
        if FORMATS[form].picture:
            export = picture_export(pictured, portraits_of(pictured, form), form)
        else:
            portraits = portraits_of(pictured, form) if pictured and _can_draw() else {}
            export = data_export(workspace, entry_ids, form, portraits)
    written = [str(path) for path in export.write(Path(options.output), workspace)]
    return Output({"files": written}, "\n".join(f"Wrote {path}" for path in written))


def _can_draw() -> bool:
    """An export for another tool is still worth having where Qt's libraries aren't installed."""
    from wildshift.ui.preflight import check_libraries

    try:
        check_libraries()
    except WildshiftError as error:
        print(f"wildshift: Portraits are left out. {error}", file=sys.stderr)
        return False
    return True
