"""Splitting loot into lots, and a lot among those who have shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.goods import Coins, Goods, combined


@dataclass(frozen=True)
class Lot:
    """One line of loot: a kind of coin, some like valuables, or some like items."""

    goods: Goods
    from_stash: bool = False
    repeat: int = 0
    """How many lots just like it come before it."""

    @property
    def is_coins(self) -> bool:
        return self.goods.coins != Coins()

    @property
    def count(self) -> int:
        goods = self.goods
        things = [each.count for each in goods.valuables] + [each.count for each in goods.items]
        return sum(things) + sum(goods.coins.counts.values())

    def part(self, count: int) -> Goods:
        """So many of it."""
        if not count:
            return Goods()
        return Goods(
            coins=Coins(**{coin: count for coin, n in self.goods.coins.counts.items() if n}),
            valuables=tuple(replace(each, count=count) for each in self.goods.valuables),
            items=tuple(replace(each, count=count) for each in self.goods.items),
        )


def lots_of(goods: Goods, *, from_stash: bool = False) -> list[Lot]:
    lines = [Goods(coins=Coins(**{coin: n})) for coin, n in goods.coins.counts.items() if n]
    lines += [Goods(items=(each,)) for each in goods.items]
    lines += [Goods(valuables=(each,)) for each in goods.valuables]
    return [Lot(line, from_stash, lines[:place].count(line)) for place, line in enumerate(lines)]


def together(parts: Iterable[Goods], catalog: Catalog) -> Goods:
    whole = Goods()
    for part in parts:
        whole = combined(whole, part, catalog)
    return whole


def without(goods: Goods, lot: Lot, catalog: Catalog) -> Goods:
    return together((each.goods for each in lots_of(goods) if each != lot), catalog)


def divide(lots: Sequence[Lot], shares: Sequence[int]) -> list[list[Goods]]:
    """What each share comes to. Nothing is left over, and no change is made.

    The dearest things are dealt first. An odd one goes to whoever is furthest below a fair share.
    """
    total = sum(shares)
    holders = [place for place, share in enumerate(shares) if share]
    dealt: list[list[Goods]] = [[] for _ in shares]
    owed = [0] * len(shares)  # In coppers times `total`, which keeps it whole.
    for lot in sorted(lots, key=_coppers_each, reverse=True):
        worth = _coppers_each(lot)
        counts = [lot.count * share // total for share in shares]
        for place in holders:
            owed[place] += worth * (lot.count * shares[place] - counts[place] * total)
        short = [place for place in holders if lot.count * shares[place] % total]
        for place in sorted(short, key=lambda each: -owed[each])[: lot.count - sum(counts)]:
            counts[place] += 1
            owed[place] -= worth * total
        for place in holders:
            dealt[place].append(lot.part(counts[place]))
    return dealt


def _coppers_each(lot: Lot) -> int:
    """An item has no price here. It counts as 1, so that odd ones go to different people."""
    return max(1, round(lot.part(1).gp_value * 100))
