"""Finding what a block is called: in the words before it, or in a title above it."""

import re
from dataclasses import dataclass

from wildshift.exchange.importers.blocks.runs import LabelRun
from wildshift.exchange.importers.page import TextPage, outside_brackets

FARTHEST_TITLE = 60
LONGEST_LEAD = 520
MOST_NAME_WORDS = 5

_SENTENCE_END = re.compile(r"(?<!\bMs)(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\b[A-Z])[.!?;] ")
_QUANTITY = r"[0-9]{1,3}(?:[-–d][0-9]{1,3}(?:\+[0-9]{1,2})?)?|d[0-9]{1,3}"
_NUMBERED = re.compile(rf"(?:[0-9]{{1,3}}(?:[-–][0-9]{{1,3}})?[.):]?\s+)?(?:(?:{_QUANTITY})x? +)?")
_SPELT = "one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|dozen"
_ARTICLE = re.compile(rf"^(?i:an?|the|some|several|{_SPELT}) (?=[a-z])")
_COUNTED = re.compile(rf" ?(?:\(#?(?:{_QUANTITY})\)| [x×][0-9]{{1,3}})$")
_DETERMINER = re.compile(
    rf"(?<!\S)(?:{_QUANTITY}|an?|the|some|several|many|his|her|its|their|and|with|by|are|is|"
    rf"{_SPELT}|(?<=[a-z] )of)\s",
    re.IGNORECASE,
)
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|contains?|holds?|there|here|by|lives?)\b")
_NOT_NAMES = frozenset({"stats", "statistics", "stat block", "statblock", "combat", "each"})
_SIZE_LINE = re.compile(r"(?:Tiny|Small|Medium|Large|Huge) (?:[a-z]+(?: \([a-z ]+\))?,|.* [-–—] )")


@dataclass(frozen=True)
class BlockName:
    """A block's name, where it was found, and whether it is certain."""

    text: str
    start: int
    """Where on the page the block begins."""
    end: int
    sure: bool = True


def find_name(run: LabelRun, page: TextPage, floor: int, *, columns: bool) -> BlockName:
    """Find a block's name, looking no further back than the position `floor`.

    With `columns`, the nearest title may be the columns' headers, so the one above it is tried.
    """
    first = run.matches[0]
    end = first.bracket[0] if first.bracket else first.start
    line = page.line_at(end)
    start = page.starts[line]
    if first.bracket and line and page.lines[line - 1].text and not page.lines[line].bullet:
        wrapped = start == end or page.text[start].islower()
        start = page.starts[line - 1] if wrapped else start
    cut = max(start, floor, end - LONGEST_LEAD)
    if name := _in_lead(page.text[cut:end], cut, whole=cut == start):
        return name
    return _in_titles(page, line, floor, columns=columns) or BlockName("", end, end, sure=False)


def tidied(name: str) -> str:
    name = " ".join(name.split()).rstrip(":-–—,=|/•· ")
    return _COUNTED.sub("", name).replace("* ", " ").rstrip("* ")


def _in_lead(lead: str, start: int, *, whole: bool) -> BlockName | None:
    end, lead = start + len(lead), lead.replace("\n", " ").rstrip(" \t.")
    titled = whole and lead.endswith(":") and len(lead.split()) <= MOST_NAME_WORDS
    stops = [found.end() for found in _SENTENCE_END.finditer(outside_brackets(lead))]
    if stops and not titled:
        lead, start, whole = lead[stops[-1] :], start + stops[-1], True
    numbered = _NUMBERED.match(lead.lstrip(" \t,)]"))
    name = tidied(numbered.string[numbered.end() :] if numbered else lead)
    if not any(map(str.isalpha, name)) or name.lower() in _NOT_NAMES:
        return None
    bare = outside_brackets(name)
    wordy = len(bare.split()) > MOST_NAME_WORDS and not lead.endswith(":")
    if titled or (whole and not wordy and not _VERB.search(bare)):
        name = name if lead.endswith(":") else _ARTICLE.sub("", name)
        return BlockName(name[:1].upper() + name[1:], start, end)
    cuts = [found.end() for found in _DETERMINER.finditer(bare)]
    words = name[cuts[-1] if cuts else 0 :].split()
    sure = len(words) <= 3
    name = " ".join(words if sure else words[-2:])
    return BlockName(name[:1].upper() + name[1:], start, end, sure)


def _in_titles(page: TextPage, below: int, floor: int, *, columns: bool) -> BlockName | None:
    lines = page.lines
    highest = max(page.line_at(floor - 1) + 1 if floor else 0, below - FARTHEST_TITLE)
    filled = [number for number in range(below - 1, highest - 1, -1) if lines[number].text]
    titles = [number for number in filled if _is_name(page, number, below)]
    if not titles:
        titles = [number for number in filled[:1] if len(lines[number].text.split()) <= 4]
    if not titles:
        return None
    number = titles[0]
    if columns and titles[1:2] and not lines[number].heading:
        number = titles[1] if filled.index(titles[1]) == filled.index(number) + 1 else number
    text = lines[number].text.strip().removesuffix(".")
    numbered = re.match(r"[0-9]{1,3}[.)] +", text)
    name = tidied(text[numbered.end() if numbered else 0 :])
    return BlockName(name, page.starts[number], page.starts[number + 1] - 1, sure=bool(name))


def _is_name(page: TextPage, number: int, below: int) -> bool:
    line = page.lines[number]
    if line.heading or not line.is_title:
        return line.is_title
    runs_on = number + 1 < below and page.lines[number + 1].text[:1].islower()
    words = line.text.split()
    sentence = len(words) > 4 and sum(word.islower() for word in words) > len(words) / 2
    figures = re.search(r": *[0-9]", line.text)
    return not (runs_on or sentence or figures or _SIZE_LINE.match(line.text))
