"""One fight of either game: its sides, its rounds, and the steps that each game fills in."""

from abc import ABC, abstractmethod
from typing import Final, Generic

from mypy_extensions import i64

from wildshift.kernel.actor import A, Status
from wildshift.kernel.dice import D6, Dice
from wildshift.kernel.lineup import FOES, PARTY, Line, SideTactics
from wildshift.kernel.log import Log
from wildshift.kernel.referee import Referee
from wildshift.kernel.side import Side


class Battle(ABC, Generic[A]):
    """The state of one fight. A forecast resets and reuses it, so that it allocates little."""

    def __init__(self, tactics: tuple[SideTactics, SideTactics], referee: Referee, log: Log):
        self.referee: Final = referee
        self.log: Final = log
        self.everyone: Final[list[A]] = []
        """In listed order, the party first, and then any who have been summoned."""
        self.party: Final = Side[A](tactics[PARTY], self.everyone)
        self.foes: Final = Side[A](tactics[FOES], self.everyone)
        self.party.opponent, self.foes.opponent = self.foes, self.party
        self.lines: Final[list[Line]] = []
        self.round: i64 = 0
        self._anyone_retreats: Final = any(each.retreat_at for each in tactics)
        self._party_first: Final = [self.party.members, self.foes.members]
        self._foes_first: Final = [self.foes.members, self.party.members]

    @abstractmethod
    def prepare(self, one: A) -> None:
        """Give a combatant who has hit points whatever else it starts with."""

    @abstractmethod
    def starts_turn(self, one: A) -> bool:
        """Play what happens to a combatant before it can choose. Returns whether it is free to."""

    @abstractmethod
    def take_stock_action(self, one: A) -> None: ...

    @abstractmethod
    def act(self, one: A) -> None:
        """A combatant's whole go: `starts_turn`, and then its stock action if it is free."""

    @abstractmethod
    def end_round(self) -> None: ...

    @abstractmethod
    def copy_combatants(self, model: "Battle[A]") -> None: ...

    @abstractmethod
    def rest(self, one: A, *, overnight: bool) -> None: ...

    def tend_wounds(self, healer: A, *, everyone: bool) -> None:
        """Between fights, heal those in need or, with no fight to save spells for, `everyone`."""

    def dismiss_the_masterless(self) -> None:
        """The summoned go once the rest of their side is out."""

    def finish(self) -> None:
        """Play what follows once the fight is over."""

    def is_deadlocked(self) -> bool:
        """Whether it is certain that no later round can bring an end."""
        return False

    def side_of(self, side: i64) -> Side[A]:
        return self.party if side == PARTY else self.foes

    def set_status(self, one: A, status: Status) -> None:
        self.side_of(one.side).set_status(one, status)

    def is_over(self) -> bool:
        return not self.party.standing or not self.foes.standing

    def party_has_won(self) -> bool:
        return bool(self.party.standing) and not self.foes.standing

    def enlist(self, one: A) -> None:
        self.side_of(one.side).enlist(one)

    def copy_from(self, model: "Battle[A]") -> None:
        """Become a copy of another battle between the same combatants."""
        self.copy_combatants(model)
        self.party.copy_from(model.party)
        self.foes.copy_from(model.foes)
        self.go_to_round(model.round)
        self.recount()

    def recount(self) -> None:
        self.party.recount()
        self.foes.recount()

    def set_up(self) -> None:
        """Ready a fresh battle for its first round."""
        place: i64 = 0
        for line in self.lines:
            for number in range(line.count):
                one = self.everyone[place]
                if number < len(line.rolled_hp):
                    self.bring_in(one, line.rolled_hp[number])
                else:
                    self.bring_in(one, self.roll_hit_points(one, line.hit_points))
                place += 1
        self.open_field()

    def open_field(self) -> None:
        """Settle surprise and distance, once everyone has been brought in."""

    def roll_hit_points(self, one: A, dice: Dice) -> i64:
        return max(1, self.referee.roll(one, dice, "Hit points", ""))

    def bring_in(self, one: A, hit_points: i64) -> None:
        one.hp = one.full_hp = hit_points
        self.prepare(one)

    def go_to_round(self, number: i64) -> None:
        """A side with surprise has the first round to itself. If both have it, neither does."""
        self.round = number
        ours, theirs = self.party.surprises, self.foes.surprises
        self.party.has_surprise = number == 1 and ours and not theirs
        self.foes.has_surprise = number == 1 and theirs and not ours
        self.party.lines_have_met = self.foes.lines_have_met = number > 1

    def begin_round(self) -> list[list[A]]:
        """Returns the round's turns, each with those who act in it."""
        self.go_to_round(self.round + 1)
        self.log.round_begins(self.round)
        if self.party.has_surprise or self.foes.has_surprise:
            side: i64 = PARTY if self.party.has_surprise else FOES
            self.log.surprise(side)
            return [self.side_of(side).members]
        return self.roll_initiative()

    def roll_initiative(self) -> list[list[A]]:
        """Each side rolls d6, and a tie is rolled again."""
        while True:
            ours = self.referee.roll(self.party.members[0], D6, "Party's initiative", "")
            theirs = self.referee.roll(self.foes.members[0], D6, "Foes' initiative", "")
            self.log.side_initiative(ours, theirs)
            if ours != theirs:
                return self._party_first if ours > theirs else self._foes_first

    def end_turn(self) -> None:
        if self._anyone_retreats:
            self._retreat_if_due(self.party)
            self._retreat_if_due(self.foes)

    def retreat_is_due(self, side: Side[A]) -> bool:
        return 0 < side.tactics.retreat_at <= side.out_of_the_fight and not self.is_over()

    def run_away(self, side: Side[A]) -> None:
        for one in side.standing.copy():
            side.set_status(one, Status.FLED)
            self.log.retreats(one)

    def _retreat_if_due(self, side: Side[A]) -> None:
        if self.retreat_is_due(side):
            self.run_away(side)
