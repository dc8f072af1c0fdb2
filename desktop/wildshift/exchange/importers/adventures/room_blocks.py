"""Placing a module's stat blocks: in a room, or in an appendix."""

import dataclasses
import re
from collections import defaultdict
from itertools import dropwhile, takewhile
from typing import NamedTuple

from msgspec import structs

from wildshift.exchange.importers.adventures.mentions import Sentence
from wildshift.exchange.importers.adventures.monsters import Monster, Monsters
from wildshift.exchange.importers.adventures.room_text import RoomText
from wildshift.exchange.importers.adventures.sentences import sentences_of
from wildshift.exchange.importers.adventures.vocabulary import stems
from wildshift.exchange.importers.found import ReadDocument
from wildshift.exchange.importers.page import TextPage
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature

MOST_BOX_LINES = 30
LINES_OF_A_LEAD_IN = 3
LONGEST_LEAD_IN = 2_000

_WHERE = r"\b(?:in|on|at|across|above|over|beneath|under|behind|beside|near|from) (?:the|an?|its)"
BOXES = re.compile(r"(?:HP:? *)?(?:[0-9]{1,3}\s*+[☐□❏][☐□❏\s]*+)++", re.IGNORECASE)


class Block(NamedTuple):
    """A stat block, and the monster that it became."""

    read: ReadDocument
    monster: Monster


def blocks_by_line(
    found: list[ReadDocument], page: TextPage, in_rooms: set[int], monsters: Monsters
) -> dict[int, list[Block]]:
    """By their last lines. The appendix's are added first, since they say the most."""
    blocks = defaultdict(list)
    placed = [
        (it.lines.stop - 1, _with_boxes(_named_for_its_subject(it, page, monsters), page))
        for it in found
        if isinstance(it.document, Creature | Character)
    ]
    for line, read in sorted(placed, key=lambda it: it[0] in in_rooms):
        blocks[line].append(Block(read, monsters.add_block(read, in_a_room=line in in_rooms)))
    return blocks


def without_the_bestiary(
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


def _named_for_its_subject(read: ReadDocument, page: TextPage, monsters: Monsters) -> ReadDocument:
    """In "A spider hangs from the ceiling (AC 6…)", the figures aren't the ceiling's."""
    name = read.document.name
    text = " ".join(page.lines[n].text[:LONGEST_LEAD_IN] for n in read.lines[:LINES_OF_A_LEAD_IN])
    place = re.search(rf"{_WHERE} (?:[\w-]+ )?{re.escape(name)} \(", text, re.IGNORECASE)
    if place is None or Sentence(name, set()).mentions(monsters):
        return read
    lead_in = sentences_of(text[: place.end()])[-1]
    for subject in Sentence(lead_in, set()).mentions(monsters)[:1]:
        guesses = tuple(it for it in read.guesses if it.about != "Name")
        document = structs.replace(read.document, name=subject.name)
        return dataclasses.replace(read, document=document, count=subject.count, guesses=guesses)
    return read


def _with_boxes(read: ReadDocument, page: TextPage) -> ReadDocument:
    """With the hit points that stand under its block, each with boxes to tick off."""
    near = page.lines[max(read.lines.start, read.lines.stop - 2) : read.lines.stop + MOST_BOX_LINES]
    if not read.lines or not any(BOXES.match(it.text) for it in near[:3]):
        return read
    from_the_first = dropwhile(lambda it: not BOXES.match(it.text), near)
    boxed = " ".join(it.text for it in takewhile(lambda it: BOXES.match(it.text), from_the_first))
    numbers = tuple(int(it) for it in re.findall(r"(?<![0-9])[1-9][0-9]{0,2}(?=\s*[☐□❏])", boxed))
    return dataclasses.replace(read, hit_points=numbers)
