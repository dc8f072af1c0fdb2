"""With any shipped spell or item, fights end, and having it never clearly hurts."""

import dataclasses
from functools import cache, partial
from math import sqrt

import pytest
from msgspec.structs import replace

from makers import CATALOG, beast, carrying, character, creature, many, rules, sides_of
from wildshift.forecast.encounter import forecast
from wildshift.forecast.lineups.build import line_up
from wildshift.forecast.lineups.specials import is_left_out
from wildshift.forecast.speed import affordable
from wildshift.rules.fantasy.creature import Sorcery
from wildshift.rules.fantasy.effects import Disable
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.spells import Spell, spells_by_level
from wildshift.rules.field import Field

A_GLANCE, A_LONG_LOOK = affordable(200), affordable(3_000)
SLIGHT = 0.05
"""A fall in the chance of winning that isn't "clearly" one, before allowing for noise."""

SPELLS = CATALOG.every(Spell)
PLAYED = [key for key, spell in SPELLS.items() if spell.mechanics.effects]
DISCIPLINES = [key for key in PLAYED if "psychic" in SPELLS[key].levels]
ITEMS = {
    key: item
    for key, item in CATALOG.every(Item).items()
    if any(power.mechanics.effects for power in item.powers)
}

PARTY = {
    "fighter": character("fighter", 5, hp=26, armour="plate", shield=True),
    "cleric": character("cleric", 5, "mace", hp=20, armour="chain", spells=["cure-light-wounds"]),
    "magic-user": character("magic-user", 5, "dagger", hp=13, spells=["magic-missile"] * 2),
}
FIGHTS = {
    "a band": (many(8, creature("Raider", hp=5, ac=6)), 0, "classic"),
    "brutes at range": (
        many(2, creature("Brute", hp=26, damage="1d10", hit_dice="5", ac=5, large=True)),
        90,
        "classic",
    ),
    "the dead": (
        many(4, creature("Husk", hp=11, hit_dice="6", ac=6, nature="undead")),
        0,
        "die-shift",
    ),
}
"""The foes, their distance and the rule set. Each is near an even fight for the party."""


def fight_of(party, foes, distance, preset, **switches):
    members = [
        many(1, who, rank="back" if kind == "magic-user" else "front")
        for kind, who in party.items()
    ]
    sides = dataclasses.replace(sides_of(members, foes), field=Field(distance=distance))
    return line_up(sides, rules(preset, **switches), CATALOG)


def played(lineup, fights):
    result = forecast(lineup, fights, seed=1, workers=1)
    assert result.unfinished <= 0.05
    return result


@cache
def as_usual(name, fights):
    return played(fight_of(PARTY, *FIGHTS[name]), fights)


def is_an_escape(mechanics):
    return mechanics.target == "self" and Disable(condition="fled") in mechanics.effects


def check_no_worse(gain):
    """`gain` is measured over a number of fights. Only what looks bad gets a long look."""
    if gain(A_GLANCE) < -SLIGHT:
        noise = 3 * sqrt(0.5 / A_LONG_LOOK)
        assert gain(A_LONG_LOOK) >= -SLIGHT - noise


def check_party_is_no_worse(kind, who, mechanics):
    """An escape gives up a win to save a life, so it is judged by deaths."""

    def gain(name, fights):
        result = played(fight_of(PARTY | {kind: who}, *FIGHTS[name]), fights)
        if is_an_escape(mechanics):
            return as_usual(name, fights).any_death - result.any_death
        return result.win - as_usual(name, fights).win

    for name in FIGHTS:
        check_no_worse(partial(gain, name))


@pytest.mark.parametrize("name", FIGHTS)
def test_the_fights_are_close_enough_to_show_a_difference(name):
    assert 0.2 < as_usual(name, A_LONG_LOOK).win < 0.9


@pytest.mark.parametrize("key", [key for key in PLAYED if SPELLS[key].levels.keys() & PARTY.keys()])
def test_one_more_spell_never_clearly_hurts(key):
    for kind in SPELLS[key].levels.keys() & PARTY.keys():
        who = replace(PARTY[kind], memorised=(*PARTY[kind].memorised, key))
        check_party_is_no_worse(kind, who, SPELLS[key].mechanics)


@pytest.mark.parametrize("key", ITEMS)
def test_one_more_item_never_clearly_hurts(key):
    item = ITEMS[key]
    kind = {"anyone": "fighter", "any caster": "cleric"}.get(item.used_by, item.used_by)
    who = carrying(PARTY[kind], item.name)
    assert [each.item for each in who.goods.items] == [key]
    check_party_is_no_worse(kind, who, item.powers[0].mechanics)


@cache
def party_wins_against_a_devil(known, preset, fights):
    devil = beast("mind-devil", hp=28, sorcery=Sorcery(level=6, disciplines=known))
    return played(fight_of(PARTY, devil, 0, preset), fights).win


@pytest.mark.parametrize("preset", ["classic", "die-shift"])
@pytest.mark.parametrize(
    "key", [key for key in DISCIPLINES if not is_an_escape(SPELLS[key].mechanics)]
)
def test_one_more_discipline_never_clearly_hurts_a_mind_devil(key, preset):
    def gain(fights):
        without = party_wins_against_a_devil((), preset, fights)
        return without - party_wins_against_a_devil((key,), preset, fights)

    check_no_worse(gain)


@pytest.mark.parametrize("preset", ["classic", "die-shift"])
def test_fights_end_whatever_comes_up_wild(preset):
    spells = ["magic-missile", "web", "haste", "charm-monster", "hold-monster", "disintegrate"]
    fool = character("magic-user", 11, "dagger", spells=spells * 2, scores={"wisdom": 3})
    foes = many(12, creature("Raider", hp=20, hit_dice="3"))
    lineup = fight_of(PARTY | {"magic-user": fool}, foes, 0, preset, wild_spells=True)
    result = played(lineup, A_LONG_LOOK)
    assert 0 < result.idle_wild_spells < result.spells_spent


def test_every_spell_is_played_or_has_no_use_in_a_fight():
    for spell in SPELLS.values():
        assert not is_left_out(spell), spell.name
        assert spell.no_use_in_a_fight != bool(spell.mechanics.effects), spell.name


def test_only_a_spell_that_can_come_up_wild_is_improvised():
    for spell in SPELLS.values():
        can_come_up = "magic-user" in spell.levels and not spell.reversed
        assert not spell.improvised or (can_come_up and "psychic" not in spell.levels), spell.name


def test_reversed_spells_can_be_chosen_but_are_never_rolled():
    for spell_list in ("magic-user", "cleric"):
        rolled = [key for keys in spells_by_level(spell_list, CATALOG).values() for key in keys]
        assert not any(SPELLS[key].reversed for key in rolled)
        assert "spell/darkness" in spells_by_level(spell_list, CATALOG, choices=True)[1]
