"""The arithmetic behind an attack in the log, so that a GM can check it."""

from wildshift.forecast.lineups.dice import from_kernel
from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.lineup import Ladder
from wildshift.kernel.fantasy.profile import Profile, Strike
from wildshift.rules.fantasy.equipment import ARMOURS, ascending
from wildshift.rules.figures import ZERO, Figure, plain

CONDITIONS = "spells and conditions"
POOL = "for the pool"


def attack_working(strike: Strike, pool_bonus: int, bonus: int, armour_class: int) -> str:
    figure = Figure(strike.bonus, strike.reasons.bonus).plus(pool_bonus, POOL)
    figure = figure.plus(bonus - figure.value, _the_rest(strike))
    return f"{figure.why}, against AC {plain(ascending(armour_class))} [{armour_class}]"


def shifts_working(
    strike: Strike, target: Profile, pool_bonus: int, ladder: Ladder, shifts: int
) -> str:
    """What comes before the dice that the shifts arrive at. Empty if nothing shifts."""
    worn = ARMOURS.index(target.armour)
    figure = (
        Figure(strike.shifts, strike.reasons.shifts)
        .plus(pool_bonus, POOL)
        .plus(-worn, target.armour)
        .plus(worn - target.armour_shifts, "shield and magic")
    )
    figure = figure.plus(shifts - figure.value, _the_rest(strike))
    return f"{pretty(ladder.at(0).dice)}, {figure.why}, so " if figure.why else ""


def damage_working(strike: Strike, dice: Dice, roll: int, modifier: int) -> str:
    extra = Figure(strike.extra, strike.reasons.extra) if strike.extra else ZERO
    thrown = "die" if len(from_kernel(dice).sides) == 1 else "dice"
    terms = [
        f"{pretty(dice)} with {roll - dice.bonus} on the {thrown}" if dice.pools else pretty(dice),
        extra.plus(modifier, CONDITIONS).why,
        f"× {strike.multiplier}" if strike.multiplier > 1 else "",
    ]
    return ", ".join(term for term in terms if term)


def _the_rest(strike: Strike) -> str:
    return "range and conditions" if strike.missile else CONDITIONS


def pretty(dice: Dice) -> str:
    return from_kernel(dice).pretty()
