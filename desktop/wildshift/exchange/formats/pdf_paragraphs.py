"""Joining a PDF's lines into paragraphs, and its broken words into whole ones."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from wildshift.exchange.formats.pdf_columns import Column, Line

HEADING_SIZES = {"# ": 1.55, "## ": 1.12}
"""How many times the size of the body each level of heading is, at least."""
CELL_GAP = 1.2
"""In ems."""
HALF_A_LINE = 0.8
"""In ems, at most."""
NEAR_ROWS = 3
"""A cell may fill its column. Then the rows this near show where the next one starts."""
PARAGRAPH_GAP = 1.22
"""How many times the usual distance between lines starts a paragraph."""
HEADING_LEADING = 1.3
"""In ems. Large lines that are closer than this are one heading."""
NARROWEST_PROSE = 10
"""In ems. The lines of a narrower column are a list or labels."""

_ITEM = re.compile(
    r"(?:(?:Room|Area) )?[A-Z]?[0-9]{1,3}(?:[-–.][0-9]{1,3})?[a-z]?(?:[.:)]?\s|[.:)][A-Z])"
)
_BULLET = re.compile(r"[•▶►▪●◆*] ?|[-–] ")
_LABEL = re.compile(r"[A-Z#][\w .'’/]{0,24}:")
_MAP_LABELS = re.compile(r"(?:\S{1,3}(?:\s|$))+")
_BROKEN = re.compile(r"[^\W\d_]-[^\W\d_]")
_LETTERS = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


@dataclass(frozen=True)
class _SetLine:
    """A line, with what its column tells of it."""

    words: Line
    text: str
    size: float
    spare: float
    """The space that is left at its end."""
    indent: float
    """How much further in it starts than the line before."""
    gap: float | None
    """From the line before, in ems. None at the top of a column."""

    @property
    def is_bold(self) -> bool:
        return all(word.bold for word in self.words)


def paragraphs_of(columns: list[Column]) -> str:
    """Markdown, with a line for each paragraph."""
    lines = [line for column in columns for line in _set_lines(_with_cells_at_the_top(column))]
    if not lines:
        return ""
    body = median(word.size for line in lines for word in line.words)
    lines = [it for it in lines if it.size > body * 0.85 or not _MAP_LABELS.fullmatch(it.text)]
    gaps = Counter(round(line.gap, 1) for line in lines if line.gap and 0.9 < line.gap < 2.2)
    leading = min((gap for gap, n in gaps.items() if n >= gaps.total() / 5), default=1.2)
    spellings = Counter(it.lower() for line in lines for it in _LETTERS.findall(line.text))
    paragraphs = [[lines[0]]]
    for line in lines[1:]:
        is_large = line.size >= body * min(HEADING_SIZES.values())
        if _continues(paragraphs[-1], line, leading) or (
            is_large and _is_wrapped(paragraphs[-1][-1], line)
        ):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    written = []
    for paragraph in paragraphs:
        first = paragraph[0]
        mark = next((it for it, size in HEADING_SIZES.items() if first.size >= body * size), "")
        if mark or (first.gap or 0) > leading * PARAGRAPH_GAP:
            written.append("")
        words = [word for line in paragraph for word in line.words]
        is_heading = mark and len(words) <= 16
        text = _joined(paragraph, spellings)
        written.append(mark + text.replace("**", "").replace("\t", " ") if is_heading else text)
    return "\n".join(written)


def _with_cells_at_the_top(column: Column) -> Column:
    """A row's first cells may stand half a line lower than a cell of two lines beside them."""
    lines = column[:1]
    for line in column[1:]:
        above = lines[-1][0]
        if (
            line[0].baseline - above.baseline < HALF_A_LINE * above.size
            and line[-1].right < above.left
        ):
            lines[-1] = [word._replace(baseline=above.baseline) for word in line] + lines[-1]
        else:
            lines.append(line)
    return lines


def _set_lines(column: Column) -> Iterator[_SetLine]:
    edge = max(line[-1].right for line in column)
    cells = [_cell_starts(line) for line in column]
    for n, (before, line) in enumerate(pairwise([None, *column])):
        assert line is not None
        size = median(word.size for word in line)
        spare = edge - line[-1].right
        if line[-1].right - line[0].left < NARROWEST_PROSE * size:
            spare = float("inf")
        indent = line[0].left - before[0].left if before else 0
        gap = (line[0].baseline - before[0].baseline) / size if before else None
        near = [
            start for each in cells[max(0, n - NEAR_ROWS) : n + NEAR_ROWS + 1] for start in each
        ]
        starts = {start for start, count in Counter(near).items() if count > 1}
        yield _SetLine(line, _text(line, starts.union(cells[n])), size, spare, indent, gap)


