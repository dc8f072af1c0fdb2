"""Drains, gazes, hugs, webs, summoning and the rest of what monsters do."""

from fractions import Fraction

import pytest

from arena import batch, dummy, happens, script
from makers import beast, character, creature, lineup, many
from wildshift.forecast.encounter import forecast
from wildshift.kernel.actor import Status
from wildshift.kernel.encounter import EncounterSimulation
from wildshift.rules.fantasy.creature import Attack, Limbs
from wildshift.rules.fantasy.effects import (
    Become,
    Damage,
    Disable,
    Dispel,
    Drain,
    Grapple,
    Immunity,
    Mechanics,
    Modifier,
    Regeneration,
    Resistance,
    Rise,
    Special,
    Summon,
    Ward,
)

FOES_FIRST = {"party's_initiative": 1, "foes'_initiative": 6}
STONE = Disable(condition="petrified")


def special(use, *effects, **fields):
    own = {key: fields.pop(key) for key in list(fields) if key in Special.__struct_fields__}
    mechanics = Mechanics(effects=effects, **fields)
    return Special(**{"name": "Knack", "use": use, "mechanics": mechanics, **own})


def having(*traits, damage="", hp=100, **fields):
    return creature(traits=traits, damage=damage, hp=hp, **fields)


def test_a_drain_takes_levels_with_their_hit_points_attack_and_saves_and_kills_at_none():
    fight = lineup(character(level=4, hp=20), having(special("hit", Drain(amount=2)), damage="0"))
    once = script(fight, attack=[1, 19])
    assert (once.hp[0], once.full_hp[0], once.attack_mod[0], once.save_mod[0]) == (10, 10, -2, -2)
    assert once.wounded[0]
    assert script(fight, rounds=2, attack=[1, 19, 1, 19]).status[0] is Status.DEAD


def test_the_hit_points_that_a_drain_takes_can_drop_its_victim():
    fight = lineup(character(level=8, hp=24), having(special("hit", Drain(amount=2)), damage="18"))
    played = script(fight, attack=[1, 19])
    assert (played.hp[0], played.levels_lost[0], played.status[0]) == (0, 2, Status.DEAD)


def test_drained_strength_lowers_attack_and_damage():
    shadow = having(special("hit", Drain(what="strength", amount=2)), damage="0")
    played = script(lineup(character(), shadow), attack=[1, 19])
    assert (played.attack_mod[0], played.damage_mod[0]) == (-1, -1)


def test_under_die_shift_armour_turns_aside_what_rides_on_a_hit():
    toucher = having(special("hit", Disable()), damage="0")
    for armour, number in (("none", 0), ("leather", 1), ("plate", 3)):
        fights = batch(lineup(dummy(armour=armour), toucher, "die-shift"))
        assert happens(fights.status[0] == Status.HELD, Fraction(1, 2) * Fraction(6 - number, 6))
        assert set(fights.hp[0].values) == {100}


def test_under_die_shift_a_creatures_plus_is_added_to_the_roll():
    played = script(lineup(dummy(), creature(damage="1d8+2"), "die-shift"), damage=8)
    assert (played.hp[0], "d8" in played.log) == (90, True)


def test_everyone_saves_against_a_gaze_or_fights_at_minus_four():
    medusa = having(special("gaze", STONE, save="paralysis", uses=None), damage="1", attack=0)
    fight = lineup(many(2, character(hp=9)), medusa)
    caught = script(fight, save=[1, 20], attack=1, **FOES_FIRST)
    assert caught.status[:2] == [Status.DEAD, Status.STANDING]
    averted = script(fight, attack=1)
    assert [line.split("needs ")[1][:2] for line in averted.lines if "needs" in line] == [
        "14",
        "14",
        "8 ",
    ]
    sharp = lineup(character(), medusa, ours={"style": "sharp"})
    assert script(sharp, attack=1, **FOES_FIRST).status[0] is Status.STANDING


def test_an_aura_works_every_round_or_once_on_each_foe():
    heat = special("aura", Damage(dice="3"), uses=None)
    assert script(lineup(many(2, dummy()), having(heat)), rounds=2).hp[:2] == [94, 94]
    stench = special("aura", Modifier(amount="-2"), save="death")
    played = script(lineup(many(2, dummy()), many(2, having(stench))), rounds=2, save=[1, 20])
    assert played.attack_mod[:2] == [-2, 0]


