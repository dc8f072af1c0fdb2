"""Telling a module's key from its other numbered lists."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from itertools import pairwise

from wildshift.exchange.importers.adventures.numbering import (
    LETTERS,
    Numbered,
    numbered_lines,
    runs_of,
)
from wildshift.exchange.importers.adventures.rare_numbering import rare_numberings, roman_numbering
from wildshift.exchange.importers.adventures.room_text import (
    LONGEST_NAME,
    NAME_END,
    RoomText,
    cut_into_rooms,
)
from wildshift.exchange.importers.adventures.vocabulary import (
    stems,
    vocabulary,
    without_capitals,
)
from wildshift.exchange.importers.page import TextPage

FEWEST_ROOMS = 3
SHARE_OF_PLACES = 0.34
"""How many of a list's items must speak of a place, for it to be a key."""
DIE_SIZES = (4, 6, 8, 10, 12, 20, 30, 100, 1000)
LINES_TO_A_TITLE = 4
LINES_LOOKED_AT = 12
LONGEST_SECTION = 24

_TABLE_TITLE = re.compile(
    r"(?<![a-z])[0-9]?d(?:[0-9]{1,3}|%)(?![a-z0-9])"
    r"|\b(?:tables?|rumou?rs?|wandering|random|restock|contents|roll|hooks?|events|legend)\b",
    re.IGNORECASE,
)
_KEY_TITLE = re.compile(r"\b(?:key|keyed|level|floor|rooms?|areas?|locations?)\b", re.IGNORECASE)
_CONTENTS_LINE = re.compile(r"(?:\.{3,}|(?: \.){3,}|\t) ?[0-9]{1,3}$")
_TWO_SENTENCES = re.compile(r"[.:!\t] *\w| [-–—] ")


def rooms_on(page: TextPage) -> list[RoomText]:
    """The rooms in the order written. None are found unless there seems to be a key."""
    if starts := _starts(numbered_lines(page), page):
        return cut_into_rooms(
            sorted(starts + _roman_level(starts, page), key=lambda it: it.line), page
        )
    rare = (cut_into_rooms(_starts(numbered, page), page) for numbered in rare_numberings(page))
    return max((rooms for rooms in rare if _are_places(rooms, page)), key=len, default=[])


def _roman_level(others: list[Numbered], page: TextPage) -> list[Numbered]:
    """Rooms with Roman numerals, set like the other rooms. Chapters have rooms between them."""
    styles = {(it.style, it.level) for it in others}
    starts = _starts([it for it in roman_numbering(page) if (it.style, it.level) in styles], page)
    if not _are_places(cut_into_rooms(starts, page), page):
        return []
    return [] if any(starts[0].line <= it.line <= starts[-1].line for it in others) else starts


def _are_places(rooms: list[RoomText], page: TextPage) -> bool:
    """Chapters, page numbers and counts of monsters look like the rarer keys, but for the names."""
    if not rooms:
        return False
    names = (stems(room.opening[:LONGEST_NAME]) for room in rooms)
    places = sum(not vocabulary().places.isdisjoint(name) for name in names)
    is_announced = _KEY_TITLE.search(title_above(rooms[0].lines.start, page)) is not None
    return is_announced or places >= SHARE_OF_PLACES * len(rooms)


def _starts(numbered: list[Numbered], page: TextPage) -> list[Numbered]:
    """The lines that begin rooms. There are none if too few do."""
    numbered = [
        it for it in numbered if not _CONTENTS_LINE.search(it.rest[-20:]) or "\t" in it.rest[:-5]
    ]
    runs = [run for run in runs_of(numbered) if not _is_a_table(run, page)]
    starts = _with_gaps_filled(_the_key(runs, page), numbered)
    return starts if len(starts) >= FEWEST_ROOMS else []


def title_above(line: int, page: TextPage) -> str:
    """The title or header row that a list comes under, or the sentence that leads into it."""
    above = [it for it in page.lines[max(0, line - LINES_TO_A_TITLE) : line] if it.text.strip()]
    for place, each in enumerate(reversed(above)):
        if each.text[0].isdigit():
            break  # the last row of another list
        if each.is_title or (place == 0 and each.text.endswith(":")):
            return each.text
    return ""


def sections_of(rooms: list[RoomText], page: TextPage) -> list[str]:
    """For each room whose key another has too, its part of the module, such as "Level 2"."""
    uses, seen = Counter(room.key for room in rooms), set[str]()
    sections, part, section = [], 0, ""
    for room in rooms:
        if not part or room.key in seen:
            part, title = part + 1, title_above(room.lines.start, page).strip(" :")
            is_short = 0 < len(title) <= LONGEST_SECTION
            section = without_capitals(title) if is_short else f"Part {part}"
            seen.clear()
        seen.add(room.key)
        sections.append(section if uses[room.key] > 1 else "")
    return sections


