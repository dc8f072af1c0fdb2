"""Rows and columns, from a spreadsheet's file or from a Markdown or tabbed table."""

import csv
import io
from collections.abc import Iterator
from itertools import islice, zip_longest

from wildshift.errors import WildshiftError
from wildshift.exchange.reading.blocks.block import Block, Field
from wildshift.exchange.reading.blocks.labels import key_of
from wildshift.exchange.reading.blocks.runs import is_creature
from wildshift.exchange.reading.page import Page, plain_cell
from wildshift.exchange.reading.tables.columns import Cells, rolls_first
from wildshift.exchange.reading.tables.spans import span_of

SAMPLE_ROWS = 30
MOST_COLUMNS = 200
DEEPEST_VALUE = 3


def spreadsheet(text: str) -> Cells | None:
    """The rows of a text that is all CSV or TSV. Empty rows are left out."""
    for delimiter in "\t;,":
        sample = text[:50_000]
        if delimiter not in sample:
            continue
        try:
            rows = list(islice(_rows(sample, delimiter), SAMPLE_ROWS))
        except csv.Error:
            continue
        # Without quotes, a table with tabs is read as a page, which may hold several.
        quoting = delimiter != "\t" or '\t"' in sample
        if _header_of(rows) is not None or (quoting and _is_numbered(rolls_first(rows))):
            try:
                return list(_rows(text, delimiter))
            except csv.Error as error:
                raise WildshiftError(f"It has a quote that isn't closed: {error}.") from None
    return None


def grids_on(page: Page) -> Iterator[tuple[range, Cells]]:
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


def blocks_in(cells: Cells, title: str = "") -> list[Block]:
    """A block for each row under a header of labels, or each column beside a list of them."""
    if (start := _header_of(cells)) is not None:
        rows = (row for row in cells[start + 1 :] if row != cells[start])
        return [_block(cells[start], row, "") for row in rows if _is_entry(row)]
    labels = [key_of(row[0]) for row in cells]
    in_pairs = any(key_of(cell) for row in cells for cell in row[2:3])
    if in_pairs or not is_creature(set(filter(None, labels))):
        return []
    header, *columns = (list(column) for column in zip_longest(*cells, fillvalue=""))
    header[0] = header[0] if labels[0] else "Name"
    return [_block(header, column, title) for column in columns if any(column[1:])]


def has_header(cells: Cells) -> bool:
    return _header_of(cells) is not None


def block_of(data: object) -> Block | None:
    """The block in a JSON object, if its keys are a creature's labels."""
    if not isinstance(data, dict) or not is_creature(set(map(_column_key, data))):
        return None
    return _block(list(data), [plain_cell(_worded(value)) for value in data.values()], "")


def _worded(value: object, depth: int = 0) -> str:
    if isinstance(value, list | dict) and depth < DEEPEST_VALUE:
        joint, items = (" ", value.values()) if isinstance(value, dict) else (", ", value)
        return joint.join(_worded(item, depth + 1) for item in items)
    return "" if value is None else str(value)


def _is_entry(row: list[str]) -> bool:
    """Not a subheading, a second header or a sum."""
    has_figures = any(map(str.isnumeric, "".join(row)))
    return sum(map(bool, row)) > 1 and has_figures and row[0].lower() not in ("total", "totals")


def _is_tabbed(page: Page, numbers: list[int]) -> bool:
    """An empty row doesn't end a table from a spreadsheet, as it does one in Markdown."""
    return bool(numbers) and "\t" in page.lines[numbers[-1]].raw


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    for row in csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True):
        cells = [plain_cell(cell) for cell in row[:MOST_COLUMNS]]
        if any(cells) and not cells[0].lower().startswith("sep="):
            yield cells


def _header_of(rows: Cells) -> int | None:
    for number, row in enumerate(rows[:SAMPLE_ROWS]):
        keys = [key for cell in row if (key := _column_key(cell))]
        if is_creature(set(keys)) and not any(cell[:1].isdigit() for cell in row):
            return number
    return None


def _column_key(header: str) -> str:
    bare = header.replace("(", "").replace(")", "").replace("-", " ")
    return key_of(header) or key_of(bare) or key_of(header.partition("(")[0]) or ""


def _is_numbered(rows: Cells) -> bool:
    numbered = sum(
        len(row) > 1 and any(map(span_of, row[:1] if row[0] else row[1:2])) for row in rows
    )
    sideways = len(rows) <= 3 and any(len(r) > 2 and all(map(span_of, r[1:])) for r in rows)
    return sideways or (numbered > 1 and numbered >= len(rows) - 6 and numbered * 3 > len(rows))


def _block(header: list[str], row: list[str], title: str) -> Block:
    pairs = [(label, cell) for label, cell in zip_longest(header, row, fillvalue="") if cell]
    fields = [Field(_column_key(label), label or "Also", cell) for label, cell in pairs]
    source = "\n".join(f"{field.label}: {field.value}" for field in fields)
    unknown = (f for f in fields if not f.key and any(map(str.isalpha, f.value)))
    named = next((field for field in fields if field.key == "name"), None)
    if named is None and "name" not in map(_column_key, header):
        named = next(unknown, None)
    name = named.value if named else ""
    name = f"{title}, {name}" if title and name and title.lower() not in name.lower() else name
    block = Block(name or title, source, [field for field in fields if field is not named])
    block.overflows = any(row[len(header) :])
    return block
