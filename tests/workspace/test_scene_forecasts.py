"""What a supers scene's forecast reports, what would change it, and balancing its boss."""

import pytest
from msgspec.structs import replace

from makers import CATALOG, many
from supers import ANTHROPE, FUROR, GOON, STRIKER, hero, master, power, staged
from wildshift.errors import WildshiftError
from wildshift.exchange.encounter_file import encounter_from
from wildshift.forecast.balance import Goal
from wildshift.forecast.encounter import forecast
from wildshift.forecast.levers import Lever, explain
from wildshift.progress import no_progress
from wildshift.rules.encounter import Encounter, Member
from wildshift.rules.stock_scenes import StockScene, set_in
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.rank_totals import fight, warnings
from wildshift.rules.supers.scene import Bystanders, Objective, Scene
from wildshift.rules.supers.tuning import with_ranks
from wildshift.workspace.forecasts.bosses import Scaling, boss_search
from wildshift.workspace.forecasts.changes import changes_to_try, variants_job
from wildshift.workspace.forecasts.lever_reports import effect_words
from wildshift.workspace.forecasts.lineups import lineup_for
from wildshift.workspace.forecasts.reports import chances

CHAMPION = hero(brawl=4, idle=6, points=5, powers=power("Super-Strength", 4))
BUS = Objective(name="Stop the bus", tn=17, ranks=4, rounds=1)
SCENE = Encounter(
    name="Rush hour", allies=(many(2, CHAMPION),), foes=(Member(own=FUROR), many(2, GOON))
)
FILE = """
head_start = 2
crowd = 100
[[party]]
use = "STRIKER"
[[foes]]
use = "Furor"
[[objectives]]
name = "Stop the bus"
tn = 9
ranks = 4
rounds = 3
"""


def test_a_file_gives_a_head_start_and_objectives():
    bus = Objective(name="Stop the bus", tn=9, ranks=4, rounds=3)
    assert encounter_from(FILE, "File", CATALOG).scene == Scene(head_start=2, objectives=(bus,))


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("head_start = 2", "head_start = -1", '"head_start" must be at least 0'),
        ("ranks = 4", "ranks = 0", r'\[\[objectives\]\] entry 1: "ranks" must be at least 1'),
        ("rounds = 3", "round = 3", r"\[\[objectives\]\] entry 1: .*round"),
    ],
)
def test_a_bad_scene_in_a_file_is_refused_by_name(good, bad, message):
    with pytest.raises(WildshiftError, match=message):
        encounter_from(FILE.replace(good, bad), "File", CATALOG)


def test_each_objective_has_its_own_chance_even_under_one_name():
    result = forecast(staged(CHAMPION, GOON, objectives=(BUS, replace(BUS, tn=30))), 200, 1)
    shown = {label: result.chance(key) for key, label in chances(result).items()}
    assert shown["Achieved: Stop the bus 1"] > shown["Achieved: Stop the bus 2"] == 0


def test_a_rescue_that_is_no_longer_needed_is_not_reported_as_a_loss(workspace):
    scene = replace(SCENE, scene=Scene(bystanders=(Bystanders(name="Commuters", ranks=12),)))
    easier = replace(scene, foes=(many(1, GOON),))
    before, after = (forecast(lineup_for(workspace, each), 300, 1) for each in (scene, easier))
    assert after.rescues[0].done < before.rescues[0].done - 0.2
    assert after.bystanders_hurt <= before.bystanders_hurt
    assert "Commuters" not in effect_words(before, Lever("No Furor", after))


def test_a_later_deadline_is_found_to_help_and_care_pays(workspace):
    bus = replace(BUS, tn=14, ranks=12, rounds=2)
    scene = replace(SCENE, foes=(many(6, GOON),), scene=Scene(objectives=(bus,)))
    variants = variants_job(workspace, scene)(no_progress)
    result = forecast(variants.lineup, 300, 1)
    found = explain(variants, result, 1)
    (lever,) = (each for each in found.levers if each.change.startswith("One more round for"))
    assert "chieved: Stop the bus in" in effect_words(result, lever)
    assert lever.result.objectives[0].done > result.objectives[0].done
    assert found.by_style["careless"].objectives[0].done < result.objectives[0].done


def test_a_second_furor_is_never_suggested():
    changes = changes_to_try(SCENE, CATALOG)
    assert {"One Goon more", "Exploiting Furor's Weakness (Addicted to Rage)"} <= set(changes)
    assert "One Furor more" not in changes


@pytest.mark.parametrize("ladder", RANK_LADDERS)
@pytest.mark.parametrize("villain", [FUROR, ANTHROPE, STRIKER], ids=lambda each: each.name)
def test_a_villain_can_be_given_any_number_of_ranks(villain, ladder):
    villain = replace(villain, ladder=ladder)
    for total in range(1, 60):
        tuned = with_ranks(villain, total, CATALOG)
        assert fight(tuned, RANK_LADDERS[ladder]).value == total
        assert not list(warnings(tuned))


def test_new_ranks_go_where_they_count_in_a_fight():
    stronger = with_ranks(STRIKER, 22, CATALOG)
    assert [each.mod for each in stronger.qualities] == [2, 3]
    assert sum(part.mod for part in stronger.powers[0].parts) == 11 + 2


@pytest.mark.parametrize(("scale", "chance"), [("ranks", 0.5), ("points", 0.1), ("minions", 0.5)])
def test_a_boss_is_balanced_without_being_copied(workspace, scale, chance):
    boss = master(fight=None, qualities=CHAMPION.qualities, powers=power("Energy Blast", 6))
    scene = replace(SCENE, foes=(Member(own=boss),))
    scaling = Scaling(scene, 0, scale, CATALOG, "villain/goon")
    goal = Goal("any_down", chance, supers=True)
    found = boss_search(workspace, scaling, goal, 1, workers=1)(no_progress)
    balanced = scaling.at(found.count)
    again = forecast(lineup_for(workspace, balanced), 500, 2)
    assert balanced.foes[0].count == 1
    assert again.any_down == pytest.approx(found.curve[found.count], abs=0.1)
    assert found.curve[max(found.curve)] > found.curve[1]


@pytest.mark.parametrize("stock", CATALOG.every(StockScene).values(), ids=lambda each: each.name)
def test_every_stock_scene_can_be_played_and_each_of_its_objectives_met(workspace, stock):
    scene = set_in(replace(SCENE, allies=(many(4, CHAMPION),), foes=(many(2, GOON),)), stock)
    result = forecast(lineup_for(workspace, scene), 30, 1)
    assert result.win > 0.5
    assert all(each.done for each in result.objectives)
