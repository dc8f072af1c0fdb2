"""Imported text with its markup removed, and helpers for searching it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from wildshift.progress import Progress

LINES_A_REPORT = 500
LONGEST_TITLE = 80
MOST_TITLE_WORDS = 9
NUMBER_WORDS = {
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "ten": 10,
    "eleven": 11,
    "twelve": 12,
    "dozen": 12,
    "fifteen": 15,
    "twenty": 20,
}

_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000\f\v\u2028\u2029\x85"
_TYPESETTING = str.maketrans(
    dict.fromkeys(_ODD_SPACES, " ")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff\0", "")
    | {chr(0xFF10 + digit): str(digit) for digit in range(10)}
    | {"\ufb00": "ff", "\ufb01": "fi", "\ufb02": "fl", "\ufb03": "ffi", "\ufb04": "ffl"}
)
_FIGURES = str.maketrans(dict.fromkeys("−–—\u2010\u2011\u2012", "-") | {"×": "x", "\u2044": "/"})
_OPENING = re.compile(
    r"(?:> ?)*+(?:(?P<heading>#{1,6} +|##)|(?P<bullet>(?:[-*]|\+(?![^(]*\))) +|[•▶►▪●◆] *))?"
)
_RULER = re.compile(r"[-=_:|+*~ \t]{3,}")
_EMPHASIS = (
    re.compile(r"(?<![\w*])(\*{1,3}+)(?=[^\s*])([^*]++)\1"),
    re.compile(r"(?<!\w)(_{1,3}+)(?=[^\s_])([^_]++)\1(?!\w)"),
)
_STRAY_STARS = re.compile(r"^\*++(?=\w)|(?<=\s)\*++(?=[^\W\d])")
_LINK = re.compile(
    r"\[([^\[\]]++)\]\((?:https?:|[./#]|[\w%-]++[./])(?:[^()\s]|\([^()\s]*+\))*+(?: \"[^\"]*+\")?\)"
)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
"""Markdown lets a backslash escape any mark of punctuation."""
_HIDDEN = 0xF0000
"""Escaped marks wait among the private-use characters from here on, until the markup is gone."""
_SHOWN = {_HIDDEN + code: code for code in range(128)}
_GAP = re.compile(r" {2,}+")
_BRACKET = re.compile(r"[()\[\]]")


@dataclass(frozen=True)
class TextLine:
    """One line of imported text, both as it was written and without its markup."""

    raw: str
    text: str
    """The line without markup. If it has cells, tabs separate them."""
    heading: int = 0
    """The level of a Markdown heading, from 1 to 6. Any other line has 0."""
    bullet: bool = False

    @property
    def is_title(self) -> bool:
        text = self.text.strip()
        if not any(map(str.isalpha, text[:LONGEST_TITLE])):
            return False
        short = len(text) <= LONGEST_TITLE and len(text.split()) <= MOST_TITLE_WORDS
        plain = not text[0].islower() and text[0] not in "([" and text[-1] not in ".,;!?"
        return bool(self.heading) or (short and plain and not self.bullet)


class TextPage:
    """A whole imported text without its markup, line for line with the original."""

    def __init__(self, lines: list[TextLine]) -> None:
        self.lines = lines
        self.text = "\n".join(line.text for line in self.lines)
        self.starts = [0, *accumulate(len(line.text) + 1 for line in self.lines)]

    @classmethod
    def of(cls, text: str, progress: Progress = lambda _: None) -> "TextPage":
        raws, lines = text.split("\n"), list[TextLine]()
        for start in range(0, len(raws), LINES_A_REPORT):
            progress(start / len(raws))
            lines += map(_line, raws[start : start + LINES_A_REPORT])
        return cls(lines)

    def without(self, hidden: set[int]) -> "TextPage":
        """The page with these lines left blank."""
        return TextPage(
            [TextLine("", "") if n in hidden else line for n, line in enumerate(self.lines)]
        )

    def line_at(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1

    def raw(self, first: int, end: int) -> str:
        return "\n".join(line.raw for line in self.lines[first:end]).strip("\n")


def plain_cell(text: str) -> str:
    return " ".join(text.translate(_TYPESETTING).split())


def plain_figures(text: str) -> str:
    """The text with - and x in place of typeset dashes and crosses. Its length is unchanged."""
    return text.translate(_FIGURES)


def outside_brackets(text: str) -> str:
    """The text with a filler for everything inside brackets. Its length doesn't change."""
    parts, depth, last = [], 0, 0
    for bracket in _BRACKET.finditer(text):
        opens = bracket[0] in "(["
        if opens and not depth:
            parts.append(text[last : bracket.end()])
            last = bracket.end()
        elif not opens and depth == 1:
            parts.append("\0" * (bracket.start() - last))
            last = bracket.start()
        depth = depth + 1 if opens else max(0, depth - 1)
    return "".join(parts) + ("\0" * (len(text) - last) if depth else text[last:])


def split_outside(text: str, separator: re.Pattern[str]) -> Iterator[str]:
    """The pieces between separators that aren't in brackets. Empty ones are left out."""
    last = 0
    for found in separator.finditer(outside_brackets(text)):
        if piece := text[last : found.start()].strip():
            yield piece
        last = found.end()
    if piece := text[last:].strip():
        yield piece


def _line(raw: str) -> TextLine:
    text = (raw if raw.isascii() and raw.isprintable() else raw.translate(_TYPESETTING)).strip(" ")
    opening = _OPENING.match(text)
    assert opening is not None
    text = text[opening.end() :]
    if opening["heading"] and text.rstrip("#").endswith(" "):
        text = text.rstrip("#")
    if not text.strip() or _RULER.fullmatch(text) or text.startswith("```"):
        return TextLine(raw, "")
    text = _ESCAPE.sub(lambda found: chr(_HIDDEN + ord(found[1])), text)
    if "*" in text or "_" in text:
        for emphasis in _EMPHASIS * 2:
            text = emphasis.sub(r"\2", text)
        text = _STRAY_STARS.sub("", text)
    if "](" in text:
        text = _LINK.sub(r"\1", text)
    if text.startswith("|") or " | " in text:
        cells = text.removeprefix("|").removesuffix("|").split("|")
        text = "\t".join(plain_cell(cell.replace("<br>", " ")) for cell in cells)
    elif "  " in text:
        text = _GAP.sub(lambda gap: " " if len(gap[0]) == 2 or "\t" in raw else "\t", text)
    text = text.translate(_SHOWN) if "\\" in raw else text
    hashes = opening["heading"] or ""
    level = hashes.count("#") if hashes.endswith(" ") else 0
    return TextLine(raw, text.rstrip(), level, bool(opening["bullet"]))
