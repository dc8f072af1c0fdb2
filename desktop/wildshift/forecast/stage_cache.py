"""Keeping the stops that have been played, so that an edit replays only what it affects."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


class StageCache:
    """Holds what the last finished forecast used, and whatever has been played since.

    Only one thread may use it at a time.
    """

    def __init__(self) -> None:
        self._present: dict[Hashable, list[tuple[Any, Any]]] = {}
        self._earlier: dict[Hashable, list[tuple[Any, Any]]] = {}

    def recall(self, hint: Hashable, question: object, work: Callable[[], T]) -> T:
        """The answer to an equal question, or else `work`'s. Equal questions must share a `hint`.

        Lineups can't be hashed, and are slow to compare, so the hint keeps the candidates few.
        """
        present = self._present.setdefault(hint, [])
        for known in (*present, *self._earlier.get(hint, ())):
            if known[0] == question:
                if not any(known is each for each in present):
                    present.append(known)
                answer: T = known[1]
                return answer
        answer = work()
        present.append((question, answer))
        return answer

    def shared(self, hint: Hashable, value: T) -> T:
        """The first value that was equal to this one. Its `id` can then stand for it in a hint."""
        return self.recall(hint, value, lambda: value)

    def forget_the_unused(self) -> None:
        """Call it when a forecast is finished."""
        self._earlier, self._present = self._present, {}
