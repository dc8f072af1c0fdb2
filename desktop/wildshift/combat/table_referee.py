"""The referee at the table, who answers for a single fight and asks what it can't answer."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from wildshift.combat.arrays import Bools, Ints
from wildshift.combat.narration import out_of_reach
from wildshift.combat.referee import Answer, Referee
from wildshift.combat.selection import Group, Selection
from wildshift.dice import Dice, Roll, Roller
from wildshift.errors import WildshiftError


@dataclass
class Question(Exception):
    """The answers have run out. Add one and run the step again from a fresh copy."""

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
        self._answers, self._roller, self._real_dice = answers, roller, real_dice
        self._last_target: str | None = None
        self.players = players
        self.used = 0

    def roll(self, who: Selection, dice: Dice, why: str) -> Ints:
        roller = None if self._real_dice and who.consulted else self._roller
        rolled = (lambda: roller.roll(dice, why).faces) if roller else None
        asked = (Question(who.label(place), why, dice) for place in range(len(who)))
        return np.array([Roll(dice, self._next(each, rolled)).total for each in asked], np.int16)

    def choose(self, who: Selection, question: str, options: Sequence[str], stock: Ints) -> Ints:
        def answer(place: int, usual: int) -> int:
            asked = Question(who.label(place), question, options=options, suggested=usual)
            return self._next(asked, None if who.consulted else lambda: (usual,))[0]

        return np.array([answer(*each) for each in enumerate(stock.tolist())], np.int16)

    def pick(
        self, who: Selection, group: Group, allowed: Bools, preferred: Bools, what: str
    ) -> Ints:
        labels = [group.battle.lineup.labels[row] for row in group.rows]
        members = enumerate(zip(group, allowed[:, 0], strict=True))
        refusals = {place: out_of_reach(one, what) for place, (one, legal) in members if not legal}
        favourites = preferred[:, 0].nonzero()[0].tolist()
        again = [
            n for n, each in enumerate(labels) if each == self._last_target and n not in refusals
        ]
        usual = (again or favourites)[0]
        asked = Question(who.label(0), f"{what}: at whom?", None, labels, usual, refusals, True)
        roller = None if self.aiming and len(labels) - len(refusals) > 1 else self._roller
        picked = (lambda: (roller.pick(favourites, "Target"),)) if roller else None
        (place,) = self._next(asked, picked)
        self._last_target = labels[place]
        return np.array([place])

    def _next(self, question: Question, decide: Callable[[], Answer] | None) -> Answer:
        if self.used == len(self._answers):
            if decide is None:
                raise question
            self._answers.append(decide())
        self.used += 1
        return question.check(self._answers[self.used - 1])
