"""Reading a file or a paste into things that could be imported. No library is touched."""

import json
import re
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from wildshift.errors import WildshiftError, quoted
from wildshift.exchange.encounter_file import encounter_from
from wildshift.exchange.formats import texts_in
from wildshift.exchange.formats.notes import plain_notes
from wildshift.exchange.importers import (
    NOTHING_FOUND,
    UNNAMED,
    Guess,
    ReadContext,
    ReadDocument,
    ReadResult,
    read_json,
    read_prose,
)
from wildshift.exchange.importers.adventures.key import ReadKey
from wildshift.exchange.importers.adventures.module import ReadModule, read_module
from wildshift.exchange.importers.foundry_actors import is_actor, read_actor
from wildshift.exchange.importers.grids import with_tabs_if_a_key
from wildshift.exchange.text_files import check_size, tidied
from wildshift.progress import Progress, no_progress, part_of
from wildshift.rules.catalog import Catalog
from wildshift.workspace.bundles import is_bundle, read_bundle, read_portraits
from wildshift.workspace.storage.content import shipped_content, stock_specials
from wildshift.workspace.storage.entry import Entry

_ENCOUNTER = re.compile(
    r"^[ \t]*+(?:\[\[ ?(?:party|foes) ?\]\]|(?:party|foes)\s?=\s?\[)", re.IGNORECASE | re.MULTILINE
)
CONVERTING = 0.4
"""The share of a PDF's time that goes in getting its text."""

