"""Whole fights told blow by blow: any fight of a forecast, replayed with its log."""

from dataclasses import dataclass

from wildshift.forecast.lineups.build import check_both_sides
from wildshift.forecast.simulating import kernel_seed
from wildshift.kernel.games import Lineup
from wildshift.kernel.referee import Referee
from wildshift.kernel.runner import play_out
from wildshift.rules.figures import counted
from wildshift.tracker.narration.battles import narrated_battle

_ENDINGS = {"win": "The {} wins", "loss": "The {} loses", "unfinished": "Nobody has won"}


@dataclass(frozen=True)
class Story:
    """One whole fight. The fields are the keys of `wildshift play --json`."""

    result: str
    """A key of `_ENDINGS`."""
    rounds: int
    log: list[str]
    side: str = "party"
    """What the players' side is called."""

    @property
    def ending(self) -> str:
        return f"{_ENDINGS[self.result].format(self.side)} after {counted(self.rounds, 'round')}"


def replay(lineup: Lineup, seed: int | None, number: int) -> Story:
    """The fight with this number, counted from 0, of the forecast with this seed."""
    check_both_sides(lineup)
    referee = Referee()
    referee.stream.start(kernel_seed(seed), number, 0)
    battle, narrator = narrated_battle(lineup, referee)
    battle.set_up()
    play_out(battle)
    result = "unfinished"
    if battle.is_over():
        narrator.fight_ends(won=battle.party_has_won())
        result = "win" if battle.party_has_won() else "loss"
    elif battle.is_deadlocked():
        narrator.deadlock()
    return Story(result, battle.round, narrator.lines, narrator.party_noun)
