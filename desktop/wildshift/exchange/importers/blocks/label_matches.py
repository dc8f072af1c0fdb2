"""Finding the words that are used as labels, and not as part of a sentence or a value."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from wildshift.exchange.importers.blocks import labels
from wildshift.exchange.importers.page import TextPage

LONGEST_BRACKET = 1_500
LONGEST_ABBREVIATION = 5
MOST_LABELS_IN_A_NAME = 6

_BRACKETS = re.compile(r"[()\[\]]|\n\n")
_SEPARATORS = ",;.:|\t([-–—•·"
_SHORT_WORDS = frozenset({"move", "save", "level", "hits", "size", "hoard", "loot"})
_KINDS_OF_ATTACK = frozenset({"weapon", "weapons", "melee", "missile", "ranged"})
_SAVE_IN_A_SENTENCE = re.compile(r"(?:vs|versus|against|or|for|negates|dc)\b", re.IGNORECASE)
_REST_OF_A_SENTENCE = re.compile(r"(?:[a-z-]++,? ){2}[^\d\n]{0,200}(?:\n[a-z][^\d\n:]{0,99})?\.")
_SUFFIXED = re.compile(
    r"(?<![^\s(\[])(?P<figure>[0-9½][0-9+/*-]{0,5}) ?"
    r"(?P<label>hd|ac|hp|xp|hit dice|hit points|armou?r)(?= ?(?:[,;.()]|$))",
    re.IGNORECASE | re.MULTILINE,
)

Brackets = tuple[int, int]


@dataclass(frozen=True)
class LabelMatch:
    """One place in the text where a known label is used."""

    key: str
    label: str
    start: int
    end: int
    """Where its value starts."""
    line: int
    opens_line: bool
    sure: bool
    """It is certainly a label, because it has a colon or a line to itself."""
    bracket: Brackets | None
    """The innermost pair of brackets around it."""
    figure: str = ""
    """A value that came before the label, as in "2 HD"."""


def find_labels(page: TextPage) -> Iterator[LabelMatch]:
    for line, found in groupby(_candidates(page), key=lambda match: match.line):
        yield from _after_the_name(list(found), page, line)


def _after_the_name(matches: list[LabelMatch], page: TextPage, line: int) -> list[LabelMatch]:
    """Drop matches inside a name: in "Attack dog, 2 HD: AC 7; HD 2", those before the colon."""
    start = page.starts[line]
    for index, match in enumerate(matches[:MOST_LABELS_IN_A_NAME]):
        if match.key in ("ac", "hd") and not (match.figure or match.bracket):
            named = page.text[max(start, match.start - 2) : match.start] == ": "
            rest = {each.key for each in matches[index:]}
            in_name = named and {"ac", "hd"} <= rest and not _is_field(matches[:index], page, match)
            return matches[index:] if in_name else matches
    return matches


def _is_field(matches: list[LabelMatch], page: TextPage, until: LabelMatch) -> bool:
    """Whether a line starts with a true field, as the end of a wrapped block does."""
    return bool(matches) and (
        (matches[0].key == "name" and matches[0].end < until.start)
        or ";" in page.text[matches[0].end : until.start]
    )


def _candidates(page: TextPage) -> Iterator[LabelMatch]:
    text = page.text
    brackets, around = _bracket_pairs(text), list[Brackets]()
    suffixed = {found.start("label"): found for found in _SUFFIXED.finditer(text)}
    hits = {found.start(): found for found in labels.LABEL.finditer(text)}
    for scores in labels.SCORES.finditer(text):  # The D among them isn't damage.
        for letter in re.finditer(r"\bD(?![A-Za-z])", scores[0]):
            hits.pop(scores.start() + letter.start(), None)
    for start in sorted(hits.keys() | suffixed.keys()):
        while brackets and brackets[-1][0] < start:
            around.append(brackets.pop())
        while around and around[-1][1] < start:
            around.pop()
        bracket, line = around[-1] if around else None, page.line_at(start)
        if found := suffixed.get(start):
            before = text[max(0, found.start() - 2) : found.start()].strip(" ")
            if not before or before[-1] in _SEPARATORS + ")\n":
                label, figure = found["label"], found["figure"]
                key = labels.key_of(label) or ""
                yield LabelMatch(key, label, *found.span(), line, False, False, bracket, figure)
                continue
        if (found := hits.get(start)) and (match := _as_label(found, page, line, bracket)):
            yield match


def _as_label(
    found: re.Match[str], page: TextPage, line: int, bracket: Brackets | None
) -> LabelMatch | None:
    text, label, (start, end) = page.text, found["label"], found.span()
    key = labels.key_of(label)
    if key is None or (text[end : end + 1].isalpha() and end == found.end("label")):
        return None
    if key == "save" and _SAVE_IN_A_SENTENCE.match(text, end):
        return None
    if text[max(0, start - 4) : start].lower() == "see ":
        return None
    opens_line = not text[max(page.starts[line], start - 9) : start].strip()
    ends_line = text[end : end + 1] in ("\n", "")
    sure = bool(found["colon"]) or (opens_line and ends_line and not label.islower())
    if key in labels.NEED_A_COLON:
        stands_out = opens_line or (key == "class" and label == "Class")
        counts = stands_out and sure and (bool(found["colon"]) or key in labels.SUPERS)
    elif label.lower() in labels.CAPITALS_ONLY:
        glued = end == found.end("label") and label.lower() in ("d", "al")
        glued &= not (label == "D" and _is_damage(text[end : end + 9]))
        counts = (label.isupper() or sure) and not glued and (sure or _has_figure(key, text, end))
    elif opens_line:
        longer = labels.ANY_LABEL.match(text, start) and not text[end : end + 1].isdigit()
        is_prose = longer or (label.istitle() and _REST_OF_A_SENTENCE.match(text, end))
        worded = not label.islower() and (key in labels.SPECIALS or not is_prose)
        has_figure = _has_figure(key, text, end) and (key in labels.FIGURES or not is_prose)
        counts = sure or worded or (not longer and has_figure)
    else:
        counts = _counts_within_line(key, found, page, line)
    if not counts:
        return None
    return LabelMatch(key, " ".join(label.split()), start, end, line, opens_line, sure, bracket)


def _is_damage(text: str) -> bool:
    """Whether the text after a "D" is damage, as in "D1-12" and "D2d4", and not a die's size."""
    found = re.match(r"([0-9]+)(?:[-–]([0-9]+)|d[0-9])", text)
    return found is not None and (not found[2] or int(found[1]) < int(found[2]))


