"""What a villain's ranks say about how it fights, and how to beat it, in words for the GM."""

from collections.abc import Iterator, Sequence

from wildshift.rules.catalog import Catalog
from wildshift.rules.supers.chart import tags_of
from wildshift.rules.supers.explaining import listed
from wildshift.rules.supers.hero import Ability, Quality, SubPower, Super
from wildshift.rules.supers.tags import KNACKS, ON_HIT_KNACKS, Realm

REALMS: tuple[Realm, ...] = ("physical", "mental")
CLEAR_GAP = 4
"""How much lower one defence must be than the other to be worth a mention."""


def best_attack(villain: Super, catalog: Catalog) -> list[Ability]:
    """The Power and the Quality that add up to the most in one realm. It may have only one."""
    attacks = [each for each in villain.rolls_with if tags_of(each, catalog).attacks]
    return max((_best_pair(attacks, realm, catalog) for realm in REALMS), key=_total)


def habits(villain: Super, catalog: Catalog) -> Iterator[str]:
    if attack := best_attack(villain, catalog):
        target = f", going for the {villain.targets} hero" if villain.targets else ""
        yield f"Attacks with {' plus '.join(each.name for each in attack)}{target}."
        knack = tags_of(attack[0], catalog).knack
        if knack and knack in ON_HIT_KNACKS:
            yield f"{KNACKS[knack]}."
    if names := [f"“{each.name}”" for each in villain.stunts if each.name]:
        yield f"Spends Villain Points on {listed(names)}."


def opening(villain: Super, catalog: Catalog) -> str:
    """What its defences leave open, if anything stands out."""
    abilities = villain.rolls_with
    if any(tags_of(each, catalog).knack == "invulnerable" for each in abilities):
        return "Normal-scale blows do nothing, so use super-scale or mental attacks."
    guards = [each for each in abilities if tags_of(each, catalog).defends]
    physical, mental = (_total(_best_pair(guards, realm, catalog)) for realm in REALMS)
    if physical - mental >= CLEAR_GAP:
        return "Mental and social attacks meet much less defence than blows do."
    if mental - physical >= CLEAR_GAP:
        return "Blows meet much less defence than mental and social attacks do."
    return ""


def _best_pair(abilities: Sequence[Ability], realm: Realm, catalog: Catalog) -> list[Ability]:
    """The best Power and the best Quality of a realm, since a roll adds one of each."""
    fitting = [each for each in abilities if tags_of(each, catalog).realm == realm]
    kinds = ([each for each in fitting if isinstance(each, kind)] for kind in (SubPower, Quality))
    return [max(kind, key=lambda each: each.mod) for kind in kinds if kind]


def _total(abilities: Sequence[Ability]) -> int:
    return sum(each.mod for each in abilities)
