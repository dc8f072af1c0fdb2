"""The blocks of a sheet, as strips of a given width."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wildshift.exchange.sheets.model import (
    Block,
    Cell,
    Cover,
    Grid,
    Inset,
    Lines,
    Prose,
    Sheet,
    Stats,
    Tracks,
)
from wildshift.ui.print.pages import typesetting
from wildshift.ui.print.pages.boxes import stats_strips, tracks_strips
from wildshift.ui.print.pages.comic_lettering import dotted, livery_for, name_strip, picture_strip
from wildshift.ui.print.pages.grids import grid_strips
from wildshift.ui.print.pages.portrait import portrait_strip
from wildshift.ui.print.pages.strips import (
    Strip,
    beside,
    box,
    group,
    kept,
    rule,
    spaced,
    stack,
    together,
    with_repeated_heading,
)

HANG = 9
PORTRAIT = 46
KEPT_WHOLE = 150
"""A block no taller than this isn't split between columns."""
INSET_KEPT_WHOLE = 380
LONGEST_REMINDER = 30
LONGEST_ITALIC = 200
_ROLL = re.compile(r"[−\d–]{1,11}")


def blocks_strips(blocks: Sequence[Block], width: float, *, small: bool = False) -> list[Strip]:
    """Lay out blocks. `small` is for the inside of a card or an inset."""
    return [strip for block in blocks for strip in _block(block, width, small)]


def banner(title: str, width: float, size: float = 12.5, cover: Cover | None = None) -> Strip:
    """A name on a band of colour, which for a super is their own."""
    if cover:
        livery = livery_for(cover)
        name = name_strip(title, livery, width - 10, size * 1.4)
        tall = name.height + 5
        return group(tall, [(0, 0, dotted(width, tall, livery)), (5, 2.5, name)])
    style = typesetting.display(size if len(title) < 60 else size * 0.7, "white")
    lines = stack(typesetting.set_lines([(title, style)], width - 10))
    tall = lines.height + 5
    return group(
        tall, [(0, 0, box(width, tall, fill=typesetting.ACCENT, radius=2)), (5, 2.5, lines)]
    )


def name_and_portrait(sheet: Sheet, width: float, size: float = 12.5) -> Strip:
    """The head of a card or of a stat block."""
    portrait, taken = portrait_strip(sheet.portrait, PORTRAIT)
    if sheet.cover:
        portrait, taken = picture_strip(sheet.portrait, sheet.cover, PORTRAIT, PORTRAIT), PORTRAIT
    wide = width - taken - 5 if taken else width
    subtitle = spaced(2, typesetting.set_text(sheet.subtitle, typesetting.SUBTITLE, wide))
    words = stack([banner(sheet.title, wide, size, sheet.cover), *subtitle])
    return group(max(words.height, portrait.height), [(0, 0, words), (width - taken, 0, portrait)])


def shortened(title: str, most: int = LONGEST_REMINDER) -> str:
    """A title cut short, for where it is repeated."""
    return title if len(title) <= most else f"{title[: most - 1]}…"


def _block(block: Block, width: float, small: bool) -> list[Strip]:
    match block:
        case Inset():
            return _inset(block, width)
        case Stats():
            body = stats_strips(block, width, 9.5 if small else 10.5)
        case Grid():
            body = grid_strips(block, width)
        case Tracks():
            body = tracks_strips(block, width)
        case Lines():
            body = _lines(block, width)
        case Prose():
            aside = not block.title and len(block.content) <= LONGEST_ITALIC
            body = _paragraphs(block.content, width, replace(typesetting.BODY, italic=aside))
    if not block.title:
        return together(spaced(4 if small else 6, body), KEPT_WHOLE)
    style = typesetting.display(10.5 if small else 13)
    heading = [
        *typesetting.set_lines([(block.title, style)], width),
        rule(width, typesetting.ACCENT, 0.7, gap=1),
    ]
    body = spaced(0 if isinstance(block, Grid) else 3, body)
    return together(spaced(5 if small else 11, kept(heading)) + body, KEPT_WHOLE)


def _inset(inset: Inset, width: float) -> list[Strip]:
    sheet = Sheet(inset.title, inset.subtitle, portrait=inset.portrait, cover=inset.cover)
    head = [name_and_portrait(sheet, width)]
    reminder = [banner(f"{shortened(inset.title)}, continued", width, 9, inset.cover), Strip(3)]
    body = with_repeated_heading(reminder, blocks_strips(inset.content, width, small=True))
    return together(spaced(12, kept(head)) + body, INSET_KEPT_WHOLE)


def _lines(lines: Lines, width: float) -> list[Strip]:
    labels = [label for label, _ in lines.content]
    if not all(map(_ROLL.fullmatch, labels)):
        return [strip for line in lines.content for strip in _labelled_paragraph(*line, width)]
    left = max(typesetting.width_of(label, typesetting.STRONG) for label in labels) + 6
    rows = (
        beside(
            [
                (0, typesetting.set_text(label, typesetting.STRONG, left - 6, typesetting.RIGHT)),
                (left, typesetting.set_text(cell.text, typesetting.BODY, width - left)),
            ]
        )
        for label, cell in lines.content
    )
    return [strip for row in rows for strip in together(spaced(1.5, row), 40)]


def _labelled_paragraph(label: str, cell: Cell, width: float) -> list[Strip]:
    paragraphs = [[(text, typesetting.BODY)] for text in cell.text.splitlines() or [""]]
    if label:
        stop = "." if label[-1].isalnum() else ""
        paragraphs[0].insert(0, (f"{label}{stop}  ", typesetting.STRONG))
    if cell.aside:
        paragraphs[-1].append((f" ({cell.aside})", typesetting.ASIDE))
    first, *rest = paragraphs
    more = [line for runs in rest for line in typesetting.set_lines(runs, width - HANG)]
    lines = typesetting.set_lines(first, width, hang=HANG if label else 0) + beside([(HANG, more)])
    return together(spaced(2, lines), 40)


def _paragraphs(text: str, width: float, style: typesetting.Style) -> list[Strip]:
    parts = (
        typesetting.set_text(part, style, width) for part in re.split(r"\n\s*\n", text.strip())
    )
    return [strip for lines in parts for strip in together(spaced(5, lines), 40)]
