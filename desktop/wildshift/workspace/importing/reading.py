"""Reading a file or a paste into things that could be imported. No library is touched."""

import json
import re
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from wildshift.errors import WildshiftError
from wildshift.exchange.encounter_file import encounter_from
from wildshift.exchange.importers import UNNAMED, Guess, ReadContext, read_json, read_prose
from wildshift.exchange.text_files import check_size, read_text, tidied
from wildshift.progress import Progress
from wildshift.rules.catalog import Catalog
from wildshift.workspace.bundles import is_bundle, read_bundle, read_portraits
from wildshift.workspace.storage.content import shipped_content, stock_specials
from wildshift.workspace.storage.entry import Entry

_ENCOUNTER = re.compile(
    r"^[ \t]*+(?:\[\[ ?(?:party|foes) ?\]\]|(?:party|foes)\s?=\s?\[)", re.IGNORECASE | re.MULTILINE
)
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

    def complain(self, file: str, problem: object) -> None:
        self.problems.append(f"{file}: {problem}" if file else str(problem))


def read_files(paths: Sequence[str], progress: Progress = lambda _: None) -> ImportBatch:
    """Read these files. One that can't be read is listed as a problem, and skipped."""
    batch = ImportBatch()
    for index, path in enumerate(paths):

        def report(share: float, done: int = index) -> None:
            progress((done + share) / len(paths))

        try:
            _read(read_text(Path(path)), path, batch, report)
        except WildshiftError as error:
            batch.complain(path, error)
    return batch


def read_paste(text: str, progress: Progress = lambda _: None) -> ImportBatch:
    batch = ImportBatch()
    try:
        check_size(len(text))
        _read(tidied(text.encode(errors="replace").decode()), "", batch, progress)
    except WildshiftError as error:
        batch.complain("", error)
    return batch


def _read(text: str, file: str, batch: ImportBatch, progress: Progress) -> None:
    name = re.sub(r"[-_\s]+", " ", Path(file).stem).strip()
    name = name[:1].upper() + name[1:] or UNNAMED
    if _ENCOUNTER.search(text):
        batch.encounters.append(EncounterText(text, name, file))
        return
    context = ReadContext(shipped_content(), stock_specials())
    if _JSON.match(text):
        data = _decoded(text)
        if isinstance(data, dict) and is_bundle(data):
            entries, portraits = read_bundle(data), read_portraits(data)
            batch.imported_entries += (_exported(e, portraits.get(e.id), file) for e in entries)
            return
        reading = read_json(data, name, context, progress)
    else:
        reading = read_prose(text, name, context, progress)
    for found in reading.found:
        entry = Entry(str(uuid.uuid4()), found.document)
        batch.imported_entries.append(ImportedEntry(entry, file, found.source, found.guesses))
    for problem in reading.problems:
        batch.complain(file, problem)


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
