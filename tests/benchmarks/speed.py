"""Prints the forecast's speed as ratios: `.venv/bin/python tests/benchmarks/speed.py`."""

import subprocess
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import structs

from baseline import ogres_win_rate
from wildshift.forecast.encounter import forecast
from wildshift.forecast.lineups.build import line_up
from wildshift.dice import RandomRoller
from wildshift.exchange.encounter_file import read_encounter
from wildshift.rules.encounter import Member, Sides, sides
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.generate import roll_hero
from wildshift.rules.supers.hero import CHARTS
from wildshift.workspace.storage.content import shipped_content

BASELINE_FIGHTS = 10_000
REPEATS = 15


def load(name, **switches):
    catalog = shipped_content()
    encounter = read_encounter(Path(__file__).parents[1] / f"encounters/{name}.toml", catalog)
    rules = structs.replace(catalog.get(encounter.rules, RuleSet), **switches)
    return line_up(sides(encounter, catalog), rules, catalog)


def supers():
    """Four rolled heroes against the three built-in villains."""
    catalog = shipped_content()
    team = [roll_hero(CHARTS["genre"], catalog, RandomRoller(seed)) for seed in range(4)]
    villains = [catalog.lookup(f"villain/{name}") for name in ("furor", "ms-anthrope", "striker")]
    present = ([(Member(own=each), each) for each in side] for side in (team, villains))
    return line_up(Sides(*present), catalog.get("ruleset/classic", RuleSet), catalog)


def best_seconds(cases, repeats):
    """The best of several runs of each. They take turns, so that a busy spell falls on them all."""
    times = {name: [] for name in cases}
    for _ in range(repeats):
        for name, work in cases.items():
            start = time.perf_counter()
            work()
            times[name].append(time.perf_counter() - start)
    return {name: min(taken) for name, taken in times.items()}


def forecasts(cases):
    return {
        name: partial(forecast, lineup, fights, seed=1) for name, (lineup, fights) in cases.items()
    }


def multiplied(lineup, times):
    profiles = tuple(replace(each, count=each.count * times) for each in lineup.profiles)
    return replace(lineup, profiles=profiles)


def peak_megabytes(name, fights):
    """Measured in a process of its own. Linux only."""
    script = (
        f"import speed; speed.forecast(speed.load({name!r}), {fights});"
        "print(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1])"
    )
    return (
        int(subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parent))
        / 1024
    )


def main():
    cases = {
        "ogres-and-gnolls": (load("ogres-and-gnolls"), 100_000),
        "cowled-stranger": (load("cowled-stranger"), 10_000),
        "cowled-stranger, individually": (load("cowled-stranger", initiative="individual"), 10_000),
        "supers": (supers(), 10_000),
    }
    taken = best_seconds(
        {"baseline": partial(ogres_win_rate, BASELINE_FIGHTS)} | forecasts(cases), REPEATS
    )
    baseline = BASELINE_FIGHTS / taken["baseline"]
    print(f"Baseline: {baseline:,.0f} fights a second")
    for name, (_, fights) in cases.items():
        ratio = fights / taken[name] / baseline
        print(f"{name}, {fights:,} fights in {taken[name]:.2f} s: {ratio:.1f}×")
    for name in ("ogres-and-gnolls", "cowled-stranger"):
        lineup, fights = cases[name]
        larger = {"fights": (lineup, 10 * fights), "combatants": (multiplied(lineup, 10), fights)}
        print(name)
        for what, seconds in best_seconds(forecasts(larger), 2).items():
            print(f"  ten times the {what}: {seconds / taken[name]:.1f}× as long")
        if sys.platform == "linux":
            print(
                f"  peak memory at ten times the fights: {peak_megabytes(name, 10 * fights):.0f} MB"
            )


if __name__ == "__main__":
    main()
