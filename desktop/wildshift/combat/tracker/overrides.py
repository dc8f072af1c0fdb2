"""The GM's own word on hit points and other numbers."""

from dataclasses import dataclass

import numpy as np

from wildshift.combat.arrays import some
from wildshift.combat.battle import Status
from wildshift.combat.profiles import PARTY
from wildshift.combat.rules import damage
from wildshift.combat.selection import Group, Selection
from wildshift.combat.supers import ranks
from wildshift.combat.tracker.bout import Bout
from wildshift.dice import Dice
from wildshift.errors import WildshiftError, check_range
from wildshift.rules.fantasy.character import MOST_HIT_POINTS

LOWEST_HIT_POINTS = -999


@dataclass(frozen=True)
class Dial:
    """A field of the kernel that the GM may set."""

    name: str
    low: int
    high: int


_COMBAT = {
    "hp": Dial("Hit points", LOWEST_HIT_POINTS, MOST_HIT_POINTS),
    "full_hp": Dial("Full hit points", 1, MOST_HIT_POINTS),
    "attack_mod": Dial("Attack bonus", -30, 30),
    "damage_mod": Dial("Damage bonus", -99, 99),
    "armour_mod": Dial("Armour bonus", -30, 30),
    "save_mod": Dial("Save bonus", -30, 30),
    "images": Dial("Doubles", 0, 99),
}


def dials_of(one: Selection) -> dict[str, Dial]:
    if one.profile.talents:
        return {"points": Dial("Points", 0, 99)}
    limbs = one.profile.limbs
    return _COMBAT | ({"limbs": Dial("Limbs", 0, limbs.count)} if limbs else {})


def set_dial(bout: Bout, label: str, field: str, value: int) -> None:
    """Nothing follows from it: hit points set to 0 don't drop anyone."""
    one = bout.one(label)
    dial = dials_of(one)[field]
    check_range(dial.name, value, dial.low, dial.high)
    setattr(one, field, value)
    one.report("set", what=dial.name.lower(), value=value)


def set_mob(bout: Bout, enraged: int) -> None:
    check_range("The number enraged", enraged, 0, bout.battle.lineup.crowd.size)
    Group(bout.battle, PARTY).first.mob = enraged


def hurt(bout: Bout, label: str, dice: int | Dice) -> None:
    """The rule at 0 hit points applies."""
    one, amount = _living(bout, label), _rolled(bout, label, dice)
    if one.profile.talents:
        ranks.lose(one, one.each(amount), by=None)
    else:
        damage.hurt(one, one.each(amount), by=one)
    one.hp = np.maximum(one.hp, LOWEST_HIT_POINTS)


def heal(bout: Bout, label: str, dice: int | Dice) -> None:
    one, amount = _living(bout, label), _rolled(bout, label, dice)
    if not one.profile.talents:
        damage.heal(one, one.each(amount))
        return
    if some(one.status == Status.DOWN):
        ranks.stand_again(one)
        one.status = Status.STANDING
    ranks.regain(one, one.each(amount))


def _rolled(bout: Bout, label: str, dice: int | Dice) -> int:
    dice = Dice(bonus=dice) if isinstance(dice, int) else dice
    check_range("The amount", dice.highest, 1, MOST_HIT_POINTS)
    check_range("The amount", dice.lowest, LOWEST_HIT_POINTS, MOST_HIT_POINTS)
    amount = max(1, int(bout.one(label).roll(dice, "The amount").item()))
    if dice.pools:
        bout.one(label).report("rolls for", name="The GM", dice=dice, why=label, rolled=amount)
    return amount


def _living(bout: Bout, label: str) -> Selection:
    if some(bout.one(label).status == Status.DEAD):
        raise WildshiftError(f"{label} is dead. Lift that first, if it isn't so.")
    return bout.one(label)
