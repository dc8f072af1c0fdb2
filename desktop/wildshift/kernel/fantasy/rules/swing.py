"""One swing of a weapon, and its dice."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from wildshift.kernel.dice import D20, Dice
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Strike


@final
@mypyc_attr(free_list_len=1, acyclic=True)
class Swing:
    """Each die is rolled when a rule first needs it, and only once, even for several targets."""

    def __init__(self, attacker: Combatant, strike: Strike, pool_bonus: i64) -> None:
        self.attacker: Final = attacker
        self.strike: Final = strike
        self.pool_bonus: Final = pool_bonus
        self.natural: i64 = 0
        """The attack roll, or 0 if there has been none."""
        self.needed: i64 = 0
        """The lowest attack roll that hits its present target."""
        self.carries_riders = True
        """Whether the hit now being played is good enough for poison and the like."""
        self.shifted_rolls: dict[int, int] | None = None
        """Under die shift, a sweep's damage roll for each number of shifts."""
        self._damage_rolled = False
        self._damage_roll: i64 = 0

    def attack_roll(self) -> i64:
        if not self.natural:
            self.natural = self.attacker.roll(D20, "Attack")
        return self.natural

    def damage_roll(self) -> i64:
        """The total of the weapon's own dice."""
        if not self._damage_rolled:
            self._damage_roll = self.attacker.roll(self.strike.dice, "Damage")
            self._damage_rolled = True
        return self._damage_roll

    def damage_for(self, roll: i64) -> i64:
        """What a roll of the dice comes to with every bonus. A hit does at least 1."""
        times = self.strike.multiplier * (1 + self.attacker.extra_damage_times)
        return max(1, roll + self.strike.extra + self.attacker.damage_mod) * times

    def reported_damage(self, dice: Dice, roll: i64) -> i64:
        """As `damage_for`, with the working in the log."""
        damage = self.damage_for(roll)
        self.attacker.log.damage(self.strike, dice, roll, self.attacker.damage_mod, damage)
        return damage

    def rolled_damage(self) -> i64:
        return self.reported_damage(self.strike.dice, self.damage_roll())

    def maximum_damage(self) -> i64:
        return self.damage_for(self.strike.dice.highest)
