"""The vocabulary that spells and special abilities are written in."""

from typing import Annotated, Literal

from msgspec import Meta

from wildshift.dice import parse
from wildshift.errors import WildshiftError, check_range, quoted
from wildshift.rules.document import Line, Part, Text
from wildshift.rules.fantasy.equipment import check_damage
from wildshift.rules.fantasy.saves import Save

Element = Literal["magic", "fire", "cold", "lightning", "acid", "poison", "holy"]
Harm = (
    Literal["mundane", "unsilvered", "edged", "blunt", "piercing", "missiles", "man-sized"]
    | Element
)
"""Whatever isn't magical is "mundane". Unless it is silver, it is also "unsilvered"."""
Condition = Literal["dead", "asleep", "held", "charmed", "witless", "fled", "stunned", "confused"]
Stat = Literal[
    "attack", "damage", "armour", "missile-armour", "ac", "saves", "attacks", "images", "multiplier"
]
Takes = Literal["none", "half", "one-less", "double"]
Use = Literal["text", "action", "hit", "always", "ambush"]

MOST_DICE_A_LEVEL = 10
MOST_ROUNDS = 50


def _check_dice(what: str, text: str, low: int, high: int) -> None:
    dice = parse(text)
    for extreme in (dice.lowest, dice.highest):
        check_range(what, extreme, low, high)


class Effect(Part, frozen=True, kw_only=True, tag_field="effect"):
    """One thing that a spell or special does in a fight."""


class Damage(Effect, frozen=True, kw_only=True, tag="damage"):
    """Deals damage, which a successful save halves."""

    dice: Line = "1d6"
    times: Literal["once", "level", "missiles", "hit-points"] = "once"
    """"missiles" adds two more at level 6, 11 and so on. "hit-points" deals the user's own."""
    element: Element = "magic"
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 1
    """It is rolled again in each of this many rounds, as burning oil is."""

    def __post_init__(self) -> None:
        check_damage(self.dice)
        if self.times in ("level", "missiles"):
            _check_dice("Damage for each level", self.dice, -100, 200)
            if len(parse(self.dice).sides) > MOST_DICE_A_LEVEL:
                raise WildshiftError(f"{quoted(self.dice)} is too many dice for each level.")


class Heal(Effect, frozen=True, kw_only=True, tag="heal"):
    """Restores hit points."""

    dice: Line = "1d6+1"

    def __post_init__(self) -> None:
        _check_dice("Healing", self.dice, 0, 1_000)


class Disable(Effect, frozen=True, kw_only=True, tag="disable"):
    """Puts its target in a condition, such as asleep or held."""

    condition: Condition = "held"
    rounds: Line = "1"
    """How long one is stunned or confused. `Mechanics.rounds` limits the other conditions."""

    def __post_init__(self) -> None:
        _check_dice("Rounds", self.rounds, 1, MOST_ROUNDS)


class Modifier(Effect, frozen=True, kw_only=True, tag="modifier"):
    """Changes a number. The same source never applies twice."""

    stat: Stat = "attack"
    amount: Line = "1"

    def __post_init__(self) -> None:
        low, high = (1, 5) if self.stat in ("attacks", "multiplier") else (-20, 20)
        _check_dice("The amount", self.amount, low, high)


class Resistance(Effect, frozen=True, kw_only=True, tag="resistance"):
    """Changes the damage taken from one kind of harm."""

    to: Harm = "mundane"
    takes: Takes = "none"
    unless: Harm | None = None
    """An attack that also does this harm gets past it."""


class Regeneration(Effect, frozen=True, kw_only=True, tag="regeneration"):
    """Restores hit points each round, except those lost to fire or acid."""

    amount: Annotated[int, Meta(ge=1, le=100)] = 3


class Grapple(Effect, frozen=True, kw_only=True, tag="grapple"):
    """Takes hold of the target that was hit."""

    instead: bool = True
    """The hit that takes hold does no damage."""
    constriction: Line = ""
    tearing: Line = ""
    """Damage for pulling free."""

    def __post_init__(self) -> None:
        for dice in filter(None, (self.constriction, self.tearing)):
            check_damage(dice)


AnyEffect = Damage | Heal | Disable | Modifier | Resistance | Regeneration | Grapple

PLAYED: dict[Use, tuple[type[Effect], ...]] = {
    "text": (),
    "action": (Damage, Heal, Disable, Modifier),
    "hit": (Disable, Damage, Modifier, Grapple),
    "always": (Resistance, Regeneration, Modifier),
    "ambush": (Modifier,),
}
"""The effects that a fight plays for each use of a special. A spell's use is "action"."""


class Mechanics(Part, frozen=True, kw_only=True):
    """Whom something affects in a fight, how they resist it, and what it does."""

    target: Literal["foes", "allies", "self"] = "foes"
    count: Line = "1"
    """Dice for how many targets it affects at most. If empty, it affects them all."""
    hit_dice: Line = ""
    """Dice for the Hit Dice that it affects, weakest first, in place of `count`."""
    max_hit_dice: Annotated[int, Meta(ge=1, le=100)] | None = None
    affects: Literal["any", "living", "person", "undead"] = "any"
    save: Save | Literal["turning"] | None = None
    save_penalty: Annotated[int, Meta(ge=-10, le=10)] = 0
    attack_roll: bool = False
    """It must be thrown or swung, and may miss."""
    rounds: Line = ""
    """Dice for how long its modifiers and conditions last. If empty, they outlast the fight."""
    effects: Annotated[tuple[AnyEffect, ...], Meta(max_length=10)] = ()

    def __post_init__(self) -> None:
        for what, dice in (("Targets", self.count), ("Hit Dice affected", self.hit_dice)):
            if dice:
                _check_dice(what, dice, 1, 500)
        if self.rounds:
            _check_dice("Rounds", self.rounds, 1, MOST_ROUNDS)

    def played(self, use: Use) -> tuple[AnyEffect, ...]:
        return tuple(
            effect
            for effect in self.effects
            if isinstance(effect, PLAYED[use])
            and (not isinstance(effect, Modifier) or effect.stat in stats_for(use))
        )

    def is_simulated(self, use: Use) -> bool:
        return bool(self.effects) and self.played(use) == self.effects


def stats_for(use: Use) -> tuple[Stat, ...]:
    if use == "ambush":
        return ("attack", "damage", "multiplier")
    return ("attack", "damage", "armour", "missile-armour", "ac", "saves", "attacks", "images")


class Special(Part, frozen=True, kw_only=True):
    """An ability of a creature, class or item. With the use "text", it is words only."""

    name: Line = ""
    text: Text = ""
    use: Use = "text"
    uses: Annotated[int, Meta(ge=1, le=20)] | None = 1
    """How many times a fight an action can be taken. None means no limit."""
    attack: Line = ""
    """The name of the attack whose hits trigger it. If empty, every melee attack does."""
    mechanics: Mechanics = Mechanics()