_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+["}]')


@dataclass(frozen=True)
class ImportedEntry:
    """An entry that has been read, with where it came from and what was guessed."""

    entry: Entry
    file: str = ""
    """Empty for a paste."""
    source: str = ""
    guesses: tuple[Guess, ...] = ()
    exported: bool = False
    """It is from a Wildshift export, so its id may be known here and others may link to it."""
    portrait: bytes | None = None
    key: ReadKey | None = None
    """For an adventure that was read from a text, the rooms that its document is made from."""

    def place_in(self, text: str) -> range:
        """Where it is in the text that was read. A spreadsheet's row is found by its name."""
        if self.source and (start := text.find(self.source)) >= 0:
            return range(start, start + len(self.source))
        start = text.find(self.entry.document.name)
        if start < 0:
            return range(0)
        return range(text.rfind("\n", 0, start) + 1, f"{text}\n".index("\n", start))


@dataclass(frozen=True)
class EncounterText:
    """An encounter file, which can't be read without the library whose entries it names."""

    text: str
    name: str
    file: str


@dataclass
class ImportBatch:
    """Everything that was read from a paste or some files, and the problems met."""

    imported_entries: list[ImportedEntry] = field(default_factory=list)
    encounters: list[EncounterText] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def read_encounters(self, catalog: Catalog) -> None:
        waiting, self.encounters = self.encounters, []
        for each in waiting:
            try:
                entry = Entry(str(uuid.uuid4()), encounter_from(each.text, each.name, catalog))
                self.imported_entries.append(ImportedEntry(entry, each.file, each.text))
            except WildshiftError as error:
                self.complain(each.file, error)

    def add(self, found: ReadDocument, file: str, entry_id: str = "") -> None:
        entry = Entry(entry_id or str(uuid.uuid4()), found.document)
        self.imported_entries.append(ImportedEntry(entry, file, found.source, found.guesses))

    def add_module(self, module: ReadModule, file: str, text: str) -> None:
        key = module.key
        entry = Entry(str(uuid.uuid4()), key.adventure)
        self.imported_entries.append(ImportedEntry(entry, file, text, key.guesses, key=key))
        for entry_id, monster in module.monsters.items():
            self.add(monster, file, entry_id)

    def add_all(self, reading: ReadResult, file: str) -> None:
        for found in reading.found:
            self.add(found, file)
        for problem in reading.problems:
            self.complain(file, problem)

    def complain(self, file: str, problem: object) -> None:
        self.problems.append(f"{file}: {problem}" if file else str(problem))


def read_files(
    paths: Sequence[str], progress: Progress = no_progress, *, keyed: bool = True
) -> ImportBatch:
    """Read these files. One that can't be read is listed as a problem, and skipped.

    Unless `keyed`, numbered lists are never taken for rooms.
    """
    batch = ImportBatch()
    for index, path in enumerate(paths):
        report = part_of(progress, index / len(paths), (index + 1) / len(paths))
        try:
            _read_file(path, batch, report, keyed)
        except WildshiftError as error:
            batch.complain(path, error)
    return batch


def read_paste(text: str, progress: Progress = no_progress, *, keyed: bool = True) -> ImportBatch:
    batch = ImportBatch()
    try:
        check_size(len(text))
        _read(tidied(text.encode(errors="replace").decode()), UNNAMED, "", batch, progress, keyed)
    except WildshiftError as error:
        batch.complain("", error)
    return batch


def _read_file(file: str, batch: ImportBatch, progress: Progress, keyed: bool) -> None:
    name = re.sub(r"[-_\s]+", " ", Path(file).stem).strip()
    name = name[:1].upper() + name[1:] or UNNAMED
    converting = CONVERTING if file.lower().endswith(".pdf") else 0
    texts = texts_in(Path(file), part_of(progress, 0, converting))
    found_before, refusals = len(batch.imported_entries), []
    for index, each in enumerate(texts):
        report = part_of(
            part_of(progress, converting, 1), index / len(texts), (index + 1) / len(texts)
        )
        if each.problem:
            batch.complain(file, each.problem)
        try:
            _read(tidied(each.text), each.title or name, file, batch, report, keyed)
        except WildshiftError as error:
            refusals.append((each.title, str(error)))
    # A workbook may well have a sheet of remarks beside those that matter.
    has_found = len(batch.imported_entries) > found_before
    for title, refusal in refusals:
        if not (has_found and refusal == NOTHING_FOUND):
            batch.complain(file, f"In the sheet {quoted(title)}: {refusal}" if title else refusal)


def _read(
    text: str, name: str, file: str, batch: ImportBatch, progress: Progress, keyed: bool
) -> None:
    if _ENCOUNTER.search(text):
        batch.encounters.append(EncounterText(text, name, file))
        return
    context = ReadContext(shipped_content(), stock_specials())
    if not _JSON.match(text):
        text = with_tabs_if_a_key(plain_notes(text))
        if keyed:
            module, reading = read_module(text, name, context, progress)
        else:
            module, reading = None, read_prose(text, name, context, progress)
        if module:
            batch.add_module(module, file, text)
        batch.add_all(reading, file)
        return
    data = _decoded(text)
    listed = data if isinstance(data, list) else [data]
    if isinstance(data, dict) and is_bundle(data):
        entries, portraits = read_bundle(data), read_portraits(data)
        batch.imported_entries += (_exported(e, portraits.get(e.id), file) for e in entries)
    elif all(map(is_actor, listed)):
        for index, actor in enumerate(listed):
            progress(index / len(listed))
            try:
                batch.add(read_actor(actor, context), file)
            except WildshiftError as error:
                batch.complain(file, error)
    else:
        batch.add_all(read_json(data, name, context, progress), file)


def _exported(entry: Entry, portrait: bytes | None, file: str) -> ImportedEntry:
    source = msgspec.json.format(msgspec.json.encode(entry.document)).decode()
    return ImportedEntry(entry, file, source, exported=True, portrait=portrait)


def _decoded(text: str) -> object:
    try:
        data = json.loads(text)
        msgspec.json.encode(data)
        return data
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise WildshiftError(f"It isn't valid JSON: {error.msg} at {where}.") from None
    except UnicodeEncodeError:
        raise WildshiftError("Its JSON holds a broken character, which can't be saved.") from None
    except (RecursionError, ValueError):
        raise WildshiftError("Its JSON is nested too deeply, or has too long a number.") from None
