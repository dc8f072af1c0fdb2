"""Sheets as playing cards, nine to a page. One that is too full goes on to another card."""

from collections.abc import Iterable

from wildshift.exchange.sheets import Sheet
from wildshift.exchange.sheets.text import to_text
from wildshift.ui.print.pages import typesetting
from wildshift.ui.print.pages.blocks import banner, blocks_strips, name_and_portrait, shortened
from wildshift.ui.print.pages.columns import fill_columns
from wildshift.ui.print.pages.strips import (
    Strip,
    box,
    group,
    stack,
    with_repeated_heading,
)
from wildshift.ui.print.pages.trading_cards import trading_card

WIDTH, HEIGHT = 178.6, 249.4
"""63 × 88 mm, which fits a common sleeve."""
ACROSS = DOWN = 3
PADDING = 7
SCALES = (0.82, 0.78, 0.74, 0.7)
"""The last sets text at about 6 points."""
MANY_LINES = 800
"""A sheet with more lines than this goes straight to the smallest type."""


def card_pages(sheets: Iterable[Sheet], width: float, height: float) -> list[Strip]:
    cards = [card for sheet in sheets for card in _cards(sheet)]
    left, top = (width - ACROSS * WIDTH) / 2, (height - DOWN * HEIGHT) / 2
    outline = box(WIDTH, HEIGHT, edge=typesetting.RULE)
    pages = []
    for start in range(0, len(cards), ACROSS * DOWN):
        placed = []
        for place, card in enumerate(cards[start : start + ACROSS * DOWN]):
            x, y = left + place % ACROSS * WIDTH, top + place // ACROSS * HEIGHT
            placed += [(x, y, outline), (x, y, card)]
        pages.append(group(height, placed))
    return pages


def _cards(sheet: Sheet) -> list[Strip]:
    """The sheet on as few cards as possible, in the largest type that needs no more of them."""
    if sheet.cover and (card := trading_card(sheet, sheet.cover, WIDTH, HEIGHT)):
        return [card]
    lines = sum(1 for line in to_text(sheet).splitlines() if line.strip())
    tried = []
    for scale in SCALES[-1:] if lines > MANY_LINES else SCALES:
        tried.append(_cards_at(sheet, scale))
        if len(tried[-1]) == 1:
            break
    return min(tried, key=len)


def _cards_at(sheet: Sheet, scale: float) -> list[Strip]:
    strips = _strips(sheet, (WIDTH - 2 * PADDING) / scale)
    columns, _ = fill_columns(strips, 0, (HEIGHT - 2 * PADDING) / scale, len(strips))
    return [group(HEIGHT, [(PADDING, PADDING, stack(column, scale))]) for column in columns]


def _strips(sheet: Sheet, width: float) -> list[Strip]:
    head = name_and_portrait(sheet, width, 14)
    reminder = [banner(f"{shortened(sheet.title)}, continued", width, 11, sheet.cover), Strip(3)]
    return [head, *with_repeated_heading(reminder, blocks_strips(sheet.blocks, width, small=True))]
