"""Sheets as pages: a title and headline figures across the top, and columns below."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile

from wildshift.exchange.print.model import PrintSection
from wildshift.exchange.sheets import Sheet
from wildshift.exchange.sheets.model import Block, Lines, Prose, Stats, Tracks, filled
from wildshift.ui.print.pages import typesetting
from wildshift.ui.print.pages.blocks import blocks_strips, shortened
from wildshift.ui.print.pages.boxes import stats_strips
from wildshift.ui.print.pages.columns import Column, balanced, fill_columns
from wildshift.ui.print.pages.comic import comic_page
from wildshift.ui.print.pages.issue_cover import issue_cover
from wildshift.ui.print.pages.portrait import portrait_strip
from wildshift.ui.print.pages.strips import Strip, group, rule, spaced, stack

MARGIN, FOOT, GUTTER = 42, 50, 20
PORTRAIT = 132
BETWEEN_SHEETS = 26
RULED_PITCH = 19
INTRODUCTION = typesetting.Style(10, 14, italic=True)
LONGEST_INTRODUCTION = 400
SCALES = {
    "runs-on": (),
    "new-page": (1, 0.95, 0.9, 0.86),
    "one-page": (1.12, 1.06, 1, 0.95, 0.9, 0.86, 0.82, 0.78, 0.74, 0.7),
}
"""Tried in turn, to fit a sheet on one page. If none does, it flows on at full size."""


def sheet_pages(sections: Iterable[PrintSection], width: float, height: float) -> list[Strip]:
    wide, tall = width - 2 * MARGIN, height - MARGIN - FOOT
    pages = _assign_pages([(each, _page_bodies(each, wide, tall)) for each in sections], tall)
    return [
        group(
            height,
            [
                (MARGIN, MARGIN, body),
                (MARGIN, height - FOOT + 12, _footer(title, number, len(pages), wide)),
            ],
        )
        for number, (title, body) in enumerate(pages, start=1)
    ]


def _assign_pages(
    parts: Sequence[tuple[PrintSection, list[Strip]]], height: float
) -> list[tuple[str, Strip]]:
    """Each page's title and body."""
    pages: list[tuple[str, Strip]] = []
    open_ended = False
    for section, own in parts:
        if open_ended and section.room == "runs-on" and len(own) == 1:
            title, above = pages[-1]
            both = stack([above, replace(own[0], gap=BETWEEN_SHEETS)])
            if both.height <= height:
                pages[-1] = title, both
                continue
        pages += [(section.sheet.title, body) for body in own]
        open_ended = section.room == "runs-on"
    return pages


def _page_bodies(section: PrintSection, width: float, height: float) -> list[Strip]:
    if (front := section.cover_page) and front.cover:
        inside = _page_bodies(replace(section, cover_page=None), width, height)
        return [issue_cover(front, front.cover, width, height), *inside]
    if cover := section.sheet.cover:
        page, rest = comic_page(section.sheet, cover, section.write_in, width, height)
        more = Sheet(f"{shortened(section.sheet.title)}, continued", "", blocks=rest)
        return [page, *(_in_columns(PrintSection(more), width, height) if rest else ())]
    for scale in SCALES[section.room]:
        to_write_in = 6 * RULED_PITCH if section.write_in and scale > 1 else 0
        bodies = _in_columns(section, width / scale, (height - to_write_in) / scale)
        if len(bodies) == 1:
            return [_with_writing_lines(stack(bodies, scale), section.write_in, width, height)]
        if len(bodies) > 3:
            break
    *full, last = _in_columns(section, width, height)
    return [*full, _with_writing_lines(last, section.write_in, width, height)]


