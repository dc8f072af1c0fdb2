"""Those who act before or after everyone else, whatever the dice say."""

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.slow_weapons import is_about_to_be_slow
from wildshift.kernel.fantasy.states import ACTS_FIRST, ACTS_LAST


def reordered(turns: list[list[Combatant]]) -> list[list[Combatant]]:
    """The quick, the rest, and then the slow, each in the order that they had."""
    places = {one.place: _place(one) for turn in turns for one in turn}
    parts = [
        [one for one in turn if places[one.place] == place] for place in range(3) for turn in turns
    ]
    return [turn for turn in parts if turn]


def _place(one: Combatant) -> i64:
    if one.states & ACTS_LAST or is_about_to_be_slow(one):
        return 2
    return 0 if one.states & ACTS_FIRST else 1
