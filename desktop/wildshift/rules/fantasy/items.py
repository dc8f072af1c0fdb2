"""Items: gear, magic items, and weapons or armour with something special about them."""

from typing import Annotated, Literal

from msgspec import Meta

from wildshift.dice import mean, parse
from wildshift.errors import check_range
from wildshift.rules.document import Document, EntryId, Line, Part
from wildshift.rules.fantasy.abilities import Score
from wildshift.rules.fantasy.effects import Element, Special, Stat
from wildshift.rules.fantasy.equipment import Armour, Cost, Plus, Weight

MOST_CHARGES = 999
MOST_SCROLL_SPELLS = 20
MOST_MOVEMENT = 990
MOST_ATTACK = 20

Category = Literal[
    "gear", "weapon", "ammunition", "armour", "potion", "scroll", "ring", "wand", "wondrous"
]
"""Rods and staves are among the wands, and treasure maps among the scrolls."""
Worn = Literal[Armour, "shield", "helmet"]
Spends = Literal["nothing", "itself", "charge"]
UsedBy = Literal["anyone", "any caster", "magic-user", "cleric"]
"""The last two mean any class with that spell list."""


class Bane(Part, frozen=True, kw_only=True):
    """A weapon's greater plus against certain foes."""

    plus: Plus = 2
    against: Line = ""
    """Words with commas between them. `foe_words.py` has the words that fit each foe."""


class AsWeapon(Part, frozen=True, kw_only=True):
    """How an item fights. Ammunition names any one weapon that can shoot it."""

    weapon: EntryId = "weapon/sword"
    plus: Plus = 0
    silver: bool = False
    element: Element | None = None
    """What it hurts with in place of its edge, as a torch does with fire."""
    bane: Bane | None = None


class AsArmour(Part, frozen=True, kw_only=True):
    """How an item protects whoever wears it."""

    worn: Worn = "leather"
    plus: Plus = 0


class Item(Document, frozen=True, kw_only=True, tag="item"):
    """A kind of item, such as oil. Those that somebody has are a `Carried`."""

    category: Category = "gear"
    aliases: tuple[Line, ...] = ()
    """Other names that a GM may type for it."""
    cost: Cost = 0
    lot: Annotated[int, Meta(ge=1, le=100)] = 1
    """How many the cost buys."""
    weight: Weight = 0
    """Ordinary gear has none of its own, since all of it together counts as 80 coins."""
    magical: bool = False
    cursed: bool = False
    used_by: UsedBy = "anyone"
    as_weapon: AsWeapon | None = None
    as_armour: AsArmour | None = None
    strength: Score | None = None
    """The Strength of whoever wears it."""
    move: Annotated[int, Meta(ge=10, le=MOST_MOVEMENT)] | None = None
    """Its wearer's movement, in feet a turn."""
    attack: Annotated[int, Meta(ge=1, le=MOST_ATTACK)] | None = None
    """Its wearer's attack bonus, if that is better than its own."""
    powers: Annotated[tuple[Special, ...], Meta(max_length=10)] = ()
    """What it does in a fight. One in words only is listed as not simulated."""
    spends: Spends = "nothing"
    """What each use of an action costs. With "nothing", the power's own `uses` limit it."""
    charges: Line = ""
    """Dice for the charges that it is found with."""
    spell_count: Annotated[int, Meta(ge=0, le=MOST_SCROLL_SPELLS)] = 0
    """How many spells it is found with. Each can be cast once."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.charges:
            dice = parse(self.charges)
            for extreme in (dice.lowest, dice.highest):
                check_range("The number of charges", extreme, 1, MOST_CHARGES)

    @property
    def usual_charges(self) -> int | None:
        """For one whose charges nobody has rolled. None if it doesn't use charges."""
        if self.spends != "charge":
            return None
        return int(mean(parse(self.charges))) if self.charges else 1

    @property
    def stacks(self) -> bool:
        """Whether several can share a line. Those with their own charges or spells can't."""
        return self.spends != "charge" and not self.spell_count

    @property
    def can_be_worn(self) -> bool:
        """Whether wearing or wielding it makes any difference."""
        lasting = any(power.use in ("always", "hit") for power in self.powers)
        wielded = self.as_weapon is not None and self.category != "ammunition"
        sets_a_number = any((self.strength, self.move, self.attack))
        return lasting or wielded or sets_a_number or self.as_armour is not None

    def bonus_to(self, stat: Stat) -> int:
        """What it adds to one of its wearer's numbers."""
        return sum(power.bonus_to(stat) for power in self.powers)
