"""The parts of a sheet that characters and creatures share."""

from collections.abc import Mapping, Sequence

from wildshift.dice import Dice, odds
from wildshift.errors import WildshiftError
from wildshift.exchange.sheets.model import Cell, Grid, SheetContext, Stats
from wildshift.rules.fantasy.die_shift import ladder_of, shifted_damage
from wildshift.rules.fantasy.equipment import ARMOURS, armour_class_of, ascending, thac0
from wildshift.rules.fantasy.saves import Save
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.figures import Figure, plain, signed

MOST_ODDS_LISTED = 24
ARMOUR_NAMES = ("No armour", "Leather", "Chain", "Plate")
NO_DAMAGE = Cell("none", "It does only what comes with the hit.")


def armour_class_cell(figure: Figure) -> Cell:
    down, up = plain(figure.value), plain(ascending(figure.value))
    return Cell(f"{down} [{up}]", f"{figure.why}. Descending {down} is ascending {up}.")


def hit_points_stat(hit_points: Cell, context: SheetContext) -> tuple[str, Cell]:
    return "HP" if context.brief else "Hit points", hit_points


def armour_class_stat(figure: Figure, context: SheetContext) -> tuple[str, Cell]:
    return "AC" if context.brief else "Armour class", armour_class_cell(figure)


def attack_stat(bonus: Figure, shifts: Figure, context: SheetContext) -> tuple[str, Cell]:
    """The attack bonus, or under die shift, where nobody rolls to hit, the armour's shifts."""
    if context.rules.attack == "die-shift":
        return "Shifts" if context.brief else "Armour shifts", Cell.of(shifts)
    return "Attack", Cell(signed(bonus.value), f"{bonus.why}. THAC0 {thac0(bonus.value)}.")


def saves_block(saves: Mapping[Save, Figure]) -> Stats:
    figures = [(save.title(), Cell.of(figure)) for save, figure in saves.items()]
    return Stats("Saves", figures, role="saves")


def saves_in_line(saves: Mapping[Save, Figure]) -> str:
    return " ".join(f"{save[0].upper()}{figure.value}" for save, figure in saves.items())


def attack_blocks(strikes: Sequence[Strike], context: SheetContext) -> list[Grid]:
    blocks = []
    if context.rules.attack != "die-shift" and context.rolls_needed:
        rows = [_needed_row(strike) for strike in strikes]
        blocks.append(Grid("Attacks, and rolls to hit", ("", "Damage", *ARMOUR_NAMES), rows))
    elif context.rules.attack != "die-shift":
        rows = [_rolled_row(strike) for strike in strikes]
        blocks.append(Grid("Attacks", ("", "To hit", "Damage"), rows))
    if context.rules.attack == "die-shift" or context.ladder:
        rows = [_shifted_row(strike, context) for strike in strikes]
        blocks.append(Grid("Damage against", ("", *ARMOUR_NAMES), rows))
    return blocks


def roll_needed(bonus: int, descending: int) -> int:
    """The lowest d20 that hits. A 20 always does, and a 1 never."""
    return min(max(ascending(descending) - bonus, 2), 20)


def _name(strike: Strike) -> Cell:
    name = strike.name if strike.count == 1 else f"{strike.count} × {strike.name}"
    return Cell(name, aside="missile" if strike.missile else "")


def _rolled_row(strike: Strike) -> list[Cell]:
    why = ", ".join(filter(None, (strike.dice.pretty(), strike.extra.why)))
    to_hit = Cell.of(strike.bonus, signed(strike.bonus.value))
    if strike.dice.highest == 0:
        return [_name(strike), to_hit, NO_DAMAGE]
    return [_name(strike), to_hit, _damage(strike.damage, why, arrows=False)]


def _needed_row(strike: Strike) -> list[Cell]:
    name, to_hit, damage = _rolled_row(strike)
    aside = ", ".join(filter(None, (f"{to_hit.text} to hit", name.aside)))
    needed = (roll_needed(strike.bonus.value, armour_class_of(each)) for each in ARMOURS)
    return [Cell(name.text, aside=aside), damage, *(Cell(str(roll)) for roll in needed)]


def _shifted_row(strike: Strike, context: SheetContext) -> list[Cell]:
    if strike.dice.highest == 0:
        return [_name(strike), *(NO_DAMAGE for _ in ARMOURS)]
    ladder = ladder_of(context.rules, context.catalog, context.ladder)
    damages = (shifted_damage(strike, each, ladder, arrows=context.arrows) for each in ARMOURS)
    return [_name(strike), *(_damage(dice, why, arrows=context.arrows) for dice, why in damages)]


def _damage(dice: Dice, why: str, *, arrows: bool) -> Cell:
    text = dice.pretty(arrows=arrows)
    try:
        exact = odds(dice).floored(1)
    except WildshiftError:
        return Cell(text, f"{why}.")
    mean = f"mean {float(exact.mean):.1f}"
    why += f".\n{min(exact.ways)} to {max(exact.ways)} damage, {mean}."
    if len(exact.ways) <= MOST_ODDS_LISTED:
        for total, chance in exact.chances.items():
            why += f"\n{total}: {chance} ({float(chance):.1%})"
    return Cell(text, why, mean, exact)
