"""Gathering labels into runs, one for each creature or villain."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from wildshift.exchange.reading.blocks.labels import (
    ANY_LABEL,
    ARMOUR,
    FIGURES,
    HEALTH,
    OFFENCE,
    SPECIALS,
    SUPERS,
)
from wildshift.exchange.reading.blocks.marks import Mark, Span, find_marks
from wildshift.exchange.reading.page import Line, Page
from wildshift.progress import Progress

FARTHEST_FIELD = 40
"""How many lines may lie between two fields of one block."""
ONCE = frozenset({"ac", "hd", "ac/defence"})
"""A second one of these starts another block."""


@dataclass
class Run:
    marks: list[Mark] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)

    def add(self, marks: Sequence[Mark]) -> "Run":
        self.marks += marks
        self.keys.update(mark.key for mark in marks)
        return self

    @property
    def is_creature(self) -> bool:
        return is_creature(self.keys)

    @property
    def is_super(self) -> bool:
        return len(self.keys & SUPERS) >= 2 and not self.is_creature

    @property
    def is_block(self) -> bool:
        return self.is_creature or self.is_super


def is_creature(keys: set[str]) -> bool:
    """Whether these fields are enough to make a creature of."""
    if keys & ARMOUR and keys & HEALTH:
        return "level" not in keys or len(keys) > 2
    return bool(keys & ONCE and keys & OFFENCE) and len(keys) > 2


def find_runs(page: Page, progress: Progress) -> list[Run]:
    """In page order. Labels in brackets count only where the brackets hold a whole block."""
    scopes: dict[Span | None, list[Mark]] = {None: []}
    for mark in find_marks(page):
        progress(mark.start / len(page.text))
        marks = scopes.setdefault(mark.bracket, [])
        if not (marks and _is_value_of(marks[-1], mark, page)):
            marks.append(mark)
    runs = _joined(_unbroken(scopes.pop(None), page), page)
    runs += (run for marks in scopes.values() if len(marks) > 1 for run in _unbroken(marks, page))
    blocks = [_pruned(run) for run in runs if run.is_block and not _is_sentence(run, page)]
    return sorted(filter(lambda run: run.is_block, blocks), key=lambda run: run.marks[0].start)


def _is_value_of(last: Mark, mark: Mark, page: Page) -> bool:
    """As "Weapon" is after "Attacks", and "Magic resistance" after "Special"."""
    if last.figure or mark.start - last.end > 2 or page.text[last.end : mark.start].strip():
        return False
    if ":" in page.text[mark.start : mark.end]:
        return False
    return last.line == mark.line or last.key == mark.key or bool(mark.figure)


def _unbroken(marks: list[Mark], page: Page) -> Iterator[Run]:
    """Split wherever another block might begin."""
    run = Run()
    for index, mark in enumerate(marks):
        if run.marks and _is_break(run.marks[-1], mark, page):
            yield run
            run = Run()
        elif mark.key in run.keys and _starts_again(run, mark, marks[index + 1 : index + 5]):
            kept = len(run.marks)
            if run.marks[0].line < mark.line:
                while run.marks[kept - 1].line == mark.line:
                    kept -= 1
            yield Run().add(run.marks[:kept])
            run = Run().add(run.marks[kept:])
        run.add([mark])
    if run.marks:
        yield run


def _starts_again(run: Run, mark: Mark, following: list[Mark]) -> bool:
    if mark.figure and not mark.bracket and run.marks[-1].line == mark.line:
        return False
    if mark.opens_line and (mark.sure or mark.key in ONCE):
        named = run.marks[-1].figure and len(run.marks) == 1
        return not named and (mark.key in ONCE or mark.key == run.marks[0].key)
    wanted = HEALTH if mark.key in ARMOUR else ARMOUR if mark.key in HEALTH else set[str]()
    others = (each for each in following if each.line <= mark.line + 1)
    return run.is_block and any(each.key in wanted for each in others)


def _is_break(last: Mark, mark: Mark, page: Page) -> bool:
    if mark.line - last.line > FARTHEST_FIELD:
        return True
    between = page.lines[last.line + 1 : mark.line]
    if not mark.opens_line:
        return not all(line.text for line in between) or len(between) > 2
    if last.figure and mark.line > last.line and page.lines[last.line].is_title:
        return True
    if page.text[last.end : last.end + 1] == "\n" and between:
        between = between[2 if not between[0].text else 1 :]
    return any(line.heading or line.text[:1].isupper() for line in between)


def _joined(runs: Iterable[Run], page: Page) -> list[Run]:
    """Put back together the runs that only a stray line had parted."""
    joined: list[Run] = []
    for run in runs:
        if joined and _belongs(joined[-1], run, page):
            joined[-1].add(run.marks)
        elif run.is_block or run.marks[0].opens_line:
            joined.append(run)
    return joined


def _belongs(earlier: Run, later: Run, page: Page) -> bool:
    last, first = earlier.marks[-1], later.marks[0]
    if first.line - last.line > FARTHEST_FIELD or not first.opens_line:
        return False
    if (earlier.keys & later.keys) - SPECIALS:
        return False
    between = [line for line in page.lines[last.line + 1 : first.line] if line.text]
    if not earlier.is_block:
        return all(map(_is_field, between)) or (len(earlier.marks) > 1 and len(between) < 6)
    if later.is_block and not (earlier.is_super and later.is_super):
        return False
    if earlier.is_super:
        return first.sure and not later.keys & (ARMOUR | HEALTH | {"name"})
    return (first.sure or first.label.isupper()) and not any(line.heading for line in between)


def _is_field(line: Line) -> bool:
    return ANY_LABEL.match(line.text) is not None


def _is_sentence(run: Run, page: Page) -> bool:
    """As in "The chief has AC 5 and HD 3", which is about a creature but isn't its block."""
    first = run.marks[0]
    if first.opens_line or first.bracket or run.keys & OFFENCE or len(run.marks) > 3:
        return False
    before = page.text[max(0, first.start - 12) : first.start].split()[-1:]
    value = page.text[first.end : min(run.marks[1].start, first.end + 40)].split()
    return bool({*before, *value} & {"and", "has", "have", "is", "are", "with", "as", "of"})


def _pruned(run: Run) -> Run:
    """Without the labels that are really part of a value, since a surer one says the same."""
    surest: dict[str, tuple[bool, ...]] = {}
    for mark in run.marks:
        surest[mark.key] = max(_sureness(mark), surest.get(mark.key, ()))
    kept = Run()
    for mark in run.marks:
        repeats = mark.key in kept.keys and not (mark.sure and mark.opens_line)
        aside = bool(kept.marks) and _is_aside(mark, kept.marks[-1])
        wordy = run.is_super and not (mark.sure and mark.opens_line)
        if _sureness(mark) == surest[mark.key] and not (repeats or aside or wordy):
            kept.add([mark])
    return kept


def _is_aside(mark: Mark, last: Mark) -> bool:
    """Special abilities are told in the same words that labels use."""
    if last.key not in SPECIALS or mark.sure or mark.label.isupper():
        return False
    if mark.label.islower():
        return len(mark.label) > 3
    return mark.key not in FIGURES and (last.sure or not mark.opens_line)


def _sureness(mark: Mark) -> tuple[bool, ...]:
    return mark.sure and mark.opens_line, not mark.figure
