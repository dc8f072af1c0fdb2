"""A room's text as paragraphs and sentences."""

import re
from collections.abc import Iterable

from wildshift.exchange.importers.page import TextLine

WRAPPED_LENGTH = 45
"""A shorter line was ended on purpose."""
LONGEST_SENTENCE = 1_000

_NUMBERS = re.compile(r"[0-9 ]*")
_SENTENCE_END = re.compile(
    r"(?<!\bvs)(?<!\bv)(?<!\bp)(?<!\bpg)(?<!\bpp)(?<!\bft)(?<!\bmax)(?<!\bNo)(?<!\b[gscep]\.p)"
    r"[.!?][\"”’)]?+ +(?=[^a-z])|\n"
)


def unwrapped(lines: Iterable[TextLine]) -> str:
    """The text with a line for each paragraph, item or field."""
    pieces: list[str] = []
    before = ""
    for line in _without_stray_numbers(list(lines)):
        text = line.text.strip()
        is_open = len(before) >= WRAPPED_LENGTH and before[-1] not in ".!?:" and "\t" not in before
        runs_on = before and (text[:1].islower() or is_open) and not (line.bullet or line.heading)
        if text:
            pieces += (" " if runs_on else "\n", text)
        before = "" if line.heading else text
    return "".join(pieces[1:])


def _without_stray_numbers(lines: list[TextLine]) -> list[TextLine]:
    """Those that stand apart from any words are a map's labels, or the numbers of pages."""
    is_wordless = [True, *(_NUMBERS.fullmatch(line.text) is not None for line in lines), True]
    return [line for n, line in enumerate(lines) if not (line.text and all(is_wordless[n : n + 3]))]


def sentences_of(text: str) -> list[str]:
    """Text that runs on without a full stop is cut into lengths."""
    ends = [found.end() for found in _SENTENCE_END.finditer(text)]
    whole = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, None], strict=True))
    return [
        sentence[start : start + LONGEST_SENTENCE]
        for sentence in whole
        for start in range(0, len(sentence), LONGEST_SENTENCE)
    ]
