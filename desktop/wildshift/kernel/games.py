"""The two games, behind one name."""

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