def _has_figure(key: str, text: str, position: int) -> bool:
    shape = labels.FIGURES.get(key)
    return not shape or bool(shape.match(text[position : position + 16].lstrip("\n -–—")))


def _counts_within_line(key: str, found: re.Match[str], page: TextPage, line: int) -> bool:
    text, label = page.text, found["label"]
    before = text[max(0, found.start() - 3) : found.start()].rstrip(" ")
    parted = not before or before[-1] in _SEPARATORS
    if found["colon"]:
        longer = labels.ANY_LABEL.match(text, page.starts[line])
        if longer and longer.end("label") == found.end("label") and not parted:
            return key in ("ac", "hd")
        return parted or not label.islower()
    if not _has_figure(key, text, found.end()) or label.lower() in _KINDS_OF_ATTACK:
        return False
    if label.lower() in ("attack", "attacks") and _REST_OF_A_SENTENCE.match(text, found.end()):
        return False
    word = len(label) > LONGEST_ABBREVIATION or label.lower() in _SHORT_WORDS
    if key in labels.FIGURES:
        return parted or not (word and label.islower())
    if label.islower():
        return parted and (key == "attacks" or ";" in before)
    return label.isupper() or parted or not word or key == "attacks"


def _bracket_pairs(text: str) -> list[Brackets]:
    """The pairs of brackets that close within their paragraph, last first."""
    pairs, opened = [], list[int]()
    for found in _BRACKETS.finditer(text):
        if found[0] in "([":
            opened.append(found.start())
        elif found[0] == "\n\n":
            opened.clear()
        elif opened and found.start() - (start := opened.pop()) <= LONGEST_BRACKET:
            pairs.append((start, found.start()))
    return sorted(pairs, reverse=True)
