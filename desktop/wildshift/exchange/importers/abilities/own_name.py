"""A creature's name in its own description, which is read as "it" or "they"."""

import re
from functools import lru_cache

ANY_CREATURE = ("monster", "beast", "thing")


def nouns_for(name: str) -> list[str]:
    """What its description may call it: for "Wolf, Ash (large)", "ash wolf" and "wolf"."""
    kind, _, adjectives = name.lower().partition("(")[0].partition(",")
    words = re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*", f"{adjectives} {kind}")[-3:]
    return [" ".join(words[start:]) for start in range(len(words))]


def any_form_of(nouns: list[str]) -> str:
    """A pattern for them, singular or plural."""
    return "|".join(f"{_plural(noun)}|{noun}" for noun in nouns) or "(?!)"


def with_pronouns(sentence: str, name: str) -> str:
    """For a Newt, "The newt's tail stings" becomes "its tail stings"."""
    for pattern, pronoun in _pronouns(name):
        sentence = pattern.sub(pronoun, sentence)
    return sentence


@lru_cache(maxsize=16)
def _pronouns(name: str) -> list[tuple[re.Pattern[str], str]]:
    nouns = [*nouns_for(name), *ANY_CREATURE]
    one = rf"\b(?:the|an?|this|each) (?:{'|'.join(nouns)})"
    many = rf"(?:^|\bthe |\bthese )(?:{'|'.join(map(_plural, nouns))})"
    patterns = {
        rf"(?:{one}|\b(?:the|this) creature)['’]s\b": "its",
        rf"{many}['’](?= )": "their",
        rf"{one}(?![\w-])|^(?:the|this) creature(?= (?:can|is|has|will|may|[a-z]+s)\b)": "it",
        rf"{many}(?![\w-])": "they",
    }
    return [(re.compile(each, re.IGNORECASE), pronoun) for each, pronoun in patterns.items()]


def _plural(noun: str) -> str:
    if noun.endswith("man"):
        return f"{noun[:-3]}men"
    if noun.endswith("f"):
        return f"{noun[:-1]}(?:fs|ves)"
    return f"{noun[:-1]}(?:ys|ies)" if noun.endswith("y") else f"{noun}e?s"
