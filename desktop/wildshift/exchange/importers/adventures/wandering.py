"""A module's table of wandering monsters, and how often it is rolled on."""

import re
from dataclasses import dataclass

from wildshift.dice import odds, parse
from wildshift.exchange.importers.page import TextPage
from wildshift.rules.adventure import MOST_WANDERERS, Wandering

LINES_TO_THE_TABLE = 10
LONGEST_TITLE = 200

_TITLE = re.compile(
    r"\b(?:wandering|random) (?:monster|encounter)|\bencounter table|^encounters\b", re.I
)
_ROW = re.compile(
    r"([0-9]{1,3})(?: ?[-–] ?([0-9]{1,3})(?![0-9d]))?(?:[.:)]\s*| ?[=–—] ?| - |\s+)(?=\S)"
)
_CHANCE = re.compile(r"\b([1-9])[- ](?:in|on)[- ](?:a |1?d)?([1-9][0-9]?)\b", re.I)
_EVERY = re.compile(
    r"\b(?:every|each|per) (?:(other|second|two|three|third|[1-9])(?:nd|rd)? )?(turn|hour)", re.I
)
_TURNS = {"other": 2, "second": 2, "two": 2, "three": 3, "third": 3}
_SUMS = {(2, 8): "2d4", (2, 12): "2d6", (2, 16): "2d8", (2, 20): "2d10", (3, 18): "3d6"}
TURNS_AN_HOUR = 6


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
    rows: list[WanderingRow]
    timing: Wandering


def wandering_tables(page: TextPage, room_starts: set[int]) -> list[WanderingTable]:
    tables, floor = [], 0
    for number, line in enumerate(page.lines):
        if number >= floor and _TITLE.search(line.text[:LONGEST_TITLE]):
            spans = _spans(page, number + 1, room_starts)
            if len(spans) > 1:
                lead = " ".join(it.text for it in page.lines[number : spans[0][0]])
                title = line.text[:LONGEST_TITLE].strip(" .:")
                tables.append(WanderingTable(title, _weighted(spans), _timing(lead)))
                floor = spans[-1][0]
    return tables


def _spans(page: TextPage, start: int, room_starts: set[int]) -> list[tuple[int, int, int, str]]:
    """The line, lowest roll, highest roll and text of each row of the next table."""
    spans: list[tuple[int, int, int, str]] = []
    patience = LINES_TO_THE_TABLE
    for number in range(start, len(page.lines)):
        text = page.lines[number].text
        row = _ROW.match(text)
        if number in room_starts or patience == 0 or len(spans) == MOST_WANDERERS:
            break
        if row and (int(row[1]) == spans[-1][2] + 1 if spans else int(row[1]) <= 3):
            high = int(row[2] or row[1]) or 100
            spans.append((number, int(row[1]), max(high, int(row[1])), text[row.end() :]))
            patience = 4
        else:
            patience -= 1
    return spans


def _weighted(spans: list[tuple[int, int, int, str]]) -> list[WanderingRow]:
    dice = _SUMS.get((spans[0][1], spans[-1][2]))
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
        turns = (_TURNS.get(count) or int(count)) * (
            TURNS_AN_HOUR if every[2].lower() == "hour" else 1
        )
    if chance and int(chance[1]) < int(chance[2]):
        return Wandering(chance=int(chance[1]), out_of=int(chance[2]), every=turns)
    return Wandering(every=turns)
