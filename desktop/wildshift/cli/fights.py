"""`forecast` and `play`: an encounter played many times, or blow by blow."""

import argparse
import time
from dataclasses import asdict
from typing import get_args

from msgspec.structs import replace

from wildshift.cli.parsing import Commands, Output, seed
from wildshift.combat.expedition import forecast_adventure
from wildshift.combat.forecast import forecast
from wildshift.combat.verdict import verdict
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError, check_range, quoted
from wildshift.exchange.sheets.text import to_text
from wildshift.rules.adventure import Adventure
from wildshift.rules.encounter import Encounter, Start
from wildshift.rules.ruleset import RuleSet
from wildshift.workspace import Workspace
from wildshift.workspace.forecasts.adventure_reports import expedition_sheet, outlook
from wildshift.workspace.forecasts.lineups import find_prep, lineup_for, route_for
from wildshift.workspace.forecasts.reports import CHANCES, forecast_sheet
from wildshift.workspace.play.running import play_whole

MOST_PLAYED = 10_000


def add_commands(commands: Commands) -> None:
    many = commands.add("forecast", "play an encounter or adventure many times", _forecast)
    whole = commands.add("play", "print whole fights, played with stock tactics", _play)
    for command in (many, whole):
        command.add_argument("encounter", metavar="FILE_OR_NAME")
        command.add_argument("--rules", help="a rule set, in place of the encounter's own")
        command.add_argument("--start", choices=get_args(Start), help="the party's health")
        command.add_argument("--seed", type=seed)
    many.add_argument("--fights", type=int, default=10_000)
    whole.add_argument("--count", type=int, default=1)


def _prep(options: argparse.Namespace, workspace: Workspace) -> Encounter | Adventure:
    prep = find_prep(workspace, options.encounter)
    if options.rules is not None:
        prep = replace(prep, rules=workspace.library.identify(options.rules, "rule set", RuleSet))
    return replace(prep, start=options.start or prep.start)


def _forecast(options: argparse.Namespace, workspace: Workspace) -> Output:
    prep = _prep(options, workspace)
    if isinstance(prep, Adventure):
        return _forecast_adventure(prep, options, workspace)
    lineup = lineup_for(workspace, prep)
    start = time.perf_counter()
    result = forecast(lineup, options.fights, options.seed)
    seconds = time.perf_counter() - start
    data = asdict(result) | {"verdict": verdict(result), "seconds": seconds}
    data["intervals"] = {key: result.interval(getattr(result, key)) for key in CHANCES}
    return Output(data, to_text(forecast_sheet(prep.name, lineup.rules.name, result)))


def _forecast_adventure(
    adventure: Adventure, options: argparse.Namespace, workspace: Workspace
) -> Output:
    route = route_for(workspace, adventure)
    start = time.perf_counter()
    result = forecast_adventure(route, options.fights, options.seed)
    data = asdict(result) | {"verdict": outlook(result), "seconds": time.perf_counter() - start}
    return Output(data, to_text(expedition_sheet(adventure.name, result)))


def _play(options: argparse.Namespace, workspace: Workspace) -> Output:
    check_range("--count", options.count, 1, MOST_PLAYED)
    encounter, roller = _prep(options, workspace), RandomRoller(options.seed)
    if isinstance(encounter, Adventure):
        raise WildshiftError(
            f"{quoted(encounter.name)} is an adventure. Name one of its encounters."
        )
    stories = [play_whole(workspace, encounter, roller) for _ in range(options.count)]
    told = ("\n".join([*each.log, f"{each.ending}."]) for each in stories)
    return Output([asdict(each) for each in stories], "\n\n".join(told))
