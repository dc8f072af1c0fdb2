"""What the command line prints for supers has none of the other game's words."""

import re

import pytest

from makers import many
from wildshift.cli import main
from wildshift.dice import RandomRoller
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter, Party
from wildshift.rules.supers.hero import Hero, Quality, Villain
from wildshift.workspace import Workspace
from wildshift.workspace.play.running import start_fight

FANTASY_WORDS = re.compile(r"Die shift|\bXP\b|[Pp]arty|night's rest|breather")
BOXER = (Quality(name="Boxer", mod=3),)


@pytest.fixture
def ids(library_path):
    with Workspace(library_path) as workspace:
        heroes = (many(1, Hero(name="Ace", qualities=BOXER)),)
        foes = (many(1, Villain(name="Knave", qualities=BOXER)),)
        (team,) = workspace.add(Party(name="The Hand", members=heroes))
        casino = Encounter(name="The casino", party=team, foes=foes)
        (scene,) = workspace.add(casino)
        stops = (Stop(rest="breather"), Stop(encounter=scene), Stop(rest="night"))
        (issue,) = workspace.add(Adventure(name="High stakes", party=team, stops=stops))
        fight = start_fight(workspace, casino, RandomRoller(1), scene)
        return {"scene": scene, "issue": issue, "fight": fight}


@pytest.mark.parametrize("command", ["show", "forecast"])
@pytest.mark.parametrize(
    ("kind", "words"),
    [("scene", "Truth & Justice"), ("fight", "Truth & Justice"), ("issue", "Time to recover")],
)
def test_supers_are_shown_and_forecast_in_their_own_words(ids, capsys, command, kind, words):
    assert main([command, ids[kind]]) == 0
    printed = capsys.readouterr().out
    assert words in printed
    assert not FANTASY_WORDS.findall(printed)
