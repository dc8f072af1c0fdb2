"""Lines that begin with a number, and the runs of them that count upwards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from wildshift.exchange.importers.page import TextLine, TextPage

MOST_SKIPPED = 3
MOST_OPEN_RUNS = 12
LETTERS = "A–Z"
"""The series of keys that are plain letters."""

Style = Literal["heading", "bold", "worded", "plain", "bare"]

_KEY = re.compile(
    r"(?P<word>(?i:(?:room|area|location|chamber|cave|encounter)s?|hex) #?|#)?[(\[]?"
    r"(?P<key>(?P<prefix>(?!AC|H[DP]|M[LV]|XP|DC)[A-Z]{1,2}[-.]?)?(?P<number>[0-9]{1,4})(?P<part>[a-z]|[A-H]\b)?"
    r"(?:(?P<joint>[-–.]| ?[&,] ?| and )(?P<second>[0-9]{1,3})(?P<second_part>[a-z])?)?"
    r"|(?P<letter>[A-Z](?=[.:)]| [-–—] )))"
    r"(?:(?P<stop>[.:)\]]{1,2}|\s?[-–—]{1,2})(?:\s+|$|(?=[A-Z][a-z]|A [a-z]))|(?P<space>\s+|$))"
)
_MARKUP = re.compile(r"[\s>|+-]*+(?:\* +)?(?P<hashes>#*+)\s*(?P<bold>\*\*|__)?")
_ONLY_THE_NUMBER = re.compile(r"[^*_]{1,12}(?:\*\*|__)")
_ENDS_MID_SENTENCE = re.compile(r"(?:\b(?:see|to|in|of|from|and|at)(?: rooms?| areas?)?|[,#])$")


@dataclass(frozen=True)
class Numbered:
    """A line that may begin a room."""

    line: int
    key: str
    series: str
    """What its number counts within, such as the B of B3."""
    number: int
    last: int
    """Differs from `number` in a range such as 2-5."""
    part: str
    """The letter of a room such as 12a."""
    style: Style
    level: int
    """That of its heading, or 0."""
    rest: str
    """The line after its key."""

    def steps_from(self, earlier: "Numbered") -> int | None:
        """How many numbers on it is, counting a room's next part as 1. None if it can't follow."""
        if self.series != earlier.series:
            return None
        if self.number == earlier.number:
            return 1 if self.part > earlier.part else None
        steps = self.number - earlier.last
        return steps if 0 < steps <= MOST_SKIPPED + 1 else None


def heading_level(line: TextLine) -> int:
    """1 for the largest heading, and 0 for a line that is none."""
    markup = _MARKUP.match(line.raw)
    return len(markup["hashes"]) if markup and line.heading else 0


def title_below(line: int, page: TextPage) -> int | None:
    """The next line with any text, if it could be a room's name."""
    for n, each in enumerate(page.lines[line + 1 : line + 3], start=line + 1):
        if each.text.strip():
            return n if each.is_title and not re.search("[0-9:]", each.text) else None
    return None


def numbered_lines(page: TextPage) -> list[Numbered]:
    matches = {n: found for n, line in enumerate(page.lines) if (found := _KEY.match(line.text))}
    stopped = {(it["key"], _style(page.lines[n], it)) for n, it in matches.items() if _stops(it)}
    # Where there is a "6. Larder", a "6 Goblins" in the same style is a count.
    matches = {
        n: it
        for n, it in matches.items()
        if _stops(it) or (it["key"], _style(page.lines[n], it)) not in stopped
    }
    pairs = {(it["number"], int(it["second"])) for it in matches.values() if it["second"]}
    return [each for n, found in matches.items() for each in _numbered(page, n, found, pairs)]


def _stops(found: re.Match[str]) -> bool:
    return bool(found["stop"]) or "\t" in found["space"]


def _numbered(
    page: TextPage, n: int, found: re.Match[str], pairs: set[tuple[str, int]]
) -> Iterator[Numbered]:
    line = page.lines[n]
    rest, style = line.text[found.end() :], _style(line, found)
    level = heading_level(line)
    before = page.lines[n - 1].text if n else ""
    if style is None or (style != "heading" and _ENDS_MID_SENTENCE.search(before[-12:])):
        return
    if letter := found["letter"]:
        place = ord(letter) - ord("A") + 1
        yield Numbered(n, letter, LETTERS, place, place, "", style, level, rest)
        return
    number, part = int(found["number"]), (found["part"] or "").lower()
    made = Numbered(
        n, found["key"], found["prefix"] or "", number, number, part, style, level, rest
    )
    if found["second"]:
        # 2-5 is rooms 2 to 5, unless it is room 5 of level 2.
        second = int(found["second"])
        neighbours = {(found["number"], second - 1), (found["number"], second + 1)}
        if found["joint"] == "." or second <= number or neighbours & pairs:
            series, part = f"{made.series}{number}-", found["second_part"] or ""
            made = replace(made, series=series, number=second, part=part)
        made = replace(made, last=second)
    yield made


def _style(line: TextLine, found: re.Match[str]) -> Style | None:
    """None if the number is only the first word of a sentence, as in "3 orcs" or "Room 4 is"."""
    markup, rest = _MARKUP.match(line.raw), line.text[found.end() :]
    assert markup is not None
    stands_apart = markup["bold"] and _ONLY_THE_NUMBER.match(line.raw, markup.end())
    is_a_sentence = (
        not found["stop"] and not rest[:1].isupper() and rest[:1] not in ("", '"', "“", "(")
    )
    if is_a_sentence and not (stands_apart and not found["word"] and _bold_is_key(line, found)):
        return "bare" if "\t" in found["space"] else None
    if line.heading:
        return "heading"
    if markup["bold"]:
        return "bold"
    if found["word"]:
        return "worded"
    if found["stop"]:
        return "plain"
    return "bare" if rest else None


def _bold_is_key(line: TextLine, found: re.Match[str]) -> bool:
    return f"{found['key']}**" in line.raw[:24] or f"{found['key']}__" in line.raw[:24]


def runs_of(lines: list[Numbered]) -> list[list[Numbered]]:
    """Each line goes on the run of its style that it best follows, so lists may nest.

    A run skips a number only if that number doesn't come soon.
    """
    runs: list[list[Numbered]] = []
    recent: list[list[Numbered]] = []
    for index, each in enumerate(lines):
        soon = lines[index + 1 : index + 1 + MOST_SKIPPED]
        fitting = [
            (steps, _urgency(run, each), place)
            for place, run in enumerate(recent)
            if (steps := _steps(run, each))
            if steps == 1 or not any(_steps(run, later) == 1 for later in soon)
        ]
        if fitting:
            run = recent.pop(min(fitting)[2])
            run.append(each)
        else:
            runs.append(run := [each])
        recent = [run, *recent[:MOST_OPEN_RUNS]]
    return runs


def _steps(run: list[Numbered], each: Numbered) -> int | None:
    last = run[-1]
    return each.steps_from(last) if (each.style, each.level) == (last.style, last.level) else None


def _urgency(run: list[Numbered], each: Numbered) -> int:
    """Lower comes first. A list of lines that follow one another ends at its first break."""
    is_tight = len(run) > 1 and run[-1].line - run[0].line == len(run) - 1
    return 1 if is_tight and each.line > run[-1].line + 1 else 0
