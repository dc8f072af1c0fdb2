"""A hero's or villain's sheet as a page of a comic: a masthead, the portrait, and panels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from wildshift.exchange.sheets.model import (
    Block,
    Cell,
    Cover,
    Grid,
    Lines,
    Prose,
    Rank,
    Sheet,
    Stats,
    Tracks,
    filled,
)
from wildshift.ui.portraits.livery import Livery
from wildshift.ui.print.pages import typesetting
from wildshift.ui.print.pages.blocks import blocks_strips
from wildshift.ui.print.pages.comic_lettering import (
    balloon,
    caption,
    dotted,
    frame,
    lettering,
    livery_for,
    name_strip,
    picture_strip,
    rank_track,
)
from wildshift.ui.print.pages.strips import Placed, Strip, group, rule, spaced, stack

GUTTER, PADDING = 7, 7
SCALES = (1.36, 1.28, 1.2, 1.12, 1.06, 1, 0.95, 0.9, 0.85, 0.8, 0.76, 0.72)
"""Sizes of type. The largest that fits is used.

It is enlarged only if that leaves a portrait of the usual height, and some lines to write on.
"""
SHORTEST, USUAL, TALLEST = 0.85, 1.1, 1.3
"""Heights of the portrait, as multiples of its width."""
RULED_PITCH, MOST_RULES = 17, 5
SPARSE = 0.33
"""Panels that would fill less of the page than this go under a portrait as wide as the page."""


@dataclass(frozen=True)
class _Panel:
    """The heading and contents of a frame, whose height is settled once the page is shared out."""

    heading: Strip
    body: Strip
    fill: str = ""

    @property
    def height(self) -> float:
        return self.heading.height + self.body.height + 1.7 * PADDING


_Split = tuple[Sequence[_Panel], Sequence[_Panel]]


def comic_page(
    sheet: Sheet, cover: Cover, write_in: Sequence[str], width: float, height: float
) -> tuple[Strip, list[Block]]:
    """The sheet's first page, which it fills, and any blocks that there is no room for."""
    livery = livery_for(cover)
    headline = [*takewhile(lambda b: isinstance(b, Stats | Tracks) and not b.title, sheet.blocks)]
    blocks = [block for block in sheet.blocks[len(headline) :] if block.role != "rolls"]
    if sheet.warnings:
        blocks.append(Lines("Note", filled(*(("", warning) for warning in sheet.warnings))))
    masthead = _masthead(sheet, cover, headline, width)
    heading = write_in[0] if write_in else ""
    page = _Page(sheet.portrait, cover, heading, width, height - masthead.height - GUTTER)
    smallest = [_panel(block, livery, page.column / SCALES[-1]) for block in blocks]
    count = max(n for n in range(len(blocks) + 1) if not n or page.fits(smallest[:n], SCALES[-1]))
    for scale in SCALES:
        panels = [_panel(block, livery, page.column / scale) for block in blocks[:count]]
        if page.fits(panels, scale):
            break
    body = page.filled_with(panels, scale)
    return stack([masthead, replace(body, gap=GUTTER)]), blocks[count:]


