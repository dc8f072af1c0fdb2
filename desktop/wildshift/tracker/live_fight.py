"""A saved fight, unpacked for the kernel to work on."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from wildshift.errors import unknown
from wildshift.kernel.fantasy.lineup import FantasyLineup
from wildshift.kernel.games import Lineup
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.rules.fantasy.injuries import with_injury
from wildshift.rules.fight import CombatantState, Entrant, FightClock, FightState
from wildshift.tracker.narration.battles import narrated_battle
from wildshift.tracker.saving import AnyCombatant, restore, saved_clock, saved_combatant
from wildshift.tracker.table_referee import TableReferee

LineUp = Callable[[tuple[Entrant, ...]], Lineup]


class LiveFight:
    """A fight at one point, which commands can change. Each step works on a fresh one."""

    clock: FightClock

    def __init__(self, state: FightState, line_up: LineUp, referee: TableReferee) -> None:
        self.referee, self._line_up = referee, line_up
        self._at_the_table = set(referee.players)
        self._earlier_lines: list[str] = []
        self._load(state)

    @property
    def log(self) -> list[str]:
        return self._earlier_lines + self.narrator.lines

    @property
    def supers(self) -> bool:
        return not isinstance(self.lineup, FantasyLineup)

    @property
    def party_noun(self) -> str:
        return self.narrator.party_noun

    @property
    def individual_initiative(self) -> bool:
        return isinstance(self.lineup, FantasyLineup) and self.lineup.rules.individual_initiative

    @property
    def result(self) -> str | None:
        """The party's "win" or "loss", once a side has nobody standing and no work is left."""
        if self._is_out(PARTY):
            return "loss"
        return "win" if self._is_out(FOES) and not self._has_work_left() else None

    def saved(self) -> FightState:
        self._note_lasting_events()
        present = {
            label: saved_combatant(one, self.state_of(label))
            for label, one in self.everyone.items()
        }
        return FightState(self.roster, saved_clock(self.battle, self.clock), self.states | present)

    def one(self, label: str) -> AnyCombatant:
        if label not in self.everyone:
            raise unknown("combatant", label, self.everyone)
        return self.everyone[label]

    def state_of(self, label: str) -> CombatantState:
        """Read from it only what the kernel doesn't know of: its numbers may be out of date."""
        return self.states.get(label, CombatantState())

    def entrant_of(self, label: str) -> Entrant:
        self.one(label)
        return next(line for line in self.roster if label in line.labels)

    def can_act(self, label: str) -> bool:
        one = self.one(label)
        return one.standing and (not self._is_out(1 - one.side) or self._has_work_left())

    def consult(self, *sides: int, aiming: bool = False) -> None:
        """From here on, put these sides' choices to the table, if anyone is at it."""
        self.referee.players = self._at_the_table & set(sides)
        self.referee.aiming = aiming and bool(self._at_the_table)

    def note(self, label: str, **changes: Any) -> None:
        """Change what is known of a combatant apart from the kernel's numbers."""
        self.states[label] = replace(self.state_of(label), **changes)

    def set_clock(self, **changes: Any) -> None:
        self.clock = replace(self.clock, **changes)

    def change_roster(self, roster: tuple[Entrant, ...]) -> None:
        """Carry on with other combatants. Newcomers have no numbers yet."""
        state = self.saved()
        self._earlier_lines = self.log
        self._load(FightState(roster, state.clock, state.combatants))

    def _has_work_left(self) -> bool:
        """A scene's objectives and hazards can outlast its villains."""
        return self.supers and not self.battle.is_over()

    def _is_out(self, side: int) -> bool:
        """Someone who is held for a count of rounds is still in the fight."""
        for one in self.battle.side_of(side).members:
            timed = (each for each in self.state_of(one.label).conditions if each.rounds)
            if one.standing or any(each.name.casefold() == one.status.value for each in timed):
                return False
        return True

    def _load(self, state: FightState) -> None:
        self.roster, self.clock, self.states = state.roster, state.clock, dict(state.combatants)
        self.lineup = self._line_up(state.roster)
        self.battle, self.narrator = narrated_battle(self.lineup, self.referee, state.labels)
        self.battle.party.takes_newcomers = self.battle.foes.takes_newcomers = False
        self.everyone: dict[str, AnyCombatant] = {one.label: one for one in self.battle.everyone}
        restore(state.clock, state.combatants, state.labels, self.battle)

    def _note_lasting_events(self) -> None:
        """What will matter after the fight: injuries, and where a Story Hook comes from."""
        for label, injury in self.narrator.injuries:
            self.note(label, injuries=with_injury(self.state_of(label).injuries, injury))
        for label, ability in self.narrator.abilities_hit:
            self.note(label, hook=self.state_of(label).hook or ability)
        self.narrator.injuries.clear()
        self.narrator.abilities_hit.clear()
