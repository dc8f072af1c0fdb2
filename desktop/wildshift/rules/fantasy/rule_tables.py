"""The tables that a rule set plays with, any of which it may replace."""

from dataclasses import dataclass

from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.die_shift import Ladder, ladder_of
from wildshift.rules.fantasy.outcomes import OutcomeTable, outcome_table
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.tables import Table

MISHAPS = "table/mishaps"
INJURIES = ("table/injuries-light", "table/injuries-serious", "table/injuries-grave")


@dataclass(frozen=True)
class RuleTables:
    """The damage ladder and the mishap and injury tables of one rule set."""

    ladder: Ladder
    outcomes: dict[str, OutcomeTable]


def tables_in_play(rules: RuleSet) -> list[str]:
    """The ids of the built-in tables that these rules use."""
    ids = []
    if rules.attack == "die-shift":
        ids.append(f"table/ladder-{rules.ladder}")
    if rules.plays_crits or rules.plays_feats:
        ids.append(MISHAPS)
    if rules.at_zero.startswith("injury"):
        ids += INJURIES
    return ids


def rule_tables(rules: RuleSet, catalog: Catalog) -> RuleTables:
    """Read and check the tables of these rules. An error names the faulty table."""
    outcomes = {
        table_id: outcome_table(catalog.get_document(rules.table(table_id), Table))
        for table_id in tables_in_play(rules)
        if table_id in (MISHAPS, *INJURIES)
    }
    shifting = rules if rules.attack == "die-shift" else RuleSet(name=rules.name)
    return RuleTables(ladder_of(shifting, catalog), outcomes)


def table_problem(rules: RuleSet, catalog: Catalog) -> str:
    """What is wrong with the tables of these rules. Empty if nothing is."""
    try:
        rule_tables(rules, catalog)
    except WildshiftError as error:
        return str(error)
    return ""
