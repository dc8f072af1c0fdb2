"""A combatant as the kernel sees it. Characters and creatures come down to the same figures."""

from dataclasses import dataclass, replace

from wildshift.dice import Dice
from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Combatant, Member
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import NEVER_FLEES, Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.equipment import ascending
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.fantasy.wild_magic import critical_range
from wildshift.rules.ruleset import RuleSet

PARTY, FOES = 0, 1


@dataclass(frozen=True)
class Slot:
    """A place in a caster's memory."""

    spell: str | None
    level: int
    wild: range | None = None
    """None when casting from it needs no roll."""
    critical: range = range(0)


@dataclass(frozen=True, kw_only=True)
class Profile:
    name: str
    side: int = PARTY
    count: int = 1
    back: bool = False
    hit_points: Dice
    armour_class: int
    """Ascending."""
    armour_shifts: int
    melee: tuple[Strike, ...]
    missiles: tuple[Strike, ...]
    morale: int = NEVER_FLEES
    slots: tuple[Slot, ...] = ()
    unplayed: tuple[str, ...] = ()
    """What it has that the kernel doesn't play."""


def profile_of(
    member: Member, combatant: Combatant, side: int, rules: RuleSet, catalog: Catalog
) -> Profile:
    match combatant:
        case Character():
            profile = _character(CharacterNumbers(combatant, rules, catalog))
        case Creature():
            profile = _creature(CreatureNumbers(combatant, catalog))
        case _:
            raise WildshiftError(
                f"{combatant.name} is from Truth & Justice, and only fantasy fights are forecast."
            )
    return replace(
        profile,
        side=side,
        count=member.count,
        back=member.rank == "back",
        hit_points=Dice(bonus=member.hp) if member.hp else profile.hit_points,
    )


def _character(numbers: CharacterNumbers) -> Profile:
    """A character uses the first melee weapon listed, or the first missile weapon."""
    character = numbers.character
    slots = []
    for memorised, held in zip(character.memorised, character.memory, strict=True):
        level = numbers.spell_level(memorised)
        wild = numbers.wild_range(level) if numbers.goes_wild else None
        slots.append(Slot(held, level, wild, critical_range(character.abilities.wisdom)))
    return Profile(
        name=character.name,
        hit_points=Dice(bonus=numbers.hit_points.value),
        armour_class=ascending(numbers.armour_class.value),
        armour_shifts=numbers.armour_shifts.value,
        melee=tuple(strike for strike in numbers.strikes if not strike.missile)[:1],
        missiles=tuple(strike for strike in numbers.strikes if strike.missile)[:1],
        slots=tuple(slots),
        unplayed=("spells",) if slots else (),
    )


def _creature(numbers: CreatureNumbers) -> Profile:
    creature, strikes = numbers.creature, numbers.strikes
    unplayed = [spell.name for _, spell in numbers.disciplines]
    unplayed += [trait.name for trait in creature.traits]
    if creature.limbs:
        unplayed.append(f"its {creature.limbs.name}s as targets")
    return Profile(
        name=creature.name,
        hit_points=numbers.hit_points,
        armour_class=ascending(creature.ac),
        armour_shifts=numbers.armour_shifts.value,
        melee=tuple(strike for strike in strikes if not strike.missile),
        missiles=tuple(strike for strike in strikes if strike.missile),
        morale=creature.morale or NEVER_FLEES,
        unplayed=tuple(unplayed),
    )
