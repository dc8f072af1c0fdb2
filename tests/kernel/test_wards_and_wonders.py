"""Wards, thrown weapons, and the magic items that need more than a plus."""

import pytest

from arena import dummy, script
from makers import CATALOG, beast, carrying, character, creature, lineup, many, rules
from wildshift.kernel.actor import Status
from wildshift.kernel.carrying import carry_on, condition_of
from wildshift.rules.fantasy.character import CurrentState
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.effects import Damage, Mechanics, Modifier, Special
from wildshift.rules.field import Field


def casting(*spells, **fields):
    return dummy("Witch", spells=tuple(f"spell/{each}" for each in spells), **fields)


def fighter_with(things, **fields):
    return carrying(character(hp=50, **fields), things)


def test_a_ring_throws_back_one_spell_for_each_charge():
    fight = lineup(
        fighter_with("ring of spell turning (1 charge)"), casting(*["magic-missile"] * 2)
    )
    played = script(fight, rounds=2, attack=1, missile=3)
    assert (played.hp, played.supplies_left[0]) == ([46, 96], [0])
    assert "The Ring of Spell Turning of Fighter throws back Magic Missile." in played.lines


def test_an_area_gets_past_a_ward():
    fight = lineup(fighter_with("ring of spell turning (1 charge)"), casting("fire-ball"))
    played = script(fight, attack=1, number=1, damage=4, save=1)
    assert (played.hp, played.supplies_left[0]) == ([46, 100], [1])


@pytest.mark.parametrize(
    ("spell", "hp", "left"), [("finger-of-death", 50, 2), ("magic-missile", 46, 3)]
)
def test_a_scarab_stops_only_the_spells_that_it_names(spell, hp, left):
    fight = lineup(fighter_with("scarab of protection (3 charges)"), casting(spell))
    played = script(fight, attack=1, missile=3)
    assert (played.hp[0], played.status[0], played.supplies_left[0]) == (
        hp,
        Status.STANDING,
        [left],
    )


@pytest.mark.parametrize(("element", "taken"), [("fire", 15), ("cold", 20)])
def test_fire_resistance_takes_a_quarter_off(element, taken):
    breath = Special(
        use="action", mechanics=Mechanics(effects=(Damage(dice="20", element=element),))
    )
    played = script(
        lineup(fighter_with("ring of fire resistance"), dummy(traits=(breath,))), attack=1
    )
    assert played.hp[0] == 50 - taken


def test_a_cloak_improves_only_the_saves_that_it_names():
    plain, cloaked = (
        lineup(who, dummy()).profiles[0].saves
        for who in (character(), fighter_with("displacer cloak"))
    )
    better = {save: plain[save] - cloaked[save] for save in plain if plain[save] != cloaked[save]}
    assert better == {"wands": 2, "paralysis": 2, "spells": 2}


def test_a_limited_change_that_no_rule_plays_is_listed():
    limited = Mechanics(effects=(Modifier(stat="damage", against="elf"),))
    foe = dummy(traits=(Special(name="Spite", use="always", mechanics=limited),))
    assert lineup(character(), foe).profiles[1].line.unplayed == ("Spite",)


def test_a_scroll_shuts_out_the_undead_and_is_kept_among_the_living():
    reader = fighter_with("scroll of protection from undead")
    played = script(lineup(reader, many(3, dummy(nature="undead"))), number=1)
    assert played.status[1:] == [Status.FLED, Status.FLED, Status.STANDING]
    assert "is shut out of the fight" in played.log
    assert script(lineup(reader, many(3, dummy())), attack=1).supplies_left[0] == [1]


def test_a_staff_heals_each_friend_once():
    hurt = character(hp=40, present=CurrentState(damage=30))
    healer = carrying(character("cleric", weapon="mace"), "staff of healing")
    played = script(lineup([healer, many(2, hurt)], dummy()), rounds=4, attack=1, healing=3)
    assert played.hp[1:3] == [14, 14]


def test_a_flaming_sword_burns_a_troll_and_is_put_out_for_what_fire_cannot_hurt():
    wielder = fighter_with("flaming sword")
    played = script(lineup(wielder, beast("troll", hp=30, attacks=())), attack=19, damage=4)
    assert played.hp[1] == 30 - (4 + 2)
    assert "needs 13 " in played.log
    played = script(lineup(wielder, beast("fire-giant", hp=30, attacks=())), attack=19, damage=4)
    assert played.hp[1] == 30 - (4 + 1)


@pytest.mark.parametrize(("level", "bonus"), [(1, 7), (13, 9)])
def test_a_girdle_gives_a_giant_s_aim_if_that_is_better(level, bonus):
    wearer = fighter_with("girdle of giant strength", level=level)
    assert CharacterNumbers(wearer, rules(), CATALOG).attack_bonus.value == bonus


def test_boots_of_speed_cover_eighty_feet_a_round():
    fight = lineup(
        fighter_with("boots of speed", armour="plate"), dummy(move="0"), field=Field(distance=200)
    )
    assert script(fight).advance[0] == 80


@pytest.mark.parametrize(
    ("weapons", "throws"), [("sword spear", 1), ("spear", 0), ("spear dagger", 1)]
)
def test_only_a_second_weapon_is_thrown_on_the_way_in_and_only_once(weapons, throws):
    thrower = character(weapon=weapons, armour="plate")
    fight = lineup(thrower, creature(hp=99, move="0"), field=Field(distance=70))
    assert script(fight, rounds=3, attack=1).log.count(", thrown)") == throws


def test_borrowed_hit_points_are_gone_by_the_next_fight():
    fight = lineup(carrying(character(hp=8), "potion of heroism"), dummy())
    before, after = script(fight, heroism=5), script(fight, rounds=0)
    assert before.hp[0] == 8 + 15
    carry_on(condition_of(before.battle.everyone[0]), after.battle.everyone[0])
    assert (after.hp[0], after.full_hp[0]) == (8, 8)
