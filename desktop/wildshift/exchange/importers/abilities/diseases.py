"""Building a disease that a blow may pass on, and that may kill after the fight."""

import re
from collections.abc import Sequence
from math import prod

from wildshift.exchange.importers.abilities.ability import Ability, stems_of
from wildshift.exchange.importers.abilities.building import Built
from wildshift.exchange.importers.abilities.negation import find_affirmed
from wildshift.exchange.importers.abilities.vocabulary import vocabulary
from wildshift.rules.fantasy.creature import Attack
from wildshift.rules.fantasy.effects import Disable, Mechanics, Special

_CHANCE = re.compile(r"\b([1-9][0-9]?)(?:[ -]in[ -]([1-9][0-9]{0,2})|%) chance")


def build_disease(ability: Ability, routine: Sequence[Attack]) -> Built:
    """Only death is played. Its chance is that of catching it, times that of dying of it."""
    words = ability.passage_words
    chances = [int(count) / int(sides or 100) for count, sides in _CHANCE.findall(words)]
    is_deadly = find_affirmed(vocabulary().cues["deadly-disease"], words)
    carriers = [each.name for each in routine if stems_of(each.name) & stems_of(words)]
    carriers = list(dict.fromkeys(ability.attacks or carriers))
    if not (is_deadly and len(chances) == 2 and max(chances) < 1 and ability.save):
        return Built()
    dooms = Mechanics(affects="living", save=ability.save, effects=(Disable(condition="doomed"),))
    chance = max(1, round(100 * prod(chances)))
    specials = [
        Special(name="Disease", use="hit", attack=attack, chance=chance, mechanics=dooms)
        for attack in carriers
    ]
    return Built(specials, is_whole=False)
