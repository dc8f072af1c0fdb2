"""Finding where the prose that belongs to a stat block ends."""

import re

from wildshift.exchange.importers.blocks.labels import key_of
from wildshift.exchange.importers.blocks.names import BlockName
from wildshift.exchange.importers.page import TextLine, TextPage

_ROOM = re.compile(r"(?:room|area|location|chamber) #?[A-Z]?[0-9]{1,3}[a-z]?\b(?! [a-z])", re.I)
_NUMBERED = re.compile(r"(?:[A-Z]?[0-9]{1,3}[a-z]?(?:[-–][0-9]{1,3})?[.):]|[A-Z][.:])(?: |$)")
_BOLD_NUMBER = re.compile(r"\s*\*\*[0-9]{1,3}[a-z]?\*\*")
_PART_OF_AN_ENTRY = re.compile(r"combat|abilities|actions|special|spells|tactics|powers", re.I)
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])(?<!\bvs\.)\s+(?=[A-Z])")
_SAYS_MORE = re.compile(r"[, ]*(?:who|whose|which|that)\b")
_PRONOUN = re.compile(r"(?:its?|they|their|he|his|she|her|these|those|victims?|anyone hit)\b", re.I)


def end_of_prose(page: TextPage, name: BlockName, last_field: int, limit: int) -> int:
    """Where the next room or section starts after the line `last_field`, or else `limit`."""
    level = page.lines[page.line_at(name.start)].heading
    in_a_list, before = False, ""
    for number in range(last_field + 1, page.line_at(limit - 1) + 1):
        line = page.lines[number]
        if not line.text:
            continue
        numbered = _NUMBERED.match(line.text) or _BOLD_NUMBER.match(line.raw)
        # A list that a colon introduces, such as one of eye rays, is the creature's own.
        in_a_list = (in_a_list or before.endswith(":")) and not line.heading
        starts_a_room = _ROOM.match(line.text) or (numbered and not in_a_list)
        if starts_a_room or (line.heading and not _is_subheading(line, level, name)):
            return page.starts[number]
        before = line.text
    return _before_headings(page, last_field, limit)


def sentences_about(name: BlockName, after: str) -> str:
    """Of the text after a block in brackets, the sentences that go on about the creature."""
    first, *rest = _SENTENCE_BREAK.split(" ".join(after.partition("\n\n")[0].split()))
    about, follows = [], True
    for sentence in rest:
        follows = _mentions(sentence, name) or (follows and bool(_PRONOUN.match(sentence)))
        if follows and sentence.endswith((".", "!")):
            about.append(sentence)
    if _SAYS_MORE.match(first):
        about.insert(0, f"{name.text}, {first.lstrip(', ')}")
    return " ".join(about)


def _is_subheading(line: TextLine, level: int, name: BlockName) -> bool:
    if key_of(line.text) or _PART_OF_AN_ENTRY.match(line.text):
        return True
    return bool(level) and (line.heading > level or _mentions(line.text, name))


def _mentions(text: str, name: BlockName) -> bool:
    noun = name.text.lower().rpartition(" ")[2].removesuffix("s")
    return len(noun) > 2 and f" {noun}" in f" {text.lower()}"


def _before_headings(page: TextPage, last_field: int, limit: int) -> int:
    """Move a block's end back past any trailing headings, which belong to the next block."""
    for number in range(page.line_at(limit - 1), last_field, -1):
        if page.lines[number].heading:
            limit = page.starts[number]
        elif page.lines[number].text:
            break
    return limit
