"""The referee at the table, who asks the GM what it may not decide itself."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from mypy_extensions import i64

from wildshift.dice import Dice, Roll, Roller
from wildshift.errors import WildshiftError
from wildshift.forecast.lineups.dice import from_kernel
from wildshift.kernel import dice as kernel
from wildshift.kernel.actor import A, Actor
from wildshift.kernel.fantasy.rules.morale import MORALE_ROLL
from wildshift.kernel.referee import Referee
from wildshift.kernel.side import Side
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.tracker.narration.narrator import why_out_of_reach

Answer = tuple[int, ...]
"""The faces of a roll, or the one number of a choice or target."""
_SIDE_ROLLING = {"Party's initiative": "The party", "Foes' initiative": "The foes"}
"""The kernel hands these rolls to a side's first member, but they are the whole side's."""


@dataclass
class Question(Exception):
    """Raised when the answers run out. Add one, and run the step again from a fresh copy."""

    who: str
    text: str
    dice: Dice | None = None
    options: Sequence[str] = ()
    suggested: int = 0
    refusals: Mapping[int, str] = field(default_factory=dict)
    """The options that can't be taken, with the reasons."""
    targets: bool = False
    """Whether the options are the labels of combatants."""

    def check(self, answer: Answer) -> Answer:
        if self.dice:
            return Roll(self.dice, answer).faces
        if len(answer) != 1 or not 0 <= answer[0] < len(self.options):
            raise WildshiftError(f"{self.text}: that isn't one of the choices.")
        if answer[0] in self.refusals:
            raise WildshiftError(self.refusals[answer[0]])
        return answer


class TableReferee(Referee):
    """Answers from a list. Past its end, it adds what it may decide, and asks for the rest.

    It may decide the choices of a side with no players. With a `roller` it may also roll, unless
    players use `real_dice`, and pick targets, unless someone is `aiming`.
    """

    def __init__(
        self,
        answers: list[Answer],
        roller: Roller | None = None,
        *,
        players: Collection[int] = (),
        real_dice: bool = False,
    ) -> None:
        super().__init__()
        self._answers, self._roller, self._real_dice = answers, roller, real_dice
        self.last_target = ""
        self.intended_target = ""
        """It is picked without asking, for as long as it is allowed."""
        self.players = players
        """The sides whose choices are put to the table."""
        self.aiming = False
        self.used = 0
        """How many of the answers have been given."""

    def asks(self, who: Actor) -> bool:
        return who.side in self.players

    def aims_by_hand(self) -> bool:
        return self.aiming

    def roll(self, who: Actor, dice: kernel.Dice, why: str, subject: str) -> i64:
        if not dice.pools:
            return dice.bonus
        wanted, why = from_kernel(dice), why.format(subject)
        name, is_asked = who.label, self.asks(who)
        if why == MORALE_ROLL:  # It is the GM's roll for a whole line, even after a stock turn.
            name, is_asked = subject, True
        elif why in _SIDE_ROLLING:
            name, why = _SIDE_ROLLING[why], "Initiative"
            if isinstance(who, SuperCombatant):
                name = name.replace("party", "team")
        roller = None if self._real_dice and is_asked else self._roller
        decide = (lambda: roller.roll(wanted, why).faces) if roller else None
        return Roll(wanted, self._answer(Question(name, why, wanted), decide)).total

    def choose(self, who: Actor, question: str, options: tuple[str, ...], stock: i64) -> i64:
        asked = Question(who.label, question, options=options, suggested=stock)
        return self._answer(asked, None if self.asks(who) else lambda: (stock,))[0]

    def pick(self, who: Actor, side: Side[A], allowed: list[A], preferred: list[A], what: str) -> A:
        """The last target is suggested again, while it is still allowed."""
        for one in allowed:
            if one.label == self.intended_target:
                self.last_target = one.label
                return one
        favourites = [side.members.index(one) for one in preferred]
        again = [side.members.index(one) for one in allowed if one.label == self.last_target]
        legal = set(allowed)
        asked = Question(
            who.label,
            f"{what}: at whom?",
            options=[one.label for one in side.members],
            suggested=(again or favourites)[0],
            refusals={
                place: why_out_of_reach(one, what)
                for place, one in enumerate(side.members)
                if one not in legal
            },
            targets=True,
        )
        roller = None if self.aiming and len(allowed) > 1 else self._roller
        decide = (lambda: (roller.pick(favourites, "Target"),)) if roller else None
        target = side.members[self._answer(asked, decide)[0]]
        self.last_target = target.label
        return target

    def _answer(self, question: Question, decide: Callable[[], Answer] | None) -> Answer:
        if self.used == len(self._answers):
            if decide is None:
                raise question
            self._answers.append(decide())
        self.used += 1
        return question.check(self._answers[self.used - 1])
