"""Running a fight a step at a time."""

import pytest
from msgspec.structs import replace

from arena import dummy
from makers import CATALOG, beast, character, creature, many, within_error
from table import Table
from wildshift.errors import WildshiftError
from wildshift.rules.encounter import Member
from wildshift.rules.fantasy.spells import spells_by_level
from wildshift.rules.fight import back, forward
from wildshift.rules.supers.hero import Hero, Quality
from wildshift.tracker import conditions, order, overrides, roster
from wildshift.tracker.players_cards import players_cards
from wildshift.tracker.tracker import Tracker

AGGRO = character(level=5, weapon="battle-axe", hp=27, name="Aggro")
GNOLL = beast("gnoll", hp=9)


def gnolls(count=3, **more):
    return Table(AGGRO, many(count, GNOLL), **more)


def test_the_log_gives_the_dice_and_the_reasons():
    table = Table(AGGRO, dummy("Knight", ac=3), "die-shift")
    table.party_first()
    assert table.ask(table.action("Aggro", "Battle axe"), 0, 3) is None
    assert table.log[:2] == (
        "Aggro attacks Knight (Battle axe) for 2 damage. "
        "(d6, +1 level 5, −3 plate, so d4−1 with 3 on the die)",
        "Knight takes 2, and is at 98.",
    )


def test_a_step_asks_for_its_target_and_then_each_die_and_changes_nothing_meanwhile():
    table = gnolls()
    table.party_first()
    attack, before = table.action("Aggro", "Battle axe"), table.tracker.fight
    assert table.ask(attack).options == ["Gnoll 1", "Gnoll 2", "Gnoll 3"]
    assert table.ask(attack, 1).dice.pretty() == "d20"
    assert table.ask(attack, 1, 19).dice.pretty() == "d8"
    assert table.tracker.fight == before
    assert table.ask(attack, 1, 19, 4) is None
    assert (table.cards["Gnoll 2"].health, table.up) == ((5, 9), "Gnoll 1")


@pytest.mark.parametrize(
    ("answers", "reason"),
    [((1, 19, 9), "A d8 can't roll 9"), ((0,), "Gnoll 1 is dead"), ((7,), "isn't one of")],
)
def test_an_impossible_die_or_target_is_refused_and_the_fight_is_unchanged(answers, reason):
    table = gnolls()
    table.do(overrides.hurt, "Gnoll 1", 20)
    table.party_first()
    before = table.tracker.fight
    with pytest.raises(WildshiftError, match=reason):
        table.ask(table.action("Aggro", "Battle axe"), *answers)
    assert table.tracker.fight == before


def test_the_victim_of_a_natural_20_is_asked_before_any_damage_is_rolled():
    table = gnolls(1, crits="on")
    table.party_first()
    question = table.ask(table.action("Aggro", "Battle axe"), 0, 20)
    assert (question.who, len(question.options)) == ("Gnoll", 2)
    assert table.ask(table.action("Aggro", "Battle axe"), 0, 20, 0) is None
    assert table.cards["Gnoll"].health == (1, 9)


def test_a_player_chooses_which_ability_loses_a_rank():
    hero = Hero(name="Hero", qualities=(Quality(name="Boxer", mod=2), Quality(name="Cook", mod=2)))
    table, asked = Table(hero, CATALOG.find_document("villain/goon")), []

    def cook(question):
        asked.append(question.who)
        return next(n for n, each in enumerate(question.options) if "Cook" in each)

    table.do(overrides.hurt, "Hero", 1, choose=cook)
    assert (asked, table.cards["Hero"].details) == (["Hero"], "Boxer +2, Cook +1")
    assert table.live.state_of("Hero").hook == "Cook"


def test_one_step_plays_the_foes_whole_turn():
    table = gnolls()
    assert table.ask(order.start_round, 1, 6) is None
    table.do(order.play_side)
    assert (sum(" attacks Aggro" in line for line in table.log), table.up) == (3, "Aggro")


def test_individual_initiative_goes_by_roll_then_dexterity():
    nimble = character(name="Nimble", scores={"dexterity": 12})
    table = Table([AGGRO, nimble], GNOLL, initiative="individual")
    answers = []
    while question := table.ask(order.start_round, *answers):
        answers.append(50 if question.dice.highest > 6 else 5 if question.who == "Gnoll" else 3)
    assert list(table.cards) == ["Gnoll", "Nimble", "Aggro"]


