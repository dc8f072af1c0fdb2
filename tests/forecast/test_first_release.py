"""The first release had another kernel. A spread of its forecasts must still come out the same.

They are toe-to-toe fights of single attacks with at most eight a side. Its supers conflicts must
still play, but Powers, Stunts and the spending of points now give other figures.
Each line of the fixture is an encounter, a rule set, and what 20,000 fights gave. When a rule is
changed on purpose, drop the lines that it bears on.
"""

import json
from math import sqrt
from statistics import fmean, stdev

import pytest

from library_faults import FIXTURES
from makers import CATALOG
from wildshift.forecast.encounter import forecast
from wildshift.forecast.lineups.build import line_up
from wildshift.kernel import COMPILED
from wildshift.rules.encounter import Encounter, sides
from wildshift.rules.kinds import convert
from wildshift.rules.ruleset import RuleSet

LINES = (FIXTURES / "release-0.1-forecasts.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
CONFLICTS = [case for case in CASES if "qualities" in case["encounter"]["foes"][0]["own"]]
FIGHTS = [case for case in CASES if case not in CONFLICTS]
MEANS = ("rounds", "hp_lost", "spells_spent")
RUNS, FIGHTS_A_RUN = 25, 200 if COMPILED else 10


def lineup_of(case):
    present = sides(convert(case["encounter"], Encounter), CATALOG)
    return line_up(present, convert(case["rules"], RuleSet), CATALOG)


@pytest.mark.parametrize("case", CONFLICTS, ids=lambda case: case["encounter"]["name"])
def test_the_first_releases_conflicts_are_played_to_an_end(case):
    assert forecast(lineup_of(case), 100, seed=1, workers=1).unfinished <= 0.02


@pytest.mark.parametrize("case", FIGHTS, ids=lambda case: case["encounter"]["name"])
def test_the_figures_are_within_sampling_error_of_the_first_releases(case):
    lineup = lineup_of(case)
    runs = [forecast(lineup, FIGHTS_A_RUN, seed, workers=1) for seed in range(RUNS)]
    both_samples = sqrt(1 / (RUNS * FIGHTS_A_RUN) + 1 / case["fights"])
    for name, expected in case["figures"].items():
        values = [getattr(run, name) for run in runs]
        if name in MEANS:
            deviation = stdev(values) * sqrt(FIGHTS_A_RUN)
        else:
            chance = (expected + fmean(values)) / 2
            deviation = sqrt(chance * (1 - chance))
        # What happens too seldom to show in these fights adds nothing to their deviation.
        unseen = 4 * expected / (RUNS * FIGHTS_A_RUN) + 1e-3
        assert fmean(values) == pytest.approx(expected, abs=4.5 * deviation * both_samples + unseen)
