"""Items in a fight, and effects that last a number of rounds."""

from fractions import Fraction

import pytest

from arena import averages, batch, dummy, happens, script
from makers import beast, carrying, character, creature, lineup, many
from wildshift.forecast.encounter import forecast
from wildshift.kernel.actor import Status
from wildshift.rules.fantasy.character import CurrentState
from wildshift.rules.fantasy.effects import Disable, Mechanics, Modifier, Resistance, Special


def proof_against(*harms, unless=None, **fields):
    effects = tuple(Resistance(to=harm, unless=unless) for harm in harms)
    return dummy(traits=(Special(use="always", mechanics=Mechanics(effects=effects)),), **fields)


def lasting(rounds, effect, **fields):
    mechanics = Mechanics(rounds=rounds, effects=(effect,), **fields)
    return (Special(name="Knack", use="action", mechanics=mechanics),)


def test_oil_is_thrown_when_weapons_fail_and_burns_for_two_rounds():
    fight = lineup(carrying(character(), "oil"), proof_against("edged"))
    played = script(fight, rounds=1, attack=[10], oil=[5])
    assert (played.hp[1], played.supplies_left[0]) == (95, [0])
    played = script(fight, rounds=3, attack=[10], oil=[5, 3])
    assert played.hp[1] == 92
    assert "Fighter uses Oil, and has none left." in played.lines
    assert script(fight, rounds=2, attack=[9]).hp[1] == 100


def test_oil_does_what_its_odds_say_under_both_kinds_of_attack():
    thrower, jelly = carrying(character(scores={"dexterity": 16}), "oil"), proof_against("edged")
    assert averages(100 - batch(lineup(thrower, jelly), rounds=2).hp[1], 13 / 20 * 9)
    assert averages(100 - batch(lineup(thrower, jelly, "die-shift"), rounds=2).hp[1], 9)


@pytest.mark.parametrize(
    ("foe", "used"),
    [
        (dummy(), []),
        (proof_against("edged"), ["Oil"]),
        (proof_against("edged", "fire"), []),
        (proof_against("mundane"), []),
        (proof_against("mundane", unless="fire"), ["Oil"]),
        (proof_against("mundane", nature="undead"), ["Holy water"]),
    ],
)
def test_flasks_are_kept_for_what_only_they_can_hurt(foe, used):
    played = script(lineup(carrying(character(), "oil, holy water"), foe), attack=1)
    assert [name for name in ("Oil", "Holy water") if f"uses {name}" in played.log] == used


@pytest.mark.parametrize(
    ("foe", "weapon", "left"),
    [
        (dummy(), "Sword", 98),
        (proof_against("unsilvered"), "Silver dagger", 98),
        (proof_against("edged"), "Torch", 98),
        (proof_against("mundane"), "Sword", 100),
    ],
)
def test_a_spare_weapon_comes_out_when_the_usual_one_is_useless(foe, weapon, left):
    played = script(lineup(carrying(character(), "silver dagger, torch"), foe), attack=19, damage=2)
    assert (f"({weapon})" in played.log, played.hp[1]) == (True, left)


def test_silver_arrows_are_spent_and_run_out():
    archer = many(1, carrying(character(weapon="short-bow"), "2 silver arrows"), rank="back")
    played = script(lineup(archer, proof_against("unsilvered")), rounds=3, attack=19, damage=3)
    assert (played.hp[1], played.supplies_left[0]) == (94, [0])


def test_a_troll_does_not_regenerate_what_a_torch_takes():
    bearer = carrying(character(weapon="", hp=99), "torch", wielding=0)
    troll = beast("troll", hp=30, attacks=())
    assert script(lineup(bearer, troll), attack=19, damage=4).hp[1] == 26


@pytest.mark.parametrize(
    ("sword", "foe", "plus"),
    [
        ("+3 vs dragons", dummy("Old red dragon"), 3),
        ("+3 vs dragons", dummy("Dragonfly"), 1),
        ("+3 vs undead", dummy(nature="undead"), 3),
        ("+3 vs regenerating creatures", beast("troll", hp=100, attacks=()), 3),
        ("+2 vs lycanthropes", dummy("Werewolf"), 2),
    ],
)
def test_a_bane_adds_to_attack_and_damage_against_its_own_foes(sword, foe, plus):
    played = script(lineup(carrying(character(), f"sword +1, {sword}"), foe), attack=19, damage=4)
    assert f"needs {19 - foe.ac - plus} " in played.log
    assert f"takes {4 + plus}," in played.log


