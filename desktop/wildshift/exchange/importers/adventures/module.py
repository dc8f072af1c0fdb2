"""Putting a module together from its rooms and the stat blocks and tables read from it."""

import dataclasses
import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from msgspec.structs import replace

from wildshift.errors import WildshiftError
from wildshift.exchange.importers.adventures.counts import COUNT
from wildshift.exchange.importers.adventures.foes import Block, Passage, foes_in
from wildshift.exchange.importers.adventures.key import ReadKey, ReadRoom, ReadTrap, wanderer
from wildshift.exchange.importers.adventures.keys import RoomText
from wildshift.exchange.importers.adventures.mentions import Sentence
from wildshift.exchange.importers.adventures.monsters import Monsters
from wildshift.exchange.importers.adventures.numbering import heading_level
from wildshift.exchange.importers.adventures.sentences import (
    LONGEST_SENTENCE,
    sentences_of,
    unwrapped,
)
from wildshift.exchange.importers.adventures.traps import dangers_in
from wildshift.exchange.importers.adventures.treasure import TreasureReader
from wildshift.exchange.importers.adventures.vocabulary import stems, without_capitals
from wildshift.exchange.importers.adventures.wandering import WanderingTable, wandering_tables
from wildshift.exchange.importers.found import Guess, ReadDocument, within_limit
from wildshift.exchange.importers.page import TextLine, TextPage
from wildshift.progress import Progress
from wildshift.rules.adventure import MOST_STOPS, Wandering
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.tables import Table

LINES_TO_THE_TITLE = 20
MOST_BOX_LINES = 30
WORDS_IN_A_NAME = 4

_FILLER = re.compile(r"^(?:This \w+ (?:is|has|contains)|There (?:is|are)) ")
_STRESSED = re.compile(r"(\*{1,3}|__)([^*_]{1,200})\1")
_SPEECH = re.compile(r'“[^“”\n]*+”|(?<![\w\'])"(?=\w)[^"\n]*+"')
_FIGURES = re.compile(
    r"\((?=[^()]*\b(?:AC|HD)\b)(?:[^()]|\([^()]*+\))*+\)"
    r"|\b(?:AC|HD):? ?-?[0-9](?:(?!\. [A-Z][a-z]* [a-z]).)*+"
)
_BOXES = re.compile(r"(?:HP:? *)?(?:[0-9]{1,3}\s*+[☐□❏][☐□❏\s]*+)++", re.IGNORECASE)


@dataclass(frozen=True)
class ReadModule:
    """A key, and the other entries from its text."""

    key: ReadKey
    monsters: dict[str, ReadDocument]
    """By the ids that the key's foes know them by."""
    others: list[ReadDocument]


def read_module(
    page: TextPage,
    rooms: list[RoomText],
    found: list[ReadDocument],
    name: str,
    catalog: Catalog,
    progress: Progress,
) -> ReadModule | None:
    """None if the rooms hold no danger at all, and so may as well be a table."""
    if len(rooms) > MOST_STOPS:
        raise WildshiftError(
            f"It has {len(rooms):,} rooms, and an adventure holds {MOST_STOPS}. "
            "Import a few levels at a time."
        )
    rooms = [*rooms[:-1], _without_the_bestiary(rooms, page, found)]
    starts = {room.lines.start for room in rooms}
    tables = wandering_tables(page, starts)
    monsters = Monsters(catalog)
    rows = {row.line for table in tables for row in table.rows}
    in_rooms = {line for room in rooms for line in room.lines} - rows
    blocks = _blocks_by_line([_with_boxes(it, page) for it in found], in_rooms, monsters)
    passages = [_passage(room, page, blocks, rows) for room in rooms]
    for passage in passages:
        for sentence in passage.sentences:
            for word in Sentence(sentence, passage.stressed).unknown_monsters():
                monsters.learn(word)
    wandering = _wandering(tables[0], blocks, monsters) if tables else Wandering()
    treasure, read = TreasureReader(catalog), []
    for number, (room, passage) in enumerate(zip(rooms, passages, strict=True)):
        progress(number / len(rooms))
        read.append(_room(room, passage, page, monsters, treasure))
    has_danger = any(room.traps or any(foe.kept for foe in room.foes) for room in read)
    if not has_danger and not page.lines[rooms[0].lines.start].heading:
        return None
    remarks = []
    if len(tables) > 1:
        remarks.append(Guess("Wandering monsters", f"The first of {len(tables)} tables is used."))
    rest = unwrapped(line for n, line in enumerate(page.lines) if n not in in_rooms)
    title = _title(page, rooms[0].lines.start) or name
    key = ReadKey(
        title, within_limit(rest, remarks), read, wandering, remarks, monsters.stand_in_ids
    )
    others = [it for it in found if isinstance(it.document, Table) and starts.isdisjoint(it.lines)]
    others = [_renamed(it, title) if rows.intersection(it.lines) else it for it in others]
    return ReadModule(key, monsters.made, others)


def _without_the_bestiary(
    rooms: list[RoomText], page: TextPage, found: list[ReadDocument]
) -> RoomText:
    """The last room, ended before any untitled list of figures for the earlier rooms' monsters."""
    last = rooms[-1]
    earlier = set(
        stems(page.text[page.starts[rooms[0].lines.start] : page.starts[last.lines.start]])
    )
    firsts = [
        it.lines.start
        for it in found
        if isinstance(it.document, Creature) and it.lines.start in last.lines[1:]
        if it.count in ("", "1") and earlier.issuperset(stems(it.document.name)[-1:])
    ]
    if len(firsts) < 2 or page.lines[firsts[0] - 1].text:
        return last
    return dataclasses.replace(last, lines=range(last.lines.start, firsts[0]))


