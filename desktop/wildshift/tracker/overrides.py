"""The GM's own word on hit points and other numbers."""

from dataclasses import dataclass

from wildshift.dice import Dice, parse
from wildshift.errors import WildshiftError, check_range
from wildshift.forecast.lineups.dice import to_kernel
from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.rules import damage
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.rules import recovery
from wildshift.kernel.supers.rules.damage import lose_ranks
from wildshift.rules.fantasy.character import MOST_HIT_POINTS
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.saving import AnyCombatant

LOWEST_HIT_POINTS = -999


@dataclass(frozen=True)
class Dial:
    """A number that the GM may set outright."""

    value: int
    low: int
    high: int
    owner: object
    field: str
    """The attribute of `owner` that takes up the change. A test turns every dial."""


def dials_of(one: AnyCombatant) -> dict[str, Dial]:
    """By their names. A bonus is shown with what injuries and mishaps take off it."""
    if isinstance(one, SuperCombatant):
        most = max(one.points, one.profile.max_points)
        crowd, dials = one.crowd, {"Points": Dial(one.points, 0, most, one, "points")}
        if crowd.size:
            dials["Enraged in the crowd"] = Dial(crowd.enraged, 0, crowd.size, crowd, "enraged")
        return dials
    dials = {
        "Hit points": Dial(one.hp, LOWEST_HIT_POINTS, MOST_HIT_POINTS, one, "hp"),
        "Full hit points": Dial(one.full_hp, 1, MOST_HIT_POINTS, one, "full_hp"),
        "Attack bonus": Dial(one.attack_bonus(), -30, 30, one, "attack_mod"),
        "Damage bonus": Dial(one.damage_mod, -99, 99, one, "damage_mod"),
        "Armour bonus": Dial(one.armour_bonus(), -30, 30, one, "armour_mod"),
        "Save bonus": Dial(one.save_mod, -30, 30, one, "save_mod"),
        "Doubles": Dial(one.images, 0, 99, one, "images"),
    }
    if one.profile.limbs:
        dials["Limbs"] = Dial(one.limbs, 0, one.profile.limbs.count, one, "limbs")
    return dials


def set_dial(fight: LiveFight, label: str, name: str, value: int) -> None:
    """Nothing follows from it: hit points set to 0 don't drop anyone."""
    one = fight.one(label)
    dial = dials_of(one)[name]
    check_range(name, value, dial.low, dial.high)
    setattr(dial.owner, dial.field, getattr(dial.owner, dial.field) + value - dial.value)
    if dial.owner is one:
        fight.narrator.value_set(one, name.lower(), value)


def hurt(fight: LiveFight, label: str, dice: int | Dice) -> None:
    """The rule at 0 hit points applies."""
    one = living(fight, label)
    amount = roll_amount(fight, one, dice)
    if isinstance(one, SuperCombatant):
        lose_ranks(one, amount, by=None)
    else:
        damage.hurt(one, amount, by=one)
    one.hp = max(one.hp, LOWEST_HIT_POINTS)


def heal(fight: LiveFight, label: str, dice: int | Dice) -> None:
    one = living(fight, label)
    amount = roll_amount(fight, one, dice)
    if not isinstance(one, SuperCombatant):
        damage.heal(one, amount)
        return
    if one.status is Status.DOWN:
        recovery.revive(one, amount)
    else:
        recovery.regain_ranks(one, amount)


def read_amount(typed: str) -> Dice:
    """Damage or healing as the GM typed it."""
    if not typed.strip():
        raise WildshiftError("Type the amount first: a number, or dice such as 2d6.")
    dice = parse(typed)
    check_amount(dice)
    return dice


def check_amount(dice: Dice, name: str = "The amount") -> None:
    check_range(name, dice.highest, 1, MOST_HIT_POINTS)
    check_range(name, dice.lowest, LOWEST_HIT_POINTS, MOST_HIT_POINTS)


def roll_amount(
    fight: LiveFight, one: AnyCombatant, dice: int | Dice, why: str = "The amount"
) -> int:
    dice = Dice(bonus=dice) if isinstance(dice, int) else dice
    check_amount(dice)
    amount = max(1, one.roll(to_kernel(dice), why))
    if dice.pools:
        fight.narrator.gm_rolls(one, dice, amount)
    return amount


def living(fight: LiveFight, label: str) -> AnyCombatant:
    one = fight.one(label)
    if one.status is Status.DEAD:
        raise WildshiftError(f"{label} is dead. Lift that first, if it isn't so.")
    return one
