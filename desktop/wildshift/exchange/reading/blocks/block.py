"""A block: a name, labelled fields and the prose that goes with them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from wildshift.exchange.reading.blocks.labels import ANY_LABEL, SPECIALS
from wildshift.exchange.reading.blocks.marks import Mark
from wildshift.exchange.reading.blocks.names import Name, find_name
from wildshift.exchange.reading.blocks.runs import Run, find_runs
from wildshift.exchange.reading.found import Guess
from wildshift.exchange.reading.page import Page, outside_brackets
from wildshift.progress import Progress

LONGEST_SHARED_TEXT = 2_000
FINDING = 0.6
"""The share of the time that goes in finding labels, before they are made into blocks."""

_COLUMNS = re.compile(r"[-–−]?[0-9]+(?: ?[\[(][0-9]+[\])])?\s+[-–−]?[0-9]+(?![0-9d])")
_UNFINISHED = (",", ";", "/", "+", "-", " or", " and", " by", " to", " of", " with")
_HYPHENATED = re.compile(r"(?<=[a-z])-\n(?=[a-z])")
_FULL_STOP = re.compile(r"(?<!\bvs)(?<!\bft)(?<!\bNo)\. (?=[A-Z0-9])")


@dataclass(frozen=True)
class Field:
    key: str
    """Empty for a label that isn't known."""
    label: str
    value: str
    """A villain's lists and paragraphs keep their lines."""
    bullet: bool = False


@dataclass
class Block:
    name: str
    source: str
    fields: list[Field] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    name_is_sure: bool = True
    is_super: bool = False
    columns: bool = False
    """It sets several creatures side by side, with only spaces between them."""
    inline: bool = False
    """Its fields share lines."""
    guesses: list[Guess] = field(default_factory=list)
    """Those made in taking it from a spreadsheet."""
    lines: range = range(0)
    """Those that its fields are on."""

    def get(self, *keys: str) -> Field | None:
        """The field for the first of these keys that has a value."""
        return next((f for key in keys for f in self.fields if f.key == key and f.value), None)

    def value(self, *keys: str) -> str:
        found = self.get(*keys)
        return found.value if found else ""


def find_blocks(page: Page, progress: Progress) -> Iterator[Block]:
    runs, names, floor = find_runs(page, lambda share: progress(share * FINDING)), [], 0
    for run in runs:
        names.append(find_name(run, page, floor, columns=_has_columns(run, page)))
        last = run.marks[-1]
        floor = last.bracket[1] + 1 if last.bracket else last.end
        floor = floor if floor <= len(page.text) and _is_before(floor, runs, names) else 0
    limits = [name.start for name in names[1:]] + [len(page.text)]
    for index, (run, name) in enumerate(zip(runs, names, strict=True)):
        progress(FINDING + (1 - FINDING) * index / len(runs))
        yield _block(run, name, page, max(limits[index], run.marks[-1].end))


def _is_before(floor: int, runs: list[Run], names: list[Name]) -> bool:
    return len(names) == len(runs) or floor <= runs[len(names)].marks[0].start


def _has_columns(run: Run, page: Page) -> bool:
    marks = (mark for mark in run.marks if mark.key in ("ac", "hd") and mark.opens_line)
    return any(_COLUMNS.match(page.lines[m.line].text, m.end - page.starts[m.line]) for m in marks)