def _renamed(table: ReadDocument, module: str) -> ReadDocument:
    """Every module has wandering monsters, so their table takes its name."""
    named = replace(table.document, name=f"{module}: wandering monsters"[:LONGEST_LINE])
    return dataclasses.replace(table, document=named)


def _with_boxes(read: ReadDocument, page: TextPage) -> ReadDocument:
    """With the hit points that stand under its block, each with boxes to tick off."""
    near = page.lines[max(read.lines.start, read.lines.stop - 2) : read.lines.stop + MOST_BOX_LINES]
    if not read.lines or not any(_BOXES.match(it.text) for it in near[:3]):
        return read
    from_the_first = dropwhile(lambda it: not _BOXES.match(it.text), near)
    boxed = " ".join(it.text for it in takewhile(lambda it: _BOXES.match(it.text), from_the_first))
    numbers = tuple(int(it) for it in re.findall(r"(?<![0-9])[1-9][0-9]{0,2}(?=\s*[☐□❏])", boxed))
    return dataclasses.replace(read, hit_points=numbers)


def _blocks_by_line(
    found: list[ReadDocument], in_rooms: set[int], monsters: Monsters
) -> dict[int, list[Block]]:
    """By their last lines. The appendix's are added first, since they say the most."""
    blocks = defaultdict(list)
    placed = [
        (it.lines.stop - 1, it) for it in found if isinstance(it.document, Creature | Character)
    ]
    for line, read in sorted(placed, key=lambda it: it[0] in in_rooms):
        blocks[line].append(Block(read, monsters.add_block(read, in_a_room=line in in_rooms)))
    return blocks


def _own_lines(room: RoomText, page: TextPage, left_out: set[int]) -> list[TextLine]:
    """Without its key, or a name that stands apart."""
    opening = room.opening.strip()
    if room.name_is_a_title:
        opening = opening[len(room.name) :].lstrip(" .:!\t-–—")
    rest = (page.lines[n] for n in room.lines[1:] if n not in left_out)
    return [TextLine("", opening), *rest]


def _is_a_block(line: TextLine) -> bool:
    found = _FIGURES.search(line.text)
    in_brackets = found is None or "(" in line.text[: found.start() + 1]
    return not in_brackets or bool(_BOXES.match(line.text))


def _only_if_counted(speech: re.Match[str]) -> str:
    """What is said in a room isn't what is in it, but words to be read aloud may count the foes."""
    return speech[0] if re.search(rf"{COUNT} \w", speech[0], re.IGNORECASE) else ""


def _passage(
    room: RoomText, page: TextPage, blocks: dict[int, list[Block]], rows: set[int]
) -> Passage:
    own = [block for line in room.lines if line not in rows for block in blocks.get(line, ())]
    lines = _own_lines(room, page, rows)
    # A line with figures is a paragraph, so that they can be cut without what follows.
    lines = [dataclasses.replace(it, heading=True) if _is_a_block(it) else it for it in lines]
    text = _SPEECH.sub(_only_if_counted, _FIGURES.sub("", unwrapped(lines)))
    marked = page.raw(room.lines.start, room.lines.stop)
    stressed = {stem for _, words in _STRESSED.findall(marked) for stem in stems(words)}
    return Passage(sentences_of(text), stressed - set(stems(room.name)), own, room.name)


def _first_words(passage: Passage) -> str:
    """A name for a room that has none."""
    opening = _FILLER.sub("", passage.sentences[0]) if passage.sentences else ""
    words = re.split(r"[,;:.!(]", opening)[0].split()
    name = " ".join(words[:WORDS_IN_A_NAME])[:60] + ("…" if words[WORDS_IN_A_NAME:] else "")
    return name[:1].upper() + name[1:]


def _room(
    room: RoomText, passage: Passage, page: TextPage, monsters: Monsters, treasure: TreasureReader
) -> ReadRoom:
    foes = foes_in(passage, monsters)
    trap, unplayed = dangers_in(room.name, passage.sentences, has_foes=any(it.kept for it in foes))
    # A stat block's reader has taken what the sentences after it say of its monster.
    taken = " ".join(block.read.document.notes for block in passage.blocks)
    hoard, in_words = treasure.read(passage.sentences)
    return ReadRoom(
        room.key,
        room.name or _first_words(passage) or f"Room {room.key}",
        unwrapped(_own_lines(room, page, set())),
        page.raw(room.lines.start, room.lines.stop),
        foes,
        [ReadTrap(trap)] if trap else [],
        tuple(it for it in unplayed if it not in taken),
        hoard,
        in_words,
    )


def _wandering(
    table: WanderingTable, blocks: dict[int, list[Block]], monsters: Monsters
) -> Wandering:
    rows = []
    for row in table.rows:
        text = _FIGURES.sub("", row.text).strip()
        for word in Sentence(text[:LONGEST_SENTENCE], set()).unknown_monsters(listed=True):
            monsters.learn(word)
        passage = Passage(sentences_of(text)[:1], set(), blocks.get(row.line, ()))
        rows.append(wanderer(row.weight, row.text, foes_in(passage, monsters, listed=True)))
    return replace(table.timing, rows=tuple(rows))


def _title(page: TextPage, first_room: int) -> str:
    """A large heading or a short line that opens the text, unless it is only a file's name."""
    opening = [it for it in page.lines[: min(first_room, LINES_TO_THE_TITLE)] if it.text.strip()]
    titles = [it for it in opening if heading_level(it) == 1] or opening[:1]
    title = titles[0].text.strip() if titles and titles[0].is_title else ""
    return (
        "" if re.search(r"_|\t|:$|^(?i:level|key|room)", title) else without_capitals(title[:100])
    )
