"""Prints how villains fare over rolled teams: `.venv/bin/python tests/benchmarks/villains.py`."""

import sys
from statistics import fmean, median, quantiles

from wildshift.dice import RandomRoller
from wildshift.forecast.encounter import forecast
from wildshift.forecast.lineups.build import line_up
from wildshift.forecast.speed import affordable
from wildshift.rules.encounter import Crowd, Member, Sides
from wildshift.rules.ruleset import DEFAULT_RULES, RuleSet
from wildshift.rules.supers.hero import CHARTS
from wildshift.rules.supers.scene import Scene
from wildshift.workspace.play.rolling import roll_up
from wildshift.workspace.storage.content import shipped_content

CATALOG = shipped_content()
RULES = CATALOG.get_document(DEFAULT_RULES, RuleSet)
FUROR, ANTHROPE, STRIKER, GOON = (
    CATALOG.find_document(f"villain/{name}") for name in ("furor", "ms-anthrope", "striker", "goon")
)
CROWDS = (0, 20, 50, 200, 500, 2_000)
FIGHTS = affordable(1_000)


def team(seed, size):
    """The teams come from the two charts in turn."""
    chart = list(CHARTS.values())[seed % 2]
    return [
        roll_up("hero", CATALOG, RandomRoller(100 * seed + n), chart=chart) for n in range(size)
    ]


def villain(seed, tier, archetype=None):
    return roll_up(
        "villain", CATALOG, RandomRoller(100 * seed + 99), tier=tier, archetype=archetype
    )


def odds(heroes, foes, crowd=0, head_start=0, fights=FIGHTS):
    ours, theirs = ([(Member(own=each), each) for each in side] for side in (heroes, foes))
    present = Sides(ours, theirs, crowd=Crowd(size=crowd), scene=Scene(head_start=head_start))
    return forecast(line_up(present, RULES, CATALOG), fights, seed=1, workers=1)


def spread(values, form):
    low, middle, high = quantiles(values, n=4)
    return f"{middle:{form}} (quartiles {low:{form}} and {high:{form}})"


def lone_villains(teams):
    archetypes = list(CATALOG.names("archetype"))
    for title, tier, kinds in (
        ("A master villain from the chart", "master", [None]),
        ("A master villain of an archetype", "master", archetypes),
        ("A second-class villain", "second-class", [None]),
    ):
        results = [
            odds(team(seed, 4), [villain(seed, tier, kinds[seed % len(kinds)])]) for seed in teams
        ]
        print(
            f"{title} against four heroes wins {spread([each.loss for each in results], '.0%')}, "
            f"lasts {spread([each.rounds for each in results], '.1f')} rounds, "
            f"and gets away in {median(each.escaped for each in results):.0%}."
        )


def furor(teams):
    for title, size, foes, head_start in (
        ("alone against three heroes", 3, [FUROR], 0),
        ("the same, with three rounds' head start", 3, [FUROR], 3),
        ("with six goons against four heroes", 4, [FUROR, *[GOON] * 6], 0),
    ):
        print(f"Furor {title}:")
        rolled = [team(seed, size) for seed in teams]
        for crowd in CROWDS:
            results = [odds(heroes, foes, crowd, head_start) for heroes in rolled]
            print(
                f"  a crowd of {crowd}: costs {fmean(each.hp_lost for each in results):.1f} ranks, "
                f"takes someone out in {spread([each.any_down for each in results], '.0%')}, "
                f"and wins {median(each.loss for each in results):.0%}"
            )


def goons():
    for foe in (ANTHROPE, STRIKER):
        wins = (f"{count}: {odds([GOON] * count, [foe]).win:.1%}" for count in (4, 5, 6))
        print(f"Goons beat {foe.name}. {', '.join(wins)}")


def mirrors(teams):
    results = [odds(heroes, heroes) for heroes in (team(seed, 4) for seed in teams)]
    wins, losses = (fmean(getattr(each, key) for each in results) for key in ("win", "loss"))
    print(f"A team against itself wins {wins:.1%}, and loses {losses:.1%}.")


def main():
    teams = range(int(sys.argv[1]) if sys.argv[1:] else 100)
    print(f"{len(teams)} rolled teams, and {FIGHTS:,} fights for each. Figures are medians.")
    lone_villains(teams)
    furor(teams)
    goons()
    mirrors(teams)


if __name__ == "__main__":
    main()
