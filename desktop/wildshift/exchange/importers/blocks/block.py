"""Finding stat blocks in text, and splitting each into a name, fields and prose."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from wildshift.exchange.importers.blocks.dialects import in_the_usual_style
from wildshift.exchange.importers.blocks.extent import end_of_prose, sentences_about
from wildshift.exchange.importers.blocks.label_matches import LabelMatch
from wildshift.exchange.importers.blocks.labels import ANY_LABEL, FIGURES, SPECIALS
from wildshift.exchange.importers.blocks.names import BlockName, find_name
from wildshift.exchange.importers.blocks.runs import LabelRun, find_runs
from wildshift.exchange.importers.found import Guess
from wildshift.exchange.importers.page import TextPage, outside_brackets
from wildshift.progress import Progress

LONGEST_SHARED_TEXT = 2_000
LONGEST_FIGURES = 80
SHORTEST_WRAPPED = 30
LONGEST_WRAPPED = 1_000
FINDING = 0.6
"""The share of the time that goes in finding labels, before they are made into blocks."""

_COLUMNS = re.compile(r"[-–−]?[0-9]+(?: ?[\[(][0-9]+[\])])?\s+[-–−]?[0-9]+(?![0-9d])")
_UNFINISHED = (",", ";", "/", "+", "-", " or", " and", " by", " to", " of", " with")
_HYPHENATED = re.compile(r"(?<=[a-z])-\n(?=[a-z])")
_FULL_STOP = re.compile(r"(?<!\bvs)(?<!\bft)(?<!\bNo)\. (?=[A-Z0-9])")


@dataclass(frozen=True)
class BlockField:
    """One label in a stat block and the text after it, such as "AC" and "7 [12]"."""

    key: str
    """What the label means, such as "ac". Empty for a label that isn't known."""
    label: str
    value: str
    """On one line, except in a villain's write-up."""
    bullet: bool = False


@dataclass
class TextBlock:
    """A stat block as text: a name, labelled fields, and the prose that goes with them."""

    name: str
    source: str
    fields: list[BlockField] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    name_is_sure: bool = True
    is_super: bool = False
    columns: bool = False
    """It sets several creatures side by side, with only spaces between them."""
    inline: bool = False
    """Its fields share lines."""
    guesses: list[Guess] = field(default_factory=list)
    """Guesses made while taking it from a spreadsheet."""
    lines: range = range(0)
    """The numbers of the lines that its fields are on."""
    top: int | None = None
    """The number of the line that its name is on, if that is known."""
    count: str = ""
    lead: str = ""
    """What stands between its name and its first field."""

    def get(self, *keys: str) -> BlockField | None:
        """The field for the first of these keys that has a value."""
        return next((f for key in keys for f in self.fields if f.key == key and f.value), None)

    def value(self, *keys: str) -> str:
        found = self.get(*keys)
        return found.value if found else ""


def find_blocks(page: TextPage, progress: Progress) -> Iterator[TextBlock]:
    page = in_the_usual_style(page)
    runs, names, floor = find_runs(page, lambda share: progress(share * FINDING)), [], 0
    for run in runs:
        names.append(find_name(run, page, floor, columns=_has_columns(run, page)))
        last = run.matches[-1]
        floor = last.bracket[1] + 1 if last.bracket else last.end
        floor = floor if floor <= len(page.text) and _is_before(floor, runs, names) else 0
    limits = [name.start for name in names[1:]] + [len(page.text)]
    for index, (run, name) in enumerate(zip(runs, names, strict=True)):
        progress(FINDING + (1 - FINDING) * index / len(runs))
        yield _block(run, name, page, max(limits[index], run.matches[-1].end))


def _is_before(floor: int, runs: list[LabelRun], names: list[BlockName]) -> bool:
    return len(names) == len(runs) or floor <= runs[len(names)].matches[0].start


def _has_columns(run: LabelRun, page: TextPage) -> bool:
    matches = (match for match in run.matches if match.key in ("ac", "hd") and match.opens_line)
    return any(
        _COLUMNS.match(page.lines[m.line].text, m.end - page.starts[m.line]) for m in matches
    )


