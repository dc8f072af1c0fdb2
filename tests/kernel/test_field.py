"""Distance, ranks, areas, surprise and leaving."""

from fractions import Fraction

import pytest

from arena import batch, dummy, happens, script
from makers import beast, carrying, character, creature, lineup, many
from wildshift.kernel.actor import Status
from wildshift.rules.fantasy.character import CurrentState
from wildshift.rules.fantasy.creature import Attack
from wildshift.rules.fantasy.effects import Damage, Mechanics, Modifier, Resistance, Special
from wildshift.rules.fantasy.speeds import Speeds, speeds_in
from wildshift.rules.field import Field

POST = dummy("Post", move="0'")
BLAST = Special(
    name="Blast",
    use="action",
    uses=None,
    mechanics=Mechanics(count="", area=True, effects=(Damage(dice="5"),)),
)
IRON_HIDE = Special(use="always", mechanics=Mechanics(effects=(Resistance(),)))


def apart(feet, party, foes, **more):
    return lineup(party, foes, field=Field(distance=feet), **more)


def back(who):
    return many(1, who, rank="back")


def targets_in(played):
    return [
        line.split(" attacks ")[1].split(" (")[0] for line in played.lines if " attacks " in line
    ]


@pytest.mark.parametrize(
    ("move", "speeds"),
    [
        ("", Speeds(120, False)),
        ("90' (30')", Speeds(90, False)),
        ("90', fly 240'", Speeds(240, True)),
        ("60’ (20’) / 150’ (50’) flying", Speeds(150, True)),
        ('12"', Speeds(120, False)),
        ("30 ft.", Speeds(30, False)),
        ("None", Speeds(0, False)),
    ],
)
def test_speeds_are_read_from_a_stat_block(move, speeds):
    assert speeds_in(move) == speeds


def test_a_combatant_moves_a_third_of_its_movement_and_may_then_attack():
    fight = apart(60, character(armour="chain"), POST)
    assert script(fight, rounds=2).advance == [40, 0]
    assert script(fight, rounds=3, attack=[19], damage=[4]).hp[1] == 96


def test_characters_keep_together_unless_they_are_careless():
    party = [character(), character(armour="plate")]
    assert script(apart(200, party, POST)).advance[:2] == [20, 20]
    assert script(apart(200, party, POST, ours={"style": "careless"})).advance[:2] == [40, 20]


@pytest.mark.parametrize(("feet", "needed"), [(50, 9), (100, 10), (150, 11)])
def test_an_archer_holds_its_distance_and_range_changes_the_roll(feet, needed):
    played = script(apart(feet, character(weapon="short-bow"), POST), attack=1)
    assert (played.advance[0], f"needs {needed} " in played.log) == (0, True)


def test_an_archer_out_of_range_advances_and_one_who_is_engaged_draws_a_sword():
    played = script(apart(200, character(weapon="short-bow"), POST), rounds=2, attack=[1])
    assert played.advance[0] == 80
    played = script(apart(30, character(weapon="short-bow sword"), dummy()), rounds=2, attack=1)
    assert [line.split()[3] for line in played.lines if " attacks " in line] == [
        "(Short",
        "(Sword),",
    ]


def test_a_creature_shoots_while_it_closes_until_its_volleys_are_gone():
    spikes = Attack(name="Spike", missile=True, range=500, volleys=2)
    played = script(apart(400, POST, creature(attacks=(Attack(), spikes))), rounds=4, attack=[1, 1])
    assert played.advance[1] == 160


def test_a_charge_needs_a_long_run():
    double = Mechanics(effects=(Modifier(stat="multiplier", amount="2"),))
    boar = creature(traits=(Special(name="Charge", use="charge", mechanics=double),))
    assert script(apart(80, POST, boar), rounds=3, attack=19, damage=3).hp[0] == 100 - 6 - 3
    assert script(apart(40, POST, boar), attack=19, damage=3).hp[0] == 97


