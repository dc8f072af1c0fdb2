"""The verdict goes by the player characters."""

from makers import character, creature, lineup, many, within_error
from wildshift.forecast.balance import usual_measure
from wildshift.forecast.encounter import forecast
from wildshift.forecast.verdict import difficulty, verdict
from wildshift.workspace.forecasts.reports import chances, risks_grid

HIRELING = many(1, creature("Hireling", hp=1, damage=""), henchman=True)
HERO = creature("Hero", hp=500, damage="99")
THUG = creature("Thug", hp=1, damage="2")


def test_a_hirelings_death_does_not_set_the_verdict():
    # Every blow lands. The thug goes first half of the time, and then picks one of two.
    result = forecast(lineup([HIRELING, HERO], THUG, "die-shift"), 4_000, seed=1)
    assert within_error(result.retainer_death, 1 / 4, 4_000)
    assert result.any_death == result.any_down == result.retainer_death
    assert (result.pc_death, result.pc_down, result.retainers) == (0, 0, ["Hireling"])
    assert difficulty(result)[0] == "Trivial"
    assert "a player character dies in 0%. A retainer dies in 2" in verdict(result)
    assert list(chances(result)) == ["win", "pc_down", "pc_death", "retainer_death", "wipe_out"]
    assert [row[0].text for row in risks_grid(result).content] == ["Hero", "Hireling (retainer)"]


def test_with_no_player_character_the_retainers_count():
    fight = lineup([HIRELING, many(1, HERO, henchman=True)], THUG, "die-shift")
    result = forecast(fight, 400, seed=1)
    assert result.retainers == []
    assert difficulty(result)[0] in ("Risky", "Dangerous")
    assert usual_measure(fight) == "any_death"
    assert usual_measure(lineup([HIRELING, character()], THUG)) == "pc_death"
