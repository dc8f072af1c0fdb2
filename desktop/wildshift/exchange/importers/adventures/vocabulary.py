"""The words by which a module's text is understood, and the forms that they are compared in."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

import rtoml

from wildshift_data import FOLDER

WORD = re.compile(r"[^\W\d_]+(?:['’][sS]\b)?")


class Vocabulary(NamedTuple):
    """`module_words.toml` says what each is for. The lists hold stems."""

    places: frozenset[str]
    beings: frozenset[str]
    families: frozenset[str]
    everyday: frozenset[str]
    bystanders: frozenset[str]
    stillness: frozenset[str]
    activities: frozenset[str]
    threats: frozenset[str]
    hostilities: frozenset[str]
    signs_of_life: frozenset[str]
    no_creatures: frozenset[str]
    likenesses: frozenset[str]
    harmless: frozenset[str]
    ranks: frozenset[str]
    leaders: frozenset[str]
    things: frozenset[str]
    joining: frozenset[str]
    variants: frozenset[str]
    endings: frozenset[str]
    groups: frozenset[str]
    deeds: frozenset[str]
    """The activities, threats and signs of life together."""


@cache
def vocabulary() -> Vocabulary:
    texts = {name: text for name, text in _words().items() if isinstance(text, str)}
    lists = {name: frozenset(map(stem, text.split())) for name, text in texts.items()}
    deeds = lists["activities"] | lists["threats"] | lists["signs_of_life"]
    return Vocabulary(**lists, deeds=deeds)


def aliases() -> dict[str, str]:
    return _table("aliases")


@cache
def _words() -> dict[str, Any]:
    return rtoml.loads((FOLDER / "module_words.toml").read_text(encoding="utf-8"))


def _table(name: str) -> dict[str, str]:
    table: dict[str, str] = _words()[name]
    return table


def singular(word: str) -> str:
    """A word that isn't a plural comes back as it is."""
    lower = word.lower()
    if lower in _table("plurals"):
        return word[0] + _table("plurals")[lower][1:]
    for ending, instead in (("wolves", "wolf"), ("men", "man"), ("sses", "ss")):
        if lower.endswith(ending) and lower not in ("omen", "specimen", "abdomen"):
            return word[: len(word) - len(ending) + 1] + instead[1:]
    if re.search(r"(?:ch|sh|x)es$", lower):
        return word[:-2]
    if lower.endswith("ies") and not re.search(r"(?:ix|mb|wn|ch|en|lp|er|^p)ies$", lower):
        return word[:-3] + "y"
    if (
        len(word) > 3
        and lower.endswith("s")
        and not lower.endswith(("ss", "'s", "’s", "us", "is", "ops"))
    ):
        return word[:-1]
    return word


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """The same for a noun's singular and plural, in any case and either spelling."""
    one = singular(word.lower().replace("’", "'"))
    return _table("spellings").get(one, one)


def stems(text: str) -> list[str]:
    return [stem(word) for word in WORD.findall(text)]


def is_plural(word: str) -> bool:
    return singular(word) != word


def is_a_thing(noun: str) -> bool:
    """Whether a stem is that of an object, a place or a likeness."""
    known = vocabulary()
    return noun in known.things or noun in known.places or noun in known.likenesses


@lru_cache(maxsize=20_000)
def is_form_of(word: str, verbs: frozenset[str]) -> bool:
    """Whether it is any form of one of the verbs, as "lurks", "sitting" and "dozed" are."""
    bare = re.sub(r"(?:ing|ed|es|s)$", "", word.lower())
    return not verbs.isdisjoint((word.lower(), bare, bare + "e", re.sub(r"(.)\1$", r"\1", bare)))


def in_title_case(name: str) -> str:
    small = vocabulary().joining

    def cased(word: re.Match[str]) -> str:
        return (
            word[0].lower() if word.start() and word[0].lower() in small else word[0].capitalize()
        )

    return WORD.sub(cased, name)


def without_capitals(name: str) -> str:
    """A name that is all in capitals is put in title case."""
    return in_title_case(name) if name.isupper() else name
