"""A blow: attacker, target and dice, narrowed together."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from wildshift.combat.arrays import ALWAYS, Bools, Ints, distinct
from wildshift.combat.selection import NOWHERE, ZERO, Selection
from wildshift.dice import Dice
from wildshift.rules.fantasy.strike import Strike


@dataclass
class Blow:
    strike: Strike
    attacker: Selection
    target: Selection
    sweeping: bool = False
    """One swing at several targets, so `attacker` repeats itself and `swinger` doesn't."""
    pooled: Ints = ZERO
    """The bonus for attacking as a pool."""
    roll: Ints = ZERO
    """The natural attack roll."""
    hits: Bools = ALWAYS
    die: Ints = ZERO
    """The roll of the weapon's own dice, where feats need it hit or miss."""
    damage: Ints = ZERO
    telling: Bools = ALWAYS
    """Whether the hit is good enough to carry poison and the like."""

    def __len__(self) -> int:
        return self.target.size

    @property
    def swinger(self) -> Selection:
        if not self.sweeping:
            return self.attacker
        return self.attacker.at(np.sort(np.unique(self.attacker.fights, return_index=True)[1]))

    def roll_once(self, dice: Dice, why: str) -> Ints:
        """One roll for each swing, given to each of its targets."""
        if not self.sweeping:
            return self.attacker.roll(dice, why)
        swinger = self.swinger
        by_fight = np.zeros(swinger.battle.size, np.int16)
        by_fight[swinger.fights] = swinger.roll(dice, why)
        return by_fight[self.attacker.fights]

    def where(self, mask: Bools) -> "Blow":
        if mask.ndim == 0 and mask:
            return self
        places = mask.nonzero()[0] if mask.ndim else NOWHERE
        attacker, target = self.attacker.at(places), self.target.at(places)
        values = (self.pooled, self.roll, self.hits, self.die, self.damage, self.telling)
        narrowed: list[Any] = [each[places] if each.ndim else each for each in values]
        return Blow(self.strike, attacker, target, self.sweeping, *narrowed)

    def split(self, values: Ints) -> Iterator[tuple[int, "Blow"]]:
        """A blow for each distinct value."""
        for value, mask in distinct(values):
            yield value, self.where(mask)

    def report(self, kind: str, **details: object) -> None:
        if self.attacker.battle.log is None:
            return
        self.attacker.report(
            kind,
            target=self.target,
            strike=self.strike,
            pooled=self.pooled,
            roll=self.roll,
            damage=self.damage,
            **details,
        )
