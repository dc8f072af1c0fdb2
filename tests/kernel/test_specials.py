from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from arena import averages, batch, dummy, happens, script, total
from makers import CATALOG, beast, character, creature, lineup, many
from wildshift.kernel.actor import Status
from wildshift.rules.fantasy.character import Wielded
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.effects import Mechanics, Modifier, Regeneration, Special
from wildshift.rules.fantasy.goods_text import typed_goods
from wildshift.rules.fantasy.outfit import with_in_use
from wildshift.workspace.storage.content import stock_specials

OURS, THEIRS = {"ours": {"surprise": True}}, {"theirs": {"surprise": True}}
HERO = character(hp=100)
HIT = F(11, 20)


def having(special, damage="1d6", **fields):
    return creature(damage=damage, attack=0, traits=(stock_specials()[special],), **fields)


@pytest.mark.parametrize(
    ("special", "status", "save"), [("poison", Status.DEAD, 12), ("paralysis", Status.HELD, 14)]
)
def test_what_comes_with_a_hit(special, status, save):
    fight = lineup(HERO, having(special), **THEIRS)
    assert script(fight, attack=19, damage=1, save=save - 1).status[0] == status
    assert script(fight, attack=19, damage=1, save=save).status[0] == Status.STANDING
    assert happens(batch(fight).status[0] == status, HIT * F(save - 1, 20))


def test_under_die_shift_poison_needs_damage_above_the_mean():
    fight = lineup(HERO, having("poison"), "die-shift", **THEIRS)
    assert script(fight, damage=3).status[0] == Status.STANDING
    assert script(fight, damage=4, save=1).status[0] == Status.DEAD
    assert happens(batch(fight).status[0] == Status.DEAD, F(1, 2) * F(11, 20))


def test_a_special_can_ride_on_one_attack_only():
    played = script(
        lineup(HERO, beast("giant-scorpion", hp=9), **THEIRS), attack=19, damage=1, save=[20]
    )
    assert played.hp[0] == 97


def test_regeneration_stops_at_full_and_at_what_fire_took():
    troll = having("regeneration", "", hp=40)
    assert script(lineup(HERO, troll), attack=19, damage=8).hp[1] == 35
    assert averages(40 - batch(lineup(HERO, troll)).hp[1], HIT * F(1 + 2 + 3 + 4 + 5, 8))
    mage = character("magic-user", 5, spells=["fire-ball"])
    assert script(lineup(mage, troll), 2, affected=1, save=1, damage=2, attack=2).hp[1] == 30


def test_breath_does_the_dragons_hit_points_three_times():
    breath = stock_specials()["breath"]
    breath = replace(breath, chance=100, mechanics=replace(breath.mechanics, count="1d6"))
    dragon = creature(attack=0, hp=30, traits=(breath,))
    fight = lineup(many(6, dummy(hp=200)), dragon)
    assert script(fight, affected=2, save=[1, 20]).hp[:3] == [170, 185, 200]
    assert script(fight, 4, affected=1, save=1, attack=[2]).hp[0] == 110
    assert averages(1200 - total(batch(fight).hp[:6]), 3.5 * (30 * 0.7 + 15 * 0.3))


def test_only_magic_hurts_what_is_immune_to_mundane_weapons():
    wolf = having("mundane", "", hp=50)
    assert script(lineup(HERO, wolf), attack=19, damage=8).hp[1] == 50
    armed = replace(HERO, weapons=(Wielded(plus=1),))
    assert script(lineup(armed, wolf), attack=19, damage=8).hp[1] == 41
    assert (
        script(lineup(character("magic-user", spells=["magic-missile"]), wolf), damage=1).hp[1]
        == 48
    )
    assert happens(batch(lineup(HERO, [wolf, dummy()])).hp[2] < 100, HIT)


@pytest.mark.parametrize(
    ("slug", "by_silver"),
    [("werewolf", 4), ("wererat", 4), ("wight", 4), ("wraith", 2), ("spectre", 0)],
)
def test_silver_hurts_some_of_what_steel_cannot(catalog, slug, by_silver):
    def damage(weapon):
        carrying = character(weapon="", hp=100, goods=typed_goods(weapon, catalog))
        hero = with_in_use(carrying, 0, catalog, in_use=True)
        return 50 - script(lineup(hero, beast(slug, hp=50), **OURS), attack=19, damage=4).hp[1]

    assert [*map(damage, ["dagger", "silver dagger", "dagger +1"])] == [0, by_silver, 5]


def test_a_backstab_needs_surprise():
    thief = many(1, character("thief", weapon="dagger"), rank="back")
    assert script(lineup([dummy(), thief], dummy(), **OURS), attack=6, damage=3).hp[2] == 94
    assert script(lineup(character("thief"), dummy()), attack=6).hp[1] == 100
    assert averages(100 - batch(lineup(thief, dummy(), **OURS)).hp[1], F(15, 20) * 5)


