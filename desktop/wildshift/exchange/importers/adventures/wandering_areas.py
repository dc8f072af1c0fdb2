"""Which of a module's wandering tables each room comes under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from wildshift.exchange.importers.adventures.room_text import RoomText
from wildshift.exchange.importers.adventures.vocabulary import stems, vocabulary, without_capitals
from wildshift.exchange.importers.adventures.wandering import WanderingTable
from wildshift.exchange.importers.page import NUMBER_WORDS, TextPage

TITLES_TO_THE_FIRST_ROOM = 2
"""Any before those are of the introduction."""

_FLAGS = re.IGNORECASE
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_NUMBERS = NUMBER_WORDS | {word: n for n, word in enumerate(_ORDINALS, start=1)}
_NUMBER = rf"(?:[0-9]{{1,3}}|{'|'.join(_NUMBERS)})"
_LIST = rf"{_NUMBER}(?:(?:, | and | & | ?[-–] ?| to ){_NUMBER})*"
_LEVELS = re.compile(
    rf"\b(?:level|floor)s? ({_LIST})\b|\b({_NUMBER})(?:st|nd|rd|th)? (?:level|floor)", _FLAGS
)
_ROOMS = re.compile(rf"\b(?:room|area)s? ({_LIST})\b", _FLAGS)
_ONE_OR_A_RANGE = re.compile(rf"({_NUMBER})(?:(?: ?[-–] ?| to )({_NUMBER}))?\b", _FLAGS)
_LEVEL_OF_A_KEY = re.compile(r"([0-9]{1,2})[-.][0-9]")
_USUAL_WORDS = re.compile(
    r"\b(?:wander\w+|random|roaming|monsters?|encounters?|creatures?|happenings?|events?|tables?"
    r"|[0-9]?d[0-9]+|[0-9] in [0-9]+)\b|[():]",
    _FLAGS,
)


@dataclass(frozen=True)
class _Place:
    """Where a room is in the module."""

    room: RoomText
    level: int
    section: frozenset[str]
    """The stems of the titles that it comes under."""


def area_of(table: WanderingTable) -> str:
    """The "Second Level" of "WANDERING MONSTERS (SECOND LEVEL)". It may be empty."""
    words = _USUAL_WORDS.sub(" ", table.title).split()
    while words and words[0].lower() in (*vocabulary().joining, "-", "–", "—", ","):
        del words[0]
    area = without_capitals(" ".join(words).strip(" ,-–—"))
    return area[:1].upper() + area[1:]


def table_for_each(
    rooms: list[RoomText], tables: list[WanderingTable], page: TextPage
) -> list[int]:
    """The table whose title names the room's level, section or number, or else the nearest."""
    if len(tables) < 2:
        return [0] * len(rooms)
    chosen = []
    for place in _places(rooms, {table.line for table in tables}, page):
        named = (n for n, table in enumerate(tables) if _is_for(table, place))
        chosen.append(next(named, _nearest(place.room, rooms, tables)))
    return chosen


def _places(rooms: list[RoomText], table_titles: set[int], page: TextPage) -> Iterator[_Place]:
    level, section, floor = 1, frozenset[str](), 0
    for room in rooms:
        between = (page.lines[n] for n in range(floor, room.lines.start) if n not in table_titles)
        titles = [it.text for it in between if it.is_title and "\t" not in it.text]
        if floor and room.key == rooms[0].key:
            level += 1
        titles = titles if floor else titles[-TITLES_TO_THE_FIRST_ROOM:]
        for title in (*titles, *filter(_LEVELS.fullmatch, [room.name])):
            level = min(_numbers(_LEVELS, title), default=level)
        section = frozenset(stems(" ".join(titles))) or section
        in_the_key = _LEVEL_OF_A_KEY.match(room.key) if "-" in rooms[0].key else None
        yield _Place(room, int(in_the_key[1]) if in_the_key else level, section)
        floor = room.lines.stop


def _is_for(table: WanderingTable, place: _Place) -> bool:
    if levels := _numbers(_LEVELS, table.title):
        return place.level in levels
    if keys := _numbers(_ROOMS, table.title):
        number = re.search("[0-9]+", place.room.key)
        return number is not None and int(number[0]) in keys
    words = set(stems(area_of(table))) - vocabulary().joining
    return bool(words) and words <= place.section


def _numbers(pattern: re.Pattern[str], title: str) -> set[int]:
    """Those that a title lists, as in "Levels 2-4" or "Level two, three"."""
    found = pattern.search(title)
    listed = found[found.lastindex or 0].lower() if found else ""
    numbers: set[int] = set()
    for first, last in _ONE_OR_A_RANGE.findall(listed):
        low, high = (_NUMBERS.get(it) or int(it) for it in (first, last or first))
        numbers.update(range(low, high + 1))
    return numbers


def _nearest(room: RoomText, rooms: list[RoomText], tables: list[WanderingTable]) -> int:
    """Tables either lead their rooms or follow them. If all stand together, it is the first."""
    lines = [table.line for table in tables]
    if not any(lines[0] < it.lines.start < lines[-1] for it in rooms):
        return 0
    earlier = sum(line < room.lines.start for line in lines)
    they_follow = rooms[0].lines.start < lines[0] and rooms[-1].lines.start < lines[-1]
    return earlier if they_follow else max(earlier - 1, 0)
