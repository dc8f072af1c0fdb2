"""A blow: attacker, target and dice, narrowed together."""

from collections.abc import Iterator
from dataclasses import dataclass

from wildshift.combat.arrays import Bools, Ints, distinct, narrow
from wildshift.combat.selection import NOWHERE, ZERO, Selection
from wildshift.rules.fantasy.strike import Strike


@dataclass
class Blow:
    strike: Strike
    attacker: Selection
    target: Selection
    roll: Ints = ZERO
    """The natural attack roll."""
    damage: Ints = ZERO

    def __len__(self) -> int:
        return len(self.target)

    def where(self, mask: Bools) -> "Blow":
        if mask.ndim == 0 and mask:
            return self
        places = mask.nonzero()[0] if mask.ndim else NOWHERE
        return Blow(
            self.strike,
            self.attacker.at(places),
            self.target.at(places),
            narrow(self.roll, places),
            narrow(self.damage, places),
        )

    def split(self, values: Ints) -> Iterator[tuple[int, "Blow"]]:
        """A blow for each distinct value."""
        for value, mask in distinct(values):
            yield value, self.where(mask)

    def report(self, kind: str, **details: object) -> None:
        self.attacker.report(
            kind,
            target=self.target,
            strike=self.strike.name,
            roll=self.roll,
            damage=self.damage,
            **details,
        )
