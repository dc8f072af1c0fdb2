"""A room's text, made ready to look for foes, traps and treasure in."""

import dataclasses
import re
from collections.abc import Sequence
from typing import NamedTuple

from wildshift.exchange.importers.adventures.counts import COUNT
from wildshift.exchange.importers.adventures.room_blocks import BOXES, Block
from wildshift.exchange.importers.adventures.room_text import RoomText
from wildshift.exchange.importers.adventures.sentences import sentences_of, unwrapped
from wildshift.exchange.importers.adventures.vocabulary import stem, stems, vocabulary
from wildshift.exchange.importers.page import TextLine, TextPage

WORDS_IN_A_NAME = 4

_FILLER = re.compile(
    r"(?:(?:This \w+ (?:is|has|contains)|There (?:is|are)) )?(?i:(?:an?|the) (?:[\w-]+, )*)?"
)
_CLAUSE_END = re.compile(r"[,;:.!(]| [-–—] ")
_STRESSED = re.compile(r"(\*{1,3}|__)([^*_]{1,200})\1")
_SPEECH = re.compile(r'“[^“”\n]*+”|(?<![\w\'])"(?=\w)[^"\n]*+"')
_FIGURES = re.compile(
    r"\((?=[^()]*\b(?:AC|HD)\b)(?:[^()]|\([^()]*+\))*+\)"
    r"|\b(?:AC|HD|Init):? ?[-+]?[0-9](?:(?!\. [A-Z][a-z]* [a-z]).)*+"
)
_INDEXED = re.compile(r"\b([A-Za-z]+), (giant|[A-Z][a-z]+(?<!s))(?= \([0-9]*d?[0-9])")
"""A name as an index has it: "Beetles, Fire (7)"."""


class Passage(NamedTuple):
    """A room's text or a table's row, as foes are looked for in it."""

    sentences: list[str]
    stressed: set[str]
    """The stems of the words in bold or italics."""
    blocks: Sequence[Block] = ()
    title: str = ""


def room_passage(
    room: RoomText, page: TextPage, blocks: dict[int, list[Block]], rows: set[int]
) -> Passage:
    own = [block for line in room.lines if line not in rows for block in blocks.get(line, ())]
    lines = own_lines(room, page, rows)
    # A line with figures is a paragraph, so that they can be cut without what follows.
    lines = [dataclasses.replace(it, heading=True) if _is_a_block(it) else it for it in lines]
    text = _SPEECH.sub(_only_if_counted, _without_figures(unwrapped(lines)))
    marked = page.raw(room.lines.start, room.lines.stop)
    stressed = {stem for _, words in _STRESSED.findall(marked) for stem in stems(words)}
    return Passage(sentences_of(text), stressed - set(stems(room.name)), own, room.name)


def row_passage(text: str, blocks: Sequence[Block]) -> Passage:
    """The first sentence of a table's row. Other rows may share its line, and so its `blocks`."""
    own = [it for it in blocks if set(stems(it.read.document.name)[-1:]) <= set(stems(text))]
    return Passage(sentences_of(_without_figures(text).strip())[:1], set(), own)


def _without_figures(text: str) -> str:
    return _INDEXED.sub(r"\2 \1", _FIGURES.sub("", text))


def first_words(passage: Passage) -> str:
    """A name for a room that has none. "A long corridor leads to the north" is "Long corridor"."""
    opening = _FILLER.sub("", "".join(passage.sentences[:1]), count=1)
    words = _CLAUSE_END.split(opening)[0].split()
    is_cut_short = False
    if len(words) > WORDS_IN_A_NAME:
        length = _length_of_the_subject(words)
        words, is_cut_short = words[: length or WORDS_IN_A_NAME], not length
    while words and words[-1].lower() in vocabulary().joining:
        words.pop()
    name = " ".join(words)[:60]
    return name[:1].upper() + name[1:] + ("…" if name and is_cut_short else "")


def _length_of_the_subject(words: list[str]) -> int:
    """It ends with a place, or before a word such as "with". It is 0 if that isn't soon."""
    known = vocabulary()
    for n, word in enumerate(words[: WORDS_IN_A_NAME + 1]):
        if stem(word) in known.places - {"empty", "secret"}:
            return n + 1
        if word.lower() in known.joining and word != "of":
            return n if n > 1 else 0
    return 0


def own_lines(room: RoomText, page: TextPage, left_out: set[int]) -> list[TextLine]:
    """Without its key, or a name that stands apart."""
    opening = room.opening.strip()
    if room.name_is_a_title:
        opening = opening[len(room.name) :].lstrip(" .:!\t-–—")
    rest = (page.lines[n] for n in room.lines if n > room.opening_line and n not in left_out)
    return [TextLine("", opening), *rest]


def _is_a_block(line: TextLine) -> bool:
    found = _FIGURES.search(line.text)
    in_brackets = found is None or "(" in line.text[: found.start() + 1]
    return not in_brackets or bool(BOXES.match(line.text))


def _only_if_counted(speech: re.Match[str]) -> str:
    """What is said in a room isn't what is in it, but words to be read aloud may count the foes."""
    return speech[0] if re.search(rf"{COUNT} \w", speech[0], re.IGNORECASE) else ""
