"""Wildshift's own export: chosen entries, with everything of the user's that they depend on."""

from collections.abc import Iterable
from typing import Any, Literal

import msgspec

from wildshift.errors import WildshiftError, quoted
from wildshift.rules import kinds
from wildshift.rules.catalog import is_shipped
from wildshift.rules.document import Line, Part
from wildshift.rules.journal import JournalEntry
from wildshift.rules.links import links
from wildshift.rules.table_rolls import TableIndex, names_in
from wildshift.rules.tables import Table
from wildshift.workspace.storage.entry import FORMAT, Entry, check_portrait, tidy_tags
from wildshift.workspace.storage.upgrades import upgrade_format_1
from wildshift.workspace.workspace import Workspace

APP = "wildshift"


class BundledEntry(Part, frozen=True, kw_only=True, omit_defaults=True):
    """An entry as a bundle holds it."""

    id: Line
    tags: tuple[Line, ...] = ()
    trashed: bool = False
    document: kinds.AnyDocument
    portrait: bytes | None = None
    """An image file, in base64."""


class Bundle(Part, frozen=True, kw_only=True):
    """The top level of a Wildshift export file."""

    app: Literal["wildshift"]
    format: int
    entries: tuple[BundledEntry, ...]


def bundle_text(workspace: Workspace, entry_ids: Iterable[str]) -> str:
    """A bundle of these entries, any party's journal, and the entries that they need, as JSON."""
    library = workspace.library
    tables = TableIndex(library)
    entries = [library.get_entry(entry_id) for entry_id in dict.fromkeys(entry_ids)]
    seen = {entry.id for entry in entries}
    journal = [key for key, each in library.every(JournalEntry).items() if each.party in seen]
    entries += [library.get_entry(key) for key in journal if key not in seen]
    seen.update(journal)
    for entry in entries:
        needed = links(entry.document)
        if isinstance(entry.document, Table):
            needed.update(filter(None, map(tables.id_of, names_in(entry.document))))
        for entry_id in sorted(needed - seen):
            seen.add(entry_id)
            if not is_shipped(entry_id) and (found := library.find_entry(entry_id)):
                entries.append(found)
    packed = [_packed(entry, library.portrait(entry.id)) for entry in entries]
    bundle = {"app": APP, "format": FORMAT, "entries": packed}
    return msgspec.json.format(msgspec.json.encode(bundle), indent=2).decode() + "\n"


def is_bundle(data: object) -> bool:
    return isinstance(data, dict) and data.get("app") == APP


def read_bundle(data: dict[str, Any]) -> list[Entry]:
    version = data.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise WildshiftError(
            f"It was exported by a newer version of Wildshift, in format {version}. "
            f"This version reads format {FORMAT}."
        )
    if version == 1 and isinstance(data.get("entries"), list):
        data = data | {"entries": [_upgraded(each) for each in data["entries"]]}
    entries: dict[str, Entry] = {}
    for packed in kinds.convert(data, Bundle).entries:
        if packed.id in entries or not packed.id.strip():
            raise WildshiftError(f"{quoted(packed.document.name)} has no id of its own.")
        tags = tidy_tags(packed.tags)
        entries[packed.id] = Entry(packed.id, packed.document, tags, packed.trashed)
    return list(entries.values())


def read_portraits(data: dict[str, Any]) -> dict[str, bytes]:
    """The pictures in a bundle that `read_bundle` has accepted, by their entries' ids."""
    pictured = (each for each in data["entries"] if each.get("portrait"))
    portraits = {each["id"]: kinds.convert(each["portrait"], bytes) for each in pictured}
    for image in portraits.values():
        check_portrait(image)
    return portraits


def _upgraded(packed: Any) -> Any:
    if isinstance(packed, dict) and "document" in packed:
        return packed | {"document": upgrade_format_1(packed["document"])}
    return packed


def _packed(entry: Entry, portrait: bytes | None) -> BundledEntry:
    document: Any = entry.document
    return BundledEntry(
        id=entry.id, tags=entry.tags, trashed=entry.trashed, document=document, portrait=portrait
    )
