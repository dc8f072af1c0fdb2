"""The printed rules reference: one page of the rules that a rule set has in play.

The functions here pick rules by their keys in `sheets/reference.toml`, which holds the wording.
"""

from collections.abc import Callable, Iterator
from itertools import groupby

from wildshift.exchange.print.reference_attacks import attack_rules, mishap_rules
from wildshift.exchange.print.reference_words import rule_lines
from wildshift.exchange.sheets import Sheet, SheetContext
from wildshift.exchange.sheets.model import Block, Cell, Grid, Prose, span
from wildshift.rules.fantasy.abilities import modifier
from wildshift.rules.fantasy.injuries import MONSTER_LIMITS, injury_limits
from wildshift.rules.fantasy.outcomes import OUTCOMES, outcome_table
from wildshift.rules.fantasy.rule_tables import INJURIES
from wildshift.rules.fantasy.wild_magic import critical_range, wild_range
from wildshift.rules.figures import signed
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.rank_totals import target_number
from wildshift.rules.tables import Table

SCORES = range(3, 19)
SEVERITIES = ("Light", "Serious", "Grave")


def rules_reference(context: SheetContext) -> Sheet:
    rules = context.rules
    basics = [f"initiative-{rules.initiative}", "ranks", "saves", "morale", "grapples", "abilities"]
    basics.append(f"movement-{rules.encumbrance}")
    if rules.spells_spoil:
        basics.append("spells-spoil")
    if rules.slow_weapons:
        basics.append("slow-weapons")
    return Sheet(rules.name, "Rules reference").add(
        Prose("", rules.notes),
        rule_lines("The round", basics),
        _by_score("Score", {"Modifier": lambda score: signed(modifier(score))}),
        *attack_rules(context),
        *mishap_rules(context),
        *(_wild_spells() if rules.wild_spells else ()),
        *_at_zero(context),
        _lone_hero(rules),
        *_supers(context),
    )


def _transposed(grid: Grid) -> Grid:
    """The same grid, with its columns as rows."""
    columns = zip(map(Cell, grid.header), *grid.content, strict=True)
    header, *rows = columns
    return Grid(grid.title, [cell.text for cell in header], rows)


def _by_score(name: str, rows: dict[str, Callable[[int], str]]) -> Grid:
    """A column for each run of ability scores that give the same figures."""
    runs = groupby(SCORES, lambda score: [figure(score) for figure in rows.values()])
    bands = [range(min(scores := [*run]), max(scores) + 1) for _, run in runs]
    cells = [
        [Cell(label), *(Cell(figure(band[0])) for band in bands)] for label, figure in rows.items()
    ]
    return Grid("", (name, *map(span, bands)), cells)


def _wild_spells() -> Iterator[Block]:
    yield rule_lines("Wild spells", ["casting"])
    faces = _by_score(
        "Wisdom",
        {
            "Wild, top level": lambda score: span(wild_range(score, highest_level=True)),
            "Wild, lower": lambda score: span(wild_range(score, highest_level=False)),
            "Critical": lambda score: span(critical_range(score)),
        },
    )
    yield _transposed(faces)
    yield rule_lines("", ["wild", "critical"])
    yield rule_lines("", (f"critical-{face}" for face in range(1, 7)))


def _at_zero(context: SheetContext) -> Iterator[Block]:
    rules = context.rules
    injures = rules.at_zero.startswith("injury")
    light, serious = injury_limits(rules.at_zero, 0)
    keys = [f"zero-{rules.at_zero}"]
    if injures:
        keys.append("injured-monsters")
    yield rule_lines(
        "At zero hit points", keys, light=light, serious=serious, monsters=MONSTER_LIMITS[0]
    )
    if not injures:
        return
    tables = [
        outcome_table(context.catalog.get_document(rules.table(each), Table)) for each in INJURIES
    ]
    dice = [table.dice.pretty() for table in tables]
    header = [dice[0], *SEVERITIES]
    if len(set(dice)) > 1:
        header = ["Roll", *map("{} ({})".format, SEVERITIES, dice)]
    totals = sorted({total for table in tables for total in table.texts})
    rows = [[Cell(str(n)), *(Cell(table.texts.get(n, "")) for table in tables)] for n in totals]
    yield Grid("", header, rows)
    used = {word for table in tables for words in table.outcomes.values() for word in words}
    meanings = (f"{word.capitalize()}: {OUTCOMES[word]}." for word in OUTCOMES if word in used)
    yield Prose("", " ".join(meanings))


def _lone_hero(rules: RuleSet) -> Block:
    keys = []
    if rules.sweep:
        keys.append("sweep")
    if rules.pooled_attackers:
        keys.append("pooled")
    if rules.wounds:
        keys += ["wounds", "crippled", "recovery"]
        if rules.wounds_fell != "off":
            keys.append(f"fell-{rules.wounds_fell}")
    return rule_lines("The lone hero", keys)


def _supers(context: SheetContext) -> Iterator[Block]:
    numbers, ladder = context.catalog.conflict_numbers, context.ranks
    masters = ["masters"] if context.rules.master_villains else []
    yield rule_lines(
        "Supers",
        ["conflict", f"scale-{context.rules.scale_adds}", "points", "tasks", "together", *masters],
        weakness=numbers.weakness_penalty,
        bonus=numbers.point_bonus,
        lowered=numbers.improvised_ranks,
        spread=numbers.spread_penalty,
        heroes=numbers.heroes_an_action,
        attack=numbers.fight_for_master_attack,
        defence=numbers.fight_for_master_defence,
        most=numbers.highest_mastery,
        second_wind=numbers.second_wind,
    )
    ranks = ", ".join(ladder.name(mod).replace(" ", "\xa0") for mod in ladder.names)
    yield rule_lines("", ["rank-names"], ranks=ranks, average=target_number(0))
