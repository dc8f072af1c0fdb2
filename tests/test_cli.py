import json
import os
import subprocess
import sys

import pytest

from makers import ENCOUNTERS
from wildshift.cli import main

OGRES = str(ENCOUNTERS / "ogres-and-gnolls.toml")


@pytest.fixture
def ask(capsys):
    def run(command, *more):
        assert main([*command.split(), *more, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_odds(ask):
    assert ask("odds dice 2d6kl1")["distribution"]["1"] == "11/36"
    aggro = ask("odds damage --class fighter --level 5 --weapon medium --armour 3")
    assert aggro == {"dice": "d4-1", "distribution": {"1": "1/2", "2": "1/4", "3": "1/4"}}
    assert (
        ask("odds damage --class dwarf --level 15 --weapon large --armour 0 --ladder d6")["dice"]
        == "3d6+2"
    )
    assert ask("odds spell --wisdom 6 --level 5 --spell-level 3") == {
        "wild": [1, 2, 3],
        "critical": [19, 20],
    }


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("hero", {"fight", "powers", "qualities", "rolls"}),
        ("villain", {"fight", "powers", "qualities"}),
        ("magic-user", {"class", "level", "hp", "abilities"}),
        (
            "mind-devil",
            {"hd", "hd_bonus", "hp", "morale", "ac_ascending", "attacks", "disciplines"},
        ),
        ("sand-star", {"tendrils", "xp", "ac_descending"}),
    ],
)
def test_roll_gives_sheets_and_a_seed_repeats(ask, kind, keys):
    sheets = ask(f"roll {kind} --count 5 --seed 1")
    assert all(keys | {"name", "kind"} <= sheet.keys() for sheet in sheets)
    assert (
        sheets == ask(f"roll {kind} --count 5 --seed 1") != ask(f"roll {kind} --count 5 --seed 2")
    )


def test_only_what_is_saved_can_be_listed_and_shown(ask):
    before = ask("list")
    ask("roll elf")
    assert ask("list") == before
    (elf,) = ask("roll elf --level 4 --save")
    assert ask("list", elf["name"]) == [{"id": elf["id"], "name": elf["name"], "kind": "character"}]
    assert ask("show", elf["id"])["hp"] == ask("show", elf["name"].upper())["hp"] == elf["hp"]
    assert ask("show Furor")["fight"] == 14


def test_forecast_takes_a_file_or_a_name_and_other_rules(ask):
    result = ask("forecast --fights 2000 --seed 1", OGRES)
    assert result["win"] + result["loss"] + result["unfinished"] == pytest.approx(1)
    assert {
        "fights",
        "any_down",
        "any_death",
        "rounds",
        "not_simulated",
        "seconds",
    } <= result.keys()
    assert (
        ask("forecast --fights 2000 --seed 1 --rules die-shift", OGRES)["rounds"] < result["rounds"]
    )
    assert ask("forecast --fights 10", "the toll bridge")["fights"] == 10


def test_a_file_can_use_the_built_in_villains_and_a_crowd(ask, tmp_path):
    path = tmp_path / "riot.toml"
    path.write_text('crowd = 200\n[[party]]\nuse = "STRIKER"\n[[foes]]\nuse = "Furor"\n')
    result = ask("forecast --fights 500 --seed 1", str(path))
    assert 0 < result["win"] < 1
    assert (result["supers"], result["any_death"]) == (True, 0)


def test_villains_can_be_ordered(ask):
    (goon,) = ask("roll villain --tier goon")
    (master,) = ask("roll villain --tier master --archetype brute")
    assert (len(goon["qualities"]), goon["powers"], goon["points"]) == (1, [], 0)
    assert (master["powers"][0]["name"], master["powers"][0]["mod"]) == ("Super-Strength", 6)


