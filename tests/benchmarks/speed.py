"""Prints the forecast's speed as ratios: `.venv/bin/python tests/benchmarks/speed.py`."""

import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from baseline import ogres_win_rate
from wildshift.combat.forecast import forecast
from wildshift.combat.lineup import line_up
from wildshift.dice import RandomRoller
from wildshift.exchange.encounter_file import read_encounter
from wildshift.rules.encounter import Member, Sides, sides
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.generate import roll_hero
from wildshift.rules.supers.hero import CHARTS
from wildshift.workspace.storage.content import shipped_content

BASELINE_FIGHTS = 10_000
REPEATS = 5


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


def seconds(work, repeats=REPEATS):
    """The best of several runs, which is the one least disturbed by the rest of the machine."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def timed(lineup, fights, repeats=REPEATS):
    return seconds(lambda: forecast(lineup, fights, seed=1), repeats)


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
    baseline = BASELINE_FIGHTS / seconds(lambda: ogres_win_rate(BASELINE_FIGHTS))
    print(f"Baseline: {baseline:,.0f} fights a second")
    print(f"supers, 10,000 conflicts: {10_000 / timed(supers(), 10_000) / baseline:.1f}×")
    individual = load("cowled-stranger", initiative="individual")
    print(f"cowled-stranger, individually: {10_000 / timed(individual, 10_000) / baseline:.1f}×")
    for name, fights in (("ogres-and-gnolls", 100_000), ("cowled-stranger", 10_000)):
        lineup = load(name)
        taken = timed(lineup, fights)
        print(f"{name}, {fights:,} fights in {taken:.2f} s: {fights / taken / baseline:.1f}×")
        print(f"  ten times the fights: {timed(lineup, 10 * fights, 2) / taken:.1f}× as long")
        crowd = timed(multiplied(lineup, 10), fights, 1)
        print(f"  ten times the combatants: {crowd / taken:.1f}× as long")
        if sys.platform == "linux":
            print(
                f"  peak memory at ten times the fights: {peak_megabytes(name, 10 * fights):.0f} MB"
            )


if __name__ == "__main__":
    main()
