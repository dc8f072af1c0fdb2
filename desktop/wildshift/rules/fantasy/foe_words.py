"""The words that describe a foe, for a bane or a spell's limits to look for."""

import re
from collections.abc import Iterable, Mapping

from wildshift.rules.fantasy.effects import Regeneration, Special


def words_for(name: str, specials: Iterable[Special], marks: Mapping[str, bool]) -> str:
    """Its name, the names of its specials, and those of the `marks` that are true of it."""
    specials = list(specials)
    effects = (effect for special in specials for effect in special.mechanics.effects)
    phrases = [name, *(each.name for each in specials), *(mark for mark in marks if marks[mark])]
    if any(isinstance(effect, Regeneration) for effect in effects):
        phrases.append("regenerating")
    return "|".join(map(_as_whole_words, phrases))


def words_sought(against: str) -> tuple[str, ...]:
    """A foe matches if any of these is part of what `words_for` gives."""
    return tuple(_as_whole_words(phrase) for phrase in against.split(",") if phrase.strip())


def _as_whole_words(phrase: str) -> str:
    """Singular, with a space at each end, so that "orcs" is in "Orc chief" but not "Sorcerer"."""
    words = re.findall(r"[^\W_]+", phrase.casefold())
    return f" {' '.join(word.removesuffix('s') for word in words)} "
