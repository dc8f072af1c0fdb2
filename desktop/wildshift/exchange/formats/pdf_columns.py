"""Finding a page's lines and columns from where its words stand."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

PHRASE_GAP = 0.9
"""A wider gap than this, in ems, may be a gutter or the edge of a table's cell."""
NARROWEST_GUTTER = 0.4
"""The same, between words that the file doesn't draw one after the other."""
MOST_SPACES = 4
STRIPS = 300
"""A page's width is cut into this many to look for a gutter."""
HANGING_STRIPS = 25
MOST_TRIED = 40
MOST_SPLITS = 3
WORDS_IN_PROSE = 4


class Word(NamedTuple):
    """A word on a page. Distances are in points."""

    text: str
    left: float
    right: float
    baseline: float
    """It grows down the page."""
    size: float
    bold: bool
    drawn: int
    """Its place in the order that the file draws the page."""


Line = list[Word]
"""Words that stand side by side, from the left."""
Column = list[Line]


def lines_of(words: list[Word]) -> list[Line]:
    """From the top down."""
    lines: list[Line] = []
    for word in sorted(words, key=lambda it: it.baseline):
        first = lines[-1][0] if lines else None
        if first and word.baseline - first.baseline < min(word.size, first.size) * 0.45:
            lines[-1].append(word)
        else:
            lines.append([word])
    return [_without_shadows(sorted(line, key=lambda it: it.left)) for line in lines]


def phrases_of(line: Line) -> list[Line]:
    """The line, cut at its wide gaps."""
    phrases = [[line[0]]]
    for before, word in pairwise(line):
        follows = 0 < word.drawn - before.drawn <= len(before.text) + MOST_SPACES
        widest = (PHRASE_GAP if follows else NARROWEST_GUTTER) * min(word.size, before.size)
        if word.left - before.right > widest:
            phrases.append([])
        phrases[-1].append(word)
    return phrases


def columns_of(words: list[Word], splits: int = MOST_SPLITS) -> Iterator[Column]:
    """The columns in the order of reading. Whatever runs across them divides the page in bands."""
    lines = lines_of(words)
    gutter = _gutter(lines) if lines and splits else None
    if gutter is None:
        yield from [lines] if lines else ()
        return
    left: list[Word] = []
    right: list[Word] = []
    across: list[Word] = []
    for line in lines:
        if any(phrase[0].left < gutter < phrase[-1].right for phrase in phrases_of(line)):
            yield from columns_of(left, splits - 1)
            yield from columns_of(right, splits - 1)
            left, right = [], []
            across += line
        else:
            yield from columns_of(across, splits - 1)
            across = []
            for word in line:
                (left if word.left < gutter else right).append(word)
    for rest in (across, left, right):
        yield from columns_of(rest, splits - 1)


def _without_shadows(line: Line) -> Line:
    """Outlined and shadowed letters are drawn twice, almost in the same place."""
    kept = line[:1]
    for word in line[1:]:
        if word.text != kept[-1].text or word.left - kept[-1].left > word.size / 5:
            kept.append(word)
    return kept


def _gutter(lines: list[Line]) -> float | None:
    """The place that the fewest lines cross, if it has a column of text on each side."""
    phrases = [phrase for line in lines for phrase in phrases_of(line)]
    start, end = min(it[0].left for it in phrases), max(it[-1].right for it in phrases)
    strip = max(end - start, 1) / STRIPS
    changes = [0] * (STRIPS + 2)
    for phrase in phrases:
        changes[int((phrase[0].left - start) / strip)] += 1
        changes[int((phrase[-1].right - start) / strip) + 1] -= 1
    crossing = list(accumulate(changes))
    # A gutter is crossed by few lines, and many begin just after it.
    middle = range(STRIPS // 5, STRIPS * 9 // 10)
    likely = sorted(middle, key=lambda n: (3 * crossing[n] - max(crossing[n : n + 6]), -n))
    for place in likely[:MOST_TRIED]:
        # The numbers of a list hang to the left of its text.
        clearest = min(range(place, place - HANGING_STRIPS, -1), key=crossing.__getitem__)
        gutter = start + (clearest + 0.5) * strip
        if _divides_columns(phrases, gutter, start):
            return gutter
    return None


def _divides_columns(phrases: list[Line], gutter: float, start: float) -> bool:
    """Unlike a table's, columns of text are drawn one after the other, or else are prose."""
    left = [it for it in phrases if it[-1].right <= gutter]
    right = [it for it in phrases if it[0].left >= gutter]
    if len(left) < 3 or not right or len(phrases) > 3 * (len(left) + len(right)):
        return False
    in_order = sorted(left + right, key=lambda it: it[0].drawn)
    crossings = sum((a[0].left < gutter) != (b[0].left < gutter) for a, b in pairwise(in_order))
    if crossings <= min(len(left), len(right)) / 3:
        return True
    prose = [it for it in left if len(it) >= WORDS_IN_PROSE]
    full = sum(it[-1].right - it[0].left > 0.7 * (gutter - start) for it in prose)
    is_prose = full >= max(3, len(left) / 5)
    return is_prose and any(len(it) >= WORDS_IN_PROSE for it in right)
