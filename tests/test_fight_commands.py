"""`play`, `balance`, and `forecast` of an adventure or a fight under way."""

import json

import pytest

from makers import ENCOUNTERS, creature, within_error
from table import Table
from wildshift.cli import main
from wildshift.kernel import COMPILED

STRANGER = ENCOUNTERS / "cowled-stranger.toml"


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
    assert (reached[0], len(reached)) == (1, 9)
    assert reached == sorted(reached, reverse=True)
    status, _, error = run(capsys, *library, "play", name)
    assert (status, "is an adventure" in error) == (2, True)


def test_a_name_means_the_creature_before_the_archetype(library_path, capsys):
    assert json.loads(run(capsys, "show", "Mind Devil", "--json")[1])["id"] == "creature/mind-devil"


def printed(capsys, *arguments):
    return json.loads(run(capsys, *arguments, "--json")[1])


def test_the_number_of_workers_changes_no_figure(capsys):
    command = "forecast", STRANGER, "--seed", 1, "--fights", 2_000, "--workers"
    one, two = (printed(capsys, *command, workers) | {"seconds": 0} for workers in (1, 2))
    assert one == two
    assert (one["compiled"], one["pc_death"]) == (COMPILED, one["any_death"])


def test_a_fight_under_way_is_forecast_from_where_it_stands(workspace, capsys):
    """Either dies to one hit, and each hits on 11 or more. It is the party's turn."""
    duellist = creature(hp=1, ac=8, attack=0, morale=None)
    table = Table(duellist, duellist)
    table.party_first()
    workspace.add(table.tracker.fight)
    result = printed(capsys, "forecast", "Test", "--seed", 1)
    assert within_error(result["win"], 5 / 8, result["fights"])
    assert [each["name"] for each in result["risks"]] == ["Beast 1"]
    assert "keeps its own rules" in run(capsys, "forecast", "Test", "--rules", "classic")[2]
    assert "is a fight under way" in run(capsys, "play", "Test")[2]


def test_balance_finds_the_count_nearest_a_risk(capsys):
    """Four ogres lose to eight gnolls in 29.4% of fights."""
    file = ENCOUNTERS / "ogres-and-gnolls.toml"
    found = printed(capsys, "balance", file, "--foe=gnoll", "--risk=0.3", "--of=loss", "--seed=1")
    assert (found["count"], found["chance"]) == (8, pytest.approx(0.294, abs=0.07))
    words = run(capsys, "balance", file, "--foe=gnoll", "--risk=30%", "--of=loss", "--seed=1")[1]
    assert words.startswith("With 8 × Gnoll, the chance that the party loses is")


def test_a_henchmans_death_is_no_player_characters(tmp_path, capsys):
    file = tmp_path / "porter.toml"
    file.write_text(
        'rules = "classic"\n'
        'party = [{class = "fighter", level = 1, hp = 1, henchman = true},'
        ' {class = "fighter", level = 36, hp = 9999}]\n'
        'foes = [{name = "Rat", hit_dice = "1", hp = 1, ac = 9, damage = ["1"], morale = 2}]\n'
    )
    command = "balance", file, "--foe=Rat", "--risk=0.5", "--seed=1"
    assert printed(capsys, *command, "--of=death")["count"] < 10
    nobody = printed(capsys, *command, "--of=pc-death")
    assert nobody["count"] is None
    assert nobody["chance"] < 0.1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("forecast", STRANGER, "--workers=0"), "must be from 1 to 61"),
        (("balance", STRANGER, "--foe=Thral", "--risk=0.1"), 'Did you mean "Thrall"'),
        (("balance", STRANGER, "--foe=Thrall", "--risk=10"), "such as 0.1 or 10%"),
        (("balance", STRANGER, "--foe=Thrall", "--risk=nan"), "between 0 and 1"),
        (("balance", "The new abbot of Wick", "--foe=Orc", "--risk=0.1"), "is an adventure"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(capsys, arguments, cause):
    status, _, error = run(capsys, *arguments)
    assert (status, cause in error) == (2, True)


def test_a_scene_reports_its_objectives_and_its_boss_is_never_copied(tmp_path, capsys):
    file = tmp_path / "scene.toml"
    file.write_text(
        'party = [{ use = "STRIKER" }]\nfoes = [{ use = "Furor" }]\n'
        'objectives = [{ name = "Open the door", tn = 2, ranks = 1, rounds = 3 }]\n',
        encoding="utf-8",
    )
    odds = json.loads(run(capsys, "forecast", file, "--fights", 50, "--seed", 1, "--json")[1])
    assert (odds["escaped"], odds["objectives"]) == (0, [{"name": "Open the door", "done": 1}])
    found = json.loads(run(capsys, "balance", file, "--foe", "Furor", "--risk", 0.1, "--json")[1])
    assert found["scale"] == "ranks"
    assert found["verdict"].startswith(f"With Furor at {found['count']} ranks in all")
