"""Finding tables in plain text: lines that each start with a number or a range."""

import re
from collections.abc import Container, Iterator

from wildshift.exchange.importers.page import TextPage
from wildshift.exchange.importers.tables.spans import Span, numbered, span_of
from wildshift.exchange.importers.tables.table import RawTable, dice_named

FARTHEST_TITLE = 8
LONGEST_WRAP = 4

RowStart = tuple[int, tuple[Span, str]]
"""The number of a row's first line, and its rolls and text."""

_HEADER = re.compile(
    r"(?:roll\b ?(?:on )?|die roll|dice|die\b|no\.|#)?\(?(?:[0-9]*d[0-9%]+(?:[-+][0-9]+)?)?\)?"
    r"(?: roll)?(?=[\s:]|$)",
    re.IGNORECASE,
)
_INLINE = re.compile(r"(?:^|[,;]? )\(?([0-9]{1,3})((?:[-–][0-9]{1,3})?)(?:[.:)]| ?=) ")
_VAGUE = frozenset({"", "result", "results", "text", "entry", "outcome", "description"})


def find_lists(
    page: TextPage, taken: Container[int], fallback_name: str
) -> Iterator[tuple[int, RawTable]]:
    """Each numbered list, after the number of its first line. Lines in `taken` are skipped."""
    floor = 0
    for first, end, rows in _runs(page, taken):
        if len(rows) > 1:
            yield first, table_with_title(page, floor, first, end, fallback_name, rows=rows)
            floor = end


def with_rows_numbered(page: TextPage) -> TextPage:
    """The page with bulleted rows, and rows that share a line, on numbered lines of their own."""
    texts, number = [], 0
    for line in page.lines:
        number = number + 1 if line.bullet else 0 if line.text else number
        starts = list(_INLINE.finditer(line.text))
        if len(starts) > 2 and starts[0][1] == "1":
            texts.append(_INLINE.sub(r"\n\1\2. ", line.text))
        else:
            texts.append(f"{number}. {line.text}" if line.bullet else line.raw)
    return TextPage.of("\n".join(texts))


def table_with_title(
    page: TextPage,
    floor: int,
    first: int,
    end: int,
    fallback_name: str,
    *,
    rows: list[tuple[Span, str]] | None = None,
) -> RawTable:
    """A table for these lines, with a title and notes taken from the lines above.

    If `rows` are given, the line just above may be their header.
    """
    lines = page.lines
    above = [n for n in range(max(floor, first - FARTHEST_TITLE), first) if lines[n].text.strip()]
    top, heading, column = first, "", ""
    if rows and above and (header := _HEADER.match(text := lines[above[-1]].text)) and header[0]:
        top, heading, column = above.pop(), header[0], text[header.end() :].strip(" \t:")
    titles = [n for n in above if lines[n].is_title]
    about = [n for n in above if n > titles[-1]] if titles else above[-1:]
    top = min([top, *titles[-1:], *about])
    name = lines[titles[-1]].text if titles else "" if is_vague(column) else column
    return RawTable(
        name=" ".join(name.split()).rstrip(":") or fallback_name,
        source=page.raw(top, end),
        rows=rows or [],
        heading=heading,
        notes="\n".join(lines[n].text for n in about),
        lines=range(top, end),
    )


def is_vague(header: str) -> bool:
    return header.lower() in _VAGUE


def is_meant_as_table(found: RawTable) -> bool:
    """Whether a numbered list names dice or has ranges. Among stat blocks, others are prose."""
    named = dice_named(found.heading) or dice_named(found.name)
    return bool(named) or any(span.low != span.high for span, _ in found.rows)


