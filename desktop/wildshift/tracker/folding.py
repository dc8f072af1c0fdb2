"""Making a long order short: like combatants fold into one line, and those who are out sink."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from wildshift.tracker.cards import Card

FEWEST_TO_FOLD = 3


@dataclass(frozen=True)
class Fold:
    """Several like combatants, shown as one line."""

    cards: tuple[Card, ...]

    @property
    def key(self) -> tuple[str, bool, bool]:
        """It stays the same while members come and go."""
        return _likeness(self.cards[0])

    @property
    def summary(self) -> Card:
        """The line itself: their hit points added up, and their conditions counted."""
        cards, first = self.cards, self.cards[0]
        counts = Counter(condition for card in cards for condition in card.conditions)
        return Card(
            label=f"{first.kind} ×{len(cards)}",
            kind=first.kind,
            friendly=first.friendly,
            standing=first.standing,
            gone=all(card.gone for card in cards),
            acting=False,
            acted=all(card.acted for card in cards),
            conditions=tuple(
                name if count == len(cards) else f"{name} ×{count}"
                for name, count in counts.items()
            ),
            health=(
                sum(max(card.health[0], 0) for card in cards),
                sum(card.health[1] for card in cards),
            ),
            defence=first.defence if len({card.defence for card in cards}) == 1 else "varies",
        )


def folded(cards: Sequence[Card]) -> list[Card | Fold]:
    """Those still fighting in their order, and then the rest, with the party's first.

    Only neighbours fold, so the order can still be read. Whoever is up has a line of its own.
    """
    fighting = [card for card in cards if card.standing]
    out = sorted(
        (card for card in cards if not card.standing),
        key=lambda card: (not card.friendly, card.kind),
    )
    lines: list[Card | Fold] = []
    for _, neighbours in groupby(fighting + out, key=_likeness):
        alike = list(neighbours)
        others = [card for card in alike if not card.acting]
        if len(others) < FEWEST_TO_FOLD:
            lines += alike
        else:
            lines += [card for card in alike if card.acting]
            lines.append(Fold(tuple(others)))
    return lines


def _likeness(card: Card) -> tuple[str, bool, bool]:
    return card.kind, card.friendly, card.standing
