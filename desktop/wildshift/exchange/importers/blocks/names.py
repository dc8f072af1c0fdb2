"""Finding what a block is called: in the words before it, or in a title above it."""

import re
from dataclasses import dataclass, replace

from wildshift.exchange.importers.blocks.labels import SCORES
from wildshift.exchange.importers.blocks.runs import LabelRun
from wildshift.exchange.importers.page import NUMBER_WORDS, TextPage, outside_brackets

FARTHEST_TITLE = 60
LONGEST_LEAD = 520
MOST_NAME_WORDS = 5
CLASS_WORDS = "fighter|magic.user|wizard|mage|cleric|thief|dwarf|elf|halfling|ranger|paladin|druid"

_SENTENCE_END = re.compile(r"(?<!\bMs)(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\b[A-Z])[.!?;] ")
_QUANTITY = r"[0-9]{1,3}(?:[-–d][0-9]{1,3}(?:\+[0-9]{1,2})?)?|d[0-9]{1,3}"
_NUMBERED = re.compile(rf"(?:[0-9]{{1,3}}(?:[-–][0-9]{{1,3}})?[.):]?\s+)?(?:(?:{_QUANTITY})x? +)?")
_SPELT = "|".join(NUMBER_WORDS)
_COUNT_BEFORE = re.compile(rf"(?<![\w#-])({_QUANTITY}|{_SPELT}|an?)(?: ?[x×])? $", re.IGNORECASE)
_COUNT_WITHIN = re.compile(rf"[a-z] (?:{_QUANTITY}|{_SPELT}|an?) (?!HD)[A-Za-z]{{3}}")
_SPELT_AND_FIGURED = re.compile(r"(?<=[a-z]) \([0-9]{1,3}\)(?= [a-z])")
"""The figure in "four (4) orcs"."""
_PAGE_REFERENCE = re.compile(r" ?[\[(](?:see )?(?:pg?|pp|page)\.? ?[0-9][^()\[\]]{0,20}[\])]", re.I)
_ARTICLE = re.compile(rf"^(?:(?:the|some|several) (?=(?-i:[a-z]))|(?:an?|{_SPELT}) )", re.I)
_COUNTED = re.compile(rf" ?(?:\(#?({_QUANTITY})\)| [x×]([0-9]{{1,3}}))$")
_DETERMINER = re.compile(
    rf"(?<!\S)(?:{_QUANTITY}|an?|the|some|several|many|his|her|its|their|and|with|by|are|is|"
    rf"{_SPELT}|(?<=[a-z] )of)\s",
    re.IGNORECASE,
)
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|[Cc]ontains?|holds?|there|here|by|lives?)\b")
_PERSON = re.compile(r"[A-Z]\w+(?: (?:the )?[A-Z]\w+){0,2}, an? [^,]{0,12}level [^,]{3,30}(?=,|$)")
_SUBJECT = re.compile(
    r"(?!The|An?\b|Here|Th[ie]s)[A-Z]\w+(?: (?:the |of )?[A-Z]\w+){0,2}(?=,? [a-z])"
)
_SUBTITLE = re.compile(
    rf"(?:\w+ ){{0,3}}(?:{CLASS_WORDS}),? (?:level |lvl )?[0-9]{{1,2}}(?:, \w+)?|"
    rf"[0-9]{{1,2}}\w\w[ -]level (?:\w+ )?(?:{CLASS_WORDS})|(?:[a-z]{{3}}\t){{5}}[a-z]{{3}}",
    re.IGNORECASE,
)
_KEYED = re.compile(r"[A-Za-z]+ ?[0-9]|(?:[0-9]+[a-z]?|[A-Z])(?:[.:)\t]| [-–—] )")
_DESCRIPTION = re.compile(r"(?:[A-Z][\w'’-]*+(?:,? [a-z][\w'’-]*+){2,}+[.!] ?){2,}")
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
    count: str = ""
    """How many there are, as in "3 orcs" or "Orcs (2d4)"."""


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
    name = _in_lead(page.text[cut:end], cut, whole=cut == start)
    is_a_subtitle = _is_a_subtitle(page, line) and first.key == "level"
    if name and not is_a_subtitle and not _is_described_under_a_name(page, line, end):
        return replace(name, count=_count(page.text[cut:end], name.text))
    title = _in_titles(page, line, floor, columns=columns)
    return title or name or BlockName("", end, end, sure=False)


