"""A combatant as the kernel sees it. Characters and creatures come down to the same figures."""

from dataclasses import dataclass
from typing import Final

from wildshift.combat.supers.abilities import Talents
from wildshift.dice import Dice
from wildshift.rules.fantasy.character import Present
from wildshift.rules.fantasy.creature import NEVER_FLEES
from wildshift.rules.fantasy.effects import Grapple, Resistance, Special
from wildshift.rules.fantasy.equipment import Armour
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.strike import Strike

PARTY: Final = 0
FOES: Final = 1
NOTHING_AMISS = Present()


@dataclass(frozen=True, kw_only=True)
class Slot:
    """A place in a caster's memory, or one use of a special action."""

    key: str | None
    """The spell's id, or another key for a special. None is a slot already spent."""
    spell: Spell
    level: int
    wild: range | None = None
    """None when casting from it needs no roll."""
    critical: range = range(0)
    special: bool = False
    at_will: bool = False


@dataclass(frozen=True)
class SaveNumbers:
    death: int
    wands: int
    paralysis: int
    breath: int
    spells: int
    body: int
    speed: int


@dataclass(frozen=True)
class LimbSet:
    count: int
    per_attack: int
    hit_points: Dice


@dataclass(frozen=True, kw_only=True)
class Profile:
    name: str
    side: int = PARTY
    count: int = 1
    back: bool = False
    hero: bool = False
    rank_and_file: bool = False
    levelled: bool = False
    """A character, to whom the rule at 0 hit points applies in full."""

    level: int = 1
    hit_dice: int = 1
    """Whole dice, and at least 1."""
    hit_points: Dice
    rolled_hp: tuple[int, ...] = ()
    """For the first of the line, in place of `hit_points`."""
    present: Present = NOTHING_AMISS
    armour_class: int = 10
    """Ascending."""
    armour_shifts: int = 0
    armour: Armour = "none"
    saves: SaveNumbers | None = None
    morale: int = NEVER_FLEES
    strength: int = 10
    dexterity: int = 10
    initiative: int = 0
    constitution: int = 10

    melee: tuple[Strike, ...] = ()
    missiles: tuple[Strike, ...] = ()
    weapons: tuple[Strike, ...] = ()
    """Every weapon that a character carries, for its player to choose among."""
    ambush: Strike | None = None
    follow_through: int = 0
    slots: tuple[Slot, ...] = ()
    always: tuple[Special, ...] = ()
    resistances: tuple[Resistance, ...] = ()
    regeneration: int = 0
    limbs: LimbSet | None = None
    talents: Talents | None = None
    """Set for a hero or villain, who has no use for the fantasy figures."""

    living: bool = True
    person: bool = True
    undead: bool = False
    turning_column: int = 0
    jointed: bool = True
    """It has legs to trip and a head to hit."""
    armed: bool = True
    shield: int = 0
    """The points of armour that go if its shield does."""
    helmet: bool = False
    metal_armour: bool = False
    breakable_armour: int = 0
    unplayed: tuple[str, ...] = ()
    """What it has that the kernel doesn't play."""
    warnings: tuple[str, ...] = ()

    @property
    def caster(self) -> bool:
        return any(not slot.special for slot in self.slots)

    @property
    def strikes(self) -> tuple[Strike, ...]:
        return self.weapons or self.melee + self.missiles

    @property
    def grips(self) -> list[Grapple]:
        riders = (rider for strike in self.strikes for rider in strike.riders)
        return [e for rider in riders for e in rider.mechanics.effects if isinstance(e, Grapple)]

    @property
    def weapon_size(self) -> int:
        return next((strike.size for strike in self.melee + self.missiles), 0)

    def immune_to(self, harms: frozenset[str]) -> bool:
        return any(each.takes == "none" and each.to in harms for each in self.resistances)
