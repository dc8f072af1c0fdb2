"""The battles of an adventure, which are built once and entered by one party after another."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Actor
from wildshift.kernel.battle import Battle
from wildshift.kernel.carrying import Party, carry_on
from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.rules.traps import Trap
from wildshift.kernel.games import Lineup, silent_battle, with_count
from wildshift.kernel.referee import Referee

MOST_APPEARING: Final = 500
MOST_BATTLES: Final = 200
"""How many battles are kept for a room whose numbers are rolled."""


@final
@dataclass(frozen=True)
class Room:
    """Foes, traps or both."""

    lineup: Lineup
    """It has the party first, at full health."""
    appearing: tuple[tuple[int, Dice], ...] = ()
    """The place of each line whose count is rolled, with its dice."""
    traps: tuple[Trap, ...] = ()


@final
class ReusedBattle:
    """A battle, with an untouched twin to reset it from."""

    def __init__(self, lineup: Lineup, referee: Referee) -> None:
        self.battle: Final[Battle[Actor]] = silent_battle(lineup, referee)
        self._blank: Final[Battle[Actor]] = silent_battle(lineup, referee)

    def enter(self, party: Party) -> list[Actor]:
        """Start afresh, with the party as it stands. Returns the party as this battle holds it."""
        self.battle.copy_from(self._blank)
        self.battle.set_up()
        members = self.battle.party.members
        for place in range(len(party)):
            carry_on(party[place], members[place])
        return members


@final
class RoomBattles:
    """A room's battle for each number of foes that its dice give."""

    def __init__(self, room: Room, referee: Referee) -> None:
        self._room: Final = room
        self._referee: Final = referee
        self._by_counts: Final[dict[tuple[int, ...], ReusedBattle]] = {}

    def roll(self) -> ReusedBattle:
        rolls = [self._referee.stream.roll(dice) for _line, dice in self._room.appearing]
        counts = tuple(min(max(roll, 1), MOST_APPEARING) for roll in rolls)
        if counts not in self._by_counts:
            if len(self._by_counts) == MOST_BATTLES:
                self._by_counts.clear()
            lineup = self._room.lineup
            for place in range(len(counts)):
                lineup = with_count(lineup, self._room.appearing[place][0], counts[place])
            self._by_counts[counts] = ReusedBattle(lineup, self._referee)
        return self._by_counts[counts]


@final
class Wanderers:
    """An adventure's wandering monsters. Every stop shares their battles, as there are many."""

    def __init__(self, rows: tuple[tuple[int, Room | None], ...]) -> None:
        """`rows` has each row's weight, and whom it brings."""
        self.referee: Final = Referee()
        self._rows: Final = rows
        self._total_weight: Final[i64] = sum(weight for weight, _room in rows)
        self._battles: Final = [
            None if room is None else RoomBattles(room, self.referee) for _weight, room in rows
        ]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Wanderers) and self._rows == other._rows

    def __reduce__(self) -> tuple[object, ...]:
        return Wanderers, (self._rows,)

    def roll(self) -> ReusedBattle | None:
        """None for a row that brings nobody."""
        roll = self.referee.stream.below(self._total_weight)
        for place, battles in enumerate(self._battles):
            roll -= self._rows[place][0]
            if roll < 0:
                return None if battles is None else battles.roll()
        return None
