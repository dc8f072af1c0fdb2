"""The die-shift matrix of level against armour."""

from wildshift.exchange.sheets.fighting import ARMOUR_NAMES
from wildshift.exchange.sheets.model import Cell, Grid, SheetContext, span
from wildshift.rules.fantasy.classes import TOP_LEVEL, CharacterClass
from wildshift.rules.fantasy.die_shift import ladder_of, levels_with
from wildshift.rules.fantasy.equipment import ARMOURS
from wildshift.rules.figures import signed

USUAL_ROWS = 6


def level_matrix(
    title: str, character_class: CharacterClass, context: SheetContext, level: int
) -> Grid:
    """A medium weapon's dice for each band of levels. The row for `level` is marked."""
    ladder = ladder_of(context.rules, context.catalog, context.ladder)
    step = character_class.levels_per_shift
    own = level // step
    last = min(max(USUAL_ROWS - 1, own), TOP_LEVEL // step)
    rows = []
    for shifts in range(max(1 // step, last - USUAL_ROWS + 1), last + 1):
        levels = levels_with(shifts, character_class)
        why = f"{signed(shifts)} for level. A small weapon is one shift less, and a large one more."
        dice = (ladder.at(shifts - armour) for armour in range(len(ARMOURS)))
        rows.append(
            [
                Cell(span(levels), why, "now" if shifts == own else ""),
                *(Cell(each.pretty(arrows=context.arrows)) for each in dice),
            ]
        )
    return Grid(title, ("Level", *ARMOUR_NAMES), rows)
