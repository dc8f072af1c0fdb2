from dataclasses import replace

import pytest

from makers import beast, character, creature, lineup, many
from wildshift.errors import WildshiftError
from wildshift.forecast.bad_fights import find_bad_fight, worst_trouble
from wildshift.forecast.encounter import forecast
from wildshift.tracker.stories import replay

PARTY = [character(level=3, name="Ada"), many(1, character(name="Boy"), henchman=True)]
FIGHT = lineup(PARTY, many(2, beast("orc")))


def test_it_finds_every_fight_in_which_a_player_character_died_and_then_starts_again():
    died = [n for n in range(60) if "Ada dies." in replay(FIGHT, 3, n).log]
    assert 1 < len(died) == round(60 * forecast(FIGHT, 60, 3).pc_death) < 60
    found = [find_bad_fight(FIGHT, 3, 60, "pc_death", first + 1) for first in (-1, *died)]
    assert [each.number for each in found] == [*died, died[0]]
    for each in found:
        log = replay(FIGHT, 3, each.number).log
        assert each.dead == [name for name in ("Ada", "Boy") if f"{name} dies." in log]


def test_it_finds_a_loss():
    assert replay(FIGHT, 3, find_bad_fight(FIGHT, 3, 60, "loss", 0).number).result == "loss"


def test_a_death_comes_before_a_loss_and_a_retainer_last():
    result = forecast(FIGHT, 60, 3)
    assert worst_trouble(result) == "pc_death"
    assert worst_trouble(replace(result, pc_death=0)) == "loss"
    assert worst_trouble(replace(result, pc_death=0, loss=0)) == "any_death"


def test_a_harmless_fight_never_goes_wrong():
    harmless = lineup(character(), creature(damage=""))
    assert worst_trouble(forecast(harmless, 20, 1)) is None
    with pytest.raises(WildshiftError, match="None of the forecast's fights"):
        find_bad_fight(harmless, 1, 20, "loss", 0)
