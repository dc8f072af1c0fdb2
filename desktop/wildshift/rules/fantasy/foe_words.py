"""The words that describe a foe, for a weapon's bane to look for."""

import re
from collections.abc import Iterable

from wildshift.rules.fantasy.effects import Regeneration, Special


def words_for(name: str, specials: Iterable[Special], *, undead: bool, caster: bool) -> str:
    """Its name, the names of its specials, and what it is."""
    specials = list(specials)
    effects = (effect for special in specials for effect in special.mechanics.effects)
    marks = {
        "undead": undead,
        "spell user": caster,
        "regenerating": any(isinstance(effect, Regeneration) for effect in effects),
    }
    phrases = [name, *(each.name for each in specials), *(mark for mark in marks if marks[mark])]
    return "|".join(map(_as_whole_words, phrases))


def words_sought(against: str) -> tuple[str, ...]:
    """A bane applies if any of these is part of what `words_for` gives."""
    return tuple(_as_whole_words(phrase) for phrase in against.split(",") if phrase.strip())


def _as_whole_words(phrase: str) -> str:
    """Singular, with a space at each end, so that "orcs" is in "Orc chief" but not "Sorcerer"."""
    words = re.findall(r"[^\W_]+", phrase.casefold())
    return f" {' '.join(word.removesuffix('s') for word in words)} "
