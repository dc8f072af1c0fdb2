"""Dice that stay as they fell, so that backing out of a step is no way to roll again."""

from collections import Counter, defaultdict

from wildshift.dice import Dice, Roll, Roller


class KeptDice(Roller):
    """After `rewind`, each size of die shows the same faces again, in the same order."""

    def __init__(self, source: Roller) -> None:
        self._source = source
        self._faces: defaultdict[int, list[int]] = defaultdict(list)
        self._used: Counter[int] = Counter()

    def roll(self, dice: Dice, why: str) -> Roll:
        fresh = self._source.roll(dice, why).faces
        return Roll(dice, tuple(map(self._next_face, dice.sides, fresh)))

    def rewind(self) -> None:
        self._used.clear()

    def forget(self) -> None:
        self._faces.clear()
        self.rewind()

    def _next_face(self, sides: int, fresh: int) -> int:
        faces, place = self._faces[sides], self._used[sides]
        if place == len(faces):
            faces.append(fresh)
        self._used[sides] += 1
        return faces[place]
