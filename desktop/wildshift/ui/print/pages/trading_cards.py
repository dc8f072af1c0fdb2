"""A hero or villain on one card: the portrait above, and what a conflict needs below."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from wildshift.exchange.sheets.model import Block, Cell, Cover, Grid, Lines, Rank, Sheet, Stats
from wildshift.exchange.sheets.text import to_text
from wildshift.ui.portraits.livery import Livery
from wildshift.ui.print.pages import typesetting
from wildshift.ui.print.pages.blocks import blocks_strips, shortened
from wildshift.ui.print.pages.comic_lettering import (
    caption,
    dotted,
    frame,
    lettering,
    livery_for,
    name_strip,
    picture_strip,
    rank_track,
)
from wildshift.ui.print.pages.strips import Strip, group, spaced, stack

EDGE, PADDING, NAME_HEIGHT = 7, 4, 22
LARGEST_PORTRAIT, SCORES_WIDTH = 128, 44
LEFT_OFF = ("story", "speech", "rolls")
MOST_LETTERS = 4000
LONGEST_NAME = 44


class _Fit(NamedTuple):
    """One way of setting a card's text."""

    scale: float
    least_portrait: float
    has_boxes: bool = True
    """Without a box for each rank, the abilities run on as a paragraph."""


FITS = (
    _Fit(0.86, 120),
    _Fit(0.8, 100),
    _Fit(0.74, 50),
    _Fit(0.8, 70, has_boxes=False),
    _Fit(0.74, 46, has_boxes=False),
)
"""They are tried in turn. The smallest type is 6.5 points."""


def trading_card(sheet: Sheet, cover: Cover, width: float, height: float) -> Strip | None:
    """The card, or None for a sheet with so much written on it that it needs several."""
    blocks = [block for block in sheet.blocks if block.role not in LEFT_OFF]
    if (
        len(to_text(replace(sheet, blocks=blocks))) > MOST_LETTERS
        or len(sheet.title) > LONGEST_NAME
    ):
        return None
    livery, inside = livery_for(cover), width - 2 * EDGE
    who, _ = caption(shortened(sheet.subtitle, 120), livery, inside, 7)
    room = height - 2 * EDGE - NAME_HEIGHT - who.height
    for fit in FITS:
        wide = (inside - 2 * PADDING) / fit.scale
        shown = blocks if fit.has_boxes else map(_run_on, blocks)
        text = stack([strip for block in shown for strip in _strips(block, wide)], fit.scale)
        portrait = min(LARGEST_PORTRAIT, room - text.height - 2 * PADDING)
        if portrait >= fit.least_portrait:
            break
    else:
        return None
    name, top = name_strip(sheet.title, livery, inside - 2, 20), EDGE + NAME_HEIGHT
    below = top + portrait
    placed = [
        (0, 0, dotted(width, height, livery)),
        (EDGE + 1, (top - name.height) / 2 + 1, name),
        (EDGE, top, picture_strip(sheet.portrait, cover, inside - SCORES_WIDTH, portrait)),
        (width - EDGE - SCORES_WIDTH, top, _scores(blocks, livery, portrait)),
        (EDGE, below, frame(inside, height - EDGE - below, "white")),
        (EDGE, below, who),
        (EDGE + PADDING, below + who.height + PADDING, text),
    ]
    return group(height, placed)


def _scores(blocks: Sequence[Block], livery: Livery, height: float) -> Strip:
    """The headline figures, in a column beside the portrait."""
    scores = [each for block in blocks if isinstance(block, Stats) for each in block.content]
    pitch, placed = height / len(scores), []
    for place, (label, cell) in enumerate(scores):
        lines = ((cell.text, min(20, pitch / 2.2)), (label, 6.5))
        words = stack(
            [
                line
                for text, size in lines
                for line in typesetting.set_text(
                    text, lettering(size, livery.on_trim), SCORES_WIDTH, typesetting.CENTRE
                )
            ]
        )
        placed.append((0.0, place * pitch, frame(SCORES_WIDTH, pitch, livery.trim)))
        placed.append((0.0, (place + 0.5) * pitch - words.height / 2, words))
    return group(height, placed)


def _run_on(block: Block) -> Block:
    """Abilities as one paragraph, each with its MOD."""
    if not (isinstance(block, Grid) and block.role == "abilities"):
        return block
    abilities = []
    for name, rank in block.content:
        assert isinstance(rank, Rank)
        limitation = f" ({rank.limitation})" if rank.limitation else ""
        mod = rank.steps[0] if rank.steps else rank.text
        abilities.append(f"{name.text}\xa0{mod}{limitation}")
    return Lines("", [(block.title, Cell(", ".join(abilities)))])


def _strips(block: Block, width: float) -> list[Strip]:
    match block:
        case Stats():
            return []
        case Grid(role="abilities"):
            return spaced(2.5, [_ability(name, rank, width) for name, rank in block.content])
        case Lines(role="stunts"):
            names = ", ".join(name for name, _ in block.content)
            return blocks_strips([Lines("", [(block.title, Cell(names))])], width, small=True)
    return blocks_strips([replace(block, title="")], width, small=True)


def _ability(name: Cell, rank: Cell, width: float) -> Strip:
    assert isinstance(rank, Rank)
    track, taken = rank_track(rank)
    runs = [(name.text, typesetting.STRONG)]
    if not rank.steps:
        runs.append((f"  {rank.text}", typesetting.BODY))
    if rank.limitation:
        runs.append((f"  {rank.limitation}", typesetting.BODY))
    words = stack(typesetting.set_lines(runs, width - taken - 3))
    height = max(words.height + 0.8, track.height + 0.6)
    return group(height, [(0, 0, words), (width - taken, 0.3, track)])