@pytest.mark.parametrize("level", range(1, 13))
def test_turning_follows_the_clerics_own_table(level):
    columns = [("1", 0), ("2", 0), ("2", 1), ("3", 0), ("4", 0), ("5", 0), ("6", 0), ("9", 0)]
    row = CATALOG.get_document("class/cleric", CharacterClass).at(level).skills
    for (hit_dice, specials), cell in zip(columns, row, strict=True):
        undead = dummy(hit_dice=hit_dice, specials=specials, nature="undead")
        status = batch(lineup(character("cleric", level, "mace"), undead), fights=4_000).status[1]
        chance = {"—": 0, "7": F(21, 36), "9": F(10, 36), "11": F(3, 36), "T": 1, "D": 0}[cell]
        assert happens(status == Status.FLED, chance)
        assert happens(status == Status.DEAD, int(cell == "D"))


def test_turning_affects_2d6_hit_dice_and_at_least_one():
    fight = lineup(character("cleric", 3), many(4, dummy(hit_dice="3", nature="undead")))
    assert script(fight, turn=5, hit_dice_affected=1).status.count(Status.FLED) == 1
    assert script(fight, turn=5, hit_dice_affected=4).status.count(Status.FLED) == 2


def test_a_grapple_holds_instead_of_hurting_and_the_victim_attacks_at_minus_two():
    fight = lineup(HERO, having("grapple"), **THEIRS)
    played = script(fight, 2, attack=[19, 11, 19], damage=3)
    assert (played.hp, played.attack_bonus[0]) == ([97, 10], -2)
    assert happens(batch(fight).held[0] == 1, HIT)


def test_constriction_goes_on_until_the_victim_pulls_free_or_the_holder_falls():
    fight = lineup(HERO, having("constriction", "1"), **THEIRS)
    assert script(fight, 2, attack=[19, 2], grapple=1, pulling=11).hp[0] == 95
    freed = script(fight, 2, attack=[19, 2], grapple=1, pulling=10)
    assert (freed.hp[0], freed.attack_bonus[0]) == (97, 0)
    rescued = lineup([HERO, creature(damage="99")], having("constriction", "1"), **THEIRS)
    assert script(rescued, 2, attack=19, grapple=1, pulling=20).held[0] == 0
    assert averages(100 - batch(fight).hp[0], HIT * (1 + 5))


def test_pulling_free_of_a_mind_devils_bite_tears():
    mage = character("magic-user", hp=50, spells=["magic-missile"])
    fight = lineup(mage, beast("mind-devil", sorcery=None), **THEIRS)
    played = script(fight, 2, attack=[1, 1, 19, 1, 1, 1], damage=1, pulling=1, grapple_damage=4)
    assert (played.hp[0], played.held[0]) == (45, 0)


def star(tendrils):
    plant = beast("sand-star")
    return replace(plant, limbs=replace(plant.limbs, count=tendrils))


@pytest.mark.parametrize(
    ("damage", "edge", "tendril"), [(7, "sword", 2), (6, "mace", 6), (1, "sword", 7)]
)
def test_a_sand_star_shrugs_off_blunt_and_man_sized_blows(damage, edge, tendril):
    played = script(lineup(character(weapon=edge), star(8), **OURS), attack=19, damage=damage)
    assert (played.limb_hp[1], played.hp[1]) == (tendril, 24)


def test_a_sand_star_attacks_for_every_two_tendrils_and_its_core_is_reached_last():
    giant = creature(hp=500, damage="20", large=True)
    played = script(lineup(giant, star(5)), 5, attack=[19, 1, 1, 19, 1, 19, 1, 19, 19])
    assert (played.limbs[1], played.hp[1]) == (1, 4)
    assert happens(batch(lineup(dummy(), star(7), **THEIRS)).held[0] == 1, 1 - F(5, 20) ** 3)


def test_fire_reaches_a_sand_stars_core_doubled_and_it_saves_at_plus_two():
    fight = lineup(character("magic-user", 5, spells=["fire-ball"]), star(8), **OURS)
    assert script(fight, affected=1, damage=2, save=11).hp[1] == 4
    assert script(fight, affected=1, damage=2, save=12).hp[1] == 14


def test_a_special_that_could_do_nothing_more_is_not_used_again():
    """An action can't regenerate, so only the modifier is played, and that never applies twice."""
    mechanics = Mechanics(target="self", effects=(Modifier(), Regeneration()))
    rage = Special(name="Rage", use="action", uses=None, mechanics=mechanics)
    played = script(lineup(creature(traits=(rage,)), dummy()), 2, attack=[2])
    assert played.log.count("uses Rage") == 1