def test_a_hug_needs_both_paws_on_one_victim():
    hug = special("hit", Damage(dice="10"), needs_hits=2, attack="Paw")
    bear = having(hug, attacks=(Attack(name="Paw", count=2, damage="1"),))
    assert script(lineup(dummy(), bear), attack=[19, 19]).hp[0] == 88
    assert script(lineup(dummy(), bear), rounds=2, attack=[1, 19, 19, 1]).hp[0] == 98


@pytest.mark.parametrize(("roll", "held"), [(13, False), (14, True)])
def test_a_good_enough_roll_swallows_and_the_victim_fights_on_inside(roll, held):
    gulp = special("hit", Grapple(instead=False, swallows=True, constriction="5"), needs_margin=4)
    fight = lineup(character(hp=50), having(gulp, damage="1", attack=0))
    played = script(fight, attack=[1, roll])
    assert (played.held[0], played.hp[0]) == (held, 44 if held else 49)
    if held:
        assert "needs 14" in script(fight, rounds=2, attack=[1, roll, 1]).log


def test_a_latched_drinker_makes_no_more_attacks_and_cannot_be_pulled_off():
    drink = Grapple(instead=False, latches=True, escape=False, constriction="2")
    fight = lineup(dummy(), having(special("hit", drink), damage="1"))
    assert script(fight, rounds=3, attack=[19]).hp[0] == 100 - 1 - 2 * 2


def test_breath_opens_the_fight_and_then_comes_by_chance_until_it_is_spent():
    breath = special("action", Damage(dice="10"), uses=2, chance=50, opens=True)
    played = script(
        lineup(dummy(), having(breath, damage="1")), 4, chance=[(51,), (50,)], attack=[19, 19]
    )
    assert played.hp[0] == 100 - 10 - 1 - 10 - 1


def test_a_free_action_leaves_its_user_an_attack_and_a_stampede_needs_company():
    spit = special("action", Damage(dice="10"), free=True, uses=None)
    assert script(lineup(dummy(), having(spit, damage="1")), attack=[19]).hp[0] == 89
    herd = having(special("action", Damage(dice="10"), needs_company=3))
    assert [script(lineup(dummy(), many(n, herd))).hp[0] for n in (2, 3)] == [100, 70]


@pytest.mark.parametrize(
    ("fields", "rounds_lost"),
    [({"hit_dice": "6"}, 4), ({"hit_dice": "10"}, 2), ({"hit_dice": "6", "bodiless": True}, 0)],
)
def test_the_strong_tear_out_of_a_web_and_the_bodiless_ignore_it(fields, rounds_lost):
    spider = having(special("action", Disable(condition="entangled")))
    fight = lineup(spider, having(damage="1", **fields))
    assert script(fight, rounds=5, attack=19).hp[0] == 100 - (5 - rounds_lost)
    assert script(fight, attack=19).armour_bonus[1] == (-2 if rounds_lost else 0)
    assert script(lineup(spider, dummy(hit_dice="2"))).status[1] is Status.HELD


def test_a_sleeper_is_woken_by_a_friend_who_is_not_in_melee():
    sandman = having(special("action", Disable(condition="asleep")))
    friend = many(1, character(weapon="sling"), rank="back")
    played = script(lineup([dummy(), dummy(), friend], sandman), attack=1, **FOES_FIRST)
    assert (played.status[0], played.prone[0]) == (Status.STANDING, True)


def test_a_blow_sets_off_what_answers_it_and_a_sting_kills_the_bee():
    blood = special("struck", Damage(dice="7"), struck_by=("edged",))
    for weapon, hp in (("sword", 13), ("mace", 20)):
        fight = lineup(character(weapon=weapon, hp=20), having(blood))
        assert script(fight, attack=19, damage=1).hp[0] == hp
    bee = having(special("hit", Disable(condition="dead"), target="self"), damage="1")
    assert script(lineup(dummy(), bee), attack=19).status == [Status.STANDING, Status.DEAD]


def test_whoever_an_effect_kills_outright_counts_as_having_dropped():
    slayer = having(special("action", Disable(condition="dead")))
    result = forecast(lineup(dummy(), slayer), 20, seed=1)
    assert (result.any_death, result.any_down) == (1, 1)