def test_the_order_can_be_changed_by_hand_and_holds_within_a_side():
    table = gnolls()
    table.party_first()
    table.do(order.move, "Gnoll 3", -1)
    table.do(order.swap_sides)
    assert list(table.cards) == ["Gnoll 1", "Gnoll 3", "Gnoll 2", "Aggro"]
    table.do(order.play_side)
    table.do(table.action("Aggro", "Wait"))
    table.party_first()
    assert list(table.cards) == ["Aggro", "Gnoll 1", "Gnoll 3", "Gnoll 2"]


def test_someone_who_went_last_for_a_round_goes_back_to_their_place():
    bolt = character(name="Bolt")
    table = Table([bolt, AGGRO], dummy("Post"))
    table.do(lambda live: live.set_clock(turns=(("Aggro",), ("Post",), ("Bolt",)), turn=3))
    table.party_first()
    assert list(table.cards) == ["Bolt", "Aggro", "Post"]


def test_coming_and_going_keeps_the_order_and_never_reuses_a_label():
    table = gnolls()
    table.do(overrides.hurt, "Gnoll 2", 4)
    assert table.ask(order.start_round, 1, 6) is None
    table.do(table.action("Gnoll 1", "Wait"))
    table.do(roster.remove, "Gnoll 3")
    table.do(roster.add, 1, Member(own=GNOLL), GNOLL)
    assert list(table.cards) == ["Gnoll 1", "Gnoll 2", "Gnoll 4", "Aggro"]
    assert (table.up, table.cards["Gnoll 2"].health) == ("Gnoll 2", (5, 9))
    table.do(roster.remove, "Gnoll 2")
    assert table.up == "Gnoll 4"


def test_conditions_count_down_and_the_rules_play_those_that_they_know():
    table = Table(AGGRO, [dummy("Dozy"), dummy("Other")])
    table.do(conditions.inflict, "Dozy", "asleep", 1)
    table.do(conditions.inflict, "Aggro", "Blessed", 2)
    seen = []
    for _ in range(2):
        table.party_first()
        seen.append((table.cards["Aggro"].conditions, table.cards["Dozy"].standing))
        table.do(table.action("Aggro", "Wait"))
        table.do(order.play_side)
    assert seen == [(("Blessed (2)",), False), (("Blessed (1)",), True)]
    assert table.cards["Aggro"].conditions == ()


def test_players_see_no_numbers_of_foes_no_secrets_and_nobody_hidden():
    table = Table(AGGRO, [GNOLL, many(1, creature("Lurker"), hidden=True)])
    table.do(conditions.inflict, "Gnoll", "burning", 3)
    table.do(conditions.inflict, "Aggro", "cursed", None, secret=True)
    table.do(lambda live: live.note("Gnoll", alias="Hooded figure"))
    seen = [(c.name, c.health, c.conditions, c.figure) for c in players_cards(table.live)]
    assert seen == [("Aggro", (27, 27), (), "hood"), ("Hooded figure", None, ("burning",), "hood")]


@pytest.mark.parametrize(
    ("damage", "looks", "hearts"),
    [
        (1, "scratched", 4),
        (5, "hurt", 3),
        (10, "badly hurt", 2),
        (15, "barely standing", 1),
        (19, "barely standing", 1),
        (20, "dead", 0),
    ],
)
def test_players_see_how_hurt_a_foe_looks_by_quarters(damage, looks, hearts):
    table = Table(AGGRO, beast("gnoll", hp=20))
    assert (players_cards(table.live)[1].looks, players_cards(table.live)[1].hearts) == (
        "unhurt",
        5,
    )
    table.do(overrides.hurt, "Gnoll", damage)
    seen = players_cards(table.live)[1]
    assert (seen.looks, seen.hearts, seen.health, seen.conditions) == (looks, hearts, None, ())


def test_redo_brings_back_the_same_dice_and_a_new_step_forgets_it():
    table = gnolls()
    table.do(order.start_round)
    table.do(order.play_side)
    played = table.tracker.fight
    assert forward(back(played)) == played
    table.tracker = Tracker(back(played), CATALOG)
    table.do(overrides.heal, "Aggro", 1)
    with pytest.raises(WildshiftError, match="no step to redo"):
        forward(table.tracker.fight)


