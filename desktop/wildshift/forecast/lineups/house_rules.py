"""A rule set's switches and tables as the kernel plays them."""

from collections.abc import Collection
from math import floor

from wildshift.dice import mean
from wildshift.forecast.lineups.dice import to_kernel
from wildshift.forecast.lineups.spells import build_wild_lists
from wildshift.kernel.dice import die
from wildshift.kernel.fantasy import lineup as kernel
from wildshift.kernel.fantasy.lineup import Outcome
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.die_shift import Ladder
from wildshift.rules.fantasy.outcomes import OutcomeTable
from wildshift.rules.fantasy.rule_tables import INJURIES, MISHAPS, rule_tables
from wildshift.rules.ruleset import RuleSet

_WOUNDS_FELL = {"off": Outcome.NOTHING, "kill": Outcome.DEAD, "knock-out": Outcome.DOWN}


def build_house_rules(
    rules: RuleSet, wild_caster_levels: Collection[int], catalog: Catalog
) -> kernel.HouseRules:
    tables = rule_tables(rules, catalog)
    outcomes = {key: _outcome_table(table) for key, table in tables.outcomes.items()}
    injuries = rules.at_zero.startswith("injury")
    wild_lists = build_wild_lists(wild_caster_levels, catalog)
    return kernel.HouseRules(
        name=rules.name,
        attack=kernel.AttackRule(rules.attack),
        ladder=_ladder(tables.ladder),
        crits=rules.plays_crits,
        mishap_saves=rules.crits == "saves",
        feats_need_a_hit=rules.feats == "hits-only",
        mishaps=outcomes.get(MISHAPS),
        at_zero=kernel.AtZero.INJURY if injuries else kernel.AtZero(rules.at_zero),
        injury_die=rules.at_zero == "injury-die",
        injuries=tuple(outcomes[key] for key in INJURIES) if injuries else (),
        sweep=rules.sweep,
        pooled_attackers=rules.pooled_attackers,
        wounds=rules.wounds,
        wounds_fell=_WOUNDS_FELL[rules.wounds_fell],
        individual_initiative=rules.initiative == "individual",
        spells_spoil=rules.spells_spoil,
        servants={},
        wild_lists=wild_lists,
        wild_dice={level: die(len(spells)) for level, spells in wild_lists.items()},
    )


def _ladder(ladder: Ladder) -> kernel.Ladder:
    rungs = [kernel.Rung(to_kernel(dice), floor(mean(dice))) for dice in ladder.steps.values()]
    return kernel.Ladder(rungs, min(ladder.steps), ladder.stops)


def _outcome_table(table: OutcomeTable) -> kernel.OutcomeTable:
    rows = {
        total: kernel.OutcomeRow(
            table.texts[total],
            tuple((outcome, words[outcome.value]) for outcome in Outcome if outcome.value in words),
        )
        for total, words in table.outcomes.items()
    }
    return kernel.OutcomeTable(to_kernel(table.dice), rows)
