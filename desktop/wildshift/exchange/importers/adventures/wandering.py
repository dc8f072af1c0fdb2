"""A module's tables of wandering monsters, and how often they are rolled on."""

import re
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import NamedTuple

from wildshift.dice import odds, parse
from wildshift.exchange.importers.page import TextPage
from wildshift.rules.adventure import MOST_WANDERERS, Wandering

LINES_TO_THE_TABLE = 10
LINES_TO_THE_NEXT_ROW = 4
LONGEST_TITLE = 200
TURNS_AN_HOUR = 6

_FLAGS = re.IGNORECASE
_TITLE = re.compile(
    r"\b(?:wandering|random|roaming) (?:monster|encounter|creature|happening|event)"
    r"|\bencounter table|^(?:level \w+:? )?(?:encounters|wandering|wanderers)\b",
    _FLAGS,
)
_SUMMARY = re.compile(r"(?:area|room|location|loc\.?)\t", _FLAGS)
"""The header of a table that only sums up the key."""
_ROW = re.compile(
    r"([0-9]{1,3})(?: ?[-–] ?([0-9]{1,3})(?![0-9d]))?(?:[.:)]\s*| ?[=–—] ?| - |\s+)(?=\S)"
)
_NEXT_IN_LINE = re.compile(
    r"(?<=[:;,.)])(?<![,;:.] [0-9][:.)]) "
    r"(?=[0-9]{1,3}(?:[-–][0-9]{1,3})?(?:[.:)] | ?= ?| - | (?!in |on )\w))"
    r"|(?<=[a-z]) (?=[0-9]{1,3}(?:[-–][0-9]{1,3})?(?:[.)] | ?= ?))"
)
_FOR_A_LEVEL = re.compile(r"((?:levels?|floors?) [^:]{1,24}): (.+)", _FLAGS)
_LEVEL_COLUMN = re.compile(r"\b(?:level|floor)\b", _FLAGS)
_CHANCE = re.compile(r"\b([1-9])[- ](?:in|on)[- ](?:a |1?d)?([1-9][0-9]?)\b", _FLAGS)
_EVERY = re.compile(
    r"\b(?:every|each|per) (?:(other|second|two|three|third|[1-9])(?:nd|rd)? )?(turn|hour)", _FLAGS
)
_MINUTES = re.compile(r"\bevery ([1-6])0 minutes", _FLAGS)
"""A turn is ten."""
_CHECK = re.compile(r"(?:check|roll) ", _FLAGS)
_TURNS = {"other": 2, "second": 2, "two": 2, "three": 3, "third": 3}
_SUMS = {(2, 8): "2d4", (2, 12): "2d6", (2, 16): "2d8", (2, 20): "2d10", (3, 18): "3d6"}


@dataclass(frozen=True)
class WanderingRow:
    """One row of the table, without its number."""

    line: int
    weight: int
    text: str


@dataclass(frozen=True)
class WanderingTable:
    """Its title, its rows, and an otherwise empty `Wandering` that says how often they come."""

    title: str
    line: int
    """That of its title."""
    rows: list[WanderingRow]
    timing: Wandering


class _Span(NamedTuple):
    """A row, with the rolls that give it."""

    line: int
    low: int
    high: int
    text: str


def wandering_tables(page: TextPage, room_starts: set[int]) -> list[WanderingTable]:
    tables: list[WanderingTable] = []
    for number, line in enumerate(page.lines):
        is_past_the_last = not tables or number > tables[-1].rows[-1].line
        if is_past_the_last and _TITLE.search(line.text[:LONGEST_TITLE]):
            tables += _tables_at(number, page, room_starts)
    return tables


