"""Rows and columns, from a spreadsheet's file or from a Markdown or tabbed table."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from wildshift.errors import WildshiftError
from wildshift.exchange.importers.blocks.cells import SAMPLE_ROWS, has_header
from wildshift.exchange.importers.blocks.labels import key_of
from wildshift.exchange.importers.page import TextPage, plain_cell
from wildshift.exchange.importers.tables.columns import Cells, rolls_first
from wildshift.exchange.importers.tables.spans import span_of

MOST_COLUMNS = 200

_MARKDOWN_TABLE = re.compile(r"^[ >]*+\||-:? ?\| ?:?-| \| ", re.MULTILINE)
_ROOM_COLUMN = re.compile(r'^"?(?:room|area|key|location)[ #a-z.]{0,7}"? ?[,;]', re.I | re.M)


def spreadsheet(text: str) -> Cells | None:
    """The rows of a text that is all CSV, TSV or the like. Empty rows are left out."""
    sample = text[:50_000]
    for delimiter in "\t;,|":
        if delimiter not in sample or (delimiter == "|" and _MARKDOWN_TABLE.search(sample)):
            continue
        try:
            rows = list(islice(_rows(sample, delimiter), SAMPLE_ROWS))
        except csv.Error:
            continue
        # Without quotes, a table with tabs is read as a page, which may hold several.
        quoting = delimiter != "\t" or '\t"' in sample
        if has_header(rows) or (quoting and _is_numbered(rolls_first(rows))):
            try:
                return list(_rows(text, delimiter))
            except csv.Error as error:
                raise WildshiftError(f"It has a quote that isn't closed: {error}.") from None
    return None


def with_tabs_if_a_key(text: str) -> str:
    """A CSV file whose first column is of rooms, as a workbook's sheet would give it."""
    if not _ROOM_COLUMN.search(text[:1_000]):
        return text
    rows = spreadsheet(text)
    if rows is None:
        return text
    return "\n".join("\t".join([key.removesuffix(".0"), *rest]) for key, *rest in rows)


def grids_on(page: TextPage) -> Iterator[tuple[range, Cells]]:
    """Each stretch of lines that have cells, with those cells."""
    numbers: list[int] = []
    for number, line in enumerate([*page.lines, None]):
        if line and "\t" in line.text and ("\t" in line.raw or "|" in line.raw):
            numbers.append(number)
        elif line is None or line.text or not (line.raw.strip(" ") or _is_tabbed(page, numbers)):
            if len(numbers) > 1:
                cells = [page.lines[n].text.split("\t")[:MOST_COLUMNS] for n in numbers]
                yield range(numbers[0], numbers[-1] + 1), [[*map(plain_cell, r)] for r in cells]
            numbers = []


def columns_on(page: TextPage) -> Iterator[tuple[range, Cells]]:
    """Stat blocks that set creatures side by side under their names, with only spaces between."""
    rows = [_spaced_cells(line.text) for line in page.lines]
    for top, (line, names) in enumerate(zip(page.lines, rows, strict=True)):
        if len(names) < 2 or key_of(names[0]) or ":" in line.text or "\t" in line.raw:
            continue
        cells, end = [["Name", *names]], top + 1
        while end < len(rows) and len(rows[end]) > 1 and key_of(rows[end][0]):
            label, *values = rows[end]
            shared = [" ".join(values)] * len(names)
            cells.append([label, *(values if len(values) == len(names) else shared)])
            end += 1
        if sum(len(row) == len(names) + 1 for row in rows[top + 1 : end]) > 1:
            yield range(top, end), cells


def _spaced_cells(text: str) -> list[str]:
    label, colon, rest = text.partition(":")
    return ([label, *rest.strip().split("\t")] if colon else text.split("\t"))[:MOST_COLUMNS]


def _is_tabbed(page: TextPage, numbers: list[int]) -> bool:
    """Whether the rows so far are tab-separated. If so, an empty row doesn't end the table."""
    return bool(numbers) and "\t" in page.lines[numbers[-1]].raw


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    for row in csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True):
        cells = [plain_cell(cell) for cell in row[:MOST_COLUMNS]]
        if any(cells) and not cells[0].lower().startswith("sep="):
            yield cells


def _is_numbered(rows: Cells) -> bool:
    numbered = sum(
        len(row) > 1 and any(map(span_of, row[:1] if row[0] else row[1:2])) for row in rows
    )
    sideways = len(rows) <= 3 and any(len(r) > 2 and all(map(span_of, r[1:])) for r in rows)
    return sideways or (numbered > 1 and numbered >= len(rows) - 6 and numbered * 3 > len(rows))