def test_odds_from_here_know_whose_turn_it_is():
    """Either dies to one hit, and each hits on 11 or more."""
    duellist = creature(hp=1, ac=8, attack=0, morale=None)
    table = Table(replace(duellist, name="Ours"), duellist)
    table.party_first()
    # Having struck first, it wins 1/2 outright, and the 1/4 that go on are even.
    assert within_error(table.odds(20_000).win, 5 / 8, 20_000)
    table.do(table.action("Ours", "Wait"))
    assert within_error(table.odds(20_000).win, 1 / 4, 20_000)


def test_hit_points_rolled_in_prep_are_those_at_the_table():
    table = Table(AGGRO, many(2, beast("gnoll"), rolled_hp=(3, 14)))
    assert [table.cards[f"Gnoll {n}"].health for n in (1, 2)] == [(3, 3), (14, 14)]


def test_a_wild_spell_asks_for_its_target_and_an_escalation_for_a_spell():
    caster = character("magic-user", level=3, spells=["sleep"], name="Ysolde")
    table = Table(caster, many(2, GNOLL), "die-shift")
    table.party_first()
    cast, listed = table.action("Ysolde", "Cast Sleep"), spells_by_level("magic-user", CATALOG)[1]
    missile, sleep = (listed.index(f"spell/{each}") + 1 for each in ("magic-missile", "sleep"))
    assert "Web" in table.ask(cast, 1, sleep).options
    assert table.ask(cast, 1, missile).options == ["Gnoll 1", "Gnoll 2"]
    assert table.ask(cast, 1, missile, 1, 3) is None
    assert table.cards["Gnoll 2"].health == (5, 9)


def test_a_lone_hero_is_asked_whether_to_fight_on_and_where_a_wound_falls():
    table = Table(AGGRO, creature("Giant", damage="30"), "lone-hero")
    assert table.ask(order.start_round, 1, 6) is None
    asked = []

    def stubborn(question):
        asked.append(question.text)
        return len(question.options) - 1

    blow = table.action("Giant", "Attack")
    while not asked:
        table.do(blow, choose=stubborn)
    assert sorted(asked) == ["At 0 hit points", "Where is the wound?"]
    assert {"fighting on", "right leg crippled"} <= set(table.cards["Aggro"].conditions)
    assert [each.name for each in table.live.state_of("Aggro").injuries] == ["Right leg"]
    table.do(overrides.heal, "Aggro", 10)
    assert "fighting on" not in table.cards["Aggro"].conditions


def test_a_foe_held_for_some_rounds_keeps_the_fight_going_and_can_be_struck():
    table = Table([AGGRO, character(name="Second")], GNOLL)
    table.party_first()
    table.do(conditions.inflict, "Gnoll", "held", 2)
    assert (table.up, table.live.result) == ("Aggro", None)
    assert table.ask(table.action("Aggro", "Strike the helpless"), 0, 0, 19, 4) is None
    assert (table.up, table.cards["Gnoll"].health) == ("Second", (5, 9))
    assert table.ask(table.action("Second", "Strike the helpless"), 0, 1) is None
    assert (table.cards["Gnoll"].gone, table.live.result) == (True, "win")
    with pytest.raises(WildshiftError, match="leave the rounds empty"):
        table.do(conditions.inflict, "Aggro", "prone", 3)


@pytest.mark.parametrize(
    ("spell", "answers", "caught"),
    [
        ("Web", (1,), [1, 2, 3]),
        ("Web", (2, 2, 1, 0), [1, 3]),
        ("Sleep", (2, 1, 2, 0, (1, 2)), [2]),
    ],
)
def test_the_gm_says_who_is_in_the_way_of_an_area_spell(spell, answers, caught):
    table = Table(character("magic-user", 3, spells=[spell.lower()]), many(3, GNOLL))
    table.party_first()
    tape = list(answers)
    while question := table.ask(table.action("Magic-User", f"Cast {spell}"), *tape):
        tape.append((1,) * len(question.dice.sides))
    assert [n for n in (1, 2, 3) if not table.cards[f"Gnoll {n}"].standing] == caught


def test_the_rest_of_the_lost_ranks_can_be_left_to_the_app():
    hero = Hero(name="Hero", qualities=(Quality(name="Boxer", mod=4), Quality(name="Cook", mod=4)))
    table = Table(hero, CATALOG.find_document("villain/goon"))
    assert table.ask(lambda live: overrides.hurt(live, "Hero", 5), 2) is None
    assert table.cards["Hero"].health == (3, 8)
