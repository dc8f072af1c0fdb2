"""Making tables of a grid's columns: those of rolls, and those of results."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from wildshift.dice.finding import dice_from
from wildshift.errors import quoted
from wildshift.exchange.importers.dates import date_guess, range_behind_date
from wildshift.exchange.importers.found import Guess
from wildshift.exchange.importers.tables.lists import is_vague
from wildshift.exchange.importers.tables.spans import Span, span_of
from wildshift.exchange.importers.tables.table import RawTable, dice_named
from wildshift.rules.fantasy.abilities import ABILITIES

Cells = list[list[str]]
MOST_COLUMNS = 60

_ENDS = (("low", "high"), ("min", "max"), ("from", "to"))
_ROLLS = re.compile(r"roll|dice|die|[0-9]?d[0-9%]+", re.IGNORECASE)
_DETAIL = re.compile(r"notes?|effects?|description|details?|reaction|value|page|ac|hd", re.I)


def tables_in(cells: Cells, about: RawTable, fallback_name: str) -> Iterator[RawTable]:
    """The tables in a grid.

    `about` has the title and notes from around the grid. With no title, a column's header is used.
    """
    cells = _with_rolls_in_a_column(rolls_first(cells))
    start = next((n for n, row in enumerate(cells) if any(map(span_of, row[:2]))), None)
    if start is None or (start and _are_abilities(cells[start - 1])):
        return
    header, body = cells[start - 1] if start else [], cells[start:]
    body = [row for row in body if row != header]
    columns = [list(each) for each in zip_longest(header, *body, fillvalue="")][:MOST_COLUMNS]
    columns = _with_ends_joined([column for column in columns if any(column[1:])])
    groups = _groups(columns)
    if len(groups) > 1 and len({len(results) for _, results in groups}) == 1:
        groups = _stacked(groups)
    for rolls, results in groups:
        rolls = sorted(rolls, key=lambda column: -sum(map(bool, column)))
        choices = _choices(results)
        for roll in rolls:
            for result in choices:
                name = about.name or (fallback_name if is_vague(result[0]) else result[0])
                if about.name and (len(choices) > 1 or len(groups) > 1):
                    name = f"{name}: {result[0]}"
                if roll is not rolls[0]:
                    name = f"{name}, {dice_named(roll[0]) or roll[0]}"
                found = _rows(roll, result, replace(about, name=name), sparse=len(rolls) > 1)
                if found.rows:
                    yield found


def _are_abilities(header: list[str]) -> bool:
    """Whether it is the header of a character's ability scores, which aren't rolls."""
    return {cell[:3].lower() for cell in header} >= set(ABILITIES)


def rolls_first(cells: Cells) -> Cells:
    """The cells with the last column moved to the front, if it is the only column of rolls."""
    header = next((row for row in cells if len(row) > 1), [])
    if not header or not _ROLLS.fullmatch(header[-1]) or any(span_of(row[0]) for row in cells):
        return cells
    last = len(header) - 1
    return [row[last:] + row[:last] for row in cells]


def _with_rolls_in_a_column(cells: Cells) -> Cells:
    """Transpose a table that has its rolls along the top."""
    top, below = cells[0][1:], cells[1][1:] if len(cells) > 1 else []
    along = len(top) > 1 and all(map(span_of, top)) and not all(map(span_of, below))
    if along and not any(span_of(row[0]) for row in cells[1:]):
        return [list(column) for column in zip_longest(*cells, fillvalue="")]
    return cells


def _with_ends_joined(columns: Cells) -> Cells:
    """Merge columns headed From and To into one column of rolls."""
    if len(columns) > 2 and (columns[0][0].lower(), columns[1][0].lower()) in _ENDS:
        spans = (f"{a}-{b or a}" for a, b in zip(columns[0][1:], columns[1][1:], strict=True))
        return [["Roll", *spans], *columns[2:]]
    return columns


def _groups(columns: Cells) -> list[tuple[Cells, Cells]]:
    """Each stretch of roll columns, with the result columns that follow it."""
    groups: list[tuple[Cells, Cells]] = []
    for column in columns:
        head, cells = column[0], list(filter(None, column[1:]))
        numeric = sum(span_of(cell) is not None for cell in cells) > len(cells) / 2
        again = bool(groups) and bool(head) and head == groups[0][0][0][0]
        if numeric and (not groups or again or dice_named(head)):
            if not groups or groups[-1][1]:
                groups.append(([], []))
            groups[-1][0].append(column)
        elif groups:
            groups[-1][1].append(column)
    return [group for group in groups if group[1]]


def _stacked(groups: list[tuple[Cells, Cells]]) -> list[tuple[Cells, Cells]]:
    """Join the halves of a long table that is set side by side under the same headers."""
    wide = [rolls + results for rolls, results in groups]
    if len({tuple(column[0] for column in columns) for columns in wide}) > 1:
        return groups
    tall = [
        [parts[0][0], *(cell for part in parts for cell in part[1:])]
        for parts in zip(*wide, strict=True)
    ]
    return [(tall[: len(groups[0][0])], tall[len(groups[0][0]) :])]


def _choices(results: Cells) -> Cells:
    """The result columns, if each is a table of its own, or else all of them merged into one."""
    first, *others = results
    if all(each[0] and not _DETAIL.fullmatch(each[0]) and not _counts(each) for each in others):
        return results

    def worded(column: list[str], cell: str) -> str:
        if not _counts(column):
            return f"; {cell}" if column[0] else f", {cell}"
        return f" ({cell})" if column is others[0] else f"; {column[0]} {cell}".replace("  ", " ")

    joined = [
        first[n] + "".join(worded(column, column[n]) for column in others if column[n])
        for n in range(1, len(first))
    ]
    return [[first[0], *joined]]


def _counts(column: list[str]) -> bool:
    cells = list(filter(None, column[1:]))
    return sum(dice_from(cell) is not None for cell in cells[:50]) > len(cells[:50]) / 2


def _rows(rolls: list[str], results: list[str], about: RawTable, *, sparse: bool) -> RawTable:
    """A table from two columns. With `sparse`, rows that have no roll are skipped."""
    rows: list[tuple[Span, str]] = []
    guesses = []
    for roll, text in zip(rolls[1:], results[1:], strict=True):
        if span := span_of(roll):
            rows.append((span, text))
            guesses += [date_guess("Rows", roll)] if range_behind_date(roll) else []
        elif not roll and text and rows and not sparse:
            rows[-1] = (rows[-1][0], f"{rows[-1][1]} {text}"[:100_001])
        elif text and not (sparse and len(roll) < 2):
            message = f"{quoted(roll)} isn't a roll, so {quoted(text)} is left out."
            guesses.append(Guess("Rows", message, roll))
    return replace(about, rows=rows, heading=rolls[0], guesses=guesses)