def _block(run: LabelRun, name: BlockName, page: TextPage, limit: int) -> TextBlock:
    first, last = run.matches[0], run.matches[-1]
    end = end_of_prose(page, name, last.line, limit)
    limit = last.bracket[1] if last.bracket else end
    top, bottom = page.line_at(name.start), page.line_at(max(limit - 1, last.start))
    shared = page.starts[bottom + 1] - page.starts[top] - (limit - name.start)
    source = page.raw(top, bottom + 1) if shared < LONGEST_SHARED_TEXT else ""
    block = TextBlock(
        name.text, source or page.text[name.start : limit + 1], name_is_sure=name.sure
    )
    block.is_super, block.columns = run.is_super, _has_columns(run, page)
    block.inline = not all(match.opens_line for match in run.matches)
    block.lines, block.top, block.count = range(first.line, last.line + 1), top, name.count
    lead = page.text[first.bracket[0] + 1 if first.bracket else name.end : first.start]
    block.lead = lead[:LONGEST_SHARED_TEXT]
    if first.bracket:
        block.fields.append(BlockField("", "", lead.strip(" ,;")))
        block.prose.append(sentences_about(name, page.text[limit + 1 : end]))
    else:
        _add_lines(block, lead.split("\n"), page, page.line_at(name.end))
    for match, following in zip_longest(run.matches, run.matches[1:]):
        text = page.text[match.end : following.start if following else limit]
        _add_field(block, match, text.split("\n"), page, is_last=following is None)
    return block


def _add_field(
    block: TextBlock, match: LabelMatch, lines: list[str], page: TextPage, *, is_last: bool
) -> None:
    if block.is_super:
        block.fields.append(BlockField(match.key, match.label, "\n".join(lines).strip()))
        return
    inline = not match.opens_line
    taken = len(lines) if match.bracket else _wrapped(lines, inline=inline, is_last=is_last)
    value = " ".join(_HYPHENATED.sub("", match.figure + "\n".join(lines[:taken])).split())
    has_sentences = match.key in FIGURES and len(value) > LONGEST_FIGURES and value.endswith(".")
    may_end_early = inline and not match.bracket and match.key not in SPECIALS
    runs_into_prose = may_end_early and (is_last or has_sentences)
    if runs_into_prose and (stop := _FULL_STOP.search(outside_brackets(value))):
        block.prose.append(value[stop.end() :])
        value = value[: stop.start()]
    value = re.sub(r"^[-–—] (?=.)", "", value).rstrip(" ,;|•·/").removesuffix(" -")
    value = value.removesuffix(".") if inline else value
    block.fields.append(
        BlockField(match.key, match.label, value.removesuffix(" –").removesuffix(" —"))
    )
    _add_lines(block, lines[taken:], page, match.line + match.label.count("\n") + taken)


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


def _goes_on(last: BlockField, before: str, line: str) -> bool:
    """Whether a line is the rest of the last field, which was wrapped after the line `before`."""
    if not line.strip() or len(last.value) >= LONGEST_WRAPPED:
        return False
    is_full = len(before) > SHORTEST_WRAPPED
    is_unfinished = not last.value.endswith((".", ".)"))
    if _label_of(line):
        return is_full and (last.bullet or (is_unfinished and line[0].islower()))
    return line[0].islower() or (is_full and (last.bullet or is_unfinished))


def _label_of(line: str) -> re.Match[str] | None:
    labelled = ANY_LABEL.match(line)
    return labelled if labelled and len(labelled["label"].split()) <= 4 else None


def _add_lines(block: TextBlock, lines: list[str], page: TextPage, first: int) -> None:
    """Add lines that follow no known label, as unknown fields or as prose."""
    in_prose, open_field, before = False, False, ""
    for number, line in enumerate(lines, start=first):
        bullet = number < len(page.lines) and page.lines[number].bullet
        labelled = _label_of(line)
        if open_field and not bullet and _goes_on(block.fields[-1], before, line):
            last = block.fields.pop()
            value = _HYPHENATED.sub("", f"{last.value}\n{line}").replace("\n", " ")
            block.fields.append(BlockField("", last.label, value, last.bullet))
        elif labelled and (bullet or not in_prose):
            value = " ".join(line[labelled.end() :].split())
            block.fields.append(BlockField("", labelled["label"], value, bullet))
            open_field = True
        else:
            block.prose.append(line.replace("\t", " "))
            in_prose, open_field = in_prose or bool(line.strip()), False
        before = line