def test_a_jelly_splits_into_pieces_that_share_its_immunity():
    split = special("struck", Summon(name="Piece", count="2", replaces=True), target="self")
    jelly = having(split, special("always", Resistance(to="edged")))
    played = script(
        lineup(character(hp=50), jelly), attack=[19, 1, 1, 1, 1], damage=4, hit_points=5
    )
    assert played.status[1:] == [Status.DEAD, Status.STANDING, Status.STANDING]
    assert all(piece.profile.immunities for piece in played.battle.everyone[2:])


def test_the_summoned_come_late_and_go_with_their_master():
    caller = having(special("action", Summon(count="2", delay="2"), target="self"), hp=3)
    assert [len(script(lineup(dummy(), caller), n, hit_points=5).hp) for n in (1, 2)] == [2, 4]
    slayer = lineup(creature(damage="1", hp=99), caller, ours={"targets": "weakest"})
    assert script(slayer, rounds=3, attack=19, hit_points=8, damage=1).battle.party_has_won()


@pytest.mark.parametrize(("split_off", "wins"), [(False, 1), (True, 0)])
def test_those_summoned_before_a_forecast_go_with_their_master_but_pieces_stay(split_off, wins):
    servant = many(1, dummy("Wolf", hp=500), summoned=True, split_off=split_off)
    fight = lineup(creature(damage="1"), [dummy(hp=1), servant], ours={"targets": "weakest"})
    simulation = EncounterSimulation(fight, 1)
    simulation.play(0, 10)
    assert simulation.tally.wins == 10 * wins


def test_each_fight_of_a_forecast_starts_without_the_summoned_of_the_last():
    caller = having(special("action", Summon(count="3"), target="self"), hp=9)
    fight = lineup(many(2, character(level=3)), caller, initiative="individual")
    simulations = [EncounterSimulation(fight, 1) for _ in range(2)]
    simulations[0].play(0, 40)
    for number in reversed(range(40)):
        simulations[1].play(number, 1)
    assert simulations[0].tally == simulations[1].tally
    assert 0 < simulations[0].tally.wins < 40


@pytest.mark.parametrize(("element", "status"), [("cold", Status.STANDING), ("fire", Status.DEAD)])
def test_a_troll_rises_again_unless_it_was_burnt(element, status):
    troll = having(
        special("death", Rise(rounds="2"), target="self"), special("always", Regeneration()), hp=5
    )
    fight = lineup(having(special("action", Damage(dice="9", element=element))), [troll, dummy()])
    assert [script(fight, rounds=n).status[1] for n in (2, 3)] == [Status.DEAD, status]


def test_a_death_can_hurt_those_in_melee():
    bomb = having(special("death", Damage(dice="7"), range=0), hp=1)
    party = [creature(damage="1"), many(1, dummy(), rank="back")]
    assert script(lineup(party, bomb), attack=19).hp[:2] == [3, 100]


def test_a_hydra_loses_a_head_with_each_share_of_its_hit_points():
    hydra = having(damage="1", hp=32, limbs=Limbs(count=4, whole=True))
    played = script(lineup(creature(hp=99, damage="17"), hydra), attack=19)
    assert (played.limbs[1], played.hp) == (2, [97, 15])


def test_the_doomed_fight_on_and_die_when_it_is_over():
    snake = having(special("hit", Disable(condition="doomed")), damage="1", hp=1)
    fight = lineup([creature(damage="1"), dummy()], snake, theirs={"surprise": True})
    played = script(fight, rounds=2, attack=[19, 19])
    assert played.status == [Status.STANDING, Status.STANDING, Status.DEAD]
    played.battle.finish()
    assert (played.status[0], played.battle.party_has_won()) == (Status.DEAD, True)


def test_the_invisible_cannot_be_attacked_until_they_strike():
    lurker = having(special("always", Become()), damage="1")
    assert script(lineup(creature(damage="1"), lurker), rounds=2, attack=19).hp == [8, 99]


def test_some_act_first_or_last_whatever_the_dice_say():
    def first_to_attack(state, **dice):
        foe = having(special("always", Become(state=state)), damage="1")
        played = script(lineup(character(), foe), attack=1, **dice)
        return next(line for line in played.lines if " attacks " in line).split()[0]

    assert first_to_attack("acts-first") == "Beast"
    assert first_to_attack("acts-last", **FOES_FIRST) == "Fighter"


