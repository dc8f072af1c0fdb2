"""A supers scene at the table: what a player may choose, and what the GM is shown."""

from functools import partial

import pytest

from makers import CATALOG, many, rules
from supers import FUROR, GOON, hero, master, power, scene_of, stunt, wall
from table import Table
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.supers.scene import Bystanders, Hazard, Objective
from wildshift.tracker import order, overrides
from wildshift.tracker.actions import actions_of, take_action
from wildshift.tracker.aftermath import raised_max
from wildshift.tracker.hero_points import Reason, change_points, reasons_for
from wildshift.tracker.scene_clocks import scene_clocks
from wildshift.tracker.table_referee import TableReferee
from wildshift.tracker.tracker import Tracker
from wildshift.workspace.play.rolling import roll_up

BLASTER = hero(
    brawl=2,
    idle=4,
    points=3,
    powers=power("Energy Blast", 4, limitation="Needs sunlight"),
    weaknesses=("Vain",),
    motivation="Make amends",
)
SCENE = {
    "objectives": (Objective(name="Stop the bus", tn=9, ranks=4, rounds=2),),
    "hazards": (Hazard(name="Fire"),),
    "bystanders": (Bystanders(name="Shoppers", fits=("rescue",)),),
}


def at_the_table(team, foes, **scene):
    table = Table(team, foes or GOON)
    referee = TableReferee([], table.dice)
    table.tracker = Tracker.begin("Test", scene_of(team, foes, **scene), rules(), CATALOG, referee)
    table.ask(order.start_round, 6, 1)
    return table


def test_the_player_chooses_the_quality_and_the_log_names_each_mod():
    table = at_the_table(BLASTER, wall(brawl=1))
    blast = table.action("Hero", "Energy Blast")
    asked = table.ask(blast, 0)
    assert (asked.text, asked.options) == ("Which Quality?", ("Brawl +2", "Chef +4", "None"))
    assert asked.suggested == 0
    scale = table.ask(blast, 0, 1, (3, 3), (3, 3))
    assert (scale.options[scale.suggested], table.tracker.now.clock.acted) == ("Save the point", ())
    assert table.ask(blast, 0, 1, (3, 3), (3, 3), 0) is None
    assert table.log[0] == (
        "Hero goes for Wall with Energy Blast: "
        "14 (rolled 6, Chef +4, Energy Blast +4) against 7 (rolled 6, Brawl +1)."
    )


def test_a_stock_action_is_not_asked_for_its_quality():
    table = at_the_table(BLASTER, wall())
    assert table.ask(table.action("Hero", "Let the app choose")).text == "Attack"


def test_a_miss_may_be_rerolled_for_a_point():
    table = at_the_table(hero(brawl=1, points=1), wall())
    punch = table.action("Hero", "A physical attack")
    assert table.ask(punch, 0, (1, 1), (3, 3)).text == "4 short of a hit"
    assert table.ask(punch, 0, (1, 1), (3, 3), 2, (5, 5)) is None
    assert (table.live.one("Wall").hp, table.live.one("Hero").points) == (55, 0)


def test_a_stunt_is_improvised_with_a_power_at_two_ranks_lower():
    table = at_the_table(hero(points=1, powers=power("Flight", 5)), wall())
    improvise = table.action("Hero", "Improvise a stunt")
    holds = table.ask(improvise).options.index("An attack that holds its target")
    assert table.ask(improvise, holds, 0, (3, 3), (3, 3)) is None
    assert (table.live.one("Wall").hp, table.live.one("Hero").points) == (57, 0)
    assert table.cards["Wall"].conditions == ("held at TN 17",)


def test_teaming_up_and_protecting_last_from_one_step_to_the_next():
    table = at_the_table([wall("Helper", brawl=5), wall("Guard"), wall("Star")], wall())
    table.ask(table.action("Helper", "Team up"), 2)
    table.ask(table.action("Guard", "Protect a friend"), 2)
    assert table.cards["Star"].conditions == ("+3 next roll", "protected by Guard")
    table.ask(table.action("Star", "A physical attack"), 0, (3, 3), (3, 3))
    table.ask(table.action("Wall", "A physical attack"), 2, (6, 6), (1, 1))
    assert [one.hp for one in table.live.everyone.values()] == [60, 50, 60, 57]


def test_the_clocks_follow_the_work_and_the_scene_outlasts_its_villains():
    table = at_the_table(hero(idle=2), GOON, crowd=(100, 40), **SCENE)
    assert [*map(str, scene_clocks(table.live))] == [
        "Stop the bus: 4 to go at TN 9, 2 rounds left",
        "Fire: 4 to go at TN 9, attacks at +3",
        "Shoppers: 4 to go at TN 9",
        "The crowd: attacks at +3, 40 of 100 enraged",
    ]
    table.do(overrides.hurt, "Goon", 9)
    assert (table.live.result, table.up) == (None, "Hero")
    work = table.action("Hero", "Work on: Stop the bus")
    assert table.ask(work, (5, 5), 0, (1, 1), (6, 6), (6, 6)) is None
    clocks = scene_clocks(table.live)
    assert str(clocks[0]) == "Stop the bus: 1 to go at TN 9, 1 round left"
    assert (clocks[0].share, clocks[0].is_urgent) == (0.75, True)
    assert str(clocks[-1]) == "Bystanders hurt: 1 time"