def _tables_at(line: int, page: TextPage, room_starts: set[int]) -> list[WanderingTable]:
    """There are several under one title if each level has its own column or line."""
    text = page.lines[line].text
    heading, *pieces = _NEXT_IN_LINE.split(text)
    in_line = [span for piece in pieces if (span := _span(line, piece.rstrip(" ;,")))]
    if _count_upwards(in_line) and line not in room_starts:
        by_title = {heading: in_line}
    elif numbered := _numbered_rows(page, line + 1, room_starts):
        by_title = _by_column(text, numbered, page)
    elif page.lines[line].bullet and not text.endswith(":"):
        return []  # It is one remark among others.
    else:
        by_title = _by_level(text, _bulleted_rows(page, line + 1, room_starts))
    tables = []
    for title, spans in by_title.items():
        above = (it.text for it in page.lines[max(0, line - 2) : line] if _CHECK.match(it.text))
        below = (it.text for it in page.lines[line + 1 : spans[0].line])
        lead = " ".join([heading, *below, *above])
        title = title[:LONGEST_TITLE].strip(" .:")
        tables.append(WanderingTable(title, line, _weighted(spans), _timing(lead)))
    return tables


def _span(line: int, text: str) -> _Span | None:
    row = _ROW.match(text)
    if row is None:
        return None
    low, high = int(row[1]), int(row[2] or row[1]) or 100
    return _Span(line, low, max(low, high), text[row.end() :])


def _count_upwards(spans: list[_Span]) -> bool:
    follow = all(b.low == a.high + 1 for a, b in pairwise(spans))
    return 1 < len(spans) <= MOST_WANDERERS and follow


def _numbered_rows(page: TextPage, start: int, room_starts: set[int]) -> list[_Span]:
    spans: list[_Span] = []
    patience = LINES_TO_THE_TABLE
    for number in range(start, len(page.lines)):
        text = page.lines[number].text
        if number in room_starts or patience == 0 or len(spans) == MOST_WANDERERS:
            break
        if _SUMMARY.match(text):
            return []
        span = _span(number, text)
        if span and (span.low == spans[-1].high + 1 if spans else span.low <= 3):
            spans.append(span)
            patience = LINES_TO_THE_NEXT_ROW
        else:
            patience -= 1
    return spans if len(spans) > 1 else []


def _bulleted_rows(page: TextPage, start: int, room_starts: set[int]) -> list[_Span]:
    """Those straight after the title. Each is as likely as the others."""
    near = range(start, min(start + MOST_WANDERERS, len(page.lines)))
    filled = (n for n in near if page.lines[n].text)
    rows = takewhile(lambda n: page.lines[n].bullet and n not in room_starts, filled)
    return [_Span(n, 1, 1, page.lines[n].text) for n in rows]


def _by_column(title: str, spans: list[_Span], page: TextPage) -> dict[str, list[_Span]]:
    above = [it.text for it in page.lines[max(0, spans[0].line - 2) : spans[0].line] if it.text]
    levels = "".join(above[-1:]).split("\t")[1:]
    rows = [span.text.split("\t") for span in spans]
    fits = all(len(cells) == len(levels) for cells in rows)
    if not (fits and all(map(_LEVEL_COLUMN.search, levels))):
        return {title: spans}
    return {
        level: [span._replace(text=cells[place]) for span, cells in zip(spans, rows, strict=True)]
        for place, level in enumerate(levels)
    }


def _by_level(title: str, spans: list[_Span]) -> dict[str, list[_Span]]:
    levels = {
        found[1]: [span._replace(text=found[2])]
        for span in spans
        if (found := _FOR_A_LEVEL.fullmatch(span.text))
    }
    return levels or ({title: spans} if len(spans) > 1 else {})


def _weighted(spans: list[_Span]) -> list[WanderingRow]:
    dice = _SUMS.get((spans[0].low, spans[-1].high))
    ways = odds(parse(dice)).ways if dice else {}
    return [
        WanderingRow(line, sum(ways.get(roll, 1) for roll in range(low, high + 1)), text)
        for line, low, high, text in spans
    ]


def _timing(lead: str) -> Wandering:
    usual, chance, every = Wandering(), _CHANCE.search(lead), _EVERY.search(lead)
    turns = usual.every
    if every:
        count = (every[1] or "1").lower()
        turns = _TURNS.get(count) or int(count)
        turns *= TURNS_AN_HOUR if every[2].lower() == "hour" else 1
    elif tens := _MINUTES.search(lead):
        turns = int(tens[1])
    if chance and int(chance[1]) < int(chance[2]):
        return Wandering(chance=int(chance[1]), out_of=int(chance[2]), every=turns)
    return Wandering(every=turns)
