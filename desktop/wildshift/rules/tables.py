"""Random tables and charts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from typing import Annotated

from msgspec import Meta

from wildshift.dice import Dice, Roller, odds, parse
from wildshift.errors import WildshiftError, quoted
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, Line, Part, Text
from wildshift.rules.figures import plain

HIGHEST_TOTAL = 9_999
MOST_LISTED = 12

Total = Annotated[int, Meta(ge=-HIGHEST_TOTAL, le=HIGHEST_TOTAL)]


class Row(Part, frozen=True, kw_only=True):
    """One result of a table, and the range of totals that gives it."""

    low: Total
    high: Total
    text: Text = ""


class Weight(Part, frozen=True, kw_only=True):
    """How often a power should come up on a chart, compared with the others."""

    text: Line
    weight: Annotated[int, Meta(ge=1, le=999)] = 1


class Table(Document, frozen=True, kw_only=True, tag="table"):
    """A random table: dice, and a result for each total."""

    dice: Line = ""
    """Empty for a table that is looked up and never rolled on, such as a damage ladder."""
    rows: tuple[Row, ...] = ()
    reconstructed: bool = False
    weights: tuple[Weight, ...] = ()
    """For a power chart that was edited by weight, the weights that its rows were made from."""
    stands_in_for: Line = ""
    """The id of a built-in table that this one replaces throughout the library."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.dice:
            parse(self.dice)

    @property
    def is_power_chart(self) -> bool:
        """Whether it is edited by weight. Any other d666 table can still be used as a chart."""
        return self.dice == "d666" and bool(self.weights or self.reconstructed or self.copy_of)

    def at(self, total: int) -> str:
        for row in self.rows:
            if row.low <= total <= row.high:
                return row.text
        raise WildshiftError(f"The table {quoted(self.name)} has no row for {total}.")

    def check_covers(self, totals: Iterable[int]) -> None:
        """Refuse a table that has a gap or an overlap among these totals."""
        for total in totals:
            rows = sum(row.low <= total <= row.high for row in self.rows)
            if rows != 1:
                raise WildshiftError(
                    f"{'Several rows cover' if rows else 'No row covers'} {total}."
                )

    def faults(self) -> list[str]:
        """Its gaps, its overlaps and the rows that its dice can't reach, in words."""
        if not self.dice:
            return []
        dice = parse(self.dice)
        totals = _totals(dice)
        changes = [0] * (len(totals) + 1)
        unreached = []
        for row in self.rows:
            start, end = bisect_left(totals, row.low), bisect_right(totals, row.high)
            if start >= end:
                unreached.append(_span(row.low, row.high))
            else:
                changes[start] += 1
                changes[end] -= 1
        stretches: dict[int, list[str]] = {0: [], 1: [], 2: []}
        covered = zip(totals, accumulate(changes), strict=False)
        for rows, stretch in groupby(covered, key=lambda pair: min(pair[1], 2)):
            within = [total for total, _ in stretch]
            stretches[rows].append(_span(within[0], within[-1]))
        return [
            f"{fault} {_listed(spans)}."
            for fault, spans in (
                ("There is a gap: no row covers", stretches[0]),
                ("There is an overlap: several rows cover", stretches[2]),
                (f"{dice.pretty()} can't roll", unreached),
            )
            if spans
        ]

    def roll(self, roller: Roller) -> str:
        return self.at(roller.roll(parse(self.dice), self.name).total)


def _totals(dice: Dice) -> Sequence[int]:
    """The totals that the dice can roll, in order. If they are too many to count, a range."""
    try:
        return list(odds(dice).ways)
    except WildshiftError:
        return range(max(dice.lowest, -HIGHEST_TOTAL), min(dice.highest, HIGHEST_TOTAL) + 1)


def _listed(spans: Sequence[str]) -> str:
    first = ", ".join(spans[:MOST_LISTED])
    return f"{first} and more" if len(spans) > MOST_LISTED else first


def _span(low: int, high: int) -> str:
    return plain(low) if low == high else f"{plain(low)}–{plain(high)}"


def stand_ins(built_in: str, catalog: Catalog) -> dict[str, Table]:
    """The user's tables that are set to replace a built-in one, by id. The first is used."""
    tables = catalog.every(Table).items()
    return {key: table for key, table in tables if table.stands_in_for == built_in and table.dice}


def in_use(table_id: str, catalog: Catalog) -> Table:
    """The table with this id, or the user's table that replaces it."""
    return next(iter(stand_ins(table_id, catalog).values()), None) or catalog.get_document(
        table_id, Table
    )


def roll_on(table_id: str, catalog: Catalog, roller: Roller) -> str:
    return in_use(table_id, catalog).roll(roller)


def roll_different(table_id: str, count: int, catalog: Catalog, roller: Roller) -> list[str]:
    """Up to `count` different results. A repeat takes the next unused row instead."""
    table = in_use(table_id, catalog)
    texts = list(dict.fromkeys(row.text for row in table.rows))
    results: list[str] = []
    while len(results) < min(count, len(texts)):
        start = texts.index(table.roll(roller))
        results.append(next(t for t in texts[start:] + texts[:start] if t not in results))
    return results
