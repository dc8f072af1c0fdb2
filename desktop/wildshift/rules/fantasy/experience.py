"""What an award of XP comes to for one character, and how near it is to its next level."""

from bisect import bisect_left

from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.abilities import ABILITY_NAMES, Abilities
from wildshift.rules.fantasy.character import MOST_XP, Character
from wildshift.rules.fantasy.classes import TOP_LEVEL, CharacterClass
from wildshift.rules.figures import Figure, signed

_TOPS_OF_BANDS = (5, 8, 12, 15)
_PERCENTS = (-20, -10, 0, 5, 10)


def prime_bonus(character_class: CharacterClass, abilities: Abilities) -> Figure:
    """The percentage that prime requisites add to XP, with the scores that give it."""
    prime, second = character_class.prime, character_class.second_prime
    score = abilities.score(prime)
    why = f"{ABILITY_NAMES[prime]} {score}"
    if second is None:
        return Figure(_PERCENTS[bisect_left(_TOPS_OF_BANDS, score)], why)
    second_score = abilities.score(second)
    met = (
        bonus.percent
        for bonus in character_class.prime_bonuses
        if score >= bonus.first and second_score >= bonus.second
    )
    return Figure(max(met, default=0), f"{why} and {ABILITY_NAMES[second]} {second_score}")


def xp_gained(character: Character, award: Figure, catalog: Catalog) -> Figure:
    """An award with the prime requisite's bonus, stopping 1 XP short of a second new level."""
    character_class = catalog.get_document(character.class_id, CharacterClass)
    bonus = prime_bonus(character_class, character.abilities)
    adjusted = award.value * (100 + bonus.value) // 100
    gained = award.plus(adjusted - award.value, f"for {bonus.why} ({signed(bonus.value)}%)")
    ceiling, reason = MOST_XP, "since a sheet holds no more"
    if character.level + 2 <= TOP_LEVEL:
        ceiling = character_class.at(character.level + 2).xp - 1
        reason = "since nobody gains two levels at once"
    room = max(0, ceiling - character.xp)
    return gained.plus(min(0, room - gained.value), reason)


def level_progress(character: Character, catalog: Catalog) -> float:
    """How far its XP has come from this level to the next, from 0 to 1."""
    if character.level == TOP_LEVEL:
        return 1
    character_class = catalog.get_document(character.class_id, CharacterClass)
    start, goal = (character_class.at(character.level + step).xp for step in (0, 1))
    if character.xp >= goal:
        return 1
    return max(0, character.xp - start) / max(1, goal - start)


def can_level_up(character: Character, catalog: Catalog) -> bool:
    if character.present.dead or character.level == TOP_LEVEL:
        return False
    return level_progress(character, catalog) == 1
