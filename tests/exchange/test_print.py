import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from makers import CATALOG, Loaded, beast, character, creature, many, rules
from wildshift.dice import RandomRoller
from wildshift.exchange.print.combatants import sheet_to_play
from wildshift.exchange.print.reference import rules_reference
from wildshift.exchange.print.rosters import party_section
from wildshift.exchange.print.run_sheet import run_sheet
from wildshift.exchange.sheets import SheetContext
from wildshift.exchange.sheets.model import Inset, Track, Tracks
from wildshift.exchange.sheets.text import to_text
from wildshift.rules.encounter import Encounter, Party
from wildshift.rules.fantasy.character import CurrentState
from wildshift.rules.fantasy.goods_text import typed_goods
from wildshift.rules.figures import plain
from wildshift.rules.switches import SWITCHES
from wildshift.rules.tactics import Tactics

SWITCHED = st.fixed_dictionaries({each.key: st.sampled_from([*each.values]) for each in SWITCHES})


def sheet_for(*foes, dice=None, preset="die-shift", **fields):
    encounter = Encounter(name="Ford", allies=(many(1, character()),), foes=foes, **fields)
    return run_sheet(encounter, SheetContext(rules(preset), CATALOG), dice or RandomRoller(1))


def words(sheet):
    return " ".join(to_text(sheet).split())


def points(sheet):
    insets = (block for block in sheet.blocks if isinstance(block, Inset))
    blocks = (block for inset in insets for block in inset.content if isinstance(block, Tracks))
    return [[track.points for track in block.content] for block in blocks]


def test_each_foe_has_its_own_hit_points():
    foes = many(3, beast("goblin")), many(2, beast("ogre"), hp=30), many(1, creature(hp=12))
    assert points(sheet_for(*foes, dice=Loaded(8, 1, 4))) == [[7, 1, 3], [30, 30], [12]]


def test_hit_points_from_the_prep_come_first_and_the_rest_are_rolled():
    goblins, fixed = (
        many(3, beast("goblin"), rolled_hp=(6, 2)),
        many(1, creature(), hp=9, rolled_hp=(1,)),
    )
    assert points(sheet_for(goblins, fixed, dice=Loaded(5))) == [[6, 2, 4], [9]]


def test_the_hoard_is_printed_with_its_worth(catalog):
    hoard = typed_goods(
        "1,205 sp, 2 opal (50 gp), torc (900 gp), wand of cold (7 charges)", catalog
    )
    text = words(sheet_for(many(1, beast("ghoul")), hoard=hoard))
    assert "Worth: 1,120.5 gp Coins: 1,205 sp Gems: 2 × Opal (50 gp each)" in text
    assert "Jewellery: Torc (900 gp) Items: Wand of Cold (7 charges)" in text


def test_reaction_treasure_and_hidden_foes():
    lurker = many(1, beast("ghoul"), hidden=True, alias="a beggar")
    text = words(sheet_for(lurker, reaction="Wary.", treasure="A ruby, 30 gp"))
    assert "Reaction: Wary." in text
    assert "Treasure A ruby, 30 gp" in text
    assert "starts hidden · the players know it as a beggar" in text


@pytest.mark.parametrize(("damage", "boxes"), [(2, "☒☒☐☐☐ ☐☐"), (11, "☒☒☒☒☒ ☒☒")])
def test_a_hurt_character_has_boxes_ticked_already(damage, boxes):
    hurt, context = (
        character(hp=7, present=CurrentState(damage=damage)),
        SheetContext(rules(), CATALOG),
    )
    assert f"Hit points 7 {boxes} " in words(sheet_to_play(hurt, context))
    party = party_section(Party(name="Us", members=(many(1, hurt),)), context)
    assert f"{plain(7 - damage)} of 7" in words(party.sheet)


def test_limbs_have_boxes_too():
    star = beast("sand-star")
    assert points(sheet_for(many(1, star))) == [[24] + [8] * star.limbs.count]


@pytest.mark.parametrize(("total", "boxes"), [(1, 1), (200, 200), (201, 41), (9_999, 100)])
def test_huge_totals_get_boxes_worth_more(total, boxes):
    track = Track("HP", total)
    assert track.typed.count("☐") == boxes
    assert ("to a box" in track.typed) == (total > boxes)


def test_attacks_are_shown_against_each_armour_under_the_encounters_rules():
    ogre = many(1, beast("ogre"))
    assert "Leather Chain Plate Club d12 d10 d8 d6" in words(sheet_for(ogre))
    classic = words(sheet_for(ogre, rules="ruleset/classic"))
    assert "Plate Club (+4 to hit) d10 6 8 10 12" in classic


def test_morale_and_tactics():
    tactics = Tactics(surprise=True, targets="casters")
    text = words(sheet_for(many(5, beast("gnoll", morale=8)), foe_tactics=tactics))
    assert "when 3 are down. They flee on 2d6 above their score: Gnoll 8." in text
    assert "The foes have the first round" in text
    assert "spell casters" in text
    assert "at half hit points" in words(sheet_for(many(1, beast("ogre", morale=10))))
    assert "never flee" in words(sheet_for(many(1, beast("ogre"))))


@given(SWITCHED)
def test_the_reference_has_the_rules_in_play_and_no_others(switches):
    played = rules(**switches)
    text = words(rules_reference(SheetContext(played, CATALOG)))
    for phrase, expected in {
        "No roll to hit": played.attack == "die-shift",
        "Natural 20": played.plays_crits,
        "Finesse": played.plays_feats,
        "Wild spells": played.wild_spells,
        "Follow-through": played.follow_through,
        "Grave": played.at_zero.startswith("injury"),
        "Sweep": played.sweep,
        "Recovery": played.wounds,
    }.items():
        assert (phrase in text) == expected, phrase
    assert not re.search("[{}]", text)


def test_the_references_tables():
    text = words(rules_reference(SheetContext(rules("die-shift"), CATALOG)))
    assert "+0 1–2 d6 d4 d4−1 d4−2 +1 3–5 d8 d6 d4 d4−1" in text
    assert "Wisdom Wild, top level Wild, lower Critical 3 1–5 1–4 18–20 4 1–4 1–3 18–20" in text
