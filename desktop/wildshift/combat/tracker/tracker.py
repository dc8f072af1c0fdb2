"""A fight under way: taking a step, playing it out, and forecasting from where it stands."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from wildshift.combat.battle import Battle
from wildshift.combat.fight import MOST_ROUNDS, Turns
from wildshift.combat.forecast import Forecast, check_both_sides, forecast
from wildshift.combat.lineup import Lineup, line_up
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.referee import Referee
from wildshift.combat.table_referee import Question, TableReferee
from wildshift.combat.tracker import order, roster
from wildshift.combat.tracker.bout import Bout, battle_at
from wildshift.combat.tracker.packing import by_label
from wildshift.progress import Progress
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Combatant, Member, Sides
from wildshift.rules.fight import Clock, Entrant, Fight, Moment, Side, Step
from wildshift.rules.ruleset import RuleSet

Command = Callable[[Bout], object]


@dataclass(frozen=True)
class Pending:
    """A step that is waiting for an answer. The fight is as it was."""

    question: Question
    bout: Bout
    """As far as it has got."""


class Tracker:
    def __init__(self, fight: Fight, catalog: Catalog) -> None:
        self.fight, self.now, self._catalog = fight, fight.now, catalog
        self._lineups: dict[int, tuple[tuple[Entrant, ...], Lineup]] = {}

    @classmethod
    def begin(
        cls, name: str, sides: Sides, rules: RuleSet, catalog: Catalog, referee: TableReferee
    ) -> "Tracker":
        check_both_sides(line_up(sides, rules, catalog))
        lines: list[tuple[Side, Member, Combatant]] = [(0, *each) for each in sides.party]
        lines += [(1, *each) for each in sides.foes]
        seated = tuple(roster.entrants(lines, ()))
        steps = (Step(name="Begin", clock=Clock(), roster=seated),)
        blank = Fight(name=name, rules=rules, tactics=sides.tactics, crowd=sides.crowd, steps=steps)
        bout = Bout(blank.now, cls(blank, catalog).line_up, referee)
        for entrant in seated:
            roster.bring_in(bout, entrant)
        first = Step(
            name="Begin", clock=bout.moment.clock, changed=bout.moment.standings, roster=seated
        )
        return cls(replace(blank, steps=(first,)), catalog)

    def look(self) -> Bout:
        """The present moment, to read from."""
        return Bout(self.now, self.line_up, TableReferee([]))

    def take(self, name: str, command: Command, referee: TableReferee) -> Pending | None:
        """Take a step, unless it stops at a question. Either way, a refusal changes nothing."""
        bout = Bout(self.now, self.line_up, referee)
        try:
            command(bout)
            order.move_on(bout)
        except Question as question:
            return Pending(question, bout)
        then, now = self.now, bout.moment
        step = Step(
            name=name,
            log=tuple(bout.log),
            clock=now.clock,
            changed={k: each for k, each in now.standings.items() if each != then.standings.get(k)},
            roster=None if now.roster is then.roster else now.roster,
        )
        self.fight, self.now = replace(self.fight, steps=(*self.fight.taken, step), undone=0), now
        return None

    def play_out(self, referee: TableReferee) -> str:
        """With stock tactics and nobody to ask. Returns "win", "loss" or "unfinished"."""
        while True:
            if order.up_next(self.now.clock):
                self.take("Play a turn", order.play_side, referee)
            elif (result := self.look().result) or self.now.clock.round >= MOST_ROUNDS:
                return result or "unfinished"
            else:
                self.take("Roll initiative", order.start_round, referee)

    def odds(self, fights: int, seed: int) -> Callable[[Progress], Forecast]:
        """The work of forecasting from here, which no longer needs the library."""
        lineup = self.line_up(self.now.roster)
        opening = partial(_opening, self.now, lineup)
        return partial(forecast, lineup, fights, seed, opening=opening)

    def line_up(self, seated: tuple[Entrant, ...]) -> Lineup:
        if id(seated) not in self._lineups:
            party, foes = (
                [
                    (each.member, each.member.resolve(self._catalog))
                    for each in seated
                    if each.side == side
                ]
                for side in (PARTY, FOES)
            )
            sides = Sides(party, foes, self.fight.tactics, self.fight.crowd)
            labels = tuple(label for each in seated for label in each.labels)
            lineup = line_up(sides, self.fight.rules, self._catalog, labels)
            self._lineups[id(seated)] = seated, lineup  # kept, so that its id is never reused
        return self._lineups[id(seated)][1]


def _opening(
    moment: Moment, lineup: Lineup, referee: Referee, fights: int
) -> tuple[Battle, Turns | None]:
    battle = battle_at(moment, lineup, referee, fights)
    everyone = by_label(battle)
    turns = [[everyone[label] for label in turn] for turn in order.waiting(moment.clock)]
    return battle, turns or None
