"""Making a battle that keeps a log."""

from collections.abc import Sequence
from typing import Any

from wildshift.forecast.lineups.labels import labels_of
from wildshift.kernel.battle import Battle
from wildshift.kernel.fantasy.battle import FantasyBattle
from wildshift.kernel.games import Lineup
from wildshift.kernel.referee import Referee
from wildshift.kernel.supers.battle import SupersBattle
from wildshift.kernel.supers.lineup import SupersLineup
from wildshift.tracker.narration.fantasy import FantasyNarrator
from wildshift.tracker.narration.narrator import Narrator
from wildshift.tracker.narration.supers import SupersNarrator


def narrated_battle(
    lineup: Lineup, referee: Referee, labels: Sequence[str] = ()
) -> tuple[Battle[Any], Narrator]:
    """Nobody in it has hit points yet. Without `labels`, like combatants are numbered from 1."""
    battle: Battle[Any]
    narrator: FantasyNarrator | SupersNarrator
    if isinstance(lineup, SupersLineup):
        narrator = SupersNarrator()
        battle = SupersBattle(lineup, referee, narrator)
    else:
        narrator = FantasyNarrator()
        narrator.unit = "yards" if lineup.field.surprise_dice else "feet"
        battle = FantasyBattle(lineup, referee, narrator)
    for one, label in zip(battle.everyone, labels or labels_of(lineup), strict=True):
        one.label = label
    return battle, narrator