def test_a_spell_waits_until_its_target_is_in_range():
    caster = back(character("magic-user", spells=["magic-missile"]))
    assert script(apart(200, caster, POST)).spent[0] == 0
    assert script(apart(150, caster, POST), damage=3).spent[0] == 1


@pytest.mark.parametrize(("ground", "dice", "feet"), [("dungeon", (3, 4), 70), ("outdoors", 2, 80)])
def test_distance_is_rolled(ground, dice, feet):
    played = script(lineup(POST, POST, field=Field(distance=ground)), rounds=0, distance=dice)
    assert played.battle.party.gap() == feet


def test_surprise_is_rolled_at_a_creatures_own_odds_and_a_lurker_starts_in_reach():
    lurker = creature(surprises=4, lurks=True, hp=99, damage="1", move="0'")
    field = Field(distance="outdoors", rolls_surprise=True)
    played = script(lineup(POST, lurker, field=field), surprise=[3, 4], distance=[2], attack=[19])
    assert (played.hp[0], "The foes have surprise." in played.lines) == (99, True)
    hits = batch(lineup(POST, lurker, "die-shift", field=field)).hp[0] < 100
    assert happens(hits, Fraction(4, 6) * Fraction(4, 6))


def test_at_most_eight_fight_one_and_twice_that_a_large_one():
    horde = many(30, creature())
    assert len(targets_in(script(lineup(dummy(), horde), attack=1))) == 8
    assert len(targets_in(script(lineup(dummy(large=True), horde), attack=1))) == 16


def test_foes_beyond_three_for_each_go_round_to_the_back_rank_unless_there_are_walls():
    party, foes = [dummy("Front"), back(dummy("Back"))], many(5, creature())
    assert targets_in(script(lineup(party, foes), attack=1)) == ["Front"] * 3 + ["Back"] * 2
    walled = lineup(party, foes, ours={"frontage": 1})
    assert targets_in(script(walled, attack=1)) == ["Front"] * 5


def test_an_idle_back_rank_steps_up_if_there_is_room():
    party = [dummy(), back(character(armour="chain"))]
    assert script(lineup(party, POST), attack=[19], damage=[4]).in_melee == [True, True, True]
    assert script(lineup(party, POST, ours={"frontage": 1})).in_melee == [True, False, True]


def test_a_flier_picks_its_rank_and_is_out_of_reach_while_it_shoots():
    party = [dummy("Front", hp=99), back(dummy("Back", hp=9))]
    bat = creature(move="fly 120'")
    assert targets_in(script(lineup(party, bat, theirs={"targets": "weakest"}), attack=1)) == [
        "Back"
    ]
    sniper = back(creature(move="fly 120'", attacks=(Attack(missile=True),)))
    played = script(lineup(character(), sniper), attack=[1])
    assert played.status[0] is Status.FLED


def test_a_routine_keeps_to_one_foe():
    hits = batch(lineup(many(2, dummy()), creature(damage="1 1 1"), "die-shift"))
    assert not any(((hits.hp[0] < 100) & (hits.hp[1] < 100)).values)


def test_a_sweep_reaches_eight():
    played = script(lineup(character(), many(20, dummy()), sweep=True), attack=19, damage=1)
    assert played.hp[1:].count(99) == 8


def test_an_area_is_clear_of_friends_only_in_the_first_round_unless_its_user_is_careless():
    party, foes = [dummy(), back(dummy(traits=(BLAST,)))], many(2, dummy())
    assert script(lineup(party, foes), rounds=2).hp == [100, 100, 95, 95]
    assert script(lineup(party, foes, ours={"style": "careless"}), rounds=2).hp == [95, 100, 90, 90]
    behind = [dummy(), back(dummy())]
    assert script(lineup(party, behind), rounds=2).hp[2:] == [95, 90]


