"""The rarer ways of keying rooms: `IV.`, `b)`, `Hall (1)`, and a number above the name."""

import re
from collections.abc import Iterator

from wildshift.exchange.importers.adventures.numbering import (
    LETTERS,
    Numbered,
    Style,
    heading_level,
    title_below,
)
from wildshift.exchange.importers.page import TextPage
from wildshift.exchange.roman_numerals import NUMERALS

_WORD = r"(?i:room|area|location|chamber|cave) "
_STOP = r"(?:[.:)]{1,2}(?:\s+|$)| [-–—] |\t|$)"
_ROMAN = re.compile(rf"(?:{_WORD})?\(?(?P<key>[IVXLC]{{1,8}}|[ivxlc]{{1,8}})(?:{_STOP}| (?=[A-Z]))")
_SMALL_LETTER = re.compile(rf"(?:{_WORD})?\(?(?P<key>[a-z]){_STOP}")
_AFTER_THE_NAME = re.compile(
    rf"(?P<name>[A-Z][^.:()\[\]]{{1,50}}) [(\[](?:{_WORD}|#)?(?P<key>[0-9]{{1,3}})[)\]]"
    r"(?P<rest>$|[.:].*| [-–—A-Z].*)"
)
_ALONE = re.compile(r"[0-9]{1,3}")


def rare_numberings(page: TextPage) -> Iterator[list[Numbered]]:
    """For each way, the lines that may begin a room."""
    for way in (_roman, _small_letter, _after_the_name, _above_the_name):
        yield [found for n in range(len(page.lines)) if (found := way(page, n))]


def roman_numbering(page: TextPage) -> list[Numbered]:
    """Those in capitals, which a module may use for one level and not for the others."""
    found = (_roman(page, n) for n in range(len(page.lines)))
    return [each for each in found if each and each.key.isupper()]


def _roman(page: TextPage, n: int) -> Numbered | None:
    text = page.lines[n].text
    found = _ROMAN.match(text)
    if found is None or found["key"].upper() not in NUMERALS:
        return None
    number = NUMERALS.index(found["key"].upper())
    return _numbered(page, n, found["key"], number, text[found.end() :])


def _small_letter(page: TextPage, n: int) -> Numbered | None:
    text = page.lines[n].text
    found = _SMALL_LETTER.match(text)
    if found is None:
        return None
    number = ord(found["key"]) - ord("a") + 1
    return _numbered(page, n, found["key"], number, text[found.end() :], LETTERS)


def _after_the_name(page: TextPage, n: int) -> Numbered | None:
    found = _AFTER_THE_NAME.match(page.lines[n].text)
    if found is None:
        return None
    text = found["rest"].lstrip(" .:-–—")
    rest = f"{found['name']}. {text}" if text else found["name"]
    return _numbered(page, n, found["key"], int(found["key"]), rest)


def _above_the_name(page: TextPage, n: int) -> Numbered | None:
    key = page.lines[n].text.strip()
    if not _ALONE.fullmatch(key) or title_below(n, page) is None:
        return None
    return _numbered(page, n, key, int(key), "")


def _numbered(
    page: TextPage, n: int, key: str, number: int, rest: str, series: str = ""
) -> Numbered:
    line = page.lines[n]
    style: Style = "heading" if line.heading else "bold" if line.raw.startswith("**") else "plain"
    return Numbered(n, key, series, number, number, "", style, heading_level(line), rest)