def _in_columns(section: PrintSection, width: float, height: float) -> list[Strip]:
    sheet, count = section.sheet, section.columns
    leading = _leading(sheet.blocks)
    rest = sheet.blocks[len(leading) :]
    if sheet.warnings:
        rest.insert(0, Lines("", filled(*(("Note", warning) for warning in sheet.warnings))))
    narrow = (width + GUTTER) / count - GUTTER
    strips = blocks_strips(rest, narrow)
    head = [_masthead(replace(sheet, blocks=leading), width)]
    bodies: list[Strip] = []
    start = 0
    while not bodies or start < len(strips):
        room = height - sum(strip.height + 12 for strip in head)
        columns, end = fill_columns(strips, start, room, count)
        if end == len(strips):
            columns = balanced(strips, start, room, count)
        bodies.append(stack([*head, replace(_side_by_side(columns, narrow), gap=12)]))
        head, start = [], end
    return bodies


def _leading(blocks: Sequence[Block]) -> list[Block]:
    """The blocks that go across the top: headline figures, boxes to tick, and an introduction."""
    leading = [*takewhile(lambda b: isinstance(b, Stats | Tracks) and not b.title, blocks)]
    return [*leading, *filter(_is_introduction, blocks[len(leading) : len(leading) + 1])]


def _is_introduction(block: Block) -> bool:
    if not isinstance(block, Prose) or block.title:
        return False
    return len(block.content) <= LONGEST_INTRODUCTION and len(block.content.splitlines()) == 1


def _side_by_side(columns: list[Column], width: float) -> Strip:
    placed = [(place * (width + GUTTER), 0.0, stack(each)) for place, each in enumerate(columns)]
    return group(max((column.height for _, _, column in placed), default=0), placed)


def _masthead(sheet: Sheet, width: float) -> Strip:
    """The name, the headline figures and the portrait."""
    portrait, taken = portrait_strip(sheet.portrait, PORTRAIT)
    wide = width - taken - 14 if taken else width
    size = 28 if len(sheet.title) < 40 else 20 if len(sheet.title) < 120 else 12
    strips = typesetting.set_lines(
        [(sheet.title, typesetting.display(size, typesetting.INK))], wide
    )
    subtitle = replace(typesetting.SUBTITLE, size=10.5, leading=14)
    strips += typesetting.set_lines([(sheet.subtitle, subtitle)], wide)
    strips += [
        rule(wide, typesetting.ACCENT, 1.8, gap=5),
        rule(wide, typesetting.ACCENT, 0.5, gap=1.4),
        Strip(4),
    ]
    for block in sheet.blocks:
        if isinstance(block, Stats):
            strips += stats_strips(block, wide, 16)
        elif isinstance(block, Prose):
            strips += spaced(8, typesetting.set_text(block.content, INTRODUCTION, wide))
        else:
            strips += spaced(8, [stack(blocks_strips([block], wide / 1.25), 1.25)])
    words = stack(strips)
    return group(max(words.height, portrait.height), [(0, 0, words), (width - taken, 0, portrait)])


def _with_writing_lines(body: Strip, headings: Sequence[str], width: float, height: float) -> Strip:
    """The body with lines to write on below it, if there is room for a few."""
    count = int((height - body.height - 2 * RULED_PITCH) // RULED_PITCH)
    if count < 3 or not headings:
        return body
    wide = (width + GUTTER) / len(headings) - GUTTER
    lines = [
        rule(wide, typesetting.ACCENT, 0.7),
        *[rule(wide, typesetting.RULE, gap=RULED_PITCH - 0.4)] * count,
    ]
    columns = [
        [*typesetting.set_text(heading, typesetting.display(14), wide), *lines]
        for heading in headings
    ]
    return stack([body, replace(_side_by_side(columns, wide), gap=RULED_PITCH)])


def _footer(title: str, number: int, pages: int, width: float) -> Strip:
    name = stack(typesetting.set_lines([(shortened(title, 60), typesetting.ASIDE)], width))
    place = stack(
        typesetting.set_text(
            f"Wildshift · {number} of {pages}", typesetting.ASIDE, width, typesetting.RIGHT
        )
    )
    return group(name.height, [(0, 0, name), (0, 0, place)])
