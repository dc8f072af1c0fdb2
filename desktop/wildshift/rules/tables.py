"""Random tables and charts."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from wildshift.dice import Roller, parse
from wildshift.errors import WildshiftError, quoted
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, Line, Part, Text

Total = Annotated[int, Meta(ge=-9_999, le=9_999)]


class Row(Part, frozen=True, kw_only=True):
    low: Total
    high: Total
    text: Text = ""


class Weight(Part, frozen=True, kw_only=True):
    text: Line
    weight: Annotated[int, Meta(ge=1, le=999)] = 1


class Table(Document, frozen=True, kw_only=True, tag="table"):
    dice: Line = ""
    """Empty for a table that is looked up and never rolled on, such as a damage ladder."""
    rows: tuple[Row, ...] = ()
    reconstructed: bool = False
    weights: tuple[Weight, ...] = ()
    """For a power chart that has been reweighted, what its rows were dealt out from."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.dice:
            parse(self.dice)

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

    def roll(self, roller: Roller) -> str:
        return self.at(roller.roll(parse(self.dice), self.name).total)


def roll_on(table_id: str, catalog: Catalog, roller: Roller) -> str:
    return catalog.get(table_id, Table).roll(roller)


def roll_different(table_id: str, count: int, catalog: Catalog, roller: Roller) -> list[str]:
    """Up to `count` different results. A repeat takes the next unused row instead."""
    table = catalog.get(table_id, Table)
    texts = list(dict.fromkeys(row.text for row in table.rows))
    results: list[str] = []
    while len(results) < min(count, len(texts)):
        start = texts.index(table.roll(roller))
        results.append(next(t for t in texts[start:] + texts[:start] if t not in results))
    return results
