"""A sheet as Markdown. Nothing that a user wrote is read as markup."""

import re
from collections.abc import Iterator, Sequence

from wildshift.exchange.sheets.model import Block, Grid, Inset, Lines, Prose, Sheet, Stats, Tracks
from wildshift.exchange.sheets.text import cell_text

_MARKUP = re.compile(
    r"(?P<figure>\[[+−]?\d+\](?![(:]))"  # as in "AC 5 [14]", which no reader takes for a link
    r"|[\\`*_\[\]<>|~#$^]|&(?=#?\w+;)|%(?=%)|=(?==)"
)
_LINE_START = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-=]|\+(?: |$)))")


def to_markdown(sheet: Sheet) -> str:
    parts = [f"# {inline(sheet.title)}", _emphasised(sheet.subtitle), paragraphs(sheet.tagline)]
    parts += [f"> **Note:** {inline(warning)}" for warning in sheet.warnings]
    parts += _blocks(sheet.blocks, 2)
    return "\n\n".join(filter(None, parts)) + "\n"


def inline(text: str) -> str:
    """Text on one line, with its markup escaped."""
    return _MARKUP.sub(lambda found: found["figure"] or f"\\{found[0]}", " ".join(text.split()))


def paragraphs(text: str) -> str:
    """Text with its markup escaped, and its line breaks kept."""
    lines = (_LINE_START.sub(r"\1\\", inline(line)) for line in text.strip().splitlines())
    return re.sub(r"(?<=.)\n(?=.)", "  \n", "\n".join(lines))


def _blocks(blocks: Sequence[Block], depth: int) -> Iterator[str]:
    for block in blocks:
        if block.title:
            yield f"{'#' * depth} {inline(block.title)}"
        match block:
            case Stats():
                labels, cells = zip(*block.content, strict=True)
                yield _table(labels, [[*map(cell_text, cells)]])
            case Lines():
                yield "\n".join(_item(label, cell_text(cell)) for label, cell in block.content)
            case Grid() if block.header:
                yield _table(block.header, [[*map(cell_text, row)] for row in block.content])
            case Grid():
                yield "\n".join(
                    _item(first.text, ". ".join(filter(None, (*map(cell_text, rest), first.aside))))
                    for first, *rest in block.content
                )
            case Prose():
                yield paragraphs(block.content)
            case Tracks():
                yield "\n".join(
                    _item(each.label, f"{each.points} {each.typed}") for each in block.content
                )
            case Inset():
                yield _emphasised(block.subtitle)
                yield from _blocks(block.content, depth + 1)


def _emphasised(text: str) -> str:
    return f"*{inline(text)}*" if text.strip() else ""


def _item(label: str, text: str) -> str:
    lead = f"**{inline(label)}:** " if label.strip() else ""
    return f"- {lead}" + paragraphs(text).replace("\n", "\n  ")


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(map(inline, row))} |" for row in (header, *rows)]
    lines.insert(1, "|" + "".join(":-:|" if label else "---|" for label in header))
    return "\n".join(lines)
