"""Individual initiative. Initiative by side is in `kernel.battle`, since both games use it."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.dice import D6, D100
from wildshift.kernel.fantasy.combatant import Combatant

ABOVE_ANY_DEXTERITY: Final = 100


def individual_order(order: list[Combatant]) -> list[Combatant]:
    """Sorts the list. Each rolls d6 + its Dexterity modifier, and ties go to higher Dexterity and
    then to a d100.
    """
    for one in order:
        total = one.roll(D6, "Initiative") + one.profile.initiative
        one.log.own_initiative(one, total, one.profile.initiative)
        one.initiative = total * ABOVE_ANY_DEXTERITY + one.profile.dexterity
    _sort_and_break_ties(order, 0, len(order))
    return order


def _sort_and_break_ties(order: list[Combatant], start: i64, end: i64) -> None:
    _sort(order, start, end)
    while start < end:
        after_tie = start + 1
        while after_tie < end and order[after_tie].initiative == order[start].initiative:
            after_tie += 1
        if after_tie - start > 1:
            for place in range(start, after_tie):
                order[place].initiative = order[place].roll(D100, "Initiative tie")
            _sort_and_break_ties(order, start, after_tie)
        start = after_tie


def _sort(order: list[Combatant], start: i64, end: i64) -> None:
    """Highest first. An insertion sort, since `list.sort` would call back into Python."""
    for unsorted in range(start + 1, end):
        one, place = order[unsorted], unsorted
        while place > start and order[place - 1].initiative < one.initiative:
            order[place] = order[place - 1]
            place -= 1
        order[place] = one
