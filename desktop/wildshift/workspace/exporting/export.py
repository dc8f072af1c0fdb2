"""Entries as text to copy, and as files for other tools."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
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

Portraits = Mapping[str, bytes]
"""PNG files, by the keys that `documents_in` gives."""


@dataclass(frozen=True)
class Export:
    """The contents of the files to write, by name. More than one file goes in a folder."""

    files: dict[str, bytes]
    attachments: dict[str, bytes] = field(default_factory=dict)
    """Pictures that the files name, and that go beside them."""

    @classmethod
    def of(cls, form: str, *named: tuple[str, bytes | str]) -> "Export":
        names = files.file_names((name for name, _ in named), FORMATS[form].suffix)
        data = (each.encode() if isinstance(each, str) else each for _, each in named)
        return cls(dict(zip(names, data, strict=True)))

    def places(self, output: Path) -> list[Path]:
        """The path of each file, and then of each attachment.

        `output` is a folder if it is one already, or if there are several.
        """
        in_folder = len(self.files) > 1 or files.is_folder(output)
        places = [output / name for name in self.files] if in_folder else [output]
        return places + [places[0].parent / name for name in self.attachments]

    def write(self, output: Path, workspace: Workspace) -> list[Path]:
        places = self.places(output)
        library = os.path.realpath(workspace.library.path)
        if any(os.path.realpath(each) in (library, f"{library}-wal") for each in places):
            raise WildshiftError(f"{quoted(output.name)} is the library. Export to another file.")
        if len(self.files) > 1:
            files.make_folder(output)
        contents = (*self.files.values(), *self.attachments.values())
        files.write_files(dict(zip(places, contents, strict=True)))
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


def data_export(
    workspace: Workspace, entry_ids: Sequence[str], form: str, portraits: Portraits | None = None
) -> Export:
    """The formats that are for programs to read, and have no pages."""
    portraits = portraits or {}
    context = SheetContext(workspace.rules, workspace.library)
    title = title_of(workspace, entry_ids)
    if form == "json":
        return Export.of(form, (title, bundle_text(workspace, entry_ids)))
    if form == "improved-initiative":
        fighters = _fighters(workspace, entry_ids, FORMATS[form].name)
        blocks = {key: stat_block(who, context) for key, who in fighters.items()}
        return Export.of(form, (title, _json(improved_initiative.library_of(blocks, portraits))))
    if form == "obsidian":
        return _notes(documents_in(workspace, entry_ids, groups=True), context, portraits)
    documents = documents_in(workspace, entry_ids).items()
    return Export.of(
        form, *((each.name, _foundry(each, context, portraits.get(key))) for key, each in documents)
    )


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


def _foundry(document: Document, context: SheetContext, portrait: bytes | None) -> str:
    if isinstance(document, Table):
        return _json(roll_table(document, context.catalog))
    if isinstance(document, Creature | Character):
        return _json(actor(document, context, portrait))
    raise WildshiftError(
        f"Foundry takes creatures, fantasy characters and tables, and {quoted(document.name)} "
        "is none of those."
    )


def _notes(
    documents: Mapping[str, Document], context: SheetContext, portraits: Portraits
) -> Export:
    """A note for each. A combatant's portrait is an attachment, which its note names."""
    names = files.file_names((each.name for each in documents.values()), " portrait.png")
    notes, attachments = [], {}
    for (key, document), picture in zip(documents.items(), names, strict=True):
        if key in portraits and isinstance(document, COMBATANT_KINDS):
            attachments[picture] = portraits[key]
        note = _note(document, context, picture if picture in attachments else "")
        notes.append((document.name, note))
    return replace(Export.of("obsidian", *notes), attachments=attachments)


def _note(document: Document, context: SheetContext, picture: str) -> str:
    if isinstance(document, COMBATANT_KINDS):
        return obsidian.stat_block_note(stat_block(document, context), picture)
    note = to_markdown(sheet_of(document, context))
    if isinstance(document, Encounter):
        foes = [(member.count, foe.name) for member, foe in sides(document, context.catalog).foes]
        note += "\n" + obsidian.encounter_block(document.name, foes)
    return note


def _json(data: object) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"
