"""`play`, and `forecast` of an adventure."""

import json

from makers import ENCOUNTERS
from wildshift.cli import main


def run(capsys, *arguments):
    status = main([str(each) for each in arguments])
    return status, *capsys.readouterr()


def test_play_prints_whole_fights_and_a_seed_repeats(library_path, capsys):
    command = "--library", library_path, "play", ENCOUNTERS / "cowled-stranger.toml", "--seed", 3
    fights = json.loads(run(capsys, *command, "--count", 3, "--json")[1])
    assert len({tuple(each["log"]) for each in fights}) == 3
    for fight in fights:
        assert sum(line.startswith("Round ") for line in fight["log"]) == fight["rounds"]
        assert f"The party has {'won' if fight['result'] == 'win' else 'lost'}." in fight["log"]
    assert run(capsys, *command)[1].splitlines()[:-1] == fights[0]["log"]


def test_an_adventure_is_forecast_but_not_played(library_path, capsys):
    library, name = ("--library", library_path), "The new abbot of Wick"
    result = json.loads(run(capsys, *library, "forecast", name, "--fights", 200, "--json")[1])
    reached = [leg["arrival"]["reached"] for leg in result["legs"]] + [result["end"]["reached"]]
    assert (reached[0], len(reached)) == (1, 6)
    assert reached == sorted(reached, reverse=True)
    status, _, error = run(capsys, *library, "play", name)
    assert (status, "is an adventure" in error) == (2, True)


def test_a_name_means_the_creature_before_the_archetype(library_path, capsys):
    assert json.loads(run(capsys, "show", "Mind Devil", "--json")[1])["id"] == "creature/mind-devil"
