"""The two games, behind one name."""

from dataclasses import replace
from typing import Any

from wildshift.kernel.battle import Battle
from wildshift.kernel.fantasy.battle import FantasyBattle
from wildshift.kernel.fantasy.lineup import FantasyLineup
from wildshift.kernel.fantasy.log import FantasyLog
from wildshift.kernel.lineup import Line
from wildshift.kernel.referee import Referee
from wildshift.kernel.supers.battle import SupersBattle
from wildshift.kernel.supers.lineup import SupersLineup
from wildshift.kernel.supers.log import SupersLog

Lineup = FantasyLineup | SupersLineup
"""Everything that a fight needs to know, worked out once from the library."""


def lines_of(lineup: Lineup) -> list[Line]:
    return [profile.line for profile in lineup.profiles]


def silent_battle(lineup: Lineup, referee: Referee) -> Battle[Any]:
    """A battle that keeps no log. Nobody in it has hit points until `set_up`."""
    if isinstance(lineup, SupersLineup):
        return SupersBattle(lineup, referee, SupersLog())
    return FantasyBattle(lineup, referee, FantasyLog())


def with_count(lineup: Lineup, line: int, count: int) -> Lineup:
    """The same lineup with another number of one of its lines."""
    whole: Any = lineup
    profiles = list(whole.profiles)
    profiles[line] = replace(profiles[line], line=replace(profiles[line].line, count=count))
    changed: Lineup = replace(whole, profiles=tuple(profiles))
    return changed
