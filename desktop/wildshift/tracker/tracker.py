"""A fight under way: taking a step, and forecasting from where it stands."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from wildshift.forecast.lineups.build import check_both_sides, line_up
from wildshift.kernel.encounter import Resumption
from wildshift.kernel.games import Lineup
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import CombatantDocument, Member, Sides
from wildshift.rules.fight import Entrant, Fight, FightClock, FightStep, SideNumber
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.traps import Trap
from wildshift.tracker import order, roster
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.saving import restore
from wildshift.tracker.table_referee import Question, TableReferee

Command = Callable[[LiveFight], object]


@dataclass(frozen=True)
class Pending:
    """A step that is waiting for an answer. The saved fight is as it was."""

    question: Question
    live: LiveFight
    """As far as the step has got."""


class Tracker:
    """Takes a saved fight forward, one whole step at a time."""

    def __init__(self, fight: Fight, catalog: Catalog) -> None:
        self.fight, self.now, self._catalog = fight, fight.now, catalog
        self._last_lineup: tuple[tuple[Entrant, ...], Lineup] | None = None

    @classmethod
    def begin(
        cls,
        name: str,
        sides: Sides,
        rules: RuleSet,
        catalog: Catalog,
        referee: TableReferee,
        traps: tuple[Trap, ...] = (),
    ) -> "Tracker":
        if not (traps and sides.party):
            check_both_sides(line_up(sides, rules, catalog))
        lines: list[tuple[SideNumber, Member, CombatantDocument]] = [
            (PARTY, *each) for each in sides.party
        ]
        lines += [(FOES, *each) for each in sides.foes]
        entrants = tuple(roster.entrants(lines, ()))
        first = FightStep(name="Begin", clock=FightClock(mob=sides.crowd.enraged), roster=entrants)
        fight = Fight(
            name=name,
            rules=rules,
            tactics=sides.tactics,
            crowd=sides.crowd,
            scene=sides.scene,
            field=sides.field,
            traps=traps,
            steps=(first,),
        )
        live = LiveFight(fight.now, cls(fight, catalog).line_up, referee)
        for entrant in entrants:
            roster.bring_in(live, entrant)
        live.battle.open_field()
        begun = live.saved()
        first = replace(first, log=tuple(live.log), clock=begun.clock, changed=begun.combatants)
        return cls(replace(fight, steps=(first,)), catalog)

    def look(self) -> LiveFight:
        """The fight as it stands, to read from."""
        return LiveFight(self.now, self.line_up, TableReferee([]))

    def take(self, name: str, command: Command, referee: TableReferee) -> Pending | None:
        """Take a step, unless it stops at a question. Either way, a refusal changes nothing."""
        live = LiveFight(self.now, self.line_up, referee)
        try:
            command(live)
            order.move_on(live)
        except Question as question:
            return Pending(question, live)
        before, after = self.now, live.saved()
        step = FightStep(
            name=name,
            log=tuple(live.log),
            clock=after.clock,
            changed={
                label: state
                for label, state in after.combatants.items()
                if state != before.combatants.get(label)
            },
            roster=None if after.roster is before.roster else after.roster,
        )
        self.fight = replace(self.fight, steps=(*self.fight.taken, step), undone=0)
        self.now = after
        return None

    @property
    def lineup(self) -> Lineup:
        return self.line_up(self.now.roster)

    def resumption(self) -> Resumption:
        """What a forecast of `lineup` needs, to start from here."""
        now, labels = self.now, self.now.labels
        turns_left = [[labels.index(each) for each in turn] for turn in order.waiting(now.clock)]
        return Resumption(partial(restore, now.clock, now.combatants, labels), turns_left, labels)

    def line_up(self, entrants: tuple[Entrant, ...]) -> Lineup:
        if self._last_lineup is None or self._last_lineup[0] is not entrants:
            party, foes = (self._members(entrants, side) for side in (PARTY, FOES))
            fight = self.fight
            sides = Sides(party, foes, fight.tactics, fight.crowd, fight.field, fight.scene)
            self._last_lineup = entrants, line_up(sides, fight.rules, self._catalog)
        return self._last_lineup[1]

    def _members(
        self, entrants: tuple[Entrant, ...], side: int
    ) -> list[tuple[Member, CombatantDocument]]:
        members = [each.member for each in entrants if each.side == side]
        return [(member, member.resolve(self._catalog)) for member in members]
