"""What a character can do in the dungeon, outside a fight."""

from wildshift.rules.fantasy.abilities import modifier
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.figures import Figure, counted

LITERATE_FROM, SPELLS_BADLY_FROM = 9, 6


def door_chance(character: Character) -> Figure:
    """Its chance in 6 of forcing a stuck door."""
    strength = character.abilities.strength
    return Figure(max(1, 2 + modifier(strength)), f"Forcing a door, with Strength {strength}")


def languages(character: Character, character_class: CharacterClass) -> str:
    """Those of its class and alignment, those that it has chosen, and how well it reads."""
    intelligence = character.abilities.intelligence
    chosen = [name.strip() for name in character.languages.split(",") if name.strip()]
    known = ", ".join(filter(None, [character_class.languages, character.alignment, *chosen]))
    unchosen = modifier(intelligence) - len(chosen)
    if unchosen > 0:
        return f"{known}, and {counted(unchosen, 'other')} to choose"
    if intelligence < SPELLS_BADLY_FROM:
        return f"{known}. Can't read or write."
    return known if intelligence >= LITERATE_FROM else f"{known}. Reads only simple words."
