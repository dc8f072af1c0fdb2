"""A sheet as plain text."""

from collections.abc import Sequence

from wildshift.exchange.sheets.model import (
    Block,
    Cell,
    Grid,
    Inset,
    Lines,
    Prose,
    Sheet,
    Stats,
    Tracks,
)


def to_text(sheet: Sheet) -> str:
    notes = (f"Note: {warning}" for warning in sheet.warnings)
    head = [sheet.title, sheet.subtitle, sheet.tagline, *notes]
    sections = [head] + [[block.title, *_lines(block)] for block in sheet.blocks]
    return "\n\n".join("\n".join(filter(None, section)) for section in sections)


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _lines(block: Block) -> list[str]:
    match block:
        case Stats():
            lines = [", ".join(f"{label} {cell_text(cell)}" for label, cell in block.content)]
        case Lines():
            lines = [
                f"{label}: {cell_text(cell)}" if label else cell_text(cell)
                for label, cell in block.content
            ]
        case Grid() if block.header:
            lines = columns([block.header, *([*map(cell_text, row)] for row in block.content)])
        case Grid():
            lines = [
                f"{cell_text(Cell(first.text, dice=first.dice))}: {', '.join(map(cell_text, rest))}"
                + (f". {first.aside}" if first.aside else "")
                for first, *rest in block.content
            ]
        case Prose():
            lines = block.content.splitlines()
        case Tracks():
            lines = columns([(each.label, str(each.points), each.typed) for each in block.content])
        case Inset():
            inner = (line for each in block.content for line in (each.title, *_lines(each)))
            lines = [*filter(None, (block.subtitle, *inner))]
    return [f"  {line}" if block.title else line for line in lines]


def cell_text(cell: Cell) -> str:
    dice = "".join(f"[{face}]" for face in cell.dice)
    aside = f"({cell.aside.strip('()')})" if cell.aside else ""
    return " ".join(filter(None, (dice, cell.text, aside)))