def _runs(
    page: TextPage, taken: Container[int]
) -> Iterator[tuple[int, int, list[tuple[Span, str]]]]:
    """Each run's first line, the line after its last, and its rows."""
    lines = ["" if n in taken else line.text.strip() for n, line in enumerate(page.lines)]
    starts = [(n, row) for n, text in enumerate(lines) if text and (row := _start(text))]
    starts = _without_wrapped_lines(starts, lines)
    rows: list[tuple[Span, str]] = []
    first, doubled = 0, False
    for index, (number, (span, text)) in enumerate(starts):
        following = starts[index + 1] if index + 1 < len(starts) else None
        stop = following[0] if following else len(lines)
        goes_on = following is not None and _follows(span, following[1][0], rows)
        end = _wrapped_to(lines, number, stop, page, sure=goes_on, empty=not text)
        first, doubled = (first, doubled) if rows else (number, False)
        rows += (side_by_side := _side_by_side(span, text))
        doubled |= len(side_by_side) > 1
        rows[-1] = (rows[-1][0], " ".join([rows[-1][1], *lines[number + 1 : end]]).strip())
        if not goes_on or any(lines[end:stop]):
            yield first, end, _tidied(rows, doubled=doubled)
            rows = []


def _without_wrapped_lines(starts: list[RowStart], lines: list[str]) -> list[RowStart]:
    """Leave out each line that starts with a number only because a sentence wrapped there.

    It goes on in lower case from an unfinished line, and shows two of these signs: its number
    isn't the one that is due, that one comes later, and the row above started with a capital.
    """
    kept: list[RowStart] = []
    for index, (number, (span, text)) in enumerate(starts):
        goes_on = bool(kept) and text[:1].islower() and lines[number - 1][-1:] not in ("", *".!?")
        if goes_on and not lines[number].partition(" ")[0].endswith((".", ")", ":")):
            due = kept[-1][1][0].ends[-1] + 1
            signs = (
                span.ends[0] != due,
                any(row[0].ends[0] == due for _, row in starts[index + 1 : index + 4]),
                kept[-1][1][1][:1].isupper(),
            )
            if sum(signs) >= 2:
                continue
        kept.append(starts[index])
    return kept


def _start(text: str) -> tuple[Span, str] | None:
    """The rolls and text that start a row. The text is empty if it is on the next line."""
    span = span_of(text)
    return (span, "") if span else numbered(text)


def _follows(span: Span, following: Span, rows: list[tuple[Span, str]]) -> bool:
    """Whether the next row is in the same table.

    Going back to the first number starts another, unless every row has that number.
    """
    opening = (rows[0][0] if rows else span).ends[0]
    return following.ends[0] != opening or span.ends[0] == opening


def _wrapped_to(
    lines: list[str], number: int, stop: int, page: TextPage, *, sure: bool, empty: bool
) -> int:
    end = number + 1
    while end < min(stop, number + 1 + LONGEST_WRAP) and lines[end] and not page.lines[end].heading:
        indented = page.lines[end].raw[:1].isspace()
        if not (sure or indented or lines[end][0].islower() or (empty and end == number + 1)):
            break
        end += 1
    return end


def _side_by_side(span: Span, text: str) -> list[tuple[Span, str]]:
    """The rows on one line, where a long table is set in two columns."""
    rows = [(span, "")]
    for cell in text.split("\t"):
        start = _start(cell.strip()) if rows[-1][1] else None
        if start and start[0].ends[0] > rows[-1][0].ends[-1] + 1 and (start[1] or "\t" in text):
            rows.append(start)
        else:
            rows[-1] = (rows[-1][0], f"{rows[-1][1]} {cell}".strip())
    return rows if rows[-1][1] else [(span, " ".join(text.split()))]


def _tidied(rows: list[tuple[Span, str]], *, doubled: bool) -> list[tuple[Span, str]]:
    """The rows in order of their rolls, renumbered if all are 1, as Markdown allows."""
    if not any(text for _, text in rows):
        return []
    if all(span == Span(1, 1) for span, _ in rows):
        return [(Span(n, n), text) for n, (_, text) in enumerate(rows, start=1)]
    return sorted(rows, key=lambda row: row[0].ends[0]) if doubled else rows