def test_a_potion_is_drunk_at_a_third_of_full_hit_points():
    def after_a_round(damage):
        hurt = character(hp=12, present=CurrentState(damage=damage))
        return script(lineup(carrying(hurt, "2 healing potions"), dummy()), attack=1, healing=3)

    assert (after_a_round(7).hp[0], after_a_round(7).supplies_left[0]) == (5, [2])
    assert (after_a_round(8).hp[0], after_a_round(8).supplies_left[0]) == (8, [1])


def test_a_staff_is_used_until_the_fight_is_won_or_its_charges_are_gone():
    wizard = carrying(character("magic-user", hp=20), "staff of striking (2 charges)")
    dice = {"attack": 20, "damage": 6}
    assert script(lineup(wizard, dummy()), rounds=3, **dice).hp[1] == 100 - 2 * 12 - 6
    assert script(lineup(wizard, dummy(hp=20)), rounds=2, **dice).supplies_left[0] == [1]
    kept = script(lineup(wizard, dummy(), ours={"items": "keep"}), **dice)
    assert kept.supplies_left[0] == [2]


def test_a_scroll_is_cast_once_at_the_lowest_level_that_has_the_spell_and_never_goes_wild():
    novice = carrying(character("magic-user"), "scroll of fire ball")
    played = script(
        lineup(novice, dummy(), wild_spells=True), 2, attack=1, save=1, number=1, damage=2
    )
    assert played.hp[1] == 100 - 5 * 2


def test_a_forecast_counts_the_items_used_and_names_those_that_it_leaves_out():
    things = "oil, crystal ball, ring of wishes, wand of cold, scroll of knock"
    result = forecast(lineup(carrying(character(), things), proof_against("edged")), 50, seed=1)
    assert result.items_used == 1
    assert result.not_simulated == ["Fighter: Ring of Wishes"]
    assert result.warnings == [
        "Fighter: Can't use Wand of Cold.",
        "Fighter: Can't use Spell Scroll: Knock.",
    ]


def test_a_forecast_says_that_it_leaves_out_gear_which_is_only_text():
    result = forecast(lineup(character(gear="Rope, 2 oil, a comb"), dummy()), 1, seed=1)
    assert result.not_simulated == ["Fighter: Oil (in the gear text)"]


def test_a_ring_is_counted_once_in_a_fight():
    wearer = carrying(character(weapon="", hp=99, armour="chain"), "ring of protection")
    fights = batch(lineup(wearer, creature(hp=99, damage="1")))
    assert happens(fights.hp[0] < 99, Fraction(6, 20))


def test_a_modifier_wears_off_and_can_then_be_given_again():
    hasty = dummy(traits=lasting("2", Modifier(stat="attack", amount="3"), target="self"))
    fight = lineup(dummy(), hasty)
    assert [script(fight, rounds=n).attack_bonus[1] for n in (1, 2)] == [3, 0]
    assert script(fight, rounds=2).affected_by[1] == []
    assert "Knack wears off Dummy 2." in script(fight, rounds=2).lines


def test_a_condition_wears_off():
    fight = lineup(dummy(traits=lasting("3", Disable(condition="held"))), many(2, dummy()))
    statuses = [script(fight, rounds=n).status[1] for n in (2, 3)]
    assert statuses == [Status.HELD, Status.STANDING]


def test_slow_weapons_strike_last_and_a_crossbow_shoots_every_other_round():
    party = [character(weapon="pole-arm", name="Slow"), character(name="Quick")]
    played = script(lineup(party, creature(), slow_weapons=True), attack=1)
    assert [line.split()[0] for line in played.lines if "attacks" in line] == [
        "Quick",
        "Beast",
        "Slow",
    ]
    for switch, shots in ((False, 4), (True, 2)):
        fight = lineup(character(weapon="crossbow"), dummy(), slow_weapons=switch)
        assert script(fight, rounds=4, attack=19, damage=1).hp[1] == 100 - shots
