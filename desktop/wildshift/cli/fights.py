"""`forecast`: an encounter played many times."""

import argparse
import time
from dataclasses import asdict

from wildshift.cli.parsing import Commands, Output, seed
from wildshift.combat.forecast import forecast
from wildshift.combat.verdict import verdict
from wildshift.exchange.sheets.text import to_text
from wildshift.rules.ruleset import RuleSet
from wildshift.workspace import Workspace
from wildshift.workspace.forecasting import find_encounter, lineup_for
from wildshift.workspace.reports import CHANCES, forecast_sheet


def add_commands(commands: Commands) -> None:
    fights = commands.add("forecast", "play an encounter many times", _forecast)
    fights.add_argument("encounter", metavar="FILE_OR_NAME")
    fights.add_argument("--rules", help="a rule set, in place of the encounter's own")
    fights.add_argument("--fights", type=int, default=10_000)
    fights.add_argument("--seed", type=seed)


def _forecast(options: argparse.Namespace, workspace: Workspace) -> Output:
    encounter, rules_id = find_encounter(workspace, options.encounter), None
    if options.rules is not None:
        rules_id = workspace.library.identify(options.rules, "rule set", RuleSet)
    lineup = lineup_for(workspace, encounter, rules_id)
    start = time.perf_counter()
    result = forecast(lineup, options.fights, options.seed)
    seconds = time.perf_counter() - start
    data = asdict(result) | {"verdict": verdict(result), "seconds": seconds}
    data["intervals"] = {key: result.interval(getattr(result, key)) for key in CHANCES}
    return Output(data, to_text(forecast_sheet(encounter.name, lineup.rules.name, result)))
