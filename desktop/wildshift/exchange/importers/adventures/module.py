"""Putting a module together from its rooms and the stat blocks and tables read from it."""

import dataclasses
import re
from dataclasses import dataclass

from msgspec.structs import replace

from wildshift.errors import WildshiftError
from wildshift.exchange.importers import NOTHING_FOUND, ReadContext, ReadResult, read_prose
from wildshift.exchange.importers.adventures.finding_rooms import rooms_on, sections_of
from wildshift.exchange.importers.adventures.foes import foes_in
from wildshift.exchange.importers.adventures.key import (
    ReadFoe,
    ReadKey,
    ReadRoom,
    ReadTrap,
    wanderer,
)
from wildshift.exchange.importers.adventures.monsters import Monsters
from wildshift.exchange.importers.adventures.numbering import heading_level
from wildshift.exchange.importers.adventures.passages import (
    Passage,
    first_words,
    own_lines,
    room_passage,
    row_passage,
)
from wildshift.exchange.importers.adventures.room_blocks import (
    Block,
    blocks_by_line,
    without_the_bestiary,
)
from wildshift.exchange.importers.adventures.room_text import RoomText
from wildshift.exchange.importers.adventures.sentences import unwrapped
from wildshift.exchange.importers.adventures.strangers import learn_names, possible_monsters
from wildshift.exchange.importers.adventures.traps import dangers_in
from wildshift.exchange.importers.adventures.treasure import TreasureReader
from wildshift.exchange.importers.adventures.vocabulary import stems, without_capitals
from wildshift.exchange.importers.adventures.wandering import WanderingTable, wandering_tables
from wildshift.exchange.importers.adventures.wandering_areas import area_of, table_for_each
from wildshift.exchange.importers.found import Guess, ReadDocument, within_limit
from wildshift.exchange.importers.page import TextPage
from wildshift.progress import Progress, part_of
from wildshift.rules.adventure import MOST_STOPS, MOST_WANDERING_TABLES, Wandering
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.supers.hero import Super
from wildshift.rules.tables import Table

SPLITTING, FINDING_BLOCKS = 0.05, 0.6
"""The shares of the time that have gone by the end of these stages."""
LINES_TO_THE_TITLE = 20

_ALL_BOLD = re.compile(r"\*\*[^*]{1,60}\*\*\s*")
_PEACEFUL = re.compile(
    r"(?:\b(?:is not|isn['’]t) hostile|\bis (?:friendly|peaceful)|\b(?:will greet|greets) the)\b"
    r"(?!.*\b(?:unless|until|attacks?)\b)"
)


@dataclass(frozen=True)
class ReadModule:
    """A key, and the other entries from its text."""

    key: ReadKey
    monsters: dict[str, ReadDocument]
    """By the ids that the key's foes know them by."""
    tables: list[ReadDocument]


def read_module(
    text: str, name: str, context: ReadContext, progress: Progress
) -> tuple[ReadModule | None, ReadResult]:
    """The adventure in a text, if it has a key of rooms, and whatever else the text holds."""
    page = TextPage.of(text, part_of(progress, 0, SPLITTING))
    rooms = rooms_on(page)
    if not rooms:
        return None, read_prose(text, name, context, part_of(progress, SPLITTING, 1))
    try:
        reading = read_prose(text, name, context, part_of(progress, SPLITTING, FINDING_BLOCKS))
    except WildshiftError as error:
        reading = ReadResult(problems=[] if str(error) == NOTHING_FOUND else [str(error)])
    module = None
    if len(rooms) > MOST_STOPS:
        reading.problems.append(
            f"It has {len(rooms):,} rooms, and an adventure holds {MOST_STOPS}. "
            "Import a few levels at a time."
        )
    elif not any(isinstance(each.document, Super) for each in reading.found):
        report = part_of(progress, FINDING_BLOCKS, 1)
        module = _module(page, rooms, reading.found, name, context.catalog, report)
    if module:
        reading.found = module.tables
    elif not (reading.found or reading.problems):
        raise WildshiftError(NOTHING_FOUND)
    return module, reading


def _module(
    page: TextPage,
    rooms: list[RoomText],
    found: list[ReadDocument],
    name: str,
    catalog: Catalog,
    progress: Progress,
) -> ReadModule | None:
    """None if the rooms hold no danger at all, and so may as well be a table."""
    rooms = [*rooms[:-1], without_the_bestiary(rooms, page, found)]
    starts = {room.lines.start for room in rooms}
    tables, remarks = wandering_tables(page, starts), list[Guess]()
    if len(tables) > MOST_WANDERING_TABLES:
        del tables[MOST_WANDERING_TABLES:]
        remarks.append(
            Guess("Wandering monsters", f"Only the first {len(tables)} tables are used.")
        )
    monsters = Monsters(catalog)
    rows = {row.line for table in tables for row in table.rows}
    in_rooms = {line for room in rooms for line in room.lines} - rows
    blocks = blocks_by_line(found, page, in_rooms, monsters)
    passages = [room_passage(room, page, blocks, rows) for room in rooms]
    for passage in passages:
        learn_names(passage, monsters)
    wandering = [_wandering(table, blocks, monsters, remarks) for table in tables]
    treasure, read = TreasureReader(catalog), []
    for number, (room, passage) in enumerate(zip(rooms, passages, strict=True)):
        progress(number / len(rooms))
        read.append(_room(room, passage, page, monsters, treasure))
    has_danger = any(room.traps or any(foe.kept for foe in room.foes) for room in read)
    if not has_danger and not page.lines[rooms[0].lines.start].heading:
        return None
    _list_possible_monsters(read, passages, monsters)
    for each, table in zip(read, table_for_each(rooms, tables, page), strict=True):
        each.wandering_table = table
    for each, section in zip(read, sections_of(rooms, page), strict=True):
        each.name += f" ({section})" if section else ""
    title = _title(page, rooms[0].lines.start) or name
    others = [it for it in found if isinstance(it.document, Table) and starts.isdisjoint(it.lines)]
    others = [_renamed(it, title, tables) for it in others]
    rest = _the_rest(page, in_rooms | rows, [*monsters.made.values(), *others])
    key = ReadKey(
        title, within_limit(rest, remarks), read, wandering, remarks, monsters.stand_in_ids
    )
    return ReadModule(key, monsters.made, others)


