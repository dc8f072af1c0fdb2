"""One side of a fight."""

from typing import Final, Generic, final

from mypy_extensions import i64

from wildshift.kernel.actor import A, Status, remove
from wildshift.kernel.lineup import SideTactics


@final
class Side(Generic[A]):
    """A side's members, with lists of who is standing and who is in melee kept up to date."""

    def __init__(self, tactics: SideTactics, everyone: list[A]) -> None:
        self.tactics: Final = tactics
        self.everyone: Final = everyone
        """Both sides. It is the battle's own list."""
        self.opponent: Side[A] | None = None
        self.members: Final[list[A]] = []
        self.standing: Final[list[A]] = []
        self.front_line: Final[list[A]] = []
        """Those in melee: the front rank or, once that is gone, the back, up to the frontage."""
        self.fled: i64 = 0
        self.distance: i64 = 0
        """How far apart the sides began. At 0 they are toe to toe, and nobody need move."""
        self.edge: i64 = 0
        """The `advance` of its foremost standing member."""
        self.surprises = tactics.surprise
        self.has_surprise = False
        """True during the round that it has to itself."""
        self.lines_have_met = False
        """False until the first round of melee is over, or while the sides are apart."""
        self.morale_checks: i64 = 0
        self.takes_newcomers = True
        """False where the tracker brings in the summoned itself."""
        self.anyone_has_bled = False
        """Until this is set, nobody need look for an ally to bind."""
        self.anyone_has_slept = False
        """Until this is set, nobody need look for an ally to wake."""
        self.anyone_has_timers = False
        """Until this is set, there is nothing to count down."""
        self.faces_a_grapple = False
        """Unless this is set, none of its members can be held."""
        self.anyone_has_hidden = False
        """Until this is set, all of its members can be seen."""
        self.anyone_has_jumped_the_order = False
        """Until this is set, none of its members acts first or last whatever the dice say."""

    @property
    def out_of_the_fight(self) -> i64:
        return len(self.members) - len(self.standing)

    def gap(self) -> i64:
        """The distance between the foremost of each side."""
        if not self.distance or self.opponent is None:
            return 0
        return max(0, self.distance - self.edge - self.opponent.edge)

    def enlist(self, one: A) -> None:
        one.place = len(self.everyone)
        self.everyone.append(one)
        self.members.append(one)

    def set_status(self, one: A, status: Status) -> None:
        drops_out = one.standing and status is not Status.STANDING
        one.status = status
        if drops_out and not self.distance:
            self._drop_out(one)
        else:
            self.recount()

    def copy_from(self, model: "Side[A]") -> None:
        self.distance = model.distance
        self.surprises = model.surprises
        self.morale_checks = model.morale_checks
        self.anyone_has_bled = model.anyone_has_bled
        self.anyone_has_slept = model.anyone_has_slept
        self.anyone_has_timers = model.anyone_has_timers
        self.anyone_has_hidden = model.anyone_has_hidden
        self.anyone_has_jumped_the_order = model.anyone_has_jumped_the_order

    def recount(self) -> None:
        """Call it after anyone moves, or changes rank."""
        self.standing.clear()
        self.fled = 0
        for one in self.members:
            one.in_melee = False
            if one.standing:
                self.standing.append(one)
            elif one.status is Status.FLED:
                self.fled += 1
        if self.distance:
            self._find_edge()
        self._form_front_line()

    def _find_edge(self) -> None:
        """Where the sides meet depends on both, so the other's front line may change too."""
        if self.standing:
            self.edge = self.standing[0].advance
        for one in self.standing:
            self.edge = max(self.edge, one.advance)
        if self.opponent is not None:
            self.opponent._form_front_line()

    def _drop_out(self, one: A) -> None:
        """What `recount` would do, for the commonest change."""
        remove(self.standing, one)
        if one.status is Status.FLED:
            self.fled += 1
        if one.in_melee:
            one.in_melee = False
            remove(self.front_line, one)
            if self.tactics.frontage or not self.front_line:
                self._form_front_line()

    def _form_front_line(self) -> None:
        if self.distance:
            for one in self.front_line:
                one.in_melee = False
        self.front_line.clear()
        if self.gap():
            return
        self._step_up(back_rank=False)
        if not self.front_line:
            self._step_up(back_rank=True)

    def _step_up(self, *, back_rank: bool) -> None:
        """A flier in the back rank stays out of reach."""
        frontage = self.tactics.frontage
        for one in self.standing:
            if one.back_rank != back_rank or (back_rank and one.flying):
                continue
            if not self.distance or one.advance == self.edge:
                one.in_melee = True
                self.front_line.append(one)
                if len(self.front_line) == frontage:
                    return
