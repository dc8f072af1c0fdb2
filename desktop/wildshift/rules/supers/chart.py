"""Power charts: tables on three dice read in order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from msgspec.structs import replace

from wildshift.dice import Roll, odds, parse
from wildshift.errors import check_range
from wildshift.rules.catalog import Catalog, is_shipped
from wildshift.rules.supers.hero import PowerType, Quality, SubPower
from wildshift.rules.supers.tags import Tags
from wildshift.rules.tables import Row, Table, Weight

CHART_DICE = "d666"
FACES = range(1, 7)
ROLLS = 216


@dataclass(frozen=True)
class ChartGrid:
    """One 6 × 6 grid of a power chart. The first die picks the grid, and the others a cell."""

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


def pages(chart: Table) -> list[ChartGrid]:
    """The chart as grids. A roll that it doesn't cover is an empty cell."""

    texts = {
        total: row.text
        for row in chart.rows
        for total in range(max(row.low, 111), min(row.high, 666) + 1)
    }

    def cells(first: int) -> tuple[tuple[str, ...], ...]:
        return tuple(
            tuple(texts.get(100 * first + 10 * row + n, "") for n in FACES) for row in FACES
        )

    grouped = ((grid, list(faces)) for grid, faces in groupby(FACES, key=cells))
    return [ChartGrid(range(faces[0], faces[-1] + 1), grid) for grid, faces in grouped]


def result(chart: Table, dice: tuple[int, ...]) -> str:
    return chart.at(Roll(parse(CHART_DICE), dice).total)


def shares(chart: Table) -> Counter[str]:
    """How many of the rolls give each power."""
    cells = ((page, name) for page in pages(chart) for row in page.cells for name in row if name)
    counts: Counter[str] = Counter()
    for page, name in cells:
        counts[name] += len(page.first_die)
    return counts


def weights_of(chart: Table) -> tuple[Weight, ...]:
    return chart.weights or tuple(Weight(text=name, weight=n) for name, n in shares(chart).items())


def reweighted(chart: Table, weights: Sequence[Weight]) -> Table:
    """The chart with its rolls shared out by weight, and at least one for each power."""
    check_range("The number of powers on a chart", len(weights), 1, ROLLS)
    cells = [1] * len(weights)
    for _ in range(ROLLS - len(weights)):
        cells[max(range(len(cells)), key=lambda n: weights[n].weight / (cells[n] + 0.5))] += 1
    texts = (each.text for each, count in zip(weights, cells, strict=True) for _ in range(count))
    totals = odds(parse(CHART_DICE)).ways
    rows = (
        Row(low=total, high=total, text=text) for total, text in zip(totals, texts, strict=True)
    )
    return replace(chart, rows=tuple(rows), weights=tuple(weights))


def power_type(name: str, catalog: Catalog) -> PowerType:
    """The power with this name. The user's copy of a built-in one replaces it."""
    names, wanted = catalog.names("power"), name.strip().casefold()
    found = next((key for key, known in names.items() if known.casefold() == wanted), None)
    if found is None:
        return PowerType(name=name.strip() or "Power", heightened=name.startswith("Heightened "))
    for own in (catalog.get_document(key, PowerType) for key in names if not is_shipped(key)):
        if catalog.original_of(own) == found:
            return replace(own, name=names[found])
    return catalog.get_document(found, PowerType)


def tags_of(ability: Quality | SubPower, catalog: Catalog) -> Tags:
    return ability.tags or power_type(ability.name, catalog).conflict
