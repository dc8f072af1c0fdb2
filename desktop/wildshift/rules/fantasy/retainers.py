"""Retainers' morale."""

from wildshift.rules.fantasy.abilities import modifier
from wildshift.rules.fantasy.character import Character
from wildshift.rules.figures import Figure

USUAL_MORALE = 7
LOWEST_MORALE, HIGHEST_MORALE = 2, 12


def morale_under(employer: Character | None) -> Figure:
    """From 4, under an employer with a Charisma of 3, to 10 under one with 18."""
    if employer is None:
        return Figure(USUAL_MORALE, f"{USUAL_MORALE} with no employer")
    charisma = employer.abilities.charisma
    morale = USUAL_MORALE + modifier(charisma)
    return Figure(morale, f"{morale} for {employer.name}'s Charisma of {charisma}")