def _cell_starts(line: Line) -> list[int]:
    """Where the words start that follow a gap which is too wide to be a stretched space."""
    gaps = [word.left - before.right for before, word in pairwise(line)]
    stretched = 2 * min(gaps) if len(gaps) > 3 and any(word.text.islower() for word in line) else 0
    after = zip(gaps, line[1:], strict=True)
    return [round(word.left) for gap, word in after if gap > max(CELL_GAP * word.size, stretched)]


def _text(line: Line, cell_starts: set[int]) -> str:
    """Its words, with a tab before each of a table's cells."""
    pieces = [(it.bold, "\t" if round(it.left) in cell_starts else " ", it.text) for it in line]
    text = ""
    for is_bold, run in groupby(pieces, key=lambda piece: piece[0]):
        words = "".join(joint + word for _, joint, word in run)
        marked = is_bold and "*" not in words and "\t" not in words[1:]
        text += f"{words[0]}**{words[1:]}**" if marked else words
    return text[1:]


def _continues(paragraph: list[_SetLine], line: _SetLine, leading: float) -> bool:
    before, first = paragraph[-1], line.words[0]
    ending, opening = before.text.replace("**", ""), line.text.replace("**", "")
    if abs(line.size - before.size) > before.size * 0.08 or "\t" in line.text:
        return False
    if (line.gap or 0) > leading * PARAGRAPH_GAP or _BULLET.match(opening):
        return False
    if ending.endswith("-") and ending[-2:-1].isalnum():
        return True
    is_full = before.spare < first.right - first.left + 1.5 * line.size
    if opening[:1].islower():
        return is_full or (ending[-1:] not in ".!?:" and not before.is_bold)
    if not is_full or (before.is_bold and not first.bold and len(paragraph) == 1):
        return False
    if ending.rstrip("\"”’')").endswith((".", "!", "?")):
        is_indented = line.indent > line.size / 2 and len(paragraph) > 1
        return not (first.bold or is_indented or _ITEM.match(opening) or _LABEL.match(opening))
    return before.words[-1].bold or not _is_next_item(paragraph[0].text.replace("**", ""), opening)


def _is_wrapped(before: _SetLine, line: _SetLine) -> bool:
    """Whether a line is the rest of a heading."""
    is_alike = abs(line.size - before.size) < 0.1 and line.is_bold == before.is_bold
    is_close = line.gap is not None and line.gap < HEADING_LEADING
    return is_alike and is_close and not _ITEM.match(line.text.replace("**", ""))


def _is_next_item(first: str, line: str) -> bool:
    """Whether a line is the next row of a list, or the next field of a stat block."""
    if _LABEL.match(first) and _LABEL.match(line):
        return True
    if not (earlier := _ITEM.match(first)) or not (later := _ITEM.match(line)):
        return False
    return int(re.findall("[0-9]+", earlier[0])[-1]) + 1 == int(re.findall("[0-9]+", later[0])[0])


def _joined(paragraph: list[_SetLine], spellings: Counter[str]) -> str:
    pieces = [paragraph[0].text]
    for line in paragraph[1:]:
        before, after = pieces.pop(), line.text
        if before.endswith("**") and after.startswith("**"):
            before, after = before[:-2], after[2:]
        halves = _LETTERS.findall(before[-60:])[-1:] + _LETTERS.findall(after[:60])[:1]
        if not (before.endswith(("-", "/")) and before[-2:-1].isalnum()):
            before += " "
        elif _BROKEN.search(before[-2:] + after[:1]) and _is_one_word(halves, spellings):
            before = before[:-1]
        pieces += (before, after)
    return "".join(pieces)


def _is_one_word(halves: list[str], spellings: Counter[str]) -> bool:
    """Whether the hyphen between these only broke a line. The rest of the document is the guide."""
    if halves[0][-1].islower() != halves[1][0].islower():
        return False
    first, second = (half.lower() for half in halves)
    if spellings[first + second]:
        return True
    are_words = all(len(half) > 3 and spellings[half] > 1 for half in (first, second))
    return not (spellings[f"{first}-{second}"] or are_words or second.startswith("and-"))
