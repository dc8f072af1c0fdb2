"""Power charts: tables on three dice read in order."""

from dataclasses import dataclass
from itertools import groupby

from wildshift.dice import Roll, parse
from wildshift.rules.catalog import Catalog
from wildshift.rules.supers.hero import PowerType
from wildshift.rules.tables import Table

CHART_DICE = "d666"
FACES = range(1, 7)


@dataclass(frozen=True)
class Page:
    """The part of a chart that some faces of the first die pick. The others pick a cell."""

    first_die: range
    cells: tuple[tuple[str, ...], ...]


def charts(catalog: Catalog) -> dict[str, str]:
    """The name of each table that can serve as a power chart, by id."""
    tables = catalog.every(Table).items()
    return {
        key: table.name.replace("Power chart: ", "").capitalize() + " chart"
        for key, table in tables
        if table.dice == CHART_DICE
    }


def pages(chart: Table) -> list[Page]:
    """A roll that the chart doesn't cover is an empty cell."""

    def cell(total: int) -> str:
        return next((row.text for row in chart.rows if row.low <= total <= row.high), "")

    def cells(first: int) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(cell(100 * first + 10 * row + n) for n in FACES) for row in FACES)

    grouped = ((grid, list(faces)) for grid, faces in groupby(FACES, key=cells))
    return [Page(range(faces[0], faces[-1] + 1), grid) for grid, faces in grouped]


def result(chart: Table, dice: tuple[int, ...]) -> str:
    return chart.at(Roll(parse(CHART_DICE), dice).total)


def power_type(name: str, catalog: Catalog) -> PowerType:
    """What the catalog knows of a power. One of the user's own invention is just a name."""
    for entry_id, known in catalog.names("power").items():
        if known.casefold() == name.strip().casefold():
            return catalog.get(entry_id, PowerType)
    return PowerType(name=name.strip() or "Power", heightened=name.startswith("Heightened "))
