"""Keeping very long words quick to lay out, on screen and on paper.

For each line of a word that doesn't fit, Qt measures all the rest of the word before it breaks it.
The time therefore grows with the square of the word's length.
"""

import re

LONGEST_WORD = 1_000
"""Far longer than any real word or ordinary web address, so that those are never touched."""
ZERO_WIDTH_SPACE = "\u200b"

_BETWEEN_WORDS = re.compile(r"( (?=\w))")
"""A space alone isn't enough, because a line never breaks before punctuation."""


def with_break_points(text: str) -> str:
    """The text with an invisible place to break after every `LONGEST_WORD` unbroken characters."""
    if len(text) <= LONGEST_WORD:
        return text
    return "".join(map(_divided, _BETWEEN_WORDS.split(text)))


def _divided(word: str) -> str:
    starts = range(0, len(word), LONGEST_WORD)
    return ZERO_WIDTH_SPACE.join(word[start : start + LONGEST_WORD] for start in starts)
