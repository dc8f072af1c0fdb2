"""What the tracker's panels share: the fight's current state, and the step in progress."""

from dataclasses import dataclass, field

from wildshift.errors import WildshiftError
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.rules.fight import Fight
from wildshift.tracker.kept_dice import KeptDice
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.table_referee import Answer, TableReferee
from wildshift.tracker.tracker import Command, Pending, Tracker
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.workspace.play.fight_history import save_fight


@dataclass
class _StepInProgress:
    """A command that has been started, with the answers given so far and its next question."""

    name: str
    command: Command
    real_dice: bool
    answers: list[Answer] = field(default_factory=list)
    pending: Pending | None = None


class Runner:
    """Runs the GM's commands on the open fight, and collects answers to their questions.

    A step is saved once it has all its answers. Until then the fight is unchanged. If it is
    dropped, the dice that the app rolled for it fall the same way in the next step.
    """

    def __init__(self, opened: OpenEntry[Fight]) -> None:
        self.opened, self.context = opened, opened.context
        self.tracker = Tracker(opened.document, self.context.library)
        self.live: LiveFight = self.tracker.look()
        """The current state, for display only. Each command gets its own copy to change."""
        self._step: _StepInProgress | None = None
        self._dice = KeptDice(self.context.dice)

    @property
    def pending(self) -> Pending | None:
        return self._step.pending if self._step else None

    def catch_up(self) -> None:
        """Read the fight again if Undo or another program has changed it."""
        fight = self.opened.document
        if fight != self.tracker.fight:
            if fight.taken != self.tracker.fight.taken:
                self._step = None
            self.tracker = Tracker(fight, self.context.library)
            self.live = self.tracker.look()

    def take(self, name: str, command: Command) -> bool:
        return self.context.attempt(lambda: self.carry_out(name, command))

    def carry_out(self, name: str, command: Command) -> None:
        """Like `take`, for a caller that is already inside `AppContext.attempt`."""
        self.check_free()
        self._dice.rewind()
        self._advance(_StepInProgress(name, command, self.context.real_dice))

    def check_free(self) -> None:
        """Refuse to start a step while an unfinished one has results that would be lost."""
        if self._step and self._step.pending and self._step.pending.live.log:
            raise WildshiftError(
                f"“{self._step.name}” is waiting for an answer. Give it, or drop it with Esc."
            )

    def answer(self, answer: Answer) -> None:
        def add_answer() -> None:
            if self._step and self._step.pending:
                checked = self._step.pending.question.check(answer)
                self._step.answers.append(checked)
                self._advance(self._step)

        self.context.attempt(add_answer)

    def roll_this(self) -> None:
        if self.pending and (dice := self.pending.question.dice):
            self.answer(self._dice.roll(dice, self.pending.question.text).faces)

    def roll_the_rest(self) -> None:
        if step := self._step:
            step.real_dice = False
            self.context.attempt(lambda: self._advance(step))

    def cancel(self) -> None:
        if self._step:
            self._step = None
            self.context.attempt(lambda: None)

    def _advance(self, step: _StepInProgress) -> None:
        self.catch_up()
        self._step = None
        referee = TableReferee(
            step.answers, self._dice, players=(PARTY, FOES), real_dice=step.real_dice
        )
        step.pending = self.tracker.take(step.name, step.command, referee)
        if step.pending:
            self._step = step
        else:
            self._dice.forget()
            save_fight(self.context.workspace, self.opened.id, self.tracker.fight, step.name)
            self.live = self.tracker.look()
