"""Setting what prose says of a creature itself, such as being undead or how far it shoots."""

import re

from msgspec.structs import replace

from wildshift.exchange.importers.abilities.ability import Ability, stems_of
from wildshift.exchange.importers.abilities.danger import Danger
from wildshift.exchange.importers.abilities.vocabulary import Fact
from wildshift.exchange.importers.creatures.draft import CreatureDraft, CreatureStats
from wildshift.exchange.importers.creatures.movement import ROUNDS_OF_MOVEMENT
from wildshift.exchange.importers.creatures.saves_and_treasure import read_saves_in_prose
from wildshift.exchange.importers.damage_dice import damage_dice
from wildshift.rules.fantasy.creature import MOST_ATTACKS, Attack, Limbs
from wildshift.rules.fantasy.speeds import WALKING, speeds_in

SIDES_OF_A_SURPRISE_DIE = 6
SHORTEST_MISSILE_RANGE = 20
MOST_VOLLEYS = 99

_ROCK = re.compile("rock|boulder|stone", re.IGNORECASE)


def set_fact(fact: Fact, ability: Ability, draft: CreatureDraft) -> bool:
    """Returns whether the creature is now as the ability says."""
    figures = next(iter(ability.outcomes.values()))
    if fact == "throws":
        return _throw_rocks(damage_dice(figures[0]) if figures else "", ability, draft)
    if fact == "saves-as":
        return read_saves_in_prose(ability.text or ability.name, draft)
    figure = int(figures[0]) if figures else None
    if fact == "attacks":
        return [each.count for each in draft.stats.attacks] == [figure]
    if fact in ("flies", "moves", "moves-a-round"):
        _set_movement(fact, figure, draft.stats)
    else:
        _set_nature(fact, figure, draft.stats)
    return True


def _set_movement(fact: Fact, feet: int | None, stats: CreatureStats) -> None:
    """A printed Move isn't changed, though flight is added to it."""
    speeds = speeds_in(stats.move)
    if fact == "flies" and not speeds.flies:
        flight = f"fly {feet or speeds.best or WALKING}'"
        stats.move = f"{stats.move}, {flight}" if stats.move else flight
    elif feet and not stats.move:
        stats.move = f"{feet * ROUNDS_OF_MOVEMENT if fact == 'moves-a-round' else feet}'"


def _set_nature(fact: Fact, figure: int | None, stats: CreatureStats) -> None:
    match fact:
        case "undead":
            stats.nature = "undead"
        case "mindless" if stats.nature == "living":
            stats.nature = "mindless"
        case "bodiless":
            stats.bodiless = True
        case "surprises":
            stats.surprises = min(figure or SIDES_OF_A_SURPRISE_DIE, SIDES_OF_A_SURPRISE_DIE)
        case "surprised":
            stats.surprised = min(figure or 0, SIDES_OF_A_SURPRISE_DIE)
        case "lurks":
            stats.lurks = True
        case "heads" if len(stats.attacks) == 1 and stats.limbs is None:
            stats.limbs = Limbs(name="head", count=stats.attacks[0].count, whole=True)
            stats.attacks = (replace(stats.attacks[0], count=1),)


def set_missile_range(ability: Ability, draft: CreatureDraft) -> bool:
    """Take the range from a passage that is about a missile. Returns whether it is one."""
    feet, named = int(ability.figure("range") or 0), stems_of(ability.name or ability.text)
    if feet < SHORTEST_MISSILE_RANGE or ability.danger is Danger.CERTAIN:
        return False
    attacks = list(draft.stats.attacks)
    for index, attack in enumerate(attacks):
        if attack.missile and stems_of(attack.name) & named:
            attacks[index] = _with_range(attack, feet, ability)
            draft.stats.attacks = tuple(attacks)
            return True
    return False


def _throw_rocks(damage: str, ability: Ability, draft: CreatureDraft) -> bool:
    """Give its missile a range, or else add a missile. Returns whether the text allows either."""
    attacks = list(draft.stats.attacks)
    if damage and not any(each.missile for each in attacks) and len(attacks) < MOST_ATTACKS:
        attacks.append(Attack(name="Rock", damage=damage, missile=True))
    for index, attack in enumerate(attacks):
        if attack.missile and _ROCK.search(attack.name) and damage in ("", attack.damage):
            attacks[index] = _with_range(attack, int(ability.figure("range") or 0), ability)
            draft.stats.attacks = tuple(attacks)
            return True
    return False


def _with_range(attack: Attack, feet: int, ability: Ability) -> Attack:
    if feet < SHORTEST_MISSILE_RANGE:
        return attack
    volleys = min(int(ability.figure("stock") or 0) // attack.count, MOST_VOLLEYS)
    return replace(attack, range=feet, volleys=volleys or None)
