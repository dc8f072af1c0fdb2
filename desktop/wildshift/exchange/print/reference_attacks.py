"""The parts of the rules reference about attacks, crits, fumbles and feats."""

from collections.abc import Iterator

from wildshift.exchange.print.reference_words import rule_lines
from wildshift.exchange.sheets import SheetContext
from wildshift.exchange.sheets.fighting import ARMOUR_NAMES, roll_needed
from wildshift.exchange.sheets.model import Block, Cell, Grid, rolls_of, span
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.creature_numbers import HIT_DICE_PER_SHIFT
from wildshift.rules.fantasy.die_shift import ladder_of, levels_with
from wildshift.rules.fantasy.equipment import ARMOURS, armour_class_of, ascending
from wildshift.rules.fantasy.outcomes import OUTCOMES, outcome_table
from wildshift.rules.fantasy.rule_tables import MISHAPS
from wildshift.rules.figures import signed
from wildshift.rules.tables import Table

BONUSES = range(9)
SHIFTS = range(-1, 7)


def attack_rules(context: SheetContext) -> Iterator[Block]:
    rules = context.rules
    extra = ["follow-through"] if rules.follow_through else []
    if rules.attack != "die-shift":
        yield rule_lines("Attacks", ["to-hit", f"attack-{rules.attack}", *extra])
        yield _rolls_needed()
        return
    keys = ["attack-die-shift", "shift-weapon", "shift-level"]
    yield rule_lines("Die shift", keys, levels=_levels_per_shift(context))
    yield _matrix(context)
    keys = ["ladder-stops" if rules.ladder_stops else "ladder-goes-on", "shift-armour"]
    if rules.shield_shifts:
        keys.append("shift-shield")
    yield rule_lines("", [*keys, "shift-points", "shift-riders", *extra])


def mishap_rules(context: SheetContext) -> Iterator[Block]:
    rules = context.rules
    feat_saves = rules.plays_feats and rules.feats != "hits-only"
    crit_saves = rules.plays_crits and rules.crits == "saves"
    keys = ["crit", "fumble"] if rules.plays_crits else []
    if crit_saves:
        keys.append("crit-saves")
    if rules.plays_feats:
        keys += ["feats-natural"] if rules.feats == "natural" else ["force", "finesse"]
        keys.append("feats-saved" if feat_saves else "feats-hits-only")
    if feat_saves or crit_saves:
        keys.append("body-and-speed")
    if keys:
        yield rule_lines("Mishaps", keys)
        yield _mishaps(context.catalog.get_document(rules.table(MISHAPS), Table))


def _rolls_needed() -> Grid:
    classes = [armour_class_of(armour) for armour in ARMOURS]
    named = zip(ARMOUR_NAMES, classes, strict=True)
    header = (f"{name} {ac}\xa0[{ascending(ac)}]" for name, ac in named)
    rows = [
        [Cell(signed(bonus)), *(Cell(str(roll_needed(bonus, ac))) for ac in classes)]
        for bonus in BONUSES
    ]
    return Grid("", ("Bonus", *header), rows)


def _matrix(context: SheetContext) -> Grid:
    """A fighter's levels against armour, with the shifts of each row for everyone else."""
    fighter = context.catalog.get_document("class/fighter", CharacterClass)
    ladder = ladder_of(context.rules, context.catalog)
    rows = [
        [
            Cell(signed(shifts)),
            Cell(span(levels_with(shifts, fighter)) if shifts >= 0 else "–"),
            *(Cell(ladder.at(shifts - armour).pretty()) for armour in range(len(ARMOURS))),
        ]
        for shifts in SHIFTS
    ]
    return Grid("", ("Shifts", "Fighter level", *ARMOUR_NAMES), rows)


def _levels_per_shift(context: SheetContext) -> str:
    names: dict[int, list[str]] = {}
    for each in context.catalog.every(CharacterClass).values():
        names.setdefault(each.levels_per_shift, []).append(each.name.lower())
    steps = [f"{levels} levels ({', '.join(who)})" for levels, who in sorted(names.items())]
    return f"{', '.join(steps)} or {HIT_DICE_PER_SHIFT} Hit Dice"


def _mishaps(table: Table) -> Grid:
    outcomes = outcome_table(table).outcomes
    rows = [
        [
            Cell(rolls_of(row)),
            Cell(row.text, aside="; ".join(OUTCOMES[word] for word in outcomes.get(row.low, ()))),
        ]
        for row in table.rows
    ]
    return Grid("", (table.dice, "Mishap"), rows)