def _block(run: Run, name: Name, page: Page, limit: int) -> Block:
    first, last = run.marks[0], run.marks[-1]
    limit = last.bracket[1] if last.bracket else _before_headings(page, last.line, limit)
    top, bottom = page.line_at(name.start), page.line_at(max(limit - 1, last.start))
    shared = page.starts[bottom + 1] - page.starts[top] - (limit - name.start)
    source = page.raw(top, bottom + 1) if shared < LONGEST_SHARED_TEXT else ""
    block = Block(name.text, source or page.text[name.start : limit + 1], name_is_sure=name.sure)
    block.is_super, block.columns = run.is_super, _has_columns(run, page)
    block.inline = not all(mark.opens_line for mark in run.marks)
    block.lines = range(first.line, last.line + 1)
    lead = page.text[first.bracket[0] + 1 if first.bracket else name.end : first.start]
    if first.bracket:
        block.fields.append(Field("", "", lead.strip(" ,;")))
    else:
        _add_lines(block, lead.split("\n"), page, page.line_at(name.end))
    for mark, following in zip_longest(run.marks, run.marks[1:]):
        text = page.text[mark.end : following.start if following else limit]
        _add_field(block, mark, text.split("\n"), page, is_last=following is None)
    return block


def _before_headings(page: Page, last_field: int, limit: int) -> int:
    """Headings with nothing under them before the next block belong to what follows."""
    for number in range(page.line_at(limit - 1), last_field, -1):
        if page.lines[number].heading:
            limit = page.starts[number]
        elif page.lines[number].text:
            break
    return limit


def _add_field(block: Block, mark: Mark, lines: list[str], page: Page, *, is_last: bool) -> None:
    if block.is_super:
        block.fields.append(Field(mark.key, mark.label, "\n".join(lines).strip()))
        return
    inline = not mark.opens_line
    taken = len(lines) if mark.bracket else _wrapped(lines, inline=inline, is_last=is_last)
    value = " ".join(_HYPHENATED.sub("", mark.figure + "\n".join(lines[:taken])).split())
    runs_into_prose = is_last and inline and not mark.bracket and mark.key not in SPECIALS
    if runs_into_prose and (stop := _FULL_STOP.search(outside_brackets(value))):
        block.prose.append(value[stop.end() :])
        value = value[: stop.start()]
    value = re.sub(r"^[-–—] (?=.)", "", value).rstrip(" ,;|•·/").removesuffix(" -")
    value = value.removesuffix(".") if inline else value
    block.fields.append(Field(mark.key, mark.label, value.removesuffix(" –").removesuffix(" —")))
    _add_lines(block, lines[taken:], page, mark.line + mark.label.count("\n") + taken)


def _wrapped(lines: list[str], *, inline: bool, is_last: bool) -> int:
    """How many of the lines after a label are its value."""
    taken, last = 1, lines[0].strip()
    depth = last.count("(") - last.count(")")
    for index, line in enumerate(lines[1:], start=1):
        if not line.strip():
            continue
        adjoins = index == taken
        if index > taken + 1 or (last and ANY_LABEL.match(line) and depth <= 0):
            break
        unfinished = not last or depth > 0 or last.endswith(_UNFINISHED)
        goes_on = not last.endswith(".") and (line[0].islower() or line[0] == "(")
        short = len(line) < 80
        if not (
            (unfinished and (adjoins or short))
            or (goes_on and (adjoins or line[0] == "("))
            or (adjoins and not is_last and (short or inline))
        ):
            break
        taken, last = index + 1, line.strip()
        depth += line.count("(") - line.count(")")
    return taken


def _add_lines(block: Block, lines: list[str], page: Page, first: int) -> None:
    """Lines that belong to no known field: fields of other kinds, and then prose."""
    in_prose, open_field = False, False
    for number, line in enumerate(lines, start=first):
        bullet = number < len(page.lines) and page.lines[number].bullet
        labelled = ANY_LABEL.match(line)
        if labelled and len(labelled["label"].split()) <= 4 and (bullet or not in_prose):
            value = " ".join(line[labelled.end() :].split())
            block.fields.append(Field("", labelled["label"], value, bullet))
            open_field = True
        elif open_field and line[:1].islower() and len(block.fields[-1].value) < 1_000:
            last = block.fields.pop()
            block.fields.append(Field("", last.label, f"{last.value} {line}", last.bullet))
        else:
            block.prose.append(line.replace("\t", " "))
            in_prose, open_field = in_prose or bool(line.strip()), False
