"""Entries as text to copy, and as files for other tools."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wildshift.errors import WildshiftError, quoted
from wildshift.exchange.exporters import files, improved_initiative, obsidian
from wildshift.exchange.exporters.foundry_actor import actor
from wildshift.exchange.exporters.foundry_table import roll_table
from wildshift.exchange.exporters.markdown import to_markdown
from wildshift.exchange.exporters.one_liner import one_liner
from wildshift.exchange.exporters.stat_block import stat_block
from wildshift.exchange.print.model import Printout
from wildshift.exchange.sheets import SheetContext, sheet_of
from wildshift.exchange.sheets.text import to_text
from wildshift.kernel.lineup import FOES
from wildshift.rules.adventure import Adventure
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document
from wildshift.rules.encounter import COMBATANT_KINDS, CombatantDocument, Encounter, Party, sides
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fight import Fight
from wildshift.rules.tables import Table
from wildshift.workspace.bundles import bundle_text
from wildshift.workspace.exporting.formats import FORMATS
from wildshift.workspace.exporting.printing import title_of
from wildshift.workspace.workspace import Workspace


@dataclass(frozen=True)
class Export:
    """The contents of the files to write, by name. More than one file goes in a folder."""

    files: dict[str, bytes]

    @classmethod
    def of(cls, form: str, *named: tuple[str, bytes | str]) -> "Export":
        names = files.file_names((name for name, _ in named), FORMATS[form].suffix)
        data = (each.encode() if isinstance(each, str) else each for _, each in named)
        return cls(dict(zip(names, data, strict=True)))

    def places(self, output: Path) -> list[Path]:
        """The path of each file.

        `output` is a folder if it is one already, or if there are several.
        """
        in_folder = len(self.files) > 1 or files.is_folder(output)
        return [output / name for name in self.files] if in_folder else [output]

    def write(self, output: Path, workspace: Workspace) -> list[Path]:
        places = self.places(output)
        library = os.path.realpath(workspace.library.path)
        if any(os.path.realpath(each) in (library, f"{library}-wal") for each in places):
            raise WildshiftError(f"{quoted(output.name)} is the library. Export to another file.")
        if len(places) > 1:
            files.make_folder(output)
        files.write_files(dict(zip(places, self.files.values(), strict=True)))
        return places


def markdown_of(printout: Printout) -> str:
    return "\n".join(to_markdown(section.sheet) for section in printout.sections)


def text_of(printout: Printout) -> str:
    return "\n\n\n".join(to_text(section.sheet) for section in printout.sections) + "\n"


def one_liners(workspace: Workspace, entry_ids: Sequence[str]) -> str:
    context = SheetContext(workspace.rules, workspace.library)
    fighters = _fighters(workspace, entry_ids, "A one-line stat block")
    blocks = [one_liner(who, context) for who in fighters.values()]
    return ("\n\n" if any("\n" in block for block in blocks) else "\n").join(blocks)


def data_export(workspace: Workspace, entry_ids: Sequence[str], form: str) -> Export:
    """The formats that are for programs to read, and have no pages."""
    context, title = (
        SheetContext(workspace.rules, workspace.library),
        title_of(workspace, entry_ids),
    )
    if form == "json":
        return Export.of(form, (title, bundle_text(workspace, entry_ids)))
    if form == "improved-initiative":
        fighters = _fighters(workspace, entry_ids, FORMATS[form].name)
        blocks = {key: stat_block(who, context) for key, who in fighters.items()}
        return Export.of(form, (title, _json(improved_initiative.library_of(blocks))))
    documents = documents_in(workspace, entry_ids, groups=form == "obsidian")
    write = _note if form == "obsidian" else _foundry
    return Export.of(form, *((each.name, write(each, context)) for each in documents.values()))


def documents_in(
    workspace: Workspace, entry_ids: Sequence[str], *, groups: bool = False
) -> dict[str, Document]:
    """The entries by id, with each party, encounter, adventure or fight replaced by its contents.

    With `groups`, the group itself is kept too, ahead of them.
    """
    library, found = workspace.library, dict[str, Document]()

    def gather(key: str, document: Document) -> None:
        held = _held(document, library)
        if groups or held is None:
            found[key] = document
        for place, (entry_id, each) in enumerate(held or ()):
            gather(entry_id or f"{key}/{place}", each)

    for entry_id in entry_ids:
        gather(entry_id, library.get_entry(entry_id).document)
    if not found:
        raise WildshiftError(f"There is nobody in {quoted(title_of(workspace, entry_ids))} yet.")
    return found


def _held(document: Document, catalog: Catalog) -> Sequence[tuple[str | None, Document]] | None:
    """The ids and documents within a group, or None if the document isn't a group."""
    match document:
        case Party():
            return [(member.entry, member.resolve(catalog)) for member in document.members]
        case Encounter():
            return [(member.entry, foe) for member, foe in sides(document, catalog).foes]
        case Adventure():
            stops = ((stop.encounter, stop.resolve(catalog)) for stop in document.stops)
            wanderers = (foe for row in document.wanderers for foe in row.foes)
            return [
                *((key, room) for key, room in stops if room and (key or room.foes)),
                *((foe.entry, foe.resolve(catalog)) for foe in wanderers),
            ]
        case Fight():
            foes = (each for each in document.now.roster if each.side == FOES)
            return [(None, each.member.resolve(catalog)) for each in foes]
    return None


def _fighters(
    workspace: Workspace, entry_ids: Sequence[str], what: str
) -> dict[str, CombatantDocument]:
    fighters: dict[str, CombatantDocument] = {}
    for key, document in documents_in(workspace, entry_ids).items():
        if not isinstance(document, COMBATANT_KINDS):
            raise WildshiftError(
                f"{what} is only for those who fight, and {quoted(document.name)} doesn't."
            )
        fighters[key] = document
    return fighters


def _foundry(document: Document, context: SheetContext) -> str:
    if isinstance(document, Table):
        return _json(roll_table(document, context.catalog))
    if isinstance(document, Creature | Character):
        return _json(actor(document, context))
    raise WildshiftError(
        f"Foundry takes creatures, fantasy characters and tables, and {quoted(document.name)} "
        "is none of those."
    )


def _note(document: Document, context: SheetContext) -> str:
    if isinstance(document, COMBATANT_KINDS):
        return obsidian.stat_block_note(stat_block(document, context))
    note = to_markdown(sheet_of(document, context))
    if isinstance(document, Encounter):
        foes = [(member.count, foe.name) for member, foe in sides(document, context.catalog).foes]
        note += "\n" + obsidian.encounter_block(document.name, foes)
    return note


def _json(data: object) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"
