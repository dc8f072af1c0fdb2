"""Reading stat blocks, villains and random tables from whatever text a GM has."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wildshift.errors import WildshiftError, quoted
from wildshift.exchange.reading.blocks.block import Block, find_blocks
from wildshift.exchange.reading.blocks.cells import (
    block_of,
    blocks_in,
    has_header,
    with_description,
)
from wildshift.exchange.reading.creatures.creature import read_creature
from wildshift.exchange.reading.found import Found, Guess, Lore, Reading
from wildshift.exchange.reading.grids import columns_on, grids_on, spreadsheet
from wildshift.exchange.reading.page import Page
from wildshift.exchange.reading.tables.columns import Cells, tables_in
from wildshift.exchange.reading.tables.foundry import foundry_rows, is_roll_table
from wildshift.exchange.reading.tables.lists import find_lists, is_meant_as_table, relisted, titled
from wildshift.exchange.reading.tables.spans import span_of
from wildshift.exchange.reading.tables.table import Rows, read_table
from wildshift.exchange.reading.villains import read_super
from wildshift.progress import Progress
from wildshift.rules.document import LONGEST_TEXT

__all__ = ["UNNAMED", "Found", "Guess", "Lore", "Reading", "read_json", "read_prose"]

UNNAMED = "Unnamed"
SEARCHING = 0.3
"""The share of the time that goes in finding blocks, before any is read."""
NOTHING_FOUND = (
    "No stat block or table was found. A stat block needs labels such as AC and HD, "
    "and a table needs numbered rows."
)

_METADATA = re.compile(r"#|(?:source|exported|date|author|version):", re.IGNORECASE)


def read_prose(text: str, name: str, lore: Lore, progress: Progress = lambda _: None) -> Reading:
    """Everything in a text. `name` is for whatever has no name of its own."""
    cells = spreadsheet(text)
    parts = list(_in_spreadsheet(cells, text, name)) if cells else []
    if not parts:
        page = Page.of(text, lambda share: progress(share * SEARCHING / 3))
        parts = _on_page(page, name, lambda share: progress((1 + 2 * share) * SEARCHING / 3))
        if not parts and len(text) < LONGEST_TEXT:
            parts = [replace(rows, source=text) for _, rows in find_lists(relisted(page), (), name)]
    return _read_parts(parts, name, lore, progress)


def read_json(data: object, name: str, lore: Lore, progress: Progress = lambda _: None) -> Reading:
    """Foundry roll tables, or objects whose keys are a stat block's labels. One, or a list."""
    parts: list[Block | Rows] = []
    for each in data if isinstance(data, list) else [data]:
        if part := foundry_rows(each, name) if is_roll_table(each) else block_of(each):
            parts.append(part)
        else:
            raise WildshiftError(
                "It is JSON, but not a Wildshift export, a Foundry roll table or a stat block."
            )
    return _read_parts(parts, name, lore, progress)


def _read_parts(
    parts: Sequence[Block | Rows], name: str, lore: Lore, progress: Progress
) -> Reading:
    reading = Reading()
    for index, part in enumerate(parts):
        progress(SEARCHING + (1 - SEARCHING) * index / len(parts))
        try:
            reading.found.append(_read_part(part, name, lore))
        except WildshiftError as error:
            reading.problems.append(str(error))
    if not reading.found:
        raise WildshiftError(reading.problems[0] if reading.problems else NOTHING_FOUND)
    return reading


def _read_part(part: Block | Rows, name: str, lore: Lore) -> Found:
    if isinstance(part, Rows):
        return read_table(part)
    try:
        return (read_super if part.is_super else read_creature)(part, lore, name)
    except WildshiftError as error:
        raise WildshiftError(f"Can't read {quoted(part.name or name)}. {error}") from None


def _in_spreadsheet(cells: Cells, text: str, name: str) -> Iterator[Block | Rows]:
    if blocks := blocks_in(cells):
        yield from blocks
        return
    if has_header(cells[-1:]):
        raise WildshiftError("It has a header of stat-block labels, but no rows under it.")
    titles = []
    while cells and sum(map(bool, cells[0])) == 1 and not span_of(cells[0][0]):
        titles.append(next(filter(None, cells.pop(0))))
    title = next((each for each in titles if not _METADATA.match(each)), "")
    about = Rows(title, text, notes="\n".join(each for each in titles if each != title))
    yield from tables_in(cells, _named(about, name), name) if cells else ()


def _named(about: Rows, name: str) -> Rows:
    """A file's name tells its first table from others better than a column's header does."""
    return about if about.name or name == UNNAMED else replace(about, name=name)


def _on_page(page: Page, name: str, progress: Progress) -> list[Block | Rows]:
    """In page order. Grids go first, since their cells would confuse the other readers."""
    parts: list[tuple[int, Block | Rows]] = []
    taken, hidden, floor = set[int](), set[int](), 0
    for lines, cells in grids_on(page):
        about = titled(page, floor, lines.start, lines.stop, "")
        blocks = blocks_in(cells, about.name) if max(map(len, cells)) > 2 else []
        if blocks:
            hidden.update(lines if has_header(cells) else with_description(blocks, page, lines))
        about = about if floor else _named(about, name)
        found: Sequence[Block | Rows] = blocks or [*tables_in(cells, about, name)]
        if found:
            parts += ((lines.start, each) for each in found)
            taken.update(lines)
            floor = lines.stop
    for lines, cells in columns_on(page.without(taken)):
        abreast = blocks_in(cells, titled(page, 0, lines.start, lines.stop, "").name)
        parts += ((lines.start, each) for each in abreast)
        hidden.update(with_description(abreast, page, lines) if abreast else ())
    blocks = list(find_blocks(page.without(hidden), progress))
    parts += ((block.lines.start, block) for block in blocks)
    taken.update(line for block in blocks if len(block.lines) > 1 for line in block.lines)
    for first, rows in find_lists(page, taken, name):
        progress(1)
        if not blocks or is_meant_as_table(rows):
            parts.append((first, rows))
    return [part for _, part in sorted(parts, key=lambda placed: placed[0])]
