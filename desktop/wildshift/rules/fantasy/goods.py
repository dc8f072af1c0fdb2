"""Coins, valuables and items, as a character carries them or a hoard holds them."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from wildshift.errors import WildshiftError, check_range
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, EntryId, Line, Part
from wildshift.rules.fantasy.equipment import Plus, Weapon
from wildshift.rules.fantasy.items import MOST_CHARGES, MOST_SCROLL_SPELLS, AsWeapon, Item
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.figures import counted, with_plus

MOST_COINS = 999_999_999
MOST_OF_A_KIND = 9_999
MOST_LINES = 500

Coin = Literal["pp", "gp", "ep", "sp", "cp"]
COPPER_VALUES: dict[Coin, int] = {"pp": 500, "gp": 100, "ep": 50, "sp": 10, "cp": 1}


class Coins(Part, frozen=True, kw_only=True, omit_defaults=True):
    """How many there are of each coin."""

    pp: int = 0
    gp: int = 0
    ep: int = 0
    sp: int = 0
    cp: int = 0

    def __post_init__(self) -> None:
        for coin, count in self.counts.items():
            check_range(f"The number of {coin}", count, 0, MOST_COINS)

    @property
    def counts(self) -> dict[Coin, int]:
        return {"pp": self.pp, "gp": self.gp, "ep": self.ep, "sp": self.sp, "cp": self.cp}

    @property
    def in_copper(self) -> int:
        return sum(COPPER_VALUES[coin] * count for coin, count in self.counts.items())

    @property
    def in_gold(self) -> float:
        """A whole number, where it comes to one."""
        gold, copper = divmod(self.in_copper, COPPER_VALUES["gp"])
        return self.in_copper / COPPER_VALUES["gp"] if copper else gold

    def __add__(self, other: "Coins") -> "Coins":
        return Coins(**{coin: n + other.counts[coin] for coin, n in self.counts.items()})

    def __str__(self) -> str:
        return ", ".join(f"{count:,} {coin}" for coin, count in self.counts.items() if count)


class Valuable(Part, frozen=True, kw_only=True):
    """Some gems or pieces of jewellery, all of the same worth."""

    name: Line = "Gem"
    gp: Annotated[int, Meta(ge=0, le=MOST_COINS)] = 10
    """The worth of each."""
    count: int = 1
    jewellery: bool = False

    def __post_init__(self) -> None:
        check_range("The count", self.count, 1, MOST_OF_A_KIND)

    def __str__(self) -> str:
        if self.count == 1:
            return f"{self.name} ({self.gp:,} gp)"
        return f"{self.count:,} × {self.name} ({self.gp:,} gp each)"


class Carried(Part, frozen=True, kw_only=True, omit_defaults=True):
    """One line of an inventory, such as 3 flasks of oil."""

    item: EntryId
    """An item, or a weapon. Use `item_of` to treat both alike."""
    count: int = 1
    plus: Plus = 0
    """Only for a weapon. An item has its own."""
    in_use: bool = False
    """It is worn or wielded."""
    charges: Annotated[int, Meta(ge=0, le=MOST_CHARGES)] | None = None
    spells: Annotated[tuple[EntryId, ...], Meta(max_length=MOST_SCROLL_SPELLS)] = ()
    """Those still on a scroll."""
    name: Line = ""
    """What the GM called it, if it is something that the library has no item for."""

    def __post_init__(self) -> None:
        check_range("The count", self.count, 1, MOST_OF_A_KIND)


class Goods(Part, frozen=True, kw_only=True, omit_defaults=True):
    """What a character carries, or a hoard holds."""

    coins: Coins = Coins()
    valuables: Annotated[tuple[Valuable, ...], Meta(max_length=MOST_LINES)] = ()
    items: Annotated[tuple[Carried, ...], Meta(max_length=MOST_LINES)] = ()

    @property
    def gp_value(self) -> float:
        """The worth of its coins and valuables. Items earn no XP, so they don't count."""
        return self.coins.in_gold + sum(each.gp * each.count for each in self.valuables)


def item_of(carried: Carried, catalog: Catalog) -> Item:
    found = catalog.get_document(carried.item, Document)
    if isinstance(found, Item):
        return replace(found, name=carried.name) if carried.name else found
    if not isinstance(found, Weapon):
        raise WildshiftError(f"{found.name} isn't something that can be carried.")
    return Item(
        name=with_plus(found.name, carried.plus),
        notes=found.notes,
        category="weapon",
        cost=found.cost,
        weight=found.weight,
        magical=carried.plus != 0,
        cursed=carried.plus < 0,
        as_weapon=AsWeapon(weapon=carried.item, plus=carried.plus),
    )


def charges_of(carried: Carried, item: Item) -> int | None:
    """None if it doesn't use charges."""
    if item.spends == "charge" and carried.charges is not None:
        return carried.charges
    return item.usual_charges


def combined(goods: Goods, more: Goods, catalog: Catalog) -> Goods:
    """Both together. Like things share a line."""
    valuables = {replace(each, count=1): 0 for each in goods.valuables + more.valuables}
    for each in goods.valuables + more.valuables:
        valuables[replace(each, count=1)] += each.count
    items = goods.items
    for carried in more.items:
        items = _with_item(items, carried, catalog)
    return Goods(
        coins=goods.coins + more.coins,
        valuables=tuple(replace(each, count=count) for each, count in valuables.items()),
        items=items,
    )


def money_and_magic(goods: Goods, catalog: Catalog) -> Goods:
    """The goods without their ordinary gear."""
    magical = tuple(each for each in goods.items if item_of(each, catalog).magical)
    return replace(goods, items=magical)


def describe_carried(carried: Carried, catalog: Catalog) -> str:
    """Such as "3 × Oil" or "Wand of Cold (7 charges)"."""
    item = item_of(carried, catalog)
    name = item.name if carried.count == 1 else f"{carried.count:,} × {item.name}"
    if carried.spells:
        spells = (catalog.get_document(spell_id, Spell).name for spell_id in carried.spells)
        return f"{name}: {', '.join(spells)}"
    charges = charges_of(carried, item)
    return name if charges is None else f"{name} ({counted(charges, 'charge')})"


def describe_goods(goods: Goods, catalog: Catalog) -> str:
    """All of it in one line, which is empty if there is nothing."""
    items = (describe_carried(each, catalog) for each in goods.items)
    return "; ".join(filter(None, (str(goods.coins), *map(str, goods.valuables), *items)))


def _with_item(items: tuple[Carried, ...], new: Carried, catalog: Catalog) -> tuple[Carried, ...]:
    if not item_of(new, catalog).stacks:
        check_range("The number of lines", len(items) + new.count, 1, MOST_LINES)
        return items + (replace(new, count=1),) * new.count
    for place, old in enumerate(items):
        if (old.item, old.plus, old.name) == (new.item, new.plus, new.name):
            return (*items[:place], replace(old, count=old.count + new.count), *items[place + 1 :])
    return (*items, new)
