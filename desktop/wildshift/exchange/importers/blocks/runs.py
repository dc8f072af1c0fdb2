"""Gathering labels into runs, one for each creature or villain."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from wildshift.exchange.importers.blocks.label_matches import Brackets, LabelMatch, find_labels
from wildshift.exchange.importers.blocks.labels import (
    ANY_LABEL,
    ARMOUR,
    FIGURES,
    HEALTH,
    OFFENCE,
    SPECIALS,
    SUPERS,
)
from wildshift.exchange.importers.page import TextLine, TextPage
from wildshift.progress import Progress

FARTHEST_FIELD = 40
"""How many lines may lie between two fields of one block."""
ONCE = frozenset({"ac", "hd", "ac/defence"})
"""Keys that a block has only once, so that a second starts another block."""
LONGEST_SEARCH = 2_000
"""How far before a label the start of a description is looked for."""

_PROSE = re.compile(r"\. [A-Z0-9](?:[^ ]{0,30}+ ){1,3}(?:[a-z][a-z,-]{0,30}+ ){2}")
_HEADING = re.compile(
    r"[A-Z][a-z]{3,}(?: [a-z]+){0,2}\. [^\n]{0,300}[a-z] [a-z][^\n]{0,300}\.\)?$", re.M
)
_SENTENCE = re.compile(r"[A-Z0-9][^ ]*+(?: [^ .:]++){3,60}\. ")


@dataclass
class LabelRun:
    """Consecutive labels that may belong to one stat block."""

    matches: list[LabelMatch] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)

    def add(self, matches: Sequence[LabelMatch]) -> "LabelRun":
        self.matches += matches
        self.keys.update(match.key for match in matches)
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


def find_runs(page: TextPage, progress: Progress) -> list[LabelRun]:
    """The runs that are stat blocks, in order.

    Labels in brackets count only if the brackets hold a whole block.
    """
    scopes: dict[Brackets | None, list[LabelMatch]] = {None: []}
    for match in _outside_abilities(find_labels(page), page):
        progress(match.start / len(page.text))
        matches = scopes.setdefault(match.bracket, [])
        if not (matches and _is_value_of(matches[-1], match, page)):
            matches.append(match)
    runs = _rejoined(_split_into_runs(scopes.pop(None), page), page)
    runs += (
        run
        for matches in scopes.values()
        if len(matches) > 1
        for run in _split_into_runs(matches, page)
    )
    blocks = [
        _without_false_labels(run) for run in runs if run.is_block and not _is_sentence(run, page)
    ]
    return sorted(filter(lambda run: run.is_block, blocks), key=lambda run: run.matches[0].start)


def _outside_abilities(matches: Iterable[LabelMatch], page: TextPage) -> Iterator[LabelMatch]:
    """Leave out the labels in the abilities under a block, such as "Weapons: Prefers spears"."""
    keys: set[str] = set()
    for number, group in groupby(matches, key=lambda match: match.line):
        found = list(_outside_sentences(group, keys, page))
        if not found:
            continue
        on_the_line = {match.key for match in found}
        if not (page.lines[number].bullet or _opens_a_sentence(found[0], page)):
            keys = on_the_line if on_the_line & keys & ONCE else keys | on_the_line
        elif is_creature(on_the_line) or (found[0].opens_line and found[0].key in ONCE):
            keys = set()
        elif is_creature(keys) and not _is_a_missing_field(found[0], keys, page):
            continue
        yield from found


def _outside_sentences(
    matches: Iterable[LabelMatch], earlier: set[str], page: TextPage
) -> Iterator[LabelMatch]:
    """Of one line's labels, leave out the words in the sentences that follow a block.

    `earlier` has the keys of the lines above.
    """
    keys, start, last = set(earlier), 0, ""
    for match in matches:
        start = max(start, page.starts[match.line], match.start - LONGEST_SEARCH)
        if is_creature(keys) and match.key not in ONCE:
            follows_prose = _PROSE.search(page.text, start, match.start)
            is_a_special = match.key == "initiative" and match.label.istitle() and last in SPECIALS
            if is_a_special or _names_an_ability(match, keys, page):
                continue
            if follows_prose and not _is_sure(match, page):
                continue
        keys.add(match.key)
        start, last = match.end, match.key
        yield match


def _names_an_ability(match: LabelMatch, keys: set[str], page: TextPage) -> bool:
    """Whether it is a heading, as in "Morale. It flees from fire."."""
    if not match.opens_line:
        return False
    if page.lines[match.line].heading:
        return match.key in keys | {"size", "initiative"}
    return _HEADING.match(page.text, match.start) is not None


def _is_sure(match: LabelMatch, page: TextPage) -> bool:
    """Whether a label is one even among sentences."""
    if match.bracket or match.label.isupper():
        return True
    if match.key in SPECIALS | {"treasure"}:
        return match.sure
    shape = FIGURES.get(match.key) if match.key != "initiative" else None
    return bool(shape and not match.label.islower() and shape.match(page.text, match.end))


def _opens_a_sentence(match: LabelMatch, page: TextPage) -> bool:
    """Whether words follow a label that usually has a figure: "Morale: It flees from fire."."""
    value = page.text[match.end : page.starts[match.line + 1] - 1]
    if not (match.opens_line and match.sure and value.endswith(".")):
        return False
    if match.key == "attacks":
        return not any(map(str.isdigit, value))
    if len(value.split(maxsplit=4)) <= 3:
        return False
    shape = FIGURES.get(match.key)
    return match.key == "initiative" or bool(shape and not shape.match(value))


def _is_a_missing_field(match: LabelMatch, keys: set[str], page: TextPage) -> bool:
    if not match.opens_line or match.key in keys or match.key in ARMOUR | {"initiative"}:
        return False
    shape = FIGURES.get(match.key)
    is_figure = shape.match(page.text, match.end) if shape else match.key in OFFENCE | SPECIALS
    return bool(is_figure) or match.key in ("alignment", "appearing", "treasure")


def _is_value_of(last: LabelMatch, match: LabelMatch, page: TextPage) -> bool:
    """Whether a label is really the value of the last, as "Weapon" is after "Attacks"."""
    if last.figure or match.start - last.end > 2 or page.text[last.end : match.start].strip():
        return False
    if ":" in page.text[match.start : match.end]:
        return False
    return last.line == match.line or last.key == match.key or bool(match.figure)


def _split_into_runs(matches: list[LabelMatch], page: TextPage) -> Iterator[LabelRun]:
    """Split wherever another block might begin."""
    run = LabelRun()
    for index, match in enumerate(matches):
        if run.matches and _is_break(run.matches[-1], match, page):
            yield run
            run = LabelRun()
        elif match.key in run.keys and _starts_again(run, match, matches[index + 1 : index + 5]):
            kept = len(run.matches)
            if run.matches[0].line < match.line:
                while run.matches[kept - 1].line == match.line:
                    kept -= 1
            yield LabelRun().add(run.matches[:kept])
            run = LabelRun().add(run.matches[kept:])
        run.add([match])
    if run.matches:
        yield run


def _starts_again(run: LabelRun, match: LabelMatch, following: list[LabelMatch]) -> bool:
    if match.figure and not match.bracket and run.matches[-1].line == match.line:
        return False
    if match.opens_line and (match.sure or match.key in ONCE):
        named = run.matches[-1].figure and len(run.matches) == 1
        return not named and (match.key in ONCE or match.key == run.matches[0].key)
    wanted = HEALTH if match.key in ARMOUR else ARMOUR if match.key in HEALTH else set[str]()
    others = (each for each in following if each.line <= match.line + 1)
    return run.is_block and any(each.key in wanted for each in others)


def _is_break(last: LabelMatch, match: LabelMatch, page: TextPage) -> bool:
    if match.line - last.line > FARTHEST_FIELD:
        return True
    between = page.lines[last.line + 1 : match.line]
    if not match.opens_line:
        follows_a_name = page.text[match.start - 2 : match.start] == ": "
        if follows_a_name and match.key in ONCE and match.line > last.line:
            return True
        if match.line > last.line and _is_in_a_paragraph(match, page):
            return True
        return not all(line.text for line in between) or len(between) > 2
    if last.figure and match.line > last.line and page.lines[last.line].is_title:
        return True
    if page.text[last.end : last.end + 1] == "\n" and between:
        between = between[2 if not between[0].text else 1 :]
    return any(line.heading or line.text[:1].isupper() for line in between)


def _is_in_a_paragraph(match: LabelMatch, page: TextPage) -> bool:
    """Whether a label that isn't in capitals comes after a whole sentence on its line."""
    start = page.starts[match.line]
    return not match.label.isupper() and bool(_SENTENCE.match(page.text, start, match.start))


