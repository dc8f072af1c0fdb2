import json

import pytest

from wildshift.cli import main

GP_EACH = {"pp": 5, "gp": 1, "ep": 0.5, "sp": 0.1, "cp": 0.01}


@pytest.fixture
def roll(capsys):
    def run(flags):
        assert main(["roll", "treasure", *flags.split()]) == 0
        return capsys.readouterr().out

    return run


def test_each_hoard_is_worth_the_sum_of_its_parts(roll):
    hoards = json.loads(roll("--type A --count 40 --seed 1 --json"))
    assert len(hoards) == 40
    for hoard in hoards:
        coins = sum(GP_EACH[coin] * count for coin, count in hoard["coins"].items())
        valuables = sum(each["gp"] for each in hoard["gems"] + hoard["jewellery"])
        assert hoard["gp_value"] == pytest.approx(coins + valuables)
        assert len(hoard["gems"]) in (0, *range(6, 37))
    assert "Sword +1" in {name for hoard in hoards for name in hoard["magic"]}
    assert hoards == json.loads(roll("--type a --count 40 --seed 1 --json"))


def test_the_basic_tables_have_eight_potions(roll):
    hoards = json.loads(roll("--type N --basic --count 100 --seed 1 --json"))
    assert len({name for hoard in hoards for name in hoard["magic"]}) == 8


def test_unguarded_treasure_as_text(roll):
    [hoard] = json.loads(roll("--level 5 --seed 2 --json"))
    worth, coins, *_ = roll("--level 5 --seed 2").splitlines()
    assert worth.startswith(f"Worth {hoard['gp_value']:,.0f} gp")
    assert coins == "  {gp:,} gp, {sp:,} sp".format(**hoard["coins"])


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("treasure", "Give either --type"),
        ("treasure --type A --level 2", "Give either --type"),
        ("treasure --type Z", "A to V"),
        ("treasure --level 0", "dungeon level"),
        ("treasure --type A --count 0", "--count"),
        ("treasure --type A --save", "--save"),
        ("fighter --type A", "only for roll treasure"),
    ],
)
def test_bad_input_names_its_cause(capsys, command, cause):
    assert main(["roll", *command.split()]) == 2
    assert cause in capsys.readouterr().err
