"""Rolling on a table, and then rolling the dice and the [other tables] in its result."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property

from msgspec.structs import replace

from wildshift.dice import Roller, parse
from wildshift.dice.finding import DICE_IN_TEXT, dice_from
from wildshift.errors import WildshiftError, quoted
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, kind_of
from wildshift.rules.tables import Table, in_use

MOST_ROLLS = 1_000
DEEPEST = 40

_NAME = r"\[\[?(?P<name>[^\[\]]{1,500})\]\]?"
_NAMED = re.compile(_NAME)
_TO_ROLL = re.compile(
    rf"(?:(?P<times>{DICE_IN_TEXT}|(?<![\w,.])[0-9]{{1,4}}) ?[x×] ?)?{_NAME}|{DICE_IN_TEXT}"
)


def roll_out(table: Table, catalog: Catalog, roller: Roller) -> str:
    """Roll on a table, and roll whatever the result asks for in turn."""
    return roll_within(table.roll(roller), table, catalog, roller)


def roll_within(text: str, table: Table, catalog: Catalog, roller: Roller) -> str:
    """One of a table's results, with its dice and the tables that it names rolled."""
    index = TableIndex(catalog, [table])
    index.check_ends(table)
    return _NestedRoll(table, index, roller).within(text, depth=0)


def with_tables_rolled(text: str, table: Table, catalog: Catalog, roller: Roller) -> str:
    """As `roll_within`, but a result that names no table keeps its dice."""
    index = TableIndex(catalog, [table])
    names_any = any(map(index.find, _NAMED.findall(text)))
    return roll_within(text, table, catalog, roller) if names_any else text


def names_in(table: Table) -> set[str]:
    """What a table's rows hold in square brackets, which may or may not be tables' names."""
    return {name for row in table.rows for name in _NAMED.findall(row.text)}


def split_at_names(text: str, names: Container[str]) -> Iterator[tuple[str, str]]:
    """The text in pieces. Each comes with its name if it is one of these in square brackets."""
    start = 0
    for found in _NAMED.finditer(text):
        if found["name"] in names:
            yield text[start : found.start()], ""
            yield found[0], found["name"]
            start = found.end()
    yield text[start:], ""


def with_tables_renamed(document: Document, names: Mapping[str, str]) -> Document:
    """The document with the [table names] in its rows updated, if it is a table."""
    if not (names and isinstance(document, Table)):
        return document
    new = {_key(old): f"[{name}]" for old, name in names.items()}

    def renamed(found: re.Match[str]) -> str:
        return new.get(_key(found["name"]), found[0])

    rows = tuple(replace(row, text=_NAMED.sub(renamed, row.text)) for row in document.rows)
    return replace(document, rows=rows)


class TableIndex:
    """Finds tables by name, in any case: first `preferred`, then the user's, then built-in ones."""

    def __init__(self, catalog: Catalog, preferred: Iterable[Table] = ()) -> None:
        self._catalog = catalog
        self._preferred = {_key(table.name): table for table in preferred}
        self._found: dict[str, Table] = {}
        self._ending: set[str] = set()

    def id_of(self, name: str) -> str | None:
        return self._ids.get(_key(name))

    def find(self, name: str) -> Table | None:
        """The table of this name, if it can be rolled on."""
        table = self._preferred.get(_key(name))
        if table is None and (table_id := self.id_of(name)):
            table = self._found.get(table_id) or in_use(table_id, self._catalog)
            self._found[table_id] = table
        return table if table and table.dice else None

    def check_ends(self, table: Table) -> None:
        """Refuse a table on which every roll leads to another roll, for ever."""
        # Each row waits for the tables that it names, and a table ends once any row stops waiting.
        waiting: dict[str, list[tuple[str, set[str]]]] = {}
        start = _key(table.name)
        seen, to_visit, ended = {start}, [table], []
        while to_visit:
            each = to_visit.pop()
            key = _key(each.name)
            rows = [] if key in self._ending else [self._named_by(row.text) for row in each.rows]
            if not rows or not all(rows):
                ended.append(key)
                continue
            for row in rows:
                needs = set(row)
                for name, named in row.items():
                    waiting.setdefault(name, []).append((key, needs))
                    if name not in seen:
                        seen.add(name)
                        to_visit.append(named)
        while ended:
            self._ending.add(done := ended.pop())
            for key, needs in waiting.pop(done, ()):
                needs.discard(done)
                if not needs:
                    ended.append(key)
        if start not in self._ending:
            raise WildshiftError(
                f"The table {quoted(table.name)} names itself, or tables that do, without end: "
                "every row leads to another roll."
            )

    def _named_by(self, text: str) -> dict[str, Table]:
        return {
            _key(table.name): table for name in _NAMED.findall(text) if (table := self.find(name))
        }

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {_key(name): key for key, name in self._catalog.names(kind_of(Table)).items()}


class _NestedRoll:
    """One roll on a table, with a count of the further rolls that it has led to."""

    def __init__(self, first: Table, index: TableIndex, roller: Roller) -> None:
        self._first, self._index, self._roller = first, index, roller
        self._rolls = 0

    def within(self, text: str, depth: int) -> str:
        return _TO_ROLL.sub(lambda found: self._rolled(found, depth), text)

    def _rolled(self, found: re.Match[str], depth: int) -> str:
        name, times = found["name"], found["times"]
        if name is None:
            return self._total(found[0])
        if table := self._index.find(name):
            dice = parse((times or "1").replace(",", ""))
            count = self._roller.roll(dice, table.name).total if dice.pools else dice.bonus
            return ", ".join(self._on(table, depth + 1) for _ in range(count)) or "nothing"
        before = found[0][: found[0].index("[")]
        if re.fullmatch(DICE_IN_TEXT, name):
            return self.within(before + name, depth)
        return self.within(before, depth) + found[0][len(before) :]

    def _total(self, text: str) -> str:
        dice = dice_from(text)
        return f"{self._roller.roll(dice, self._first.name).total:,}" if dice else text

    def _on(self, table: Table, depth: int) -> str:
        self._rolls += 1
        if depth > DEEPEST or self._rolls > MOST_ROLLS:
            raise WildshiftError(
                f"The table {quoted(self._first.name)} goes on without end: it was still rolling "
                f"on {quoted(table.name)} after {self._rolls - 1:,} rolls."
            )
        return self.within(table.roll(self._roller), depth)


def _key(name: str) -> str:
    return " ".join(name.casefold().split())
