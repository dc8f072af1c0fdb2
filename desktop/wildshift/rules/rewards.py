"""The XP and gold that the rooms of an adventure yield."""

from collections.abc import Iterable
from dataclasses import dataclass

from wildshift.dice import mean, parse
from wildshift.rules.adventure import Stop
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import xp_for
from wildshift.rules.fantasy.goods import Goods
from wildshift.rules.fantasy.treasure import average_worth, is_individual


@dataclass(frozen=True)
class Rewards:
    """What a party gains if it beats every foe and brings everything home."""

    foes_xp: int
    gold: int
    """The worth of the coins and valuables. Each gold piece is also 1 XP."""
    uncounted: int
    """How many rooms have treasure only in words."""

    @property
    def xp(self) -> int:
        return self.foes_xp + self.gold


def rewards_of(stops: Iterable[Stop], catalog: Catalog) -> Rewards:
    """Dice for a count, and a treasure type that isn't rolled yet, go by their averages."""
    xp = gold = 0.0
    uncounted = 0
    for stop in stops:
        room = stop.resolve(catalog)
        if room is None:
            continue
        heads = 0.0
        for foe in room.foes:
            if not foe.absent:
                dice = stop.dice_for(foe)
                count = max(1.0, float(mean(parse(dice)))) if dice else foe.count
                xp += count * xp_for(foe.resolve(catalog), catalog)
                heads += count
        if room.hoard != Goods():
            gold += room.hoard.gp_value
        elif room.treasure_type:
            rolls = heads if is_individual(room.treasure_type, catalog) else 1
            gold += rolls * average_worth(room.treasure_type, catalog)
        elif room.treasure:
            uncounted += 1
    return Rewards(round(xp), round(gold), uncounted)
