"""Bringing what was read into a library: what is already there, and what to do about it."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from wildshift.errors import WildshiftError, quoted
from wildshift.exchange.sheets import SheetContext
from wildshift.exchange.sheets.data import to_data
from wildshift.rules.catalog import is_shipped
from wildshift.rules.document import Document, kind_of
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.links import links
from wildshift.rules.table_rolls import TableIndex
from wildshift.rules.tables import Table
from wildshift.workspace.importing.link_kinds import check_links
from wildshift.workspace.importing.placing import (
    Candidate,
    Choice,
    Namer,
    Names,
    name_key,
    place,
    relinked,
)
from wildshift.workspace.importing.reading import ImportBatch, ImportedEntry
from wildshift.workspace.storage.content import CatalogWithBuiltInNumbers
from wildshift.workspace.storage.entry import Entry
from wildshift.workspace.workspace import Workspace

__all__ = ["Candidate", "Choice", "Import"]


class Import(CatalogWithBuiltInNumbers):
    """An import that the GM hasn't confirmed yet.

    It is also a `Catalog`, which shows the library as it would be with everything imported.
    """

    def __init__(self, workspace: Workspace, batch: ImportBatch) -> None:
        self._workspace, self._library = workspace, workspace.library
        self._batch, self.problems = batch, batch.problems
        batch.read_encounters(self._library)
        self.sheet_context = SheetContext(workspace.rules, self)
        self._arriving = {each.entry.id: each.entry.document for each in batch.imported_entries}
        self._kinds = {kind_of(document) for document in self._arriving.values()}
        self.candidates = [Candidate(imported) for imported in self._usable(batch.imported_entries)]
        self._number_namesakes()
        self._find_twins()
        for candidate in self.candidates:
            if key := candidate.imported.key:
                key.party = workspace.last_party_in("fantasy")
                self.revise(candidate)
                self._keep_its_own_monsters(candidate, key.stand_ins)

    def find_document(self, entry_id: str) -> Document | None:
        return self._arriving.get(entry_id) or self._library.find_document(entry_id)

    def names(self, kind: str) -> dict[str, str]:
        return self._library.names(kind)

    def revise(self, candidate: Candidate) -> None:
        """Make an adventure again from its key, which has been corrected."""
        imported = candidate.imported
        if key := imported.key:
            key.name = candidate.document.name
            entry = replace(imported.entry, document=key.adventure)
            candidate.imported = replace(imported, entry=entry, guesses=key.guesses)
            self._arriving[entry.id] = entry.document
            used = links(entry.document)
            for each in self.candidates:
                if each.imported.entry.id in key.stand_ins and not each.twin:
                    each.choice = "add" if each.imported.entry.id in used else "skip"

    def monsters(self) -> dict[str, str]:
        """The names of all that a room could hold, by id, with those being imported first."""
        arriving = {
            each.imported.entry.id: each.document.name
            for each in self.candidates
            if isinstance(each.document, Creature | Character)
        }
        known = sorted(self._library.names("creature").items(), key=lambda it: it[1].casefold())
        return arriving | dict(known)

    def choose_for_twins(self, choice: Choice) -> None:
        for candidate in self.candidates:
            if candidate.twin:
                candidate.choice = choice

    def choose_as_in(self, earlier: "Import") -> None:
        """Keep the choices that were made before the text was corrected and read again."""
        made = {(name_key(each.document), each.twin): each.choice for each in earlier.candidates}
        for each in self.candidates:
            each.choice = made.get((name_key(each.document), each.twin), each.choice)

    def carry_out(self) -> list[Entry | None]:
        """Import as one undo step. Returns each candidate's entry, or None if it was skipped."""
        entries = self._library.wait_if_many(len(self.candidates), self._placed)
        changes = {entry.id: entry for entry in entries if entry}
        what = [entry.document.name for entry in changes.values()]
        label = f"Import {what[0] if len(what) == 1 else f'{len(what):,} entries'}"
        self._workspace.history.do(label, changes)
        return entries

    def _placed(self) -> list[Entry | None]:
        self._check_needs()
        return place(self.candidates, self._library, Namer(self._own_names()))

    def _check_needs(self) -> None:
        left_out = {
            each.imported.entry.id: each.document.name
            for each in self.candidates
            if each.choice == "skip" and not each.twin
        }
        for each in self.candidates:
            if left_out and each.choice != "skip":
                for entry_id in sorted(links(each.document) & left_out.keys()):
                    name, needed = quoted(each.document.name), quoted(left_out[entry_id])
                    raise WildshiftError(f"{name} needs {needed}. Import both, or neither.")

    def _usable(self, imported_entries: list[ImportedEntry]) -> Iterator[ImportedEntry]:
        """Leaves out tables that roll for ever, exports with a bad link, and repeated entries."""
        documents = self._arriving.values()
        tables = TableIndex(self._library, (each for each in documents if isinstance(each, Table)))
        broken = {
            each.file: fault for each in imported_entries if (fault := self._export_fault(each))
        }
        for file, fault in broken.items():
            self._batch.complain(file, fault)
        seen = set()
        for imported in imported_entries:
            entry = imported.entry
            try:
                if isinstance(entry.document, Table) and not imported.exported:
                    tables.check_ends(entry.document)
            except WildshiftError as error:
                self._batch.complain(imported.file, error)
                continue
            if imported.file not in broken and entry.id not in seen:
                seen.add(entry.id)
                yield imported

    def _export_fault(self, imported: ImportedEntry) -> str:
        if not imported.exported:
            return ""
        document = imported.entry.document
        try:
            check_links(document, self)
            to_data(document, self.sheet_context)
        except WildshiftError as error:
            return f"{quoted(document.name)} can't be used: {error}"
        return ""

    def _number_namesakes(self) -> None:
        """Number a file's blocks that share a name, so that importing it again matches them."""
        namers: dict[str, Namer] = {}
        for candidate in self.candidates:
            imported = candidate.imported
            if not imported.exported:
                named = namers.setdefault(imported.file, Namer({})).unique(candidate.document)
                candidate.imported = replace(
                    imported, entry=replace(imported.entry, document=named)
                )

    def _keep_its_own_monsters(self, adventure: Candidate, stand_ins: set[str]) -> None:
        """One module's orcs aren't another's, so a namesake with other figures is kept too."""

        def figures(document: Document | None) -> Document | None:
            if isinstance(document, Creature):
                return structs.replace(document, name="-", notes="", original="")
            return document

        used = links(adventure.document) - stand_ins if adventure.choice != "skip" else set()
        for each in self.candidates:
            is_needed = each.imported.entry.id in used
            if (
                is_needed
                and each.twin
                and figures(each.document) != figures(self.find_document(each.twin))
            ):
                each.choice = "keep-both"

    def _own_names(self) -> Names:
        return {
            (kind, name.casefold()): entry_id
            for kind in self._kinds
            for entry_id, name in self._library.names(kind).items()
            if not is_shipped(entry_id)
        }

    def _find_twins(self) -> None:
        names = self._own_names()
        for candidate in self.candidates:
            entry = candidate.imported.entry
            same = self._library.find_entry(entry.id) if candidate.imported.exported else None
            if same and kind_of(same.document) != kind_of(entry.document):
                same = None  # Putting one in the other's place would break whatever uses it.
            if same and (not same.trashed or entry.trashed):
                candidate.twin = same.id
            elif not entry.trashed:
                candidate.twin = names.get(name_key(entry.document))
        twins = {each.imported.entry.id: each.twin for each in self.candidates if each.twin}
        for each in self.candidates:
            if each.twin:
                # An export that shares only a name is kept, since others in its file may use it.
                namesake = each.imported.exported and each.twin != each.imported.entry.id
                differs = namesake and relinked(each.document, twins) != self.find_document(
                    each.twin
                )
                each.choice = "keep-both" if differs else "skip"
