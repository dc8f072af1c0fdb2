"""Making blocks of a grid's rows or columns, and of JSON objects."""

import re
from dataclasses import replace
from itertools import zip_longest

from wildshift.exchange.importers.blocks.block import BlockField, TextBlock
from wildshift.exchange.importers.blocks.labels import key_of
from wildshift.exchange.importers.blocks.runs import is_creature
from wildshift.exchange.importers.dates import date_guess, range_behind_date
from wildshift.exchange.importers.found import Guess
from wildshift.exchange.importers.page import TextPage, plain_cell
from wildshift.exchange.importers.tables.columns import Cells

SAMPLE_ROWS = 30
"""How far down a header may be."""
DEEPEST_VALUE = 3
LONGEST_DESCRIPTION = 80

_STATS = re.compile(r"\b(?:AC|HD|Hit Dice)\b:? ?[0-9]|^[0-9]", re.IGNORECASE)


def blocks_in(cells: Cells, title: str = "") -> list[TextBlock]:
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


def block_of(data: object) -> TextBlock | None:
    """The block in a JSON object, if its keys are a creature's labels."""
    if not isinstance(data, dict) or not is_creature(set(map(_column_key, data))):
        return None
    return _block(list(data), [plain_cell(_worded(value)) for value in data.values()], "")


def with_description(blocks: list[TextBlock], page: TextPage, lines: range) -> range:
    """Add the prose under side-by-side blocks to each. Returns the lines of blocks and prose."""
    end = lines.stop
    for line in page.lines[end : end + LONGEST_DESCRIPTION]:
        if line.is_title or "\t" in line.text or _STATS.search(line.text):
            break
        end += 1
    source = page.raw(lines.start, end)
    for block in blocks:
        block.source, block.lines = source, lines
        block.prose += (line.text for line in page.lines[lines.stop : end])
    return range(lines.start, end)


def _worded(value: object, depth: int = 0) -> str:
    if isinstance(value, list | dict) and depth < DEEPEST_VALUE:
        joint, items = (" ", value.values()) if isinstance(value, dict) else (", ", value)
        return joint.join(_worded(item, depth + 1) for item in items)
    return "" if value is None else str(value)


def _is_entry(row: list[str]) -> bool:
    """Whether a row is a creature, and not a subheading, a second header or a total."""
    has_figures = any(map(str.isnumeric, "".join(row)))
    return sum(map(bool, row)) > 1 and has_figures and row[0].lower() not in ("total", "totals")


def _header_of(rows: Cells) -> int | None:
    for number, row in enumerate(rows[:SAMPLE_ROWS]):
        keys = [key for cell in row if (key := _column_key(cell))]
        if is_creature(set(keys)) and not any(cell[:1].isdigit() for cell in row):
            return number
    return None


def _column_key(header: str) -> str:
    bare = header.replace("(", "").replace(")", "").replace("-", " ")
    return key_of(header) or key_of(bare) or key_of(header.partition("(")[0]) or ""


def _block(header: list[str], row: list[str], title: str) -> TextBlock:
    pairs = [(label, cell) for label, cell in zip_longest(header, row, fillvalue="") if cell]
    fields = [BlockField(_column_key(label), label or "Also", cell) for label, cell in pairs]
    source = "\n".join(f"{field.label}: {field.value}" for field in fields)
    worded = (f for f in fields[:2] if not f.key and any(map(str.isalpha, f.value)))
    named = next((field for field in fields if field.key == "name"), None)
    if named is None and "name" not in map(_column_key, header):
        named = next(worded, None)
    name = named.value if named else ""
    name = f"{title}, {name}" if title and name and title.lower() not in name.lower() else name
    block = TextBlock(name or title, source, [field for field in fields if field is not named])
    block.name_is_sure = named is None or named is fields[0] or named.key == "name"
    if any(row[len(header) :]):
        message = "Its row has more cells than the header, so some may be under the wrong label."
        block.guesses.append(Guess("Name", message))
    for index, field in enumerate(block.fields):
        if field.key in ("hd", "damage", "appearing") and (typed := range_behind_date(field.value)):
            typed = "1/2" if (field.key, typed) == ("hd", "1-2") else typed
            block.fields[index] = replace(field, value=typed)
            block.guesses.append(date_guess(field.label, field.value, typed))
    return block
