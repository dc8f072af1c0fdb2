"""Weapons and armour."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from wildshift.dice import parse
from wildshift.errors import WildshiftError, quoted
from wildshift.rules.document import Document, Line

Armour = Literal["none", "leather", "chain", "plate"]
Edge = Literal["edged", "blunt", "piercing"]
Size = Literal["small", "medium", "large"]

ARMOURS: tuple[Armour, ...] = get_args(Armour)
"""In order of the shifts that each takes off damage, 0 to 3."""
SIZES: tuple[Size, ...] = get_args(Size)
MOST_DAMAGE = 2_000
MOST_DAMAGE_DICE = 100
MOST_PLUS = 9
MOST_COST = 999_999
MOST_WEIGHT = 99_999

Plus = Annotated[int, Meta(ge=-MOST_PLUS, le=MOST_PLUS)]
Cost = Annotated[int, Meta(ge=0, le=MOST_COST)]
"""In gold pieces."""
Weight = Annotated[int, Meta(ge=0, le=MOST_WEIGHT)]
"""In coins, ten to the pound."""


class Weapon(Document, frozen=True, kw_only=True, tag="weapon"):
    """A kind of weapon, such as a sword. One that a character carries is a `Wielded`."""

    size: Size = "medium"
    edge: Edge = "edged"
    damage: Line = "d6"
    feat_damage: Line = "d6"
    """Its damage when fighter feats are on."""
    light: bool = False
    two_handed: bool = False
    missile: bool = False
    range: Annotated[int, Meta(ge=5, le=5_000)] = 150
    """The farthest that a missile weapon shoots, in feet."""
    thrown: Annotated[int, Meta(ge=5, le=500)] | None = None
    """The farthest that a melee weapon can be thrown, in feet."""
    slow: bool = False
    """Where the rules say so, it strikes last in the round."""
    reloads: bool = False
    """Where the rules say so, it shoots only every other round."""
    ammunition: Line = ""
    """What it shoots, such as "arrows"."""
    cost: Cost = 0
    weight: Weight = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        check_damage(self.damage)
        check_damage(self.feat_damage)


def check_damage(text: str) -> None:
    """Refuse dice that can't be read, or that are too large to fight with."""
    dice = parse(text)
    span = dice.highest - dice.lowest
    if max(dice.highest, -dice.lowest, span) > MOST_DAMAGE or len(dice.sides) > MOST_DAMAGE_DICE:
        limits = f"{MOST_DAMAGE_DICE} dice and {MOST_DAMAGE:,} points"
        raise WildshiftError(f"{quoted(text)} is too much for a fight. The most is {limits}.")


def armour_class_of(armour: Armour) -> int:
    return 9 - 2 * ARMOURS.index(armour)


def ascending(descending: int) -> int:
    return 19 - descending


def thac0(attack_bonus: int) -> int:
    """The d20 roll that hits AC 0. The same sum turns a THAC0 back into an attack bonus."""
    return ascending(0) - attack_bonus


def armour_like(descending: int) -> Armour:
    """The armour that a creature known only by its AC counts as wearing."""
    return ARMOURS[min(3, max(0, (9 - descending) // 2))]
