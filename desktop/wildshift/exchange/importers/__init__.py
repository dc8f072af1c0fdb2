"""Reading stat blocks, villains and random tables from whatever text a GM has."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wildshift.errors import WildshiftError, quoted
from wildshift.exchange.importers.blocks.block import TextBlock, find_blocks
from wildshift.exchange.importers.blocks.cells import (
    block_of,
    blocks_in,
    has_header,
    with_description,
)
from wildshift.exchange.importers.characters.character import as_character
from wildshift.exchange.importers.creatures.creature import read_creature
from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.exchange.importers.found import Guess, ReadContext, ReadDocument, ReadResult
from wildshift.exchange.importers.grids import columns_on, grids_on, spreadsheet
from wildshift.exchange.importers.page import TextPage
from wildshift.exchange.importers.tables.columns import Cells, tables_in
from wildshift.exchange.importers.tables.foundry import foundry_rows, is_roll_table
from wildshift.exchange.importers.tables.lists import (
    find_lists,
    is_meant_as_table,
    table_with_title,
    with_rows_numbered,
)
from wildshift.exchange.importers.tables.spans import span_of
from wildshift.exchange.importers.tables.table import RawTable, read_table
from wildshift.exchange.importers.villains import read_super
from wildshift.progress import Progress
from wildshift.rules.document import LONGEST_LINE, LONGEST_TEXT
from wildshift.rules.encounter import MOST_COMBATANTS, Encounter, Member
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature

__all__ = [
    "UNNAMED",
    "Guess",
    "ReadContext",
    "ReadDocument",
    "ReadResult",
    "read_json",
    "read_prose",
]

UNNAMED = "Unnamed"
SEARCHING = 0.3
"""The share of the time that goes in finding blocks, before any is read."""
NOTHING_FOUND = (
    "No stat block or table was found. A stat block needs labels such as AC and HD, "
    "and a table needs numbered rows."
)

_METADATA = re.compile(r"#|(?:source|exported|date|author|version):", re.IGNORECASE)


def read_prose(
    text: str, name: str, context: ReadContext, progress: Progress = lambda _: None
) -> ReadResult:
    """Read every stat block and table in a text. `name` is given to any that has none."""
    cells = spreadsheet(text)
    parts = list(_in_spreadsheet(cells, text, name)) if cells else []
    if not parts:
        page = TextPage.of(text, lambda share: progress(share * SEARCHING / 3))
        parts = _on_page(page, name, lambda share: progress((1 + 2 * share) * SEARCHING / 3))
        if not parts and len(text) < LONGEST_TEXT:
            parts = [
                replace(rows, source=text)
                for _, rows in find_lists(with_rows_numbered(page), (), name)
            ]
    return _read_parts(parts, name, context, progress)


def read_json(
    data: object, name: str, context: ReadContext, progress: Progress = lambda _: None
) -> ReadResult:
    """Read Foundry roll tables, or objects whose keys are stat-block labels, alone or in a list."""
    parts: list[TextBlock | RawTable] = []
    for each in data if isinstance(data, list) else [data]:
        if part := foundry_rows(each, name) if is_roll_table(each) else block_of(each):
            parts.append(part)
        else:
            raise WildshiftError(
                "It is JSON, but not a Wildshift export, a Foundry roll table or a stat block."
            )
    return _read_parts(parts, name, context, progress)


def _read_parts(
    parts: Sequence[TextBlock | RawTable], name: str, context: ReadContext, progress: Progress
) -> ReadResult:
    reading = ReadResult()
    for index, part in enumerate(parts):
        progress(SEARCHING + (1 - SEARCHING) * index / len(parts))
        try:
            found = _read_part(part, name, context)
            reading.found += [found, *_group_of(found)]
        except WildshiftError as error:
            reading.problems.append(str(error))
    if not reading.found:
        raise WildshiftError(reading.problems[0] if reading.problems else NOTHING_FOUND)
    return reading


def _read_part(part: TextBlock | RawTable, name: str, context: ReadContext) -> ReadDocument:
    if isinstance(part, RawTable):
        return read_table(part)
    try:
        if part.is_super:
            return read_super(part, context, name)
        draft = CreatureDraft(part, context)
        creature = read_creature(draft, name)
        return draft.as_read(as_character(creature, draft) or creature)
    except WildshiftError as error:
        raise WildshiftError(f"Can't read {quoted(part.name or name)}. {error}") from None


def _group_of(found: ReadDocument) -> list[ReadDocument]:
    """An encounter for a block that lists the hit points of each of its creatures."""
    who, each = found.document, found.hit_points[:MOST_COMBATANTS]
    if not each or not isinstance(who, Creature | Character):
        return []
    foes = (Member(own=who, count=len(each), rolled_hp=each),)
    name = f"{who.name[: LONGEST_LINE - 10]} ({len(each)})"
    return [ReadDocument(Encounter(name=name, foes=foes), found.source, lines=found.lines)]


def _in_spreadsheet(cells: Cells, text: str, name: str) -> Iterator[TextBlock | RawTable]:
    if blocks := blocks_in(cells):
        yield from blocks
        return
    if has_header(cells[-1:]):
        raise WildshiftError("It has a header of stat-block labels, but no rows under it.")
    titles = []
    while cells and sum(map(bool, cells[0])) == 1 and not span_of(cells[0][0]):
        titles.append(next(filter(None, cells.pop(0))))
    title = next((each for each in titles if not _METADATA.match(each)), "")
    about = RawTable(title, text, notes="\n".join(each for each in titles if each != title))
    yield from tables_in(cells, _named(about, name), name) if cells else ()


def _named(about: RawTable, name: str) -> RawTable:
    """Name an untitled table after its file, which says more than a column's header does."""
    return about if about.name or name == UNNAMED else replace(about, name=name)


def _on_page(page: TextPage, name: str, progress: Progress) -> list[TextBlock | RawTable]:
    """The blocks and tables on a page, in order.

    Grids are found first, since their cells would confuse the other readers.
    """
    parts: list[tuple[int, TextBlock | RawTable]] = []
    taken, hidden, floor = set[int](), set[int](), 0
    for lines, cells in grids_on(page):
        about = table_with_title(page, floor, lines.start, lines.stop, "")
        blocks = blocks_in(cells, about.name) if max(map(len, cells)) > 2 else []
        if blocks:
            hidden.update(lines if has_header(cells) else with_description(blocks, page, lines))
        about = about if floor else _named(about, name)
        found: Sequence[TextBlock | RawTable] = blocks or [*tables_in(cells, about, name)]
        if found:
            parts += ((lines.start, each) for each in found)
            taken.update(lines)
            floor = lines.stop
    for lines, cells in columns_on(page.without(taken)):
        side_by_side = blocks_in(cells, table_with_title(page, 0, lines.start, lines.stop, "").name)
        parts += ((lines.start, each) for each in side_by_side)
        hidden.update(with_description(side_by_side, page, lines) if side_by_side else ())
    blocks = list(find_blocks(page.without(hidden), progress))
    parts += ((block.lines.start, block) for block in blocks)
    taken.update(line for block in blocks if len(block.lines) > 1 for line in block.lines)
    for first, rows in find_lists(page, taken, name):
        progress(1)
        if not blocks or is_meant_as_table(rows):
            parts.append((first, rows))
    return [part for _, part in sorted(parts, key=lambda placed: placed[0])]
