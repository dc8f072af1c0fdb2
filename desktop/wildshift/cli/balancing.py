"""`balance`: how many of one foe, or how strong a boss, gives the risk that a GM wants."""

import argparse
import time

from wildshift.cli.fights import (
    add_encounter_arguments,
    add_workers_argument,
    chosen_encounter,
    with_speed_note,
)
from wildshift.cli.parsing import CommandGroup, Output
from wildshift.errors import WildshiftError, quoted, unknown
from wildshift.forecast.balance import (
    Goal,
    Measure,
    balance,
    check_reachable,
    usual_measure,
)
from wildshift.forecast.balance_words import balance_words, scaling_words
from wildshift.forecast.figures import not_simulated
from wildshift.forecast.verdict import not_simulated_note
from wildshift.kernel import COMPILED
from wildshift.kernel.games import Lineup, lines_of
from wildshift.kernel.lineup import FOES
from wildshift.kernel.supers.lineup import SupersLineup
from wildshift.progress import no_progress
from wildshift.rules.catalog import Catalog, loosely
from wildshift.rules.encounter import COMBATANT_KINDS, Encounter
from wildshift.rules.supers.tuning import is_unique
from wildshift.workspace import Workspace
from wildshift.workspace.forecasts.bosses import SCALES, Scale, Scaling, boss_search
from wildshift.workspace.forecasts.lineups import lineup_for

RISKS: dict[str, Measure] = {
    "death": "any_death",
    "pc-death": "pc_death",
    "maiming": "any_maimed",
    "down": "any_down",
    "loss": "loss",
}


def add_commands(commands: CommandGroup) -> None:
    command = commands.add("balance", "find how many of a foe give a chosen risk", _balance)
    add_encounter_arguments(command)
    add_workers_argument(command)
    command.add_argument("--foe", required=True, metavar="NAME", help="the foe whose number varies")
    command.add_argument("--risk", required=True, type=_chance, metavar="P", help="such as 0.1")
    command.add_argument("--of", choices=RISKS, help="pc-death if left out, or loss for supers")
    command.add_argument("--scale", choices=SCALES, help="what varies instead, for a boss")
    command.add_argument("--minion", metavar="NAME", help="what its minions are")


def _chance(text: str) -> float:
    try:
        chance = float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        chance = 0
    if not 0 < chance < 1:
        advice = "must be a chance between 0 and 1, such as 0.1 or 10%"
        raise argparse.ArgumentTypeError(f"{advice}, not {quoted(text)}")
    return chance


def _balance(options: argparse.Namespace, workspace: Workspace) -> Output:
    encounter = chosen_encounter(options, workspace)
    lineup = lineup_for(workspace, encounter)
    measure = RISKS[options.of] if options.of else usual_measure(lineup)
    goal = Goal(measure, options.risk, supers=isinstance(lineup, SupersLineup))
    check_reachable(lineup, goal)
    line = _line_of_foe(lineup, options.foe)
    start = time.perf_counter()
    name = lines_of(lineup)[line].name
    if scaling := _scaling(options, encounter, name, workspace.library):
        result = boss_search(workspace, scaling, goal, options.seed, options.workers)(no_progress)
        words = scaling_words(result, scaling.words, goal)
    else:
        result = balance(lineup, line, goal, options.seed, workers=options.workers)
        words = balance_words(result, name, goal)
    data = {
        "count": result.count,
        "chance": result.curve[result.count] if result.count else max(result.curve.values()),
        "scale": scaling.scale if scaling else "count",
        "curve": result.curve,
        "verdict": words,
        "not_simulated": (left_out := not_simulated(lineup)),
        "seconds": time.perf_counter() - start,
        "compiled": COMPILED,
    }
    if left_out:
        words += f"\n{not_simulated_note(left_out)}"
    return Output(data, with_speed_note(words))


def _scaling(
    options: argparse.Namespace, encounter: Encounter, boss: str, catalog: Catalog
) -> Scaling | None:
    """None if it is the foe's number that varies. A unique villain's ranks vary instead."""
    names = [None if foe.absent else foe.resolve(catalog).name for foe in encounter.foes]
    place = names.index(boss)
    if not (options.scale or options.minion):
        unique = is_unique(encounter.foes[place].resolve(catalog))
        return Scaling(encounter, place, "ranks", catalog) if unique else None
    scale: Scale = options.scale or "minions"
    if (scale == "minions") != bool(options.minion):
        raise WildshiftError("--scale minions and --minion NAME go together.")
    minion = options.minion and catalog.identify(options.minion, "foe", *COMBATANT_KINDS)
    return Scaling(encounter, place, scale, catalog, minion)


def _line_of_foe(lineup: Lineup, name: str) -> int:
    foes = {place: line.name for place, line in enumerate(lines_of(lineup)) if line.side == FOES}
    places = [place for place, foe in foes.items() if loosely(foe) == loosely(name)]
    if not places:
        raise unknown("foe", name, foes.values())
    if len(places) > 1:
        raise WildshiftError(
            f"Several lines of foes are named {quoted(name)}. Rename or join them."
        )
    return places[0]
