"""`forecast --explain`, `balance --scale`, and the same advice in print."""

import json

import pytest

from makers import character, many
from pdfs import pages_of
from wildshift.cli import main
from wildshift.rules.encounter import Encounter, Member
from wildshift.rules.what_ifs import Without

ROOM = """
rules = "classic"
foes = [{use = "Ogre"}]
[[party]]
class = "fighter"
level = 3
count = 3
armour = "chain"
items = ["Potion of Healing"]
[[party]]
class = "fighter"
level = 1
henchman = true
"""


@pytest.fixture
def room(tmp_path):
    (tmp_path / "room.toml").write_text(ROOM)
    return tmp_path / "room.toml"


@pytest.fixture
def ask(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--seed=1", "--workers=1", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_explain_adds_the_styles_and_the_levers(ask, room):
    plain, told = (ask("forecast", room, "--fights=400", *more) for more in ((), ("--explain",)))
    assert told.keys() - plain.keys() == {"by_style", "levers"}
    assert list(told["by_style"]) == ["careless", "typical", "sharp"]
    assert told["by_style"]["typical"].items() <= plain.items()
    more = next(each for each in told["levers"] if each["change"] == "One Ogre more")
    assert more["pc_death"] > plain["pc_death"]
    assert more["win"] < plain["win"]
    room.write_text(f'{ROOM}[party_tactics]\nstyle = "careless"\n')
    careless = ask("forecast", room, "--fights=400")
    assert told["by_style"]["careless"].items() <= careless.items()
    assert careless["items_used"] == 0 < plain["items_used"]


def test_explain_is_put_into_words(capsys, room):
    assert main(["forecast", str(room), "--explain", "--fights=200"]) == 0
    words = capsys.readouterr().out
    assert "careless" in words
    assert "One Ogre more: A PC's death in" in words


def test_balance_goes_by_the_player_characters_unless_told_otherwise(ask, room):
    command = "balance", room, "--foe=ogre", "--risk=0.5"
    usual = ask(*command)["curve"]
    assert usual == ask(*command, "--of=pc-death")["curve"]
    assert usual["1"] < ask(*command, "--of=death")["curve"]["1"]


def test_balance_scales_a_boss(ask, room):
    found = ask("balance", room, "--foe=ogre", "--risk=0.6", "--scale=hit-dice")
    assert found["verdict"].startswith(f"With Ogre at {found['count']} Hit Dice")
    assert found["count"] > 4
    assert found["chance"] == pytest.approx(0.6, abs=0.1)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("balance --foe=ogre --risk=0.5 --scale=minions", "--minion NAME go together"),
        ("balance --foe=ogre --risk=0.5 --scale=sorcerer-level", "Ogre has no sorcerer level"),
        ("balance --foe=ogre --risk=0.5 --minion=nobody", "nobody"),
    ],
)
def test_a_scale_that_does_not_fit_is_refused(capsys, room, command, cause):
    assert main([*command.split(), str(room)]) == 2
    assert cause in capsys.readouterr().err


def test_only_an_encounter_is_explained(capsys):
    assert main(["forecast", "The new abbot of Wick", "--explain"]) == 2
    assert "Name one of its encounters" in capsys.readouterr().err


def test_a_run_sheet_has_the_styles_the_levers_and_the_what_ifs(qapp, workspace, tmp_path):
    room = Encounter(
        name="Cave",
        allies=(many(2, character("elf", spells=["sleep"])),),
        foes=(Member(entry="creature/orc"),),
        what_ifs=(Without(name="Sleep"),),
    )
    path = tmp_path / "cave.pdf"
    assert main(["export", *workspace.add(room), "--format=pdf", f"--output={path}"]) == 0
    (page,) = pages_of(path)
    for words in ("What if. Without Sleep", "Wins: careless", "One Orc more. A death in"):
        assert words in page
