"""Prints how rolled teams fare in their issues: `.venv/bin/python tests/benchmarks/issues.py`."""

import sys
import tempfile
from pathlib import Path
from statistics import median

from wildshift.dice import RandomRoller
from wildshift.forecast.adventure import forecast_adventure
from wildshift.forecast.speed import affordable
from wildshift.workspace import Workspace
from wildshift.workspace.forecasts.lineups import route_for
from wildshift.workspace.play.issues import roll_issue

RUNS = affordable(1_000)
CHECKING_SEED = 2
"""It isn't the seed that the scenes were balanced with."""


def spread(values):
    return f"{median(values):.0%} ({min(values):.0%} to {max(values):.0%})"


def main(count):
    with tempfile.TemporaryDirectory() as folder, Workspace(Path(folder, "library")) as workspace:
        issues = [roll_issue(workspace, None, RandomRoller(seed)) for seed in range(count)]
        routes = [route_for(workspace, each.adventure) for each in issues]
    results = [forecast_adventure(route, RUNS, CHECKING_SEED, workers=1) for route in routes]
    scenes = zip(*([leg.fight for leg in each.legs if leg.fight] for each in results), strict=True)
    for number, odds in enumerate(scenes, 1):
        wins, done = [each.win for each in odds], [each.objectives[0].done for each in odds]
        print(f"Scene {number}: won {spread(wins)}, objective met {spread(done)}.")
    print(f"All three are won in {spread([each.end.reached for each in results])}.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
