"""Telling a module's key from its other numbered lists, and cutting the text into rooms."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise

from wildshift.exchange.importers.adventures.numbering import (
    LETTERS,
    Numbered,
    heading_level,
    numbered_lines,
    runs_of,
    title_below,
)
from wildshift.exchange.importers.adventures.rare_keys import rare_numberings, roman_numbering
from wildshift.exchange.importers.adventures.vocabulary import (
    in_title_case,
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
LONGEST_NAME = 50
LONGEST_SECTION = 24

_TABLE_TITLE = re.compile(
    r"(?<![a-z])[0-9]?d(?:[0-9]{1,3}|%)(?![a-z0-9])"
    r"|\b(?:tables?|rumou?rs?|wandering|random|restock|contents|roll|hooks?|events|legend)\b",
    re.IGNORECASE,
)
_KEY_TITLE = re.compile(r"\b(?:key|keyed|level|floor|rooms?|areas?|locations?)\b", re.IGNORECASE)
_SECTION = re.compile(
    r"(?:the |new |dungeon )?(?:level|appendix|wandering|random|monsters|bestiary|stats|stat blocks"
    r"|creatures|magic items|npcs|conclusion|concluding|aftermath|epilogue|credits|licen[cs]e"
    r"|footer|open game|rumou?rs|pre-?gen\w*|handouts?|maps?\b|part |chapter|\w+ (?:level|floor)$)",
    re.IGNORECASE,
)
_WANDERING = re.compile(r"wandering monsters?(?: \(.*\))?:", re.IGNORECASE)
_RULER = re.compile(r"\s*(?:-{3,}|\*{3,}|_{3,})\s*")
_CONTENTS_LINE = re.compile(r"(?:\.{3,}|(?: \.){3,}|\t) ?[0-9]{1,3}$")
_TWO_SENTENCES = re.compile(r"[.:!\t] *\w| [-–—] ")
_BOLD_NAME = re.compile(r"(?:\*\*|__)([^*_]+)(?:\*\*|__)")
_NAME_END = re.compile(r"[.:!](?:\s|$)|\t| [-–—] | \(")


@dataclass(frozen=True)
class RoomText:
    """One room of a key, as lines of the page."""

    key: str
    name: str
    """Empty if the text gives it none."""
    lines: range
    opening: str
    """Its first line without the key, or the name that stands below a lone key."""
    opening_line: int
    name_is_a_title: bool
    """Its name stands apart, and isn't also the first sentence of its text."""


def rooms_on(page: TextPage) -> list[RoomText]:
    """The rooms in the order written. None are found unless there seems to be a key."""
    if starts := _starts(numbered_lines(page), page):
        return _rooms(sorted(starts + _roman_level(starts, page), key=lambda it: it.line), page)
    rare = (_rooms(_starts(numbered, page), page) for numbered in rare_numberings(page))
    return max((rooms for rooms in rare if _are_places(rooms, page)), key=len, default=[])


def _roman_level(others: list[Numbered], page: TextPage) -> list[Numbered]:
    """Rooms with Roman numerals, set like the other rooms. Chapters have rooms between them."""
    styles = {(it.style, it.level) for it in others}
    starts = _starts([it for it in roman_numbering(page) if (it.style, it.level) in styles], page)
    if not _are_places(_rooms(starts, page), page):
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


def _rooms(starts: list[Numbered], page: TextPage) -> list[RoomText]:
    ends = [*(each.line for each in starts[1:]), len(page.lines)]
    return [_room(each, end, page) for each, end in zip(starts, ends, strict=False)]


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
            (each.key, " ".join(stems(_NAME_END.split(each.rest[:60])[0])[:2])) for each in run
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


def _room(start: Numbered, limit: int, page: TextPage) -> RoomText:
    named = start
    if not start.rest.strip() and (below := title_below(start.line, page)) and below < limit:
        named = replace(start, line=below, rest=page.lines[below].text)
    is_last = limit == len(page.lines)
    end = next((n for n in range(named.line + 1, limit) if _ends(start, n, page, is_last)), limit)
    has_more = any(line.text for line in page.lines[named.line + 1 : end])
    name, is_a_title = _name(named, page)
    if not has_more and (start.style != "heading" or named != start):
        is_a_title = is_a_title and len(named.rest.strip()) > len(name) + 1
    return RoomText(start.key, name, range(start.line, end), named.rest, named.line, is_a_title)


def _ends(start: Numbered, n: int, page: TextPage, is_last: bool) -> bool:
    """Whether a line begins something that is no part of the room."""
    line, own_level = page.lines[n], heading_level(page.lines[start.line])
    level = heading_level(line)
    if own_level and level > own_level:
        return False
    is_set_apart = line.heading or (
        line.is_title and ("**" in line.raw or ":" not in line.text[:-1])
    )
    if is_set_apart and _SECTION.match(line.text):
        # "Monsters:" may also be a label in each room.
        return (
            bool(level)
            or is_last
            or not line.text.lower().startswith(("monsters", "creatures", "stats"))
        )
    if level:
        return level < own_level or level == 1 or is_last
    return is_last and bool(_RULER.fullmatch(line.raw) or _WANDERING.match(line.text))


def _name(start: Numbered, page: TextPage) -> tuple[str, bool]:
    """Its name, and whether that is a title. One that isn't is a short first sentence."""
    rest, line = start.rest.strip(), page.lines[start.line]
    runs_on = any(it.text[:1].islower() for it in page.lines[start.line + 1 : start.line + 2])
    name = _NAME_END.split(rest[: LONGEST_NAME * 2])[0]
    is_bold = any(it.rstrip(" .:").endswith(name) for it in _BOLD_NAME.findall(line.raw[:200])[:2])
    if start.style == "heading" or (name == rest and len(name) <= LONGEST_NAME and not runs_on):
        name, is_a_title = rest, start.style == "heading" or not rest[:1].isdigit()
    elif (rest[len(name) :].startswith(" (") and not name.isupper()) or re.search("[0-9]", name):
        name, is_a_title = "", False
    else:
        is_a_title = is_bold or name.isupper() or in_title_case(name) == name
        if len(name) > LONGEST_NAME or len(name.split()) > (7 if is_a_title else 4):
            name = ""
    name = name.strip(" .:#()" if name.startswith("(") else " .:#")[: LONGEST_NAME * 2]
    return without_capitals(name), is_a_title and bool(name)
