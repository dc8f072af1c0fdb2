"""Passing over what a sentence denies, as in "its bite is not poisonous"."""

import re
from functools import lru_cache

from wildshift.exchange.importers.abilities.phrases import Phrases
from wildshift.exchange.importers.abilities.vocabulary import vocabulary

_DENIED_WORDS = re.compile(
    r"(?: (?!and |but )[^\s,;]+){1,4}(?:(?:,| or| nor)+ [^\s,;]+(?= or|,|$))*"
)


def find_affirmed(phrases: Phrases, text: str) -> re.Match[str] | None:
    """The first match that doesn't follow a word such as "not"."""
    for found in phrases.pattern.finditer(text):
        if not any(found.start() in span for span in _denied_spans(text)):
            return found
    return None


@lru_cache(maxsize=16)
def _denied_spans(text: str) -> list[range]:
    negations = vocabulary().negations.pattern.finditer(text)
    scopes = (_DENIED_WORDS.match(text, each.end()) for each in negations)
    return [range(*scope.span()) for scope in scopes if scope]