@dataclass(frozen=True)
class _Page:
    """The room under the masthead: two columns of panels, with the portrait above the first."""

    own_picture: bytes | None
    cover: Cover
    write_in: str
    width: float
    height: float

    @property
    def column(self) -> float:
        return (self.width - GUTTER) / 2

    def fits(self, panels: Sequence[_Panel], scale: float) -> bool:
        return bool(self._splits_that_fit(panels, scale))

    def filled_with(self, panels: Sequence[_Panel], scale: float) -> Strip:
        if _height(panels, scale) < SPARSE * 2 * self.height:
            return self._splash(panels, scale)
        tallest = TALLEST * self.column

        def emptiness(split: _Split) -> float:
            """The most room in a column that neither the portrait nor lines to write on take up."""
            right, left = (self.height - _height(each, scale) for each in split)
            return max(right - MOST_RULES * RULED_PITCH * scale, left - tallest)

        right, left = min(self._splits_that_fit(panels, scale), key=emptiness)
        room = self.height - _height(left, scale)
        portrait = min(room, tallest) if left else room
        below = portrait + GUTTER
        placed = [
            (0.0, 0.0, picture_strip(self.own_picture, self.cover, self.column, portrait)),
            (self.column + GUTTER, 0.0, self._column(right, scale, self.height, self.write_in)),
            (0.0, below, self._column(left, scale, self.height - below)),
        ]
        return group(self.height, placed)

    def _splash(self, panels: Sequence[_Panel], scale: float) -> Strip:
        """A portrait as wide as the page, above what little there is to say."""

        def taller(split: _Split) -> float:
            return max(_height(each, scale) for each in split)

        left, right = split = min(_splits(panels), key=taller)
        below = min(self.height - taller(split), self.width) + GUTTER
        room = self.height - below
        placed = [
            (0.0, 0.0, picture_strip(self.own_picture, self.cover, self.width, below - GUTTER)),
            (0.0, below, self._column(left, scale, room, "" if left else "Notes")),
            (self.column + GUTTER, below, self._column(right, scale, room, self.write_in)),
        ]
        return group(self.height, placed)

    def _splits_that_fit(self, panels: Sequence[_Panel], scale: float) -> list[_Split]:
        """Each has the panels for the right column, and the rest that go under the portrait."""
        is_enlarged = scale > 1
        under_portrait = self.height - (USUAL if is_enlarged else SHORTEST) * self.column
        to_write_in = MOST_RULES * RULED_PITCH * scale if is_enlarged else 0
        return [
            (right, left)
            for right, left in _splits(panels)
            if _height(right, scale) <= self.height + GUTTER - to_write_in
            and _height(left, scale) <= under_portrait
        ]

    def _column(
        self, panels: Sequence[_Panel], scale: float, height: float, write_in: str = ""
    ) -> Strip:
        """Panels stretched to a height, after a few lines to write on have taken their share."""
        width = self.column / scale
        spare = (height + GUTTER - _height(panels, scale)) / scale
        if write_in:
            heading, _ = caption(write_in, livery_for(self.cover), width)
            room = spare - GUTTER / scale - _Panel(heading, Strip(0)).height
            count = int(room // RULED_PITCH)
            if count >= 2:
                line = rule(width - 2 * PADDING, typesetting.RULE, gap=RULED_PITCH - 0.4)
                lines = stack([Strip(0), *[line] * (min(count, MOST_RULES) if panels else count)])
                panels = [*panels, _Panel(heading, lines)]
                spare = room - lines.height
        placed: list[Placed] = []
        top = 0.0
        for panel in panels:
            extra = spare / len(panels)
            inset = min(extra / 3, PADDING)
            placed += [
                (0, top, frame(width, panel.height + extra, panel.fill, 1.6 / scale)),
                (0, top, panel.heading),
                (PADDING, top + panel.heading.height + 0.7 * PADDING + inset, panel.body),
            ]
            top += panel.height + extra + GUTTER / scale
        return group(height, placed, scale)


def _splits(panels: Sequence[_Panel]) -> list[_Split]:
    return [(panels[:n], panels[n:]) for n in range(len(panels), -1, -1)]


def _height(panels: Sequence[_Panel], scale: float) -> float:
    """With a gutter for each."""
    return sum(panel.height * scale + GUTTER for panel in panels)


def _masthead(sheet: Sheet, cover: Cover, headline: Sequence[Block], width: float) -> Strip:
    """The name on the super's own colour, and under it the figures that change in play."""
    livery, inside = livery_for(cover), width - 28
    subtitle, _ = caption(sheet.subtitle, livery, inside, 12 if len(sheet.subtitle) < 90 else 7)
    motto = replace(typesetting.STRONG, size=10.5, leading=13.5, colour=livery.on_main)
    words = stack(
        [
            name_strip(sheet.title, livery, inside, 58),
            *spaced(
                3, typesetting.set_lines([(sheet.tagline, motto)], inside) if sheet.tagline else []
            ),
        ]
    )
    top = subtitle.height + 5
    tall = top + words.height + 9
    banner = group(tall, [(0, 0, dotted(width, tall, livery)), (0, 0, subtitle), (14, top, words)])
    return stack([banner, _scores(headline, livery, width)])


def _scores(headline: Sequence[Block], livery: Livery, width: float) -> Strip:
    placed: list[Placed] = []
    left = 12.0
    for label, cell in (each for b in headline if isinstance(b, Stats) for each in b.content):
        wide = max(typesetting.width_of(label, lettering(10)), 26) + 12
        lines = [
            *typesetting.set_text(cell.text, lettering(21), wide, typesetting.CENTRE),
            *typesetting.set_text(label, lettering(10), wide, typesetting.CENTRE),
        ]
        placed.append((left, 4, stack(lines)))
        left += wide
    tracks = [block for block in headline if isinstance(block, Tracks)]
    boxes = stack(blocks_strips(tracks, (width - left - 24) / 1.3), 1.3)
    tall = max(43, boxes.height + 10)
    placed.append((left + 16, (tall - boxes.height) / 2, boxes))
    return group(tall, [(0, 0, frame(width, tall, livery.wash)), *placed])


def _panel(block: Block, livery: Livery, width: float) -> _Panel:
    heading, inside = caption(block.title, livery, width)[0], width - 2 * PADDING
    match block:
        case Grid(role="abilities"):
            rows = [_ability(name, rank, inside) for name, rank in block.content]
            divider = rule(inside, typesetting.RULE, gap=3)
            body = [each for row in rows for each in (divider, replace(row, gap=3))][1:]
        case Prose(role="speech"):
            lines = block.content.splitlines()
            body = [balloon(line, inside, flipped=bool(n % 2)) for n, line in enumerate(lines)]
        case _:
            body = blocks_strips([replace(block, title="")], inside)
    is_tinted = block.role in ("speech", "drives")
    return _Panel(heading, stack(body), livery.wash if is_tinted else "")


def _ability(name: Cell, rank: Cell, width: float) -> Strip:
    """Its name and rank, with its track beside them, and what it does below."""
    assert isinstance(rank, Rank)
    track, taken = rank_track(rank)
    runs = [(name.text, replace(typesetting.STRONG, size=9.6, leading=13))]
    runs.append(("  " + rank.text.replace(" ", "\xa0"), typesetting.ASIDE))
    title = stack(typesetting.set_lines(runs, width - taken - 4))
    head = group(max(title.height, track.height), [(0, 0, title), (width - taken, 0, track)])
    note = replace(typesetting.BODY, size=8.2, leading=10.8)
    return stack([head, *spaced(1, typesetting.set_text(name.aside, note, width))])
