"""One side of a fight."""

from typing import Final, Generic, final

from mypy_extensions import i64

from wildshift.kernel.actor import A, Status, remove
from wildshift.kernel.lineup import SideTactics


@final
class Side(Generic[A]):
    """A side's members, with lists of who is standing and who is in melee kept up to date."""

    def __init__(self, tactics: SideTactics) -> None:
        self.tactics: Final = tactics
        self.members: Final[list[A]] = []
        self.standing: Final[list[A]] = []
        self.front_line: Final[list[A]] = []
        """The standing front rank, or the back rank once that is gone, up to the frontage."""
        self.fled: i64 = 0
        self.has_surprise = False
        """True during the round that it has to itself."""
        self.morale_checks: i64 = 0
        self.anyone_has_bled = False
        """Until this is set, nobody need look for an ally to bind."""
        self.anyone_has_timers = False
        """Until this is set, there is nothing to count down."""

    @property
    def out_of_the_fight(self) -> i64:
        return len(self.members) - len(self.standing)

    def set_status(self, one: A, status: Status) -> None:
        drops_out = one.standing and status is not Status.STANDING
        one.status = status
        if drops_out:
            self._drop_out(one)
        else:
            self.recount()

    def recount(self) -> None:
        self.standing.clear()
        self.fled = 0
        for one in self.members:
            one.in_melee = False
            if one.standing:
                self.standing.append(one)
            elif one.status is Status.FLED:
                self.fled += 1
        self._form_front_line()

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
        self.front_line.clear()
        self._step_up(back_rank=False)
        if not self.front_line:
            self._step_up(back_rank=True)

    def _step_up(self, *, back_rank: bool) -> None:
        frontage = self.tactics.frontage
        for one in self.standing:
            if one.back_rank == back_rank:
                one.in_melee = True
                self.front_line.append(one)
                if len(self.front_line) == frontage:
                    return