def _is_a_table(run: list[Numbered], page: TextPage) -> bool:
    if run[0].style in ("heading", "worded") or page.lines[run[0].line].text[:1].isalpha():
        return False
    title = title_above(run[0].line, page)
    if _TABLE_TITLE.search(title):
        return "key" not in stems(title)
    is_a_list = run[-1].line - run[0].line == len(run) - 1
    fits_a_die = run[0].number == 1 and run[-1].last in DIE_SIZES
    has_sentences = any(_TWO_SENTENCES.search(each.rest) for each in run)
    return is_a_list and fits_a_die and not has_sentences and not _KEY_TITLE.search(title)


def _the_key(runs: list[list[Numbered]], page: TextPage) -> list[Numbered]:
    """The runs in the style that has the most about places, without their repeats and sub-lists."""
    weights = {id(run): _weight(run, page) for run in runs}
    styles: Counter[str] = Counter()
    for run in runs:
        styles[run[0].style] += weights[id(run)]
    if not styles.total():
        return []
    (style, _), *_ = styles.most_common()
    key = _Key()
    for run in sorted(runs, key=lambda it: (it[0].style != style, -weights[id(it)], -len(it))):
        is_alike = run[0].style == style
        goes_on = len(run) > 1 and run[0].series != LETTERS and not key.has_numbers_of(run)
        is_wanted = weights[id(run)] or (is_alike and (goes_on or _is_another_level(run, page)))
        if is_wanted and (is_alike or not key.has_numbers_of(run)):
            key.add(run)
    return key.rooms


class _Key:
    """The rooms that have been accepted so far."""

    def __init__(self) -> None:
        self.rooms: list[Numbered] = []
        self._spans: list[tuple[int, int]] = []
        self._titles: set[tuple[str, str]] = set()
        self._numbers: set[tuple[str, int]] = set()

    def has_numbers_of(self, run: list[Numbered]) -> bool:
        return any((each.series, each.number) in self._numbers for each in run)

    def add(self, run: list[Numbered]) -> None:
        """A run is left out if it repeats rooms, or is a list within one."""
        titles = {
            (each.key, " ".join(stems(NAME_END.split(each.rest[:60])[0])[:2])) for each in run
        }
        span = (run[0].line, run[-1].line)
        overlaps = any(first < span[1] and span[0] < last for first, last in self._spans)
        is_inner = overlaps and (
            len(run) == 1 or run[0].series == LETTERS or self.has_numbers_of(run)
        )
        # A level's numbers may start again, but only from the beginning.
        is_repeat = len(titles & self._titles) > len(run) / 2
        if not (is_inner or is_repeat or (run[0].number > 1 and self.has_numbers_of(run[:2]))):
            self.rooms += run
            self._spans.append(span)
            self._titles |= {(key, words) for key, words in titles if words}
            self._numbers |= {(each.series, each.number) for each in run}


def _weight(run: list[Numbered], page: TextPage) -> int:
    """How much text it has about places, or 0 if it has too little to be a key."""
    if len(run) < 2:
        return 0
    ends = [*(each.line for each in run[1:]), run[-1].line + 2]
    texts = [
        " ".join(
            it.text[:400] for it in page.lines[each.line : min(end, each.line + LINES_LOOKED_AT)]
        )
        for each, end in zip(run, ends, strict=True)
    ]
    about_places = [text for text in texts if not vocabulary().places.isdisjoint(stems(text))]
    is_announced = run[0].style == "worded" or _KEY_TITLE.search(title_above(run[0].line, page))
    if is_announced:
        return sum(min(len(text), 400) for text in texts)
    if len(about_places) < max(2, SHARE_OF_PLACES * len(run)):
        return 0
    return sum(min(len(text), 400) for text in about_places)


def _is_another_level(run: list[Numbered], page: TextPage) -> bool:
    """A run that says little of places counts if its style or its title leaves no doubt."""
    first = run[0]
    if first.style in ("heading", "worded"):
        return True
    if first.series == LETTERS:
        return len(run) > 1 and first.style == "bold"
    return bool(_KEY_TITLE.search(title_above(first.line, page)))


def _with_gaps_filled(rooms: list[Numbered], numbered: list[Numbered]) -> list[Numbered]:
    """With the missing numbers, and parts such as 12a, that are set in another style."""
    rooms, lines = sorted(rooms, key=lambda it: it.line), [each.line for each in numbered]
    filled = rooms[:1]
    for before, after in pairwise(rooms):
        for each in numbered[bisect_right(lines, before.line) : bisect_left(lines, after.line)]:
            if each.style != "bare" and each.steps_from(filled[-1]) == 1 and after.steps_from(each):
                filled.append(each)
        filled.append(after)
    for each in numbered[bisect_right(lines, filled[-1].line) :][:1] if filled else ():
        if each.style != "bare" and each.steps_from(filled[-1]) == 1:
            filled.append(each)
    return filled
