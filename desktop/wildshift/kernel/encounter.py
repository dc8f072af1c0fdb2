"""Playing one encounter many times."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Actor
from wildshift.kernel.battle import Battle
from wildshift.kernel.games import Lineup, silent_battle
from wildshift.kernel.referee import Referee
from wildshift.kernel.runner import play_out
from wildshift.kernel.tally import empty_tally


@final
@dataclass(frozen=True)
class Resumption:
    """Where a fight that is under way stands."""

    restore: Callable[[Any], None]
    """Puts a fresh battle into that state. It is sent to workers, so it must pickle."""
    turns_left: list[list[int]]
    """The rest of the present round, as places in `Battle.everyone`."""
    labels: list[str]


@final
class EncounterSimulation:
    """Plays any fights of a forecast, by their numbers, and keeps a tally of them."""

    def __init__(self, lineup: Lineup, seed: i64, resumption: Resumption | None = None) -> None:
        referee = Referee()
        battle: Battle[Actor] = silent_battle(lineup, referee)
        self._battle: Final = battle
        self._start: Final[Battle[Actor]] = silent_battle(lineup, referee)
        self._seed: Final = seed
        self._is_fresh: Final = resumption is None
        self._turns_left: list[list[Actor]] = []
        if resumption is not None:
            resumption.restore(self._start)
            for turn in resumption.turns_left:
                self._turns_left.append([battle.everyone[place] for place in turn])
        self.tally: Final = empty_tally(battle)

    def play(self, first: i64, count: i64) -> None:
        battle = self._battle
        for number in range(first, first + count):
            battle.referee.stream.start(self._seed, number, 0)
            battle.copy_from(self._start)
            if self._is_fresh:
                battle.set_up()
            self.tally.begin_fight(battle)
            play_out(battle, self._turns_left)
            self.tally.end_fight(battle)
        self.tally.collect_harm(battle)
