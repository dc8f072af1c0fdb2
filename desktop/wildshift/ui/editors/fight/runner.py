"""What the tracker's panels share: the fight as it stands, and the step that is under way."""

from dataclasses import dataclass, field

from wildshift.errors import WildshiftError
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.rules.fight import Fight
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.table_referee import Answer, TableReferee
from wildshift.tracker.tracker import Command, Pending, Tracker
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.workspace.play.fight_history import save_fight


@dataclass
class _Attempt:
    name: str
    command: Command
    real_dice: bool
    answers: list[Answer] = field(default_factory=list)
    pending: Pending | None = None


class Runner:
    """A step is saved once it has all its answers. Until then the fight is unchanged."""

    def __init__(self, opened: OpenEntry[Fight]) -> None:
        self.opened, self.context = opened, opened.context
        self.tracker = Tracker(opened.document, self.context.library)
        self.live: LiveFight = self.tracker.look()
        """To read from. Commands are given a fresh one."""
        self._attempt: _Attempt | None = None

    @property
    def pending(self) -> Pending | None:
        return self._attempt.pending if self._attempt else None

    def catch_up(self) -> None:
        """Follow an undo, or a change made elsewhere."""
        fight = self.opened.document
        if fight != self.tracker.fight:
            if fight.taken != self.tracker.fight.taken:
                self._attempt = None
            self.tracker = Tracker(fight, self.context.library)
            self.live = self.tracker.look()

    def take(self, name: str, command: Command) -> bool:
        return self.context.attempt(lambda: self.carry_out(name, command))

    def carry_out(self, name: str, command: Command) -> None:
        """As `take`, for a caller that is already inside an operation."""
        self.check_free()
        self._go_on(_Attempt(name, command, self.context.real_dice))

    def check_free(self) -> None:
        """A step that has only asked for its target may be dropped, but not one with results."""
        if self._attempt and self._attempt.pending and self._attempt.pending.live.log:
            raise WildshiftError(
                f"“{self._attempt.name}” is waiting for an answer. Give it, or drop it with Esc."
            )

    def answer(self, answer: Answer) -> None:
        def go_on() -> None:
            if self._attempt and self._attempt.pending:
                checked = self._attempt.pending.question.check(answer)
                self._attempt.answers.append(checked)
                self._go_on(self._attempt)

        self.context.attempt(go_on)

    def roll_the_rest(self) -> None:
        if attempt := self._attempt:
            attempt.real_dice = False
            self.context.attempt(lambda: self._go_on(attempt))

    def cancel(self) -> None:
        if self._attempt:
            self._attempt = None
            self.context.attempt(lambda: None)

    def _go_on(self, attempt: _Attempt) -> None:
        self.catch_up()
        self._attempt = None
        referee = TableReferee(
            attempt.answers, self.context.dice, players=(PARTY, FOES), real_dice=attempt.real_dice
        )
        attempt.pending = self.tracker.take(attempt.name, attempt.command, referee)
        if attempt.pending:
            self._attempt = attempt
        else:
            save_fight(self.context.workspace, self.opened.id, self.tracker.fight, attempt.name)
            self.live = self.tracker.look()
