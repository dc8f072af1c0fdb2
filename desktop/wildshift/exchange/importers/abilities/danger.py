"""Judging whether words tell of a danger, whether or not they are understood."""

from enum import IntEnum

from wildshift.exchange.importers.abilities.negation import find_affirmed
from wildshift.exchange.importers.abilities.vocabulary import danger_words


class Danger(IntEnum):
    """How sure it is that some words tell of a danger."""

    NONE = 0
    DOUBTFUL = 1
    """They may be only colour."""
    LIKELY = 2
    """They speak of harm, or in the terms of the game."""
    CERTAIN = 3
    """They state a rule."""


def is_threatening(text: str) -> bool:
    """Whether it speaks of harm or force, or of what befalls people, even under a mild name."""
    known = danger_words()
    deeds = known.habits.removed_from(text)
    if _tells_of_harm(text, deeds) or text in known.menaces or deeds in known.force:
        return True
    return known.belongings.removed_from(deeds) in known.people


def _tells_of_harm(text: str, deeds: str) -> bool:
    """`deeds` is the text without its habits."""
    known = danger_words()
    return deeds in known.harms or deeds in known.violence or text in known.perils


def danger_in(text: str) -> Danger:
    """The text is in standard words."""
    known = danger_words()
    if find_affirmed(known.rules, text):
        return Danger.CERTAIN
    deeds = known.habits.removed_from(text)
    if text in known.signs or _tells_of_harm(text, deeds):
        return Danger.LIKELY
    if text in known.menaces or deeds in known.force:
        return Danger.DOUBTFUL
    if text not in known.actors:
        return Danger.NONE
    if known.belongings.removed_from(deeds) in known.at_stake:
        return Danger.DOUBTFUL
    is_colour = "~" in deeds or text in known.harmless
    return Danger.NONE if is_colour else Danger.DOUBTFUL