def _the_rest(page: TextPage, taken: set[int], found: list[ReadDocument]) -> str:
    """The text that is in no room, and in none of the other entries."""
    taken = taken | {line for it in found if it.source and len(it.lines) > 1 for line in it.lines}
    kept = {line for it in found for line in it.document.notes.split("\n")}
    lines = (it for n, it in enumerate(page.lines) if n not in taken)
    return unwrapped(line for line in lines if not line.text or line.text not in kept)


def _renamed(table: ReadDocument, module: str, wandering: list[WanderingTable]) -> ReadDocument:
    """Every module has wandering monsters, so their tables take its name."""
    for number, each in enumerate(wandering, start=1):
        if any(row.line in table.lines for row in each.rows):
            name = f"{module}: wandering monsters" + (f" {number}" if number > 1 else "")
            named = replace(table.document, name=name[:LONGEST_LINE])
            return dataclasses.replace(table, document=named)
    return table


def _list_possible_monsters(
    rooms: list[ReadRoom], passages: list[Passage], monsters: Monsters
) -> None:
    met = [[it for it in room.foes if it.kept or _PEACEFUL.search(room.text)] for room in rooms]
    placed = {word for foes in met for foe in foes for word in stems(foe.name)}
    for room, passage, foes in zip(rooms, passages, met, strict=True):
        told = " ".join([*room.unplayed, *(it.trap.text for it in room.traps)])
        sentences = possible_monsters(passage, monsters, placed, has_foes=bool(foes))
        untold = (it for it in sentences if it[:LONGEST_LINE] not in told)
        room.unplayed += tuple(f"Perhaps a monster: {it}"[:LONGEST_LINE] for it in untold)


def _peaceful_greeting(foes: list[ReadFoe], passage: Passage) -> str:
    """The sentence which says that a room's only occupant means no harm, if there is one."""
    if [foe.count for foe in foes if foe.kept] != ["1"]:
        return ""
    return next(filter(_PEACEFUL.search, passage.sentences), "")


def _room(
    room: RoomText, passage: Passage, page: TextPage, monsters: Monsters, treasure: TreasureReader
) -> ReadRoom:
    foes = foes_in(passage, monsters)
    traps, unplayed = dangers_in(room.name, passage.sentences, has_foes=any(it.kept for it in foes))
    if greeting := _peaceful_greeting(foes, passage):
        foes[0].kept = False
        unplayed.append(f"{foes[0].name}, who needn't be fought: {greeting}"[:LONGEST_LINE])
    # Some sentences have become specials of the room's monsters, and are played or listed so.
    creatures = (it.read.document for it in passage.blocks)
    taken = " ".join(t.text for it in creatures if isinstance(it, Creature) for t in it.traits)
    hoard, in_words = treasure.read(passage.sentences)
    return ReadRoom(
        room.key,
        room.name or first_words(passage) or f"Room {room.key}",
        unwrapped(own_lines(room, page, set())),
        page.raw(room.lines.start, room.lines.stop),
        foes,
        [ReadTrap(trap) for trap in traps],
        tuple(it for it in unplayed if it.rstrip(".") not in taken),
        hoard,
        in_words,
    )


def _wandering(
    table: WanderingTable, blocks: dict[int, list[Block]], monsters: Monsters, remarks: list[Guess]
) -> Wandering:
    """Doubts about its foes are added to the `remarks`."""
    rows = []
    for row in table.rows:
        passage = row_passage(row.text, blocks.get(row.line, ()))
        learn_names(passage, monsters, listed=True)
        foes = foes_in(passage, monsters, listed=True)
        rows.append(wanderer(row.weight, row.text, foes))
        remarks += (Guess("Wandering monsters", it.doubt, it.quote) for it in foes if it.doubt)
    return replace(table.timing, rows=tuple(rows), area=area_of(table))


def _title(page: TextPage, first_room: int) -> str:
    """A large heading or a short line that opens the text, unless it is only a file's name."""
    opening = [it for it in page.lines[: min(first_room, LINES_TO_THE_TITLE)] if it.text.strip()]
    titles = [it for it in opening if heading_level(it) == 1] or opening[:1]
    is_a_title = titles and (titles[0].is_title or _ALL_BOLD.fullmatch(titles[0].raw))
    title = titles[0].text.strip().removeprefix("Title: ") if is_a_title else ""
    return (
        "" if re.search(r"_|\t|:$|^(?i:level|key|room)", title) else without_capitals(title[:100])
    )