def test_a_side_that_cannot_hurt_its_foes_leaves_under_a_blow_at_plus_two():
    statue = creature(traits=(IRON_HIDE,), damage="3", attack=0)
    played = script(lineup(character(hp=9), statue), attack=[1, 1, 8])
    assert (played.hp[0], played.status[0]) == (6, Status.FLED)
    pursued = script(lineup(character(hp=9, armour="leather"), statue), attack=[1, 1, 10, 10])
    assert pursued.hp[0] == 3
    for stays in (
        lineup(character(), statue, ours={"style": "careless"}),
        lineup(character(), dummy(traits=(IRON_HIDE,))),
        lineup(carrying(character(), "dagger +1"), statue),
    ):
        assert script(stays, attack=1).status[0] is Status.STANDING


def test_the_sharp_focus_their_fire_and_leave_before_a_wipe_out():
    foes = [dummy("Big", hp=50), dummy("Small", hp=20)]
    assert targets_in(script(lineup(character(), foes, ours={"style": "sharp"}), attack=1)) == [
        "Small"
    ]
    for style, status in (("typical", Status.STANDING), ("sharp", Status.FLED)):
        fight = lineup(many(2, character(hp=4)), creature(hp=50, damage="9"), ours={"style": style})
        attacks = [1, 1, 19, 1] if style == "sharp" else [1, 1, 19]
        assert script(fight, attack=attacks).status[1] is status


def test_a_typical_caster_keeps_its_spell_for_a_fight_that_is_not_yet_won():
    party = [dummy(), character("magic-user", spells=["magic-missile"])]
    for style, spent in (("typical", 0), ("careless", 1), ("sharp", 1)):
        fight = lineup(party, dummy(hp=9), ours={"style": style})
        assert script(fight, attack=1, damage=1).spent[1] == spent


def test_a_spell_is_spoiled_by_a_hurt_earlier_in_the_round_only_under_the_switch():
    caster, dice = (
        character("magic-user", hp=9, spells=["magic-missile"]),
        {"attack": 19, "damage": 1},
    )
    foes_first = {"party's_initiative": 1, "foes'_initiative": 6}
    for switch, hp in ((False, 48), (True, 50)):
        played = script(lineup(caster, creature(hp=50), spells_spoil=switch), **dice, **foes_first)
        assert (played.hp[1], played.spent[0]) == (hp, 1)


def test_the_fled_count_toward_half():
    foes = [many(3, creature("Rat", hp=1, morale=2)), many(2, creature("Ogre", morale=9))]
    played = script(lineup(creature(), foes), attack=[19], damage=[1], morale=[2, 4, 5])
    assert played.status[4:] == [Status.FLED, Status.FLED]


def test_retainers_check_morale_once_when_the_first_of_the_party_drops():
    party = [character(hp=1), character(hp=99), many(2, character(), henchman=True, morale=7)]
    fight = lineup(party, creature(hp=99, damage="1"))
    attacks = [1, 1, 1, 1, 19]
    assert script(fight, attack=list(attacks), morale=[4]).status[2:4] == [Status.FLED] * 2
    held = script(fight, rounds=2, attack=attacks + [1] * 4, morale=[3])
    assert held.status[2:4] == [Status.STANDING] * 2


@pytest.mark.parametrize(
    ("style", "friend_is_out", "steps_up"),
    [
        ("careless", False, True),
        ("typical", False, False),
        ("typical", True, True),
        ("sharp", True, False),
    ],
)
def test_an_unarmoured_character_steps_up_by_its_style(style, friend_is_out, steps_up):
    friend = character(present=CurrentState(dead=friend_is_out))
    party = [character(), friend, many(1, character("magic-user", weapon="dagger"), rank="back")]
    played = script(lineup(party, dummy(), ours={"style": style}), attack=1)
    assert ("steps up" in played.log) == steps_up


def test_nobody_steps_up_to_a_foe_that_its_weapons_cannot_hurt():
    party = [
        carrying(character(), "silver dagger"),
        many(1, character(armour="plate"), rank="back"),
    ]
    assert "steps up" not in script(lineup(party, beast("wight", hp=20, attacks=())), attack=1).log