def test_a_turn_begins_by_itself_where_a_power_may_come_or_go():
    table = at_the_table(wall("Hero", powers=power("Energy Blast", 4, limit="unreliable")), wall())
    for face, first in ((1, "A physical attack"), (2, "Energy Blast")):
        assert table.ask(table.action("Hero", "Begin the turn"), face) is None
        assert (table.up, actions_of(table.live, "Hero")[0].name) == ("Hero", first)
        for name in ("Hero", "Wall"):
            table.ask(table.action(name, "Wait"))
        table.party_first()


def test_an_action_that_the_start_of_the_turn_rules_out_is_given_back():
    table = at_the_table(wall("Hero", powers=power("Healing", 2) + power("Regeneration", 2)), GOON)
    table.do(overrides.hurt, "Hero", 1)
    assert table.ask(table.action("Hero", "Heal with Healing")) is None
    assert table.log[-1] == "“Heal with Healing” is no longer open to Hero, who may choose again."
    assert table.up == "Hero"


def test_a_master_keeps_the_turn_until_its_actions_are_used():
    table = at_the_table(many(4, wall()), master())
    table.do(order.swap_sides)
    for up in ("Boss", "Wall 1"):
        table.ask(table.action("Boss", "Wait"))
        assert table.up == up


def test_a_point_is_earned_or_spent_for_a_reason_and_never_held_above_max():
    table = at_the_table(BLASTER, FUROR)
    assert table.cards["Hero"].drawbacks == (
        "Weakness: Vain",
        "Limitation of Energy Blast: Needs sunlight",
        "Motivation: Make amends",
    )
    vain, *_, bonus, own = reasons_for(table.live, "Hero")
    table.do(change_points, "Hero", vain, "stops for a mirror")
    assert table.log == ("Hero earns a point (Weakness: Vain; stops for a mirror), and has 4.",)
    table.do(change_points, "Hero", bonus)
    assert (table.live.one("Hero").boost, table.up) == (2, "Hero")
    with pytest.raises(WildshiftError, match="Say what the point is for"):
        table.do(change_points, "Hero", own)
    with pytest.raises(WildshiftError, match="10"):
        table.do(overrides.set_dial, "Hero", "Points", 11)
    for _ in range(9):
        table.do(change_points, "Hero", Reason(True, "Heroics"))
    assert (table.live.one("Hero").points, table.live.one("Hero").earned) == (10, 10)


def test_max_rises_each_time_that_as_many_points_are_earned():
    assert [raised_max(10, earned) for earned in (9, 10, 22)] == [(10, 9), (11, 0), (12, 1)]
    assert raised_max(0, 3) == (0, 3)


def test_enter_never_spends_a_point():
    showy = wall("Showy", points=5, powers=power("Energy Blast", 4), stunts=stunt("dodges"))
    table = at_the_table([showy, BLASTER], master(points=5, fight=24), **SCENE)
    while not table.live.result and table.live.clock.round < 5:
        table.do(partial(take_action, label=table.up, place=0) if table.up else order.start_round)
    assert [one.points for one in table.live.everyone.values()] == [5, 3, 5]


@pytest.mark.parametrize("seed", range(6))
def test_every_action_on_offer_can_be_taken(seed):
    dice = RandomRoller(seed)
    team = [roll_up("hero", CATALOG, dice) for _ in range(3)]
    foes = [roll_up("villain", CATALOG, dice, tier="master"), many(2, GOON)]
    table = at_the_table(team, foes, crowd=(100, 20), **SCENE)
    table.do(overrides.hurt, table.up, 3)
    before = table.tracker.fight
    for label in table.live.everyone:
        for place in range(len(actions_of(Tracker(before, CATALOG).look(), label))):
            table.tracker = Tracker(before, CATALOG)
            table.do(take_action, label, place)
            assert table.tracker.now != before.now


def test_the_roll_that_is_offered_counts_an_exploited_weakness():
    table = at_the_table(BLASTER, wall(brawl=1), exploits=("Vain",), **SCENE)
    offered = {each.name: each.about for each in actions_of(table.live, "Hero")}
    assert offered["Energy Blast"].startswith("2d6 +4,")  # Brawl +2, Energy Blast +4, Vain -2
    assert offered["Rescue: Shoppers"] == "2d6 −2, TN 9"
    table.do(table.action("Hero", "Rescue: Shoppers"))
    assert any(", Weakness −2) against TN 9." in line for line in table.log)


def test_ranks_that_come_off_one_ability_share_a_line_of_the_log():
    table = at_the_table(BLASTER, hero(name="Rival", brawl=1, idle=5, points=0))
    blast, answers = table.action("Hero", "Energy Blast"), [0, 0, (2, 2), (3, 3), 0]
    while asked := table.ask(blast, *answers):
        answers.append(next(n for n, name in enumerate(asked.options) if "Chef" in name))
    assert [line for line in table.log if "falls to" in line] == ["Chef falls to +2."]
