"""Short ways to make supers, and conflicts whose dice are scripted."""

from collections import Counter
from dataclasses import replace
from itertools import product

from arena import Played, Script
from makers import CATALOG, rules, sides_of
from wildshift.forecast.lineups.build import line_up
from wildshift.rules.supers.hero import Hero, Power, Quality, Stunt, Villain
from wildshift.rules.supers.scene import Scene
from wildshift.rules.supers.tags import Tags

OURS, THEIRS = {"ours": {"surprise": True}}, {"theirs": {"surprise": True}}
FUROR, ANTHROPE, STRIKER, GOON = (
    CATALOG.find_document(f"villain/{name}") for name in ("furor", "ms-anthrope", "striker", "goon")
)
MARGINS = Counter(a + b - c - d for a, b, c, d in product(range(1, 7), repeat=4))
"""The ways, of 1,296, that one 2d6 beats another by each margin."""


def hero(name="Hero", brawl=0, idle=0, points=0, **fields):
    qualities = (
        Quality(name="Brawl", mod=brawl, tags=Tags(role="both")),
        Quality(name="Chef", mod=idle),
    )
    return Hero(name=name, points=points, **{"qualities": qualities, **fields})


def master(name="Boss", **fields):
    return Villain(name=name, tier="master", **{"fight": 60, "points": 0, **fields})


def power(name, mod, **fields):
    return (Power(name=name, mod=mod, **fields),)


def knack(word, mod, role="attack", **fields):
    """A Power that has nothing but its role and one knack."""
    return power("Gift", mod, tags=Tags(role=role, knack=word), **fields)


def stunt(does, **fields):
    return (Stunt(name="Trick", does=does, **{"signature": True, **fields}),)


def wall(name="Wall", **fields):
    """Someone who can take any amount, and loses nothing by it."""
    return hero(name, **{"fight": 60, **fields})


def scene_of(team, foes, ours=None, theirs=None, crowd=(0, 0), **scene):
    return replace(sides_of(team, foes, ours, theirs, crowd), scene=Scene(**scene))


def staged(team, foes, ours=None, theirs=None, crowd=(0, 0), **scene):
    return line_up(scene_of(team, foes, ours, theirs, crowd, **scene), rules(), CATALOG)


def poised(lineup, **dice):
    """A conflict in which nobody has acted yet, and its combatants."""
    played = Played(lineup, Script(**dice))
    played.battle.go_to_round(1)
    return played, *played.battle.everyone
