"""`forecast` and `play`: an encounter played many times, or blow by blow."""

import argparse
import time
from dataclasses import asdict
from typing import get_args

from msgspec.structs import replace

from wildshift.cli.parsing import CommandGroup, Output, Parser, seed
from wildshift.errors import WildshiftError, check_range, quoted
from wildshift.exchange.sheets.text import to_text
from wildshift.forecast.encounter import DEFAULT_FIGHTS, forecast
from wildshift.forecast.levers import Explanation, explain
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.simulating import kernel_seed
from wildshift.forecast.speed import slow_kernel_note
from wildshift.forecast.verdict import verdict
from wildshift.kernel import COMPILED
from wildshift.progress import no_progress
from wildshift.rules.adventure import Adventure
from wildshift.rules.encounter import Encounter, Start
from wildshift.rules.fight import Fight
from wildshift.rules.games import SUPERS_RULES
from wildshift.rules.ruleset import RuleSet
from wildshift.tracker.stories import replay
from wildshift.tracker.tracker import Tracker
from wildshift.workspace import Workspace
from wildshift.workspace.forecasts.adventure_reports import adventure_forecast_sheet, outlook
from wildshift.workspace.forecasts.adventures import AdventureJob
from wildshift.workspace.forecasts.changes import variants_job
from wildshift.workspace.forecasts.lever_reports import what_if_words
from wildshift.workspace.forecasts.lineups import find_playable, lineup_for
from wildshift.workspace.forecasts.reports import CHANCES, forecast_sheet

INTERVALS = (*CHANCES, "pc_death")
COMPARED = ("win", "pc_death", "any_death", "any_down")
MOST_PLAYED = 10_000
MOST_WORKERS = 61
"""Windows allows a process pool no more."""


def add_commands(commands: CommandGroup) -> None:
    many = commands.add("forecast", "play an encounter, adventure or fight many times", _forecast)
    add_encounter_arguments(many)
    add_workers_argument(many)
    many.add_argument("--fights", type=int, default=DEFAULT_FIGHTS)
    about = "add the odds for each style of play, and what would change them"
    many.add_argument("--explain", action="store_true", help=about)
    whole = commands.add("play", "print whole fights, played with stock tactics", _play)
    add_encounter_arguments(whole)
    whole.add_argument("--count", type=int, default=1)


def add_encounter_arguments(command: Parser) -> None:
    command.add_argument("encounter", metavar="FILE_OR_NAME")
    command.add_argument("--rules", help="a rule set, in place of the encounter's own")
    command.add_argument("--start", choices=get_args(Start), help="the party's health")
    command.add_argument("--seed", type=seed)


def add_workers_argument(command: Parser) -> None:
    about = "how many processes play the fights; one for each core if left out"
    command.add_argument("--workers", type=_workers, metavar="N", help=about)


def chosen_encounter(options: argparse.Namespace, workspace: Workspace) -> Encounter:
    found = _chosen(options, workspace)
    if isinstance(found, Adventure):
        raise WildshiftError(f"{quoted(found.name)} is an adventure. Name one of its encounters.")
    if isinstance(found, Fight):
        raise WildshiftError(f"{quoted(found.name)} is a fight under way. Name an encounter.")
    return found


def with_speed_note(text: str) -> str:
    return f"{text}\n\n{slow_kernel_note()}".rstrip()


def _workers(text: str) -> int:
    if text not in map(str, range(1, MOST_WORKERS + 1)):
        raise argparse.ArgumentTypeError(f"must be from 1 to {MOST_WORKERS}, not {quoted(text)}")
    return int(text)


def _chosen(options: argparse.Namespace, workspace: Workspace) -> Encounter | Adventure | Fight:
    found = find_playable(workspace, options.encounter)
    if isinstance(found, Fight):
        if options.rules is not None or options.start:
            raise WildshiftError(
                f"{quoted(found.name)} is a fight under way, which keeps its own rules and state. "
                "Leave out --rules and --start."
            )
        return found
    if options.rules is not None:
        found = replace(found, rules=workspace.library.identify(options.rules, "rule set", RuleSet))
    return replace(found, start=options.start or found.start)


def _forecast(options: argparse.Namespace, workspace: Workspace) -> Output:
    found = chosen_encounter(options, workspace) if options.explain else _chosen(options, workspace)
    if isinstance(found, Adventure):
        return _forecast_adventure(found, options, workspace)
    if isinstance(found, Fight):
        tracker = Tracker(found, workspace.library)
        lineup, resumption = tracker.lineup, tracker.resumption()
        what_ifs = ""
    else:
        lineup, resumption = lineup_for(workspace, found), None
        what_ifs = what_if_words(found, workspace.library)
    # With no seed given, one is drawn here, so that what is compared has the same dice.
    dice = kernel_seed(None) if options.seed is None else options.seed
    start = time.perf_counter()
    result = forecast(lineup, options.fights, dice, workers=options.workers, resumption=resumption)
    data = asdict(result) | _about_the_run(verdict(result), start)
    data["intervals"] = {key: result.interval(getattr(result, key)) for key in INTERVALS}
    explanation = None
    if options.explain and isinstance(found, Encounter):
        variants = variants_job(workspace, found)(no_progress)
        explanation = explain(variants, result, dice, workers=options.workers)
        data |= _explanation_data(explanation)
    rules = SUPERS_RULES if result.supers else lineup.rules.name
    sheet = forecast_sheet(found.name, rules, result, explanation, what_ifs)
    return Output(data, with_speed_note(to_text(sheet)))


def _explanation_data(explanation: Explanation) -> dict[str, object]:
    def figures(result: PartyForecast) -> dict[str, float]:
        return {key: getattr(result, key) for key in COMPARED}

    return {
        "by_style": {style: figures(each) for style, each in explanation.by_style.items()},
        "levers": [{"change": each.change, **figures(each.result)} for each in explanation.levers],
    }


def _forecast_adventure(
    adventure: Adventure, options: argparse.Namespace, workspace: Workspace
) -> Output:
    job = AdventureJob(workspace, adventure)
    start = time.perf_counter()
    result = job(runs=options.fights, seed=options.seed, workers=options.workers)
    data = asdict(result) | _about_the_run(outlook(result), start)
    return Output(data, with_speed_note(to_text(adventure_forecast_sheet(adventure.name, result))))


def _about_the_run(words: str, start: float) -> dict[str, object]:
    return {"verdict": words, "seconds": time.perf_counter() - start, "compiled": COMPILED}


def _play(options: argparse.Namespace, workspace: Workspace) -> Output:
    check_range("--count", options.count, 1, MOST_PLAYED)
    lineup = lineup_for(workspace, chosen_encounter(options, workspace))
    stories = [replay(lineup, options.seed, number) for number in range(options.count)]
    told = ("\n".join([*each.log, f"{each.ending}."]) for each in stories)
    return Output([asdict(each) for each in stories], "\n\n".join(told))