def _is_a_subtitle(page: TextPage, number: int) -> bool:
    """Whether a line gives only a class and level, or the names of abilities, under a name."""
    above = [line for line in page.lines[max(0, number - 3) : number] if line.text]
    return bool(above) and _SUBTITLE.fullmatch(page.lines[number].text[:100]) is not None


def _is_described_under_a_name(page: TextPage, number: int, end: int) -> bool:
    """Whether only sentences come before the block, and its line is straight under a heading."""
    above = [line for line in page.lines[max(0, number - 2) : number] if line.text][-1:]
    is_named = any(line.heading and not _KEYED.match(line.text) for line in above)
    return is_named and _DESCRIPTION.fullmatch(page.text[page.starts[number] : end]) is not None


def tidied(name: str) -> str:
    return _COUNTED.sub("", _trimmed(name)).replace("* ", " ").rstrip("* ")


def _trimmed(text: str) -> str:
    text = _SPELT_AND_FIGURED.sub("", " ".join(text.split()))
    return _PAGE_REFERENCE.sub("", text).rstrip(":-–—,=|/•· ")


def _count(lead: str, name: str) -> str:
    """The number or dice that stand just before or after the name, in the words before a block."""
    lead = _trimmed(lead).lower()
    found = _COUNTED.search(lead) or _COUNT_BEFORE.search(lead.rpartition(name.lower())[0])
    written = found[found.lastindex or 0] if found else ""
    if written in ("a", "an"):
        return "1"
    return str(NUMBER_WORDS.get(written, written)).replace("–", "-")


def _in_lead(lead: str, start: int, *, whole: bool) -> BlockName | None:
    is_a_sentence = lead.rstrip().endswith(".")
    end, lead = start + len(lead), lead.replace("\n", " ").rstrip(" \t.")
    titled = whole and lead.endswith(":") and len(lead.split()) <= MOST_NAME_WORDS
    titled &= "). " not in lead
    stops = [found.end() for found in _SENTENCE_END.finditer(outside_brackets(lead))]
    if stops and not titled:
        lead, start, whole = lead[stops[-1] :], start + stops[-1], True
    numbered = _NUMBERED.match(lead.lstrip(" \t,)]"))
    name = tidied(numbered.string[numbered.end() :] if numbered else lead)
    if not any(map(str.isalpha, name)) or name.lower() in _NOT_NAMES:
        return None
    bare = outside_brackets(name)
    wordy = len(bare.split()) > MOST_NAME_WORDS or bool(_COUNT_WITHIN.search(bare))
    wordy &= not lead.endswith(":")
    if titled or (whole and not wordy and not _VERB.search(bare)):
        name = name if lead.endswith(":") else _ARTICLE.sub("", name)
        return BlockName(name[:1].upper() + name[1:], start, end)
    if person := _PERSON.search(name):
        return BlockName(person[0], start, end)
    if is_a_sentence and (subject := _SUBJECT.match(name)):
        return BlockName(subject[0], start, end, sure=False)
    cuts = [found.end() for found in _DETERMINER.finditer(bare)]
    words = name[cuts[-1] if cuts else 0 :].split()
    is_short = len(words) <= 3
    name = " ".join(words if is_short else words[-2:])
    return BlockName(name[:1].upper() + name[1:], start, end, is_short and not is_a_sentence)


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
    numbered = re.match(r"[0-9]{1,3}(?:[.)] +| (?=[A-Za-z ]+s$))", text)
    name = tidied(text[numbered.end() if numbered else 0 :])
    start, end = page.starts[number], page.starts[number + 1] - 1
    return BlockName(name, start, end, sure=bool(name), count=_count(text, name))


def _follows_a_heading(page: TextPage, number: int) -> bool:
    """Whether a line with a colon is one of the fields under a heading."""
    above = (line for line in reversed(page.lines[max(0, number - 8) : number + 1]) if line.text)
    title = next((line for line in above if line.heading or ": " not in line.text), None)
    return title is not None and bool(title.heading)


def _is_name(page: TextPage, number: int, below: int) -> bool:
    line = page.lines[number]
    if line.heading or not line.is_title:
        return line.is_title
    if _is_a_subtitle(page, number) or SCORES.fullmatch(line.text):
        return False
    runs_on = number + 1 < below and page.lines[number + 1].text[:1].islower()
    words = line.text.split()
    sentence = len(words) > 4 and sum(word.islower() for word in words) > len(words) / 2
    is_field = re.search(r": *[0-9a-z]", line.text) or _follows_a_heading(page, number)
    return not (runs_on or sentence or is_field or _SIZE_LINE.match(line.text))