def _rejoined(runs: Iterable[LabelRun], page: TextPage) -> list[LabelRun]:
    """Join runs that were separated only by a stray line."""
    joined: list[LabelRun] = []
    for run in runs:
        if joined and _belongs(joined[-1], run, page):
            joined[-1].add(run.matches)
        elif run.is_block or run.matches[0].opens_line:
            joined.append(run)
    return joined


def _belongs(earlier: LabelRun, later: LabelRun, page: TextPage) -> bool:
    last, first = earlier.matches[-1], later.matches[0]
    if first.line - last.line > FARTHEST_FIELD or not first.opens_line:
        return False
    if (earlier.keys & later.keys) - SPECIALS:
        return False
    between = [line for line in page.lines[last.line + 1 : first.line] if line.text]
    if not earlier.is_block:
        return all(map(_is_field, between)) or (len(earlier.matches) > 1 and len(between) < 6)
    if later.is_block and not (earlier.is_super and later.is_super):
        return False
    if earlier.is_super:
        return first.sure and not later.keys & (ARMOUR | HEALTH | {"name"})
    return (first.sure or first.label.isupper()) and not any(line.heading for line in between)


def _is_field(line: TextLine) -> bool:
    return ANY_LABEL.match(line.text) is not None


def _is_sentence(run: LabelRun, page: TextPage) -> bool:
    """Whether the labels are only part of a sentence, as in "The chief has AC 5 and HD 3"."""
    first = run.matches[0]
    if first.opens_line or first.bracket or run.keys & OFFENCE or len(run.matches) > 3:
        return False
    before = page.text[max(0, first.start - 12) : first.start].split()[-1:]
    value = page.text[first.end : min(run.matches[1].start, first.end + 40)].split()
    return bool({*before, *value} & {"and", "has", "have", "is", "are", "with", "as", "of"})


def _without_false_labels(run: LabelRun) -> LabelRun:
    """The run without matches that are really part of a value, such as a repeated label."""
    surest: dict[str, tuple[bool, ...]] = {}
    for match in run.matches:
        surest[match.key] = max(_confidence(match), surest.get(match.key, ()))
    kept = LabelRun()
    for match in run.matches:
        repeats = match.key in kept.keys and not (match.sure and match.opens_line)
        aside = bool(kept.matches) and _is_aside(match, kept.matches[-1])
        wordy = run.is_super and not (match.sure and match.opens_line)
        if _confidence(match) == surest[match.key] and not (repeats or aside or wordy):
            kept.add([match])
    return kept


def _is_aside(match: LabelMatch, last: LabelMatch) -> bool:
    """Whether a match is only a word in the description of a special ability."""
    if last.key not in SPECIALS or match.sure or match.label.isupper():
        return False
    if match.label.islower():
        return len(match.label) > 3
    return match.key not in FIGURES and (last.sure or not match.opens_line)


def _confidence(match: LabelMatch) -> tuple[bool, ...]:
    return match.sure and match.opens_line, not match.figure
