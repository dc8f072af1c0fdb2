"""Tables, with each column's width fitted to its text."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from operator import add, sub
from statistics import fmean

from PySide6.QtCore import QRectF

from wildshift.exchange.sheets.model import Cell, Grid, Rank
from wildshift.ui.print.pages import typesetting
from wildshift.ui.print.pages.comic_lettering import rank_track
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
from wildshift.ui.widgets.dice_view import paint_die

PADDING = 3
DIE = 12
LONGEST_FIGURE = 16
"""A column with longer text than this is set to the left, as words."""
TALLEST_ROW = 80
"""A taller row may break between its lines."""
_WORD = re.compile(r"[^\W\d]{3}")


def grid_strips(grid: Grid, width: float) -> list[Strip]:
    if not grid.header:
        return together([line for row in grid.content for line in _named_row(row, width)], 0)
    columns = list(zip(*grid.content, strict=True))
    aligns = [
        typesetting.CENTRE if n and _are_figures(each) else typesetting.LEFT
        for n, each in enumerate(columns)
    ]
    widths = _widths(grid.header, columns, aligns, width)
    lefts = accumulate(widths, initial=PADDING)
    places = [*zip(lefts, (each - 2 * PADDING for each in widths), aligns, strict=False)]
    labels = [
        (x, stack(typesetting.set_text(label, typesetting.LABEL, wide, align)))
        for label, (x, wide, align) in zip(grid.header, places, strict=True)
    ]
    tall = max(label.height for _, label in labels) + 4
    placed = [(x, tall - 2 - label.height, label) for x, label in labels]
    head = group(tall, [(0, 0, box(width, tall, fill=typesetting.TINT)), *placed])
    body: list[Strip] = []
    for row in grid.content:
        cells = zip(row, places, strict=True)
        body += _row([(x, _cell(cell, wide, align)) for cell, (x, wide, align) in cells], width)
    return together([*kept([head]), *with_repeated_heading([head], body)], 0)


def _are_figures(cells: Sequence[Cell]) -> bool:
    texts = [cell.text for cell in cells if cell.text]
    worded = bool(texts) and all(map(_WORD.search, texts))
    return not worded and all(len(text) <= LONGEST_FIGURE for text in texts)


def _named_row(row: Sequence[Cell], width: float) -> list[Strip]:
    """A name on the left and its rating and any track on the right, with its remark below."""
    name, *others = row
    rating = ", ".join(cell.text for cell in others)
    rated = min(width / 2, typesetting.width_of(rating, typesetting.BODY))
    track, taken = rank_track(row[-1], 13) if isinstance(row[-1], Rank) else (Strip(0), 0)
    left = (DIE + 1) * len(name.dice) + 3 if name.dice else 0
    right = rated + taken + 4 if taken else rated
    room = width - left - right - 6
    lines = beside(
        [
            *(((DIE + 1) * place, [_die(face)]) for place, face in enumerate(name.dice)),
            (left, typesetting.set_text(name.text, typesetting.STRONG, room)),
            (width - taken, [track]),
            (
                width - right,
                typesetting.set_text(rating, typesetting.BODY, rated, typesetting.RIGHT),
            ),
        ]
    )
    return _row([(0, lines + typesetting.set_text(name.aside, typesetting.ASIDE, width))], width)


def _row(cells: Sequence[tuple[float, list[Strip]]], width: float) -> list[Strip]:
    whole = [(x, 2.0, stack(lines)) for x, lines in cells]
    tall, line = max(cell.height for _, _, cell in whole) + 4, rule(width, typesetting.RULE)
    if tall <= TALLEST_ROW:
        return [group(tall, [*whole, (0, tall - line.height, line)])]
    *lines, last = spaced(2, beside(cells))
    return [*lines, stack([last, replace(line, gap=2)])]


def _cell(cell: Cell, width: float, align: float) -> list[Strip]:
    if align == typesetting.LEFT and _width_in_line(cell) <= width + 0.1:
        return typesetting.set_lines(
            [(cell.text, typesetting.BODY), (_trailing(cell), typesetting.ASIDE)], width
        )
    lines = typesetting.set_text(cell.text, typesetting.BODY, width, align)
    return lines + typesetting.set_text(cell.aside, typesetting.ASIDE, width, align)


def _trailing(cell: Cell) -> str:
    return f"  {cell.aside}" if cell.aside else ""


def _width_in_line(cell: Cell) -> float:
    return typesetting.width_of(cell.text, typesetting.BODY) + typesetting.width_of(
        _trailing(cell), typesetting.ASIDE
    )


def _die(face: int) -> Strip:
    return Strip(DIE, lambda painter: paint_die(painter, QRectF(0, 0, DIE, DIE), 6, face))


def _widths(
    header: Sequence[str], columns: Sequence[Sequence[Cell]], aligns: Sequence[float], width: float
) -> list[float]:
    """Each column's width. Columns of figures get what they need, and the others share the rest."""
    least, most = [], []
    for label, cells, align in zip(header, columns, aligns, strict=True):
        if align == typesetting.LEFT:
            wanted = max(map(_width_in_line, cells))
            needed = min(wanted, width / 4)
        else:
            texts = typesetting.width_of("\n".join(cell.text for cell in cells), typesetting.BODY)
            asides = typesetting.width_of(
                "\n".join(cell.aside for cell in cells), typesetting.ASIDE
            )
            wanted = needed = max(texts, asides)
        least.append(
            max(needed, typesetting.width_of(label.replace(" ", "\n"), typesetting.LABEL))
            + 2 * PADDING
        )
        most.append(max(wanted, typesetting.width_of(label, typesetting.LABEL)) + 2 * PADDING)
    if sum(least) > width:
        return _share_out(least, width)
    if sum(most) > width:
        return [*map(add, least, _share_out([*map(sub, most, least)], width - sum(least)))]
    shares = [
        each if align == typesetting.LEFT else fmean(most) / 2
        for each, align in zip(most, aligns, strict=True)
    ]
    spare = (width - sum(most)) / sum(shares)
    return [each + share * spare for each, share in zip(most, shares, strict=True)]


def _share_out(wants: Sequence[float], room: float) -> list[float]:
    """Divide `room`: narrow columns get all that they want, and the rest get equal shares."""
    given = list(wants)
    for turn, place in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
        given[place] = min(wants[place], room / (len(wants) - turn))
        room -= given[place]
    return given
