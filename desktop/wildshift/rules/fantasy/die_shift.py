"""Die shift: every attack lands, and weapon, level and armour pick its damage die."""

from dataclasses import dataclass
from functools import lru_cache

from wildshift.dice import Dice, mean, parse
from wildshift.errors import WildshiftError, check_range, quoted
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.classes import TOP_LEVEL, CharacterClass
from wildshift.rules.fantasy.equipment import ARMOURS, SIZES, Armour, Size, check_damage
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.figures import ZERO, Figure
from wildshift.rules.ruleset import LadderName, RuleSet
from wildshift.rules.tables import Table

LONGEST_LADDER = 50


@dataclass(frozen=True)
class Ladder:
    """The series of damage dice that an attack shifts up and down."""

    steps: dict[int, Dice]
    """The dice for each number of shifts, from the smallest dice to the largest."""
    stops: bool = False

    def at(self, shifts: int) -> Dice:
        """The dice for so many shifts. Each shift past an end adds ±1, unless `stops` is set."""
        step = min(max(shifts, min(self.steps)), max(self.steps))
        return self.steps[step] + (0 if self.stops else shifts - step)

    def nearest(self, dice: Dice) -> int:
        """The number of shifts whose dice average nearest to `dice`, the lower on a tie."""
        wanted = mean(dice)
        low, high = min(self.steps), max(self.steps)
        below = low + min(0, int(wanted - mean(self.steps[low])))
        above = high + max(0, int(wanted - mean(self.steps[high])))
        candidates = sorted({below - 1, below, *self.steps, above, above + 1})
        return min(candidates, key=lambda shifts: abs(mean(self.at(shifts)) - wanted))


def ladder_named(name: LadderName, catalog: Catalog, *, stops: bool = False) -> Ladder:
    return _read_ladder(catalog.get_document(f"table/ladder-{name}", Table), stops=stops)


def ladder_of(rules: RuleSet, catalog: Catalog, instead: LadderName | None = None) -> Ladder:
    table = catalog.get_document(rules.table(f"table/ladder-{instead or rules.ladder}"), Table)
    return _read_ladder(table, stops=rules.ladder_stops)


@lru_cache(maxsize=16)
def _read_ladder(table: Table, *, stops: bool) -> Ladder:
    ends = [0, *(end for row in table.rows for end in (row.low, row.high))]
    try:
        for end in ends:
            check_range("A number of shifts", end, -LONGEST_LADDER, LONGEST_LADDER)
        shifts = range(min(ends), max(ends) + 1)
        table.check_covers(shifts)
        for row in table.rows:
            check_damage(row.text)
    except WildshiftError as error:
        raise WildshiftError(f"In the table {quoted(table.name)}: {error}") from None
    return Ladder({step: parse(table.at(step)) for step in shifts}, stops)


def weapon_shifts(size: Size, character_class: CharacterClass, level: int) -> Figure:
    character_class.at(level)  # refuses an impossible level
    by_size = ZERO.plus(SIZES.index(size) - 1, f"{size} weapon")
    return by_size.plus(level // character_class.levels_per_shift, f"level {level}")


def levels_with(shifts: int, character_class: CharacterClass) -> range:
    """The levels at which a class has this many shifts."""
    step = character_class.levels_per_shift
    return range(max(1, shifts * step), min(TOP_LEVEL + 1, (shifts + 1) * step))


def shifts_for_points(points: int) -> int:
    """A change to attack or AC is one shift for each 2 points, rounded away from zero."""
    return (abs(points) + 1) // 2 * (1 if points > 0 else -1)


def shifted_damage(
    strike: Strike, armour: Armour, ladder: Ladder, *, arrows: bool = False
) -> tuple[Dice, str]:
    """The dice that a strike rolls against an armour, and why."""
    shifts = strike.shifts.plus(-ARMOURS.index(armour), armour)
    dice = ladder.at(shifts.value)
    reasons = ", ".join(filter(None, (ladder.at(0).pretty(), shifts.why)))
    why = f"{reasons}: {dice.pretty(arrows=arrows)}"
    if strike.extra.why:
        why += f"; then {strike.extra.why}"
    return dice + strike.extra.value, why
