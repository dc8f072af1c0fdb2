"""A fight at one moment, unpacked for the kernel to work on. Each step has a fresh one."""

from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec.structs import replace

from wildshift.combat.arrays import some
from wildshift.combat.battle import Battle, Event
from wildshift.combat.fight import beaten
from wildshift.combat.lineup import Lineup
from wildshift.combat.narration import STATES, narrate
from wildshift.combat.playbook import playbook_for
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.referee import Referee
from wildshift.combat.selection import Selection
from wildshift.combat.table_referee import TableReferee
from wildshift.combat.tracker.packing import by_label, pack, pack_shared, unpack, unpack_shared
from wildshift.errors import unknown
from wildshift.rules.fantasy.injuries import table_injury, with_injury, wound_injury
from wildshift.rules.fight import Clock, Entrant, Moment, Standing

LineUp = Callable[[tuple[Entrant, ...]], Lineup]


def battle_at(moment: Moment, lineup: Lineup, referee: Referee, fights: int = 1) -> Battle:
    """As many copies of the moment as there are fights."""
    battle = Battle(lineup, playbook_for(lineup), referee, np.arange(fights))
    for label, one in by_label(battle).items():
        unpack(one, moment.standings.get(label, Standing()))
    unpack_shared(battle, moment.clock)
    return battle


class Bout:
    clock: Clock

    def __init__(self, moment: Moment, line_up: LineUp, referee: TableReferee) -> None:
        self.referee, self._line_up = referee, line_up
        self._at_the_table = set(referee.players)
        self._told: list[str] = []
        self._take_up(moment)

    @property
    def log(self) -> list[str]:
        return self._told + narrate(self.battle)

    @property
    def result(self) -> str | None:
        """ "win" or "loss", once a side has nobody standing."""
        return "loss" if self._is_out(PARTY) else "win" if self._is_out(FOES) else None

    @property
    def moment(self) -> Moment:
        self._digest_events()
        packed = {
            label: pack(one, self.standings.get(label, Standing()))
            for label, one in self.everyone.items()
        }
        return Moment(self.roster, pack_shared(self.battle, self.clock), self.standings | packed)

    def one(self, label: str) -> Selection:
        if label not in self.everyone:
            raise unknown("combatant", label, self.everyone)
        return self.everyone[label]

    def can_act(self, label: str) -> bool:
        one = self.one(label)
        return some(one.standing) and not self._is_out(1 - one.side)

    def consult(self, *sides: int, aiming: bool = False) -> None:
        """From here on, put these sides' choices to the table, if anyone is at it."""
        self.referee.players = self._at_the_table & set(sides)
        self.referee.aiming = aiming and bool(self._at_the_table)

    def note(self, label: str, **changes: Any) -> None:
        """Change what is known of a combatant apart from the kernel's numbers."""
        self.standings[label] = replace(self.standings.get(label, Standing()), **changes)

    def set_clock(self, **changes: Any) -> None:
        self.clock = replace(self.clock, **changes)

    def reseat(self, roster: tuple[Entrant, ...]) -> None:
        """Carry on with other combatants. Newcomers have no numbers yet."""
        moment = self.moment
        self._take_up(Moment(roster, moment.clock, moment.standings))

    def _is_out(self, side: int) -> bool:
        """Someone who is held for a count of rounds is still in the fight."""
        lineup = self.battle.lineup
        return some(beaten(self.battle, side)) and not any(
            each.rounds and each.name.casefold() == STATES.get(self.one(label).status.item())
            for label in (lineup.labels[row] for row in lineup.sides[side])
            for each in self.standings.get(label, Standing()).conditions
        )

    def _take_up(self, moment: Moment) -> None:
        self.roster, self.clock = moment.roster, moment.clock
        self.standings = dict(moment.standings)
        self.battle = battle_at(moment, self._line_up(moment.roster), self.referee)
        self.battle.log = []
        self.everyone = by_label(self.battle)

    def _digest_events(self) -> None:
        self._told = self.log
        for event in self.battle.log or ():
            self._remember(event)
        self.battle.log = []

    def _remember(self, event: Event) -> None:
        """What will matter after the fight: injuries, and where a Story Hook comes from."""
        details, standing = event.details, self.standings.get(event.who, Standing())
        injury = None
        if event.kind == "wound":
            injury = wound_injury(str(details["part"]), str(details["how"]))
        elif event.kind == "injury":
            injury = table_injury(str(details["text"]))
        elif event.kind in ("lowers", "taken out") and not standing.hook:
            self.note(event.who, hook=details["ability"])
        if injury:
            self.note(event.who, injuries=with_injury(standing.injuries, injury))