def test_the_library_flag_works_before_or_after_the_command(ask, tmp_path):
    other = str(tmp_path / "other")
    (hero,) = ask("--library", other, "roll", "hero", "--save")
    assert [each["id"] for each in ask("list --library", other, hero["name"])].count(
        hero["id"]
    ) == 1
    assert hero["id"] not in [each["id"] for each in ask("list")]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("roll hero", "Motivation"),
        ("odds dice 1d6 + -1", "mean 2.50"),
        ("list ogre", "creature/ogre"),
        ("show STRIKER", "Sonic Cannon"),
        ("forecast the-toll-bridge --fights 100", "the party wins"),
    ],
)
def test_without_json_the_output_is_readable(capsys, command, words):
    assert main(command.split()) == 0
    assert words in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds dice 3d", "how many sides"),
        ("roll fighter --level 37 --save", "Level must be from 1 to 36"),
        ("roll fighter --level 0", "Level must be from 1 to 36"),
        ("roll wizzard", 'Unknown kind "wizzard"'),
        ("roll hero --count 0", "--count must be"),
        ("roll hero --seed -1", "--seed"),
        ("roll hero --chart silver", "--chart"),
        ("odds spell --wisdom 2 --level 1 --spell-level 1", "Wisdom must be"),
        ("odds spell --wisdom 9 --level 1 --spell-level 3", "no spells above"),
        ("odds damage --class fighter --level 99 --weapon small --armour 0", "Level must be"),
        ("show Furror", 'Did you mean "Furor"'),
        ("forecast missing.toml", "no file"),
        ("forecast sample --rules nonsense", "Unknown"),
        ("frobnicate", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(ask, capsys, command, cause):
    before = ask("list")
    assert main(command.split()) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err
    assert ask("list") == before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
@pytest.mark.parametrize(
    ("environment", "advice"),
    [
        ({}, "no display"),
        ({"DISPLAY": ":4711"}, "install"),
        ({"QT_QPA_PLATFORM": "odd"}, "install"),
    ],
)
def test_a_window_that_cannot_open_says_why_and_does_not_abort(environment, advice):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    kept = {key: value for key, value in os.environ.items() if key not in unset}
    command = [sys.executable, "-m", "wildshift"]
    done = subprocess.run(
        command, env=kept | environment, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert advice in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the advice is for Linux's packages")
def test_a_missing_system_library_is_named_with_what_to_install(tmp_path):
    library = "libEGL.so.1"
    (tmp_path / library).touch()
    broken = {"LD_LIBRARY_PATH": str(tmp_path), "QT_QPA_PLATFORM": "xcb"}
    command = [sys.executable, "-m", "wildshift"]
    done = subprocess.run(
        command, env=os.environ | broken, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 2
    assert f"system library {library}. On Debian or Ubuntu, run" in done.stderr


def test_rolling_a_rival_party_and_npcs(ask):
    members = ask("roll rival-party --seed 1 --save")
    assert 5 <= len(members) <= 8
    (party,) = (each for each in ask("list party") if each["name"].endswith("'s company"))
    saved = ask("show", party["id"])["members"]
    assert [each["entry"] for each in saved] == [each["id"] for each in members]
    assert [each["level"] for each in ask("roll expert-rival-party --count 2 --level 9")] == [9, 9]
    assert {each["level"] for each in ask("roll npc --count 30 --seed 1")} == {1, 2, 3}


def test_rolling_teams_of_supers(ask):
    before = {each["id"] for each in ask("list party")}
    members = ask("roll team --seed 1 --save --period 1970s")
    (team,) = (each for each in ask("list party") if each["id"] not in before)
    saved = ask("show", team["id"])["members"]
    assert [each["entry"] for each in saved] == [each["id"] for each in members]
    assert [each["kind"] for each in members] == ["hero"] * 4
    again = ask("roll team --seed 1 --period 1970s")
    assert not {each["name"] for each in again} & {each["name"] for each in members}
    assert [each["kind"] for each in ask("roll villain-team --count 3")] == ["villain"] * 3


def test_rolling_an_issue(ask):
    sheets = ask("roll issue --seed 1 --save")
    kinds = ["adventure", *["villain"] * 4, "party", *["hero"] * 4]
    assert [each["kind"] for each in sheets] == kinds
    assert sheets[0]["rooms"][2]["foes"][0]["name"] == sheets[1]["name"]
    again = ask("roll issue --seed 1 --party", sheets[5]["name"])
    assert [each["kind"] for each in again] == kinds[:5]
    assert again[1]["name"] != sheets[1]["name"]
