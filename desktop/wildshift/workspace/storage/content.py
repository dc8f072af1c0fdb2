"""The content that ships with Wildshift, read from TOML and checked on load."""

import re
import uuid
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

import rtoml

from wildshift.dice import odds, parse
from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, kind_of
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.game_numbers import ConflictNumbers, MonsterProgress
from wildshift.rules.games import Game
from wildshift.rules.kinds import KINDS, convert
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.chart import CHART_DICE
from wildshift.rules.supers.look import Look
from wildshift.rules.tables import Table
from wildshift.rules.treasure_tables import TreasureTables
from wildshift.workspace.storage.entry import Entry, tidy_tags
from wildshift_data import FOLDER

SAMPLE_TAG = "sample"


class CatalogWithBuiltInNumbers(Catalog):
    """The games' own tables of numbers aren't entries, so every catalog has the same ones."""

    @property
    def monster_progress(self) -> MonsterProgress:
        return _monster_progress()

    @property
    def conflict_numbers(self) -> ConflictNumbers:
        return _conflict_numbers()

    @property
    def treasure_tables(self) -> TreasureTables:
        return _treasure_tables()


class ShippedContent(CatalogWithBuiltInNumbers):
    """The built-in entries, which are read-only.

    Each has a permanent id such as "class/fighter".
    """

    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        self.games: dict[str, Game] = {}
        """The game that each table and rule set is for, which the name of its file gives."""
        for path in sorted((FOLDER / "content").glob("*.toml")):
            game: Game = "supers" if path.name.startswith(("supers", "power")) else "fantasy"
            for entry in _entries(path.read_text(encoding="utf-8")):
                self.entries[entry.id] = entry
                if isinstance(entry.document, Table | RuleSet):
                    self.games[entry.id] = game
        self._names: dict[str, dict[str, str]] = {kind: {} for kind in KINDS}
        for entry in self.entries.values():
            self._names[kind_of(entry.document)][entry.id] = entry.document.name

    def find_document(self, entry_id: str) -> Document | None:
        entry = self.entries.get(entry_id)
        return entry.document if entry else None

    def names(self, kind: str) -> dict[str, str]:
        return dict(self._names[kind])


@cache
def shipped_content() -> ShippedContent:
    return ShippedContent()


def stock_specials() -> dict[str, Special]:
    """Ready-made specials for a GM to give to a creature or class."""
    return {slug: convert(data, Special) for slug, data in _stock_data().items()}


@cache
def _stock_data() -> dict[str, Any]:
    return _read("specials.toml")


@cache
def _monster_progress() -> MonsterProgress:
    return convert(_read("monster_progress.toml"), MonsterProgress)


@cache
def _conflict_numbers() -> ConflictNumbers:
    return convert(_read("conflict.toml"), ConflictNumbers)


@cache
def _treasure_tables() -> TreasureTables:
    return convert(_read("treasure.toml") | {"magic": _read("magic_tables.toml")}, TreasureTables)


def _read(name: str) -> dict[str, Any]:
    return _parse((FOLDER / name).read_text(encoding="utf-8"))


def _parse(text: str) -> dict[str, Any]:
    """TOML has no None, so a special that has no limit says `uses = "unlimited"`."""
    return rtoml.loads(text, none_value="unlimited")


def samples(library_key: str) -> list[Entry]:
    """The entries that a new library starts with. Their ids depend only on `library_key`."""

    def own_id(slug: str) -> str:
        return str(uuid.uuid5(uuid.NAMESPACE_OID, f"{library_key} {slug}"))

    text = (FOLDER / "samples.toml").read_text(encoding="utf-8")
    linked = re.sub(r'"sample/([a-z-]+)"', lambda link: f'"{own_id(link[1])}"', text)
    return [
        Entry(own_id(entry.id.partition("/")[2]), entry.document, (SAMPLE_TAG,))
        for entry in _entries(linked)
    ]


@cache
def sample_looks() -> list[Look]:
    """The faces of the sample heroes, even if the GM has deleted them."""
    return [convert(hero["look"], Look) for hero in _read("samples.toml")["hero"].values()]


def _entries(text: str) -> Iterator[Entry]:
    """The entries in a TOML file, whose tables are named [kind.slug]."""
    for kind, documents in _parse(text).items():
        for slug, data in documents.items():
            tags = tidy_tags(data.pop("tags", ()))
            for trait in (*data.get("traits", ()), *data.get("powers", ())):
                if "like" in trait:
                    trait |= _stock_data()[trait.pop("like")] | trait
            try:
                document = convert(_expand_table(data) if kind == "table" else data, KINDS[kind])
            except WildshiftError as error:
                raise WildshiftError(f"Shipped content {kind}/{slug}: {error}") from None
            yield Entry(f"{kind}/{slug}", document, tags)


def _expand_table(data: dict[str, Any]) -> dict[str, Any]:
    """Tables ship as `results`, one for each total in order, or as a power chart's `pages`.

    One with long runs of the same result has its `rows` written out.
    """
    if "rows" in data:
        return data
    if pages := data.pop("pages", None):
        faces_a_page = 6 // len(pages)
        cells = product(range(6), repeat=3)
        data["results"] = [pages[a // faces_a_page][b][c] for a, b, c in cells]
        data["dice"] = CHART_DICE
    results = data.pop("results")
    if (first := data.pop("first", None)) is not None:
        totals = list(range(first, first + len(results)))
    else:
        totals = list(odds(parse(data.setdefault("dice", f"d{len(results)}"))).ways)
    rows: list[dict[str, Any]] = []
    for total, text in zip(totals, results, strict=True):
        if rows and (rows[-1]["text"], rows[-1]["high"]) == (text, total - 1):
            rows[-1]["high"] = total
        else:
            rows.append({"low": total, "high": total, "text": text})
    return data | {"rows": rows}
