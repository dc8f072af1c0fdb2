"""A random table, to roll on from paper."""

from wildshift.exchange.sheets import Sheet
from wildshift.exchange.sheets.model import Cell, Grid, Prose, rolls_of
from wildshift.rules.tables import Table


def table_sheet(table: Table) -> Sheet:
    """A table with all of its rows, even a power chart, which on screen shows only odds."""
    rows = [[Cell(rolls_of(row)), Cell(row.text)] for row in table.rows]
    how = f"Roll {table.dice}." if table.dice else "Read this table by its numbers."
    if table.reconstructed:
        how += " It is a reconstruction."
    return Sheet(table.name, how).add(
        Prose("", table.notes), Grid("", (table.dice or "No.", "Result"), rows)
    )
