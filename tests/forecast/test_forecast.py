import dataclasses

import pytest

from makers import ENCOUNTERS, character, creature, lineup, many, within_error
from wildshift.errors import WildshiftError
from wildshift.exchange.encounter_file import read_encounter
from wildshift.forecast.encounter import forecast
from wildshift.forecast.verdict import difficulty, percent
from wildshift.rules.fantasy.effects import Special
from wildshift.tracker.stories import replay
from wildshift.workspace.forecasts.lineups import lineup_for

PRESETS = ["classic", "one-roll", "die-shift", "die-shift-d6", "feats-and-mishaps", "lone-hero"]


def from_file(workspace, name, preset=None):
    encounter = read_encounter(ENCOUNTERS / f"{name}.toml", workspace.library)
    return lineup_for(workspace, encounter, preset and f"ruleset/{preset}")


def test_the_ogres_win_as_often_as_a_plain_loop_says(workspace):
    result = forecast(from_file(workspace, "ogres-and-gnolls"), 200_000, seed=1)
    assert result.win == pytest.approx(0.706, abs=0.005)


@pytest.mark.parametrize("preset", PRESETS)
def test_any_fight_of_a_forecast_can_be_replayed_with_its_log(workspace, preset):
    fight = from_file(workspace, "cowled-stranger", preset)
    result, stories = forecast(fight, 50, seed=4), [replay(fight, 4, n) for n in range(50)]
    assert sum(each.result == "win" for each in stories) / 50 == result.win
    assert sum(each.rounds for each in stories) / 50 == result.rounds


def test_a_seed_repeats(workspace):
    fight = from_file(workspace, "cowled-stranger")
    assert (
        forecast(fight, 500, seed=7) == forecast(fight, 500, seed=7) != forecast(fight, 500, seed=8)
    )


def test_a_fight_that_cannot_end_is_its_own_outcome():
    result = forecast(lineup(creature(damage=""), creature(damage="")), 10)
    assert (result.unfinished, result.win, result.loss, result.rounds) == (1, 0, 0, 100)


def test_random_targets_share_the_risk_evenly():
    party = [
        many(3, creature("Guard", hp=1, damage="")),
        many(1, creature("Boss", damage="99"), rank="back"),
    ]
    foe = creature("Assassin", hp=1, damage="99")
    risks = forecast(lineup(party, foe, "die-shift", ours={"frontage": 1}), 2_000, seed=1).risks
    assert [risk.name for risk in risks] == ["Guard 1", "Guard 2", "Guard 3", "Boss"]
    assert [risk.death for risk in risks[:3]] == [1, 1, 1]
    party[0] = many(3, creature("Guard", hp=1, damage="99"))
    risks = forecast(lineup(party, foe, "die-shift"), 20_000, seed=1).risks
    assert all(within_error(risk.death, 1 / 6, 20_000) for risk in risks[:3])
    assert risks[3].death == 0


def test_what_is_not_played_is_listed(workspace):
    odd = creature(traits=(Special(name="Bad luck", text="Things go wrong near it."),))
    assert forecast(lineup(character(), odd), 1).not_simulated == ["Beast: Bad luck"]
    assert forecast(from_file(workspace, "ogres-and-gnolls"), 1).not_simulated == []


@pytest.mark.parametrize(
    ("party", "foes", "fights", "cause"),
    [
        (1, 1, 0, "number of fights"),
        (1, 1, 10_000_001, "10,000,000"),
        (300, 201, 1, "at most 500 combatants"),
        (0, 1, 1, "nobody on the party's side"),
        (1, 0, 1, "no foes"),
    ],
)
def test_an_impossible_forecast_is_refused(party, foes, fights, cause):
    sides = ([many(count, creature())] if count else [] for count in (party, foes))
    with pytest.raises(WildshiftError, match=cause):
        forecast(lineup(*sides), fights)


def test_the_interval_is_wilsons():
    result = forecast(lineup(creature(), creature()), 100)
    assert result.interval(0.5) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert result.interval(0) == pytest.approx((0, 0.0370), abs=1e-4)


def test_a_chance_is_never_rounded_to_certainty():
    assert [percent(each) for each in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%",
        "<1%",
        "50%",
        ">99%",
        "100%",
    ]


def test_costs_and_harm_add_up():
    party = [character(hp=30, weapon="dagger"), character("magic-user", hp=30, spells=["shield"])]
    foes = [creature("Gnat", hp=8, damage="1"), creature("Brute", hp=8, damage="1d12")]
    result = forecast(lineup(party, foes), 5_000, seed=1)
    assert [each.name for each in result.harm] == ["Brute", "Gnat"]
    assert sum(each.hit_points for each in result.harm) == pytest.approx(result.hp_lost)
    assert (result.hp_total, result.risks[0].spells) == (60, 0)
    assert result.spells_spent == pytest.approx(1, abs=0.01)


def test_progress_can_cancel_a_run():
    shares = []

    def stop_at_the_fifth_report(share):
        shares.append(share)
        if len(shares) == 5:
            raise InterruptedError

    # However fast the machine, the first four slices hold at most 1, 3, 9 and 27 fights.
    with pytest.raises(InterruptedError):
        forecast(lineup(creature(), creature()), 1_000, 1, stop_at_the_fifth_report, workers=1)
    assert shares == sorted(set(shares))
    assert 0 < shares[-1] <= 0.04


def test_spells_beyond_a_casters_slots_are_played_with_a_warning():
    result = forecast(lineup(character(level=3, spells=["fire-ball"]), creature()), 10, seed=1)
    assert result.warnings == ["Fighter: 1 level 3 spell too many memorised."]


def test_losses_with_nobody_dropping_are_not_trivial():
    harmless = forecast(lineup(character(), creature(damage="")), 10, seed=1)
    assert difficulty(harmless)[0] == "Trivial"
    assert difficulty(dataclasses.replace(harmless, loss=0.06))[0] == "Risky"
