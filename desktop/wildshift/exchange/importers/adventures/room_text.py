"""Cutting a text into its rooms, once it is known where each begins."""

import re
from dataclasses import dataclass, replace

from wildshift.exchange.importers.adventures.numbering import (
    Numbered,
    heading_level,
    title_below,
)
from wildshift.exchange.importers.adventures.vocabulary import (
    in_title_case,
    without_capitals,
)
from wildshift.exchange.importers.page import TextPage

LONGEST_NAME = 50

_SECTION = re.compile(
    r"(?:the |new |dungeon )?(?:level|appendix|wandering|random|monsters|bestiary|stats|stat blocks"
    r"|creatures|magic items|npcs|conclusion|concluding|aftermath|epilogue|credits|licen[cs]e"
    r"|footer|open game|rumou?rs|pre-?gen\w*|handouts?|maps?\b|part |chapter|\w+ (?:level|floor)$)",
    re.IGNORECASE,
)
_WANDERING = re.compile(r"wandering monsters?(?: \(.*\))?:", re.IGNORECASE)
_RULER = re.compile(r"\s*(?:-{3,}|\*{3,}|_{3,})\s*")
_BOLD_NAME = re.compile(r"(?:\*\*|__)([^*_]+)(?:\*\*|__)")
NAME_END = re.compile(r"[.:!](?:\s|$)|\t| [-–—] | \(")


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


def cut_into_rooms(starts: list[Numbered], page: TextPage) -> list[RoomText]:
    ends = [*(each.line for each in starts[1:]), len(page.lines)]
    return [_room(each, end, page) for each, end in zip(starts, ends, strict=False)]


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
    name = NAME_END.split(rest[: LONGEST_NAME * 2])[0]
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
