"""Leaving out what a PDF repeats at the top and bottom of its pages."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median

from wildshift.exchange.formats.pdf_columns import Line, Word, lines_of, phrases_of

CLEAR_GAP = 1.6
"""How far, in ems, a running head stands from the nearest line of the page's own text."""
SMALL_PRINT = 0.92
"""A few words in the margin that are smaller than this share of the body are a head too."""
MOST_HEAD_WORDS = 8
NEAR_PAGES = (-2, -1, 1, 2)
"""A head may change with the chapter, and differ on facing pages."""

_NUMBER = re.compile(r"[0-9]{1,4}")
_PAGE_NUMBER = re.compile(r"[-–— ]*(?:page )?[0-9]{1,4}(?: (?:of|/) [0-9]{1,4})?[-–— ]*", re.I)

Mark = tuple[str, int]
"""Some text, and roughly how far down the page it is."""


def without_running_heads(pages: list[list[list[Word]]]) -> Iterator[list[list[Word]]]:
    """Each page is its words in a list for each direction, of which the first is the body's."""
    lines_by_page = [lines_of(page[0]) if page else [] for page in pages]
    margins = [_margin_lines(lines) for lines in lines_by_page]
    for margin, close in zip(margins, _close_heads(lines_by_page), strict=True):
        margin += close
    marks = [
        {mark for line in lines for phrase in phrases_of(line) for mark in _marks(phrase, number)}
        for number, lines in enumerate(margins)
    ]
    sizes = [word.size for page in pages for words in page for word in words]
    small = median(sizes) * SMALL_PRINT
    heads = set[Word]()
    for number, lines in enumerate(margins):
        near = [marks[number + step] for step in NEAR_PAGES if 0 <= number + step < len(pages)]
        heads |= {line[0] for line in lines if _is_repeated(line, number, near)}
        if len(pages) > 1:
            heads |= {it[0] for it in lines if it[0].size < small and len(it) <= MOST_HEAD_WORDS}
    # A head that comes only once stands where the others do.
    places = Counter(map(_place, heads))
    usual = {place for place, count in places.items() if count >= len(pages) / 3}
    for page, lines in zip(pages, margins, strict=True):
        dropped = {
            word
            for line in lines
            if _PAGE_NUMBER.fullmatch(_text(line)) or _place(line[0]) in usual or line[0] in heads
            for word in line
        }
        yield [[word for word in words if word not in dropped] for words in page]


def _place(word: Word) -> tuple[int, int]:
    return round(word.baseline), round(word.size)


def _close_heads(pages: list[list[Line]]) -> list[list[Line]]:
    """A page's first or last line needn't stand clear, if it is the same on most pages."""
    edges = [lines[:1] + lines[1:][-1:] for lines in pages]
    counts = Counter(mark for n, edge in enumerate(edges) for it in edge for mark in _marks(it, n))
    usual = {mark for mark, count in counts.items() if count > max(1, len(pages) * 0.4)}
    return [[it for it in edge if _marks(it, n) & usual] for n, edge in enumerate(edges)]


def _margin_lines(lines: list[Line]) -> list[Line]:
    """The one or two lines at the top, and at the bottom, that stand clear of the rest."""
    found = []
    for edge in (lines[:3], lines[:-4:-1]):
        for count in range(len(edge) - 1, 0, -1):
            outer, inner = edge[count - 1][0], edge[count][0]
            if abs(outer.baseline - inner.baseline) > CLEAR_GAP * outer.size:
                found += edge[:count]
                break
    return found


def _is_repeated(line: Line, page: int, near: list[set[Mark]]) -> bool:
    """Whether a part of it counts the pages, or all of it is on a nearby page too."""
    repeats = [
        [mark for mark in _marks(phrase, page) if any(mark in other for other in near)]
        for phrase in phrases_of(line)
    ]
    return all(repeats) or any("\0" in text for marks in repeats for text, _ in marks)


def _marks(phrase: Line, page: int) -> set[Mark]:
    """The phrase as it is, and with its first or last number counted from the page's."""
    text, depth = _text(phrase), round(phrase[0].baseline)
    numbers = list(_NUMBER.finditer(text))
    counted = (
        f"{text[: it.start()]}\0{int(it[0]) - page}{text[it.end() :]}"
        for it in numbers[:2] + numbers[-1:]
    )
    return {(each, depth) for each in (text, *counted)}


def _text(line: Line) -> str:
    return " ".join(word.text for word in line)