def test_a_special_passes_over_those_that_it_names_or_that_are_immune():
    ghoul = having(special("hit", Disable(), never="elf"), damage="1")
    proof = dummy(traits=(special("always", Immunity(to="held")),))
    for victim, status in (
        (character("elf"), "standing"),
        (proof, "standing"),
        (character(), "held"),
    ):
        assert script(lineup(victim, ghoul), attack=19, damage=1).status[0].value == status


def test_a_knack_counts_only_against_its_own_foes():
    small = dummy(traits=(special("always", Modifier(stat="armour", amount="2", against="large")),))
    for large, needed in ((True, 12), (False, 10)):
        assert (
            f"needs {needed} "
            in script(lineup(small, creature(attack=0, large=large)), attack=1).log
        )


def test_a_ward_is_cast_only_against_what_the_foes_can_do_and_then_works():
    ward = having(special("action", Resistance(to="fire", takes="half"), target="self"))
    for element, hp, under in (("fire", 95, ["Knack"]), ("cold", 90, [])):
        played = script(lineup(ward, having(special("action", Damage(dice="10", element=element)))))
        assert (played.hp[0], played.affected_by[0]) == (hp, under)


def test_dispelling_frees_a_friend():
    holder, freer = (
        having(special("action", Disable())),
        having(special("action", Dispel(), target="allies")),
    )
    played = script(lineup([dummy(), freer], holder), **FOES_FIRST)
    assert (played.status[0], "lifts" in played.log) == (Status.STANDING, True)


def test_a_stirge_drinks_once_a_round_from_the_round_after_it_strikes():
    fight = lineup(dummy(hp=20), beast("stirge", hp=4))
    assert [script(fight, rounds=n, attack=19, damage=2).hp[0] for n in (1, 2, 3)] == [18, 16, 14]


def test_a_touch_does_nothing_to_what_its_owner_cannot_hurt():
    fight = lineup(beast("wight", hp=10), beast("gargoyle", hp=20, attacks=()))
    assert script(fight, attack=19).levels_lost[1] == 0


def morale(amount):
    return Modifier(stat="morale", amount=amount)


@pytest.mark.parametrize(("count", "status"), [(3, Status.FLED), (4, Status.STANDING)])
def test_a_pack_that_is_big_enough_has_better_morale(count, status):
    wolf = having(special("start", morale("2"), needs_company=4), hp=1, morale=6)
    played = script(lineup(character(), many(count, wolf)), attack=19, damage=1, morale=4)
    assert played.status[-1] is status


@pytest.mark.parametrize(("harm", "status"), [("fire", Status.STANDING), ("mundane", Status.FLED)])
def test_the_harm_that_it_fears_lowers_its_morale(harm, status):
    fear = special("struck", morale("-2"), target="self", struck_by=(harm,))
    fight = lineup(character(), having(fear, hp=8, morale=10))
    assert script(fight, attack=19, damage=4, morale=5).status[1] is status


@pytest.mark.parametrize(("roll", "bonuses"), [(30, [3, 0]), (31, [0, 0])])
def test_what_comes_at_the_start_is_rolled_for_once_and_wears_off(roll, bonuses):
    rage = special("start", Modifier(amount="3"), chance=30, rounds="2", save="death")
    fight = lineup(dummy(), having(rage))
    assert [script(fight, rounds=n, chance=[roll]).attack_mod[1] for n in (1, 2)] == bonuses


@pytest.mark.parametrize(("takes", "lost"), [("one-more", 6), ("half-more", 7), ("double", 10)])
def test_a_weakness_adds_to_the_damage(takes, lost):
    tinder = having(special("always", Resistance(to="fire", takes=takes)))
    torch = having(special("action", Damage(dice="5", element="fire")))
    assert script(lineup(torch, tinder)).hp[1] == 100 - lost


@pytest.mark.parametrize(
    ("stops_areas", "roll", "hp"), [(True, 25, 100), (True, 26, 97), (False, 25, 97)]
)
def test_magic_resistance_stops_a_fire_ball_by_chance(stops_areas, roll, hp):
    demon = having(special("always", Ward(chance=25, stops_areas=stops_areas)))
    mage = creature("Mage", hit_dice="3", damage="", spells=("spell/fire-ball",))
    played = script(lineup(mage, demon), chance=roll, save=1, fire_ball=1)
    assert played.hp[1] == hp
