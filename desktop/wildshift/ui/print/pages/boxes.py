"""Figures in boxes, and boxes to tick."""

from dataclasses import replace
from math import ceil

from wildshift.exchange.sheets.model import Cell, Stats, Track, Tracks
from wildshift.ui.print.pages import typesetting
from wildshift.ui.print.pages.strips import Strip, beside, box, group, spaced, stack, together

BETWEEN = 4
TICK = 7.4
FIVE = 5 * TICK + 4
"""The width of five boxes, with the space after them."""
_EMPTY, _TICKED = (
    box(TICK, TICK, edge=typesetting.EDGE),
    box(TICK, TICK, edge=typesetting.EDGE, fill=typesetting.RULE),
)


def stats_strips(stats: Stats, width: float, size: float = 10.5) -> list[Strip]:
    """Figures in boxes, in as few equal rows as fit. `size` is the figures' type size."""
    figure = replace(typesetting.STRONG, size=size, leading=size * 1.25)
    label = replace(typesetting.LABEL, size=5 + size / 5, leading=6.5 + size / 4)
    widest = max(
        *(typesetting.width_of(cell.text, figure) for _, cell in stats.content),
        *(typesetting.width_of("\n".join(name.split()), label) for name, _ in stats.content),
    )
    count = len(stats.content)
    across = ceil(count / ceil(count / max(1, width // (min(widest, 90) + BETWEEN + 3))))
    pitch, padding = (width + BETWEEN) / across, size / 4
    strips = []
    for start in range(0, count, across):
        row = stats.content[start : start + across]
        inside = pitch - BETWEEN - 2
        names = [
            stack(typesetting.set_text(name, label, inside, typesetting.CENTRE)) for name, _ in row
        ]
        values = [stack(_figure(cell, figure, inside)) for _, cell in row]
        above = max(name.height for name in names) + padding
        tall = above + max(value.height for value in values) + padding
        frame = box(pitch - BETWEEN, tall, fill=typesetting.TINT, radius=size / 4)
        placed = []
        for place, (name, value) in enumerate(zip(names, values, strict=True)):
            x = place * pitch
            placed += [(x, 0, frame), (x + 1, above - name.height, name), (x + 1, above, value)]
        strips.append(replace(group(tall, placed), gap=BETWEEN))
    return strips


def tracks_strips(tracks: Tracks, width: float) -> list[Strip]:
    """Rows of boxes to tick, with short tracks side by side."""
    labels = min(
        width / 3,
        max(typesetting.width_of(track.label, typesetting.ASIDE) for track in tracks.content),
    )
    numbers = max(
        typesetting.width_of(str(track.points), typesetting.STRONG) for track in tracks.content
    )
    longest = max(ceil(track.boxes / 5) for track in tracks.content)
    needed = labels + numbers + 12 + longest * FIVE
    across = min(len(tracks.content), max(1, int((width + 8) // needed)))
    pitch = width / across
    strips: list[Strip] = []
    for start in range(0, len(tracks.content), across):
        row = [
            (place * pitch, _track(track, labels, numbers, pitch))
            for place, track in enumerate(tracks.content[start : start + across])
        ]
        strips += together(spaced(1, beside(row)), 60)
    return strips


def _figure(cell: Cell, style: typesetting.Style, width: float) -> list[Strip]:
    runs = [(cell.text, style)]
    if cell.aside:
        runs.append((f" {cell.aside}", replace(typesetting.ASIDE, size=4 + style.size / 3)))
    return typesetting.set_lines(runs, width, typesetting.CENTRE)


def _track(track: Track, labels: float, numbers: float, width: float) -> list[Strip]:
    left = labels + numbers + 8
    in_a_row = 5 * max(1, int((width - left + 4) // FIVE))
    rows = [
        group(
            typesetting.BODY.leading,
            (
                (n // 5 * FIVE + n % 5 * TICK, 2.2, _TICKED if start + n < track.ticked else _EMPTY)
                for n in range(min(in_a_row, track.boxes - start))
            ),
        )
        for start in range(0, track.boxes, in_a_row)
    ]
    small = replace(typesetting.ASIDE, leading=typesetting.BODY.leading)
    return beside(
        [
            (0, typesetting.set_text(track.label, small, labels)),
            (
                labels + 4,
                typesetting.set_text(
                    str(track.points), typesetting.STRONG, numbers, typesetting.RIGHT
                ),
            ),
            (left, rows + typesetting.set_text(track.key, small, width - left)),
        ]
    )
