"""Prints the forecast's speed as ratios: `.venv/bin/python tests/benchmarks/speed.py`."""

import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from msgspec import structs

from baseline import ogres_win_rate
from wildshift.dice import RandomRoller
from wildshift.exchange.encounter_file import read_encounter
from wildshift.forecast.balance import Goal, balance
from wildshift.forecast.encounter import forecast
from wildshift.forecast.lineups.build import line_up
from wildshift.forecast.proposals import propose
from wildshift.kernel import COMPILED
from wildshift.kernel.games import with_count
from wildshift.rules.encounter import Member, Sides, sides
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.generate import roll_hero
from wildshift.rules.supers.hero import CHARTS
from wildshift.workspace.forecasts.lineups import with_proposed_foes
from wildshift.workspace.storage.content import shipped_content

ENCOUNTERS = Path(__file__).parents[1] / "encounters"
FIGHTS = 10_000
LONG_RUN = 1_000_000
REPEATS = 7
TEN_PERCENT = Goal("any_death", 0.1)


def read(name):
    return read_encounter(ENCOUNTERS / f"{name}.toml", shipped_content())


def line_up_encounter(encounter, **switches):
    catalog = shipped_content()
    rules = structs.replace(catalog.get_document(encounter.rules, RuleSet), **switches)
    return line_up(sides(encounter, catalog), rules, catalog)


def supers():
    """Four rolled heroes against the three built-in villains."""
    catalog = shipped_content()
    team = [roll_hero(CHARTS["genre"], catalog, RandomRoller(seed)) for seed in range(4)]
    villains = [
        catalog.find_document(f"villain/{name}") for name in ("furor", "ms-anthrope", "striker")
    ]
    present = ([(Member(own=each), each) for each in side] for side in (team, villains))
    return line_up(Sides(*present), catalog.get_document("ruleset/classic", RuleSet), catalog)


def best_seconds(cases, repeats):
    """The best of several runs of each. They take turns, so other load affects all alike."""
    times = {name: [] for name in cases}
    for _ in range(repeats):
        for name, work in cases.items():
            start = time.perf_counter()
            work()
            times[name].append(time.perf_counter() - start)
    return {name: min(taken) for name, taken in times.items()}


def forecasting(lineup, fights=FIGHTS, workers=1):
    return partial(forecast, lineup, fights, seed=1, workers=workers)


def multiplied(lineup, times):
    for line, profile in enumerate(lineup.profiles):
        lineup = with_count(lineup, line, profile.line.count * times)
    return lineup


def proposing(encounter):
    """As the Balance dialog does, with the foes that are tagged "dungeon"."""
    entries = shipped_content().entries.values()
    creatures = [each for each in entries if isinstance(each.document, Creature)]
    dungeon = [each.id for each in creatures if "dungeon" in each.tags]
    everyone = line_up_encounter(with_proposed_foes(encounter, dict.fromkeys(dungeon, 1)))
    return partial(propose, everyone, len(dungeon), TEN_PERCENT, 1, workers=1)


def main():
    ogres, stranger = read("ogres-and-gnolls"), read("cowled-stranger")
    encounters = {
        "cowled-stranger": line_up_encounter(stranger),
        "the same, individual initiative": line_up_encounter(stranger, initiative="individual"),
        "ogres-and-gnolls": line_up_encounter(ogres),
        "archers-at-the-ford": line_up_encounter(read("archers-at-the-ford")),
        "four heroes, three villains": supers(),
    }
    cases = {"baseline": partial(ogres_win_rate, FIGHTS)}
    for name, lineup in encounters.items():
        cases[name] = forecasting(lineup)
        cases[name, "fights"] = forecasting(lineup, 10 * FIGHTS)
        cases[name, "combatants"] = forecasting(multiplied(lineup, 10), FIGHTS // 2)
    lineup = encounters["cowled-stranger"]
    thralls = len(lineup.profiles) - 1
    cases["Balance"] = partial(balance, lineup, thralls, Goal("loss", 0.5), 1, workers=1)
    cases["Proposals"] = proposing(stranger)
    taken = best_seconds(cases, REPEATS)
    baseline = taken["baseline"]
    print(f"Kernel compiled: {COMPILED}. Baseline: {FIGHTS / baseline:,.0f} fights a second.")
    for name in encounters:
        seconds = taken[name]
        print(
            f"{name}: {baseline / seconds:.1f}× ({seconds:.3f} s). Ten times the fights takes "
            f"{taken[name, 'fights'] / seconds:.1f}× as long, and ten times the combatants "
            f"{2 * taken[name, 'combatants'] / seconds:.0f}×."
        )
    for name in ("Balance", "Proposals"):
        cost = taken[name] / baseline * FIGHTS
        print(f"{name} on the stranger: {cost:,.0f} baseline fights ({taken[name]:.2f} s).")
    one, two = best_seconds({n: partial(run_command, n) for n in (1, 2)}, 3).values()
    print(f"Two workers, started afresh, on {LONG_RUN:,} fights: {one / two:.2f}× one.")


def run_command(workers):
    """The whole command, so that starting the workers is counted."""
    with tempfile.TemporaryDirectory() as folder:
        words = ["forecast", str(ENCOUNTERS / "cowled-stranger.toml"), f"--fights={LONG_RUN}"]
        words += [f"--workers={workers}", f"--library={folder}/library.wildshift"]
        subprocess.check_output([sys.executable, "-m", "wildshift", *words])


if __name__ == "__main__":
    main()
