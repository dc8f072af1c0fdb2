import json
import re
from html import unescape
from typing import get_args

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtGui import QTextDocument

from makers import CATALOG, beast, carrying, character, creature, rules
from wildshift.dice import odds, parse
from wildshift.exchange.exporters.foundry_actor import actor
from wildshift.exchange.exporters.foundry_table import roll_table
from wildshift.exchange.exporters.improved_initiative import library_of
from wildshift.exchange.exporters.markdown import to_markdown
from wildshift.exchange.exporters.obsidian import encounter_block, stat_block_note
from wildshift.exchange.exporters.one_liner import one_liner
from wildshift.exchange.exporters.stat_block import formula, stat_block
from wildshift.exchange.sheets import Sheet, SheetContext
from wildshift.exchange.sheets.model import Cell, Grid, Lines, Prose
from wildshift.rules.fantasy.character import Wielded
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.effects import Mechanics, Resistance, Special, Takes
from wildshift.rules.supers.hero import Villain
from wildshift.rules.tables import Row, Table

SHEET_CONTEXT = SheetContext(rules("die-shift"), CATALOG)
NASTY = 'A/b "c" <b>d</b>: #e [[1d4]] @UUID[x] *f*\n```\n- g'
PIECES = [*"\\`*_[]()<>|~#!-+=:&. \n", "a", "1", "&amp;", "<b>", "```", "[1]", "---", "    "]
MARKUP = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


def fenced(note):
    (body,) = re.findall(r"^```\w+\n(.*?)^```$", note, re.DOTALL | re.MULTILINE)
    return yaml.safe_load(body)


@given(MARKUP)
def test_markdown_reads_back_as_the_text_that_was_written(qapp, text):
    sheet = Sheet(f"T{text}", f"S{text}").add(
        Prose("", text),
        Lines("", [(f"L{text}", Cell(text))]),
        Grid("", ("H", "I"), [[Cell(text), Cell("Z")]]),
    )
    document = QTextDocument()
    document.setMarkdown(to_markdown(sheet))
    expected = f"T{text} S{text} {text} L{text}: {text} H I {text} Z"
    assert "".join(document.toPlainText().split()) == "".join(expected.split())


@pytest.mark.parametrize("dice", ["d6", "3d8+1", "2d6kl1-1", "d66", "d%", "3d10x10", "d20-d4", "3"])
def test_a_formula_has_the_odds_of_its_dice(dice):
    written = formula(parse(dice))
    assert re.fullmatch(r"([+-]?(\d+d\d+(k[hl]\d+)?(\*\d+)?|\d+))+", written)
    assert odds(parse(written.replace("*", "x"))).chances == odds(parse(dice)).chances


def test_one_liners():
    assert one_liner(beast("ogre", morale=10), SHEET_CONTEXT) == (
        "Ogre: AC 5 [14]; HD 4+1; Att 1 × Club (1d10); THAC0 15 [+4]; MV 90'; "
        "SV D10 W11 P12 B13 S14; ML 10; AL Chaotic; XP 125; TT C + 1,000 gp"
    )
    assert one_liner(character(hp=7, armour="chain"), SHEET_CONTEXT).startswith(
        "Fighter (Fighter 1): AC 5 [14]; HD 1; hp 7; Att 1 × Sword (1d8); THAC0 19 [+0]"
    )
    furor = one_liner(CATALOG.get_document("villain/furor", Villain), SHEET_CONTEXT)
    assert "Fight: 14" in furor
    assert "Incredible [+4] Emotional Feed (Limitation: Rage only)" in furor
    assert "\n" not in one_liner(creature(NASTY, move=NASTY), SHEET_CONTEXT)


@pytest.mark.parametrize("takes", get_args(Takes))
def test_a_one_liner_gives_any_resistance_in_words_or_by_name(takes):
    mechanics = Mechanics(effects=(Resistance(to="fire", takes=takes),))
    who = creature(traits=(Special(name="Hide", use="always", mechanics=mechanics),))
    assert one_liner(who, SHEET_CONTEXT).endswith((" fire", "Special Hide"))


def test_a_foundry_monster():
    made = actor(beast("troll", morale=10), SHEET_CONTEXT)
    system = made["system"]
    assert (made["type"], made["_stats"]["systemId"]) == ("monster", "ose")
    assert system["hp"] == {"hd": "6d8+3", "value": 30, "max": 30}
    assert system["ac"]["value"] + system["aac"]["value"] == 19
    assert system["thac0"]["value"] + system["thac0"]["bba"] == 19
    assert list(system["saves"]) == ["death", "wand", "paralysis", "breath", "spell"]
    assert (system["details"]["morale"], system["movement"]["base"]) == (10, 120)
    assert "Damage against" in system["details"]["biography"]
    weapons = [item["system"] for item in made["items"] if item["type"] == "weapon"]
    assert [(each["counter"]["max"], each["damage"]) for each in weapons] == [
        (2, "1d6"),
        (1, "1d10"),
    ]


def test_foundry_gets_the_number_appearing():
    pack = actor(creature(appearing="d6"), SHEET_CONTEXT)
    assert pack["system"]["details"]["appearing"]["d"] == "1d6"


def test_foundry_works_out_the_figures_on_a_characters_sheet():
    elf = character(
        "elf",
        3,
        scores={"strength": 16, "dexterity": 13, "wisdom": 16},
        spells=("sleep", "sleep"),
        armour="chain",
        armour_plus=2,
        shield=True,
    )
    made = actor(replace(elf, weapons=(Wielded(plus=1),)), SHEET_CONTEXT)
    system, items = made["system"], {item["name"]: item["system"] for item in made["items"]}
    worn = items["Chain +2"]["ac"]["value"] - items["Shield"]["ac"]["value"]
    assert worn - 1 - system["ac"]["mod"] == system["ac"]["value"] == 1
    assert (items["Sword +1"]["damage"], items["Sword +1"]["bonus"]) == ("1d8", 1)
    assert system["saves"]["spell"]["value"] == 15
    assert (items["Sleep"]["memorized"], system["spells"]["1"]["max"]) == (2, 2)


def test_users_text_stays_text_in_foundry():
    who = creature(NASTY, notes=NASTY, move=NASTY, treasure=NASTY, traits=(Special(text=NASTY),))
    made = actor(who, SHEET_CONTEXT)
    assert "«b»d«/b»" in made["name"]
    assert "<b>" not in json.dumps(made)
    assert all(item["name"].strip() for item in made["items"])
    for html in (
        made["system"]["details"]["biography"],
        made["items"][-1]["system"]["description"],
    ):
        assert set(re.findall(r"</?(\w+)", html)) <= {"p", "br", "wbr"}
        assert "[[" not in html
        assert "@UUID[" not in html
        assert NASTY.splitlines()[0] in unescape(re.sub("<[^>]*>", "", html))


def test_a_foundry_table():
    rows = (Row(low=11, high=36, text="<i>Orc</i> (2d4+1)"), Row(low=41, high=66, text="d66 gp"))
    made = roll_table(Table(name="Marsh", dice="d66", rows=rows))
    assert made["formula"] == "1d6*10+1d6"
    assert [(each["range"], each["description"]) for each in made["results"]] == [
        ([11, 36], "&lt;i&gt;Orc&lt;/i&gt; ([[2d4+1]])"),
        ([41, 66], "d66 gp"),
    ]


def test_a_table_that_names_another_links_to_it():
    other = next(iter(CATALOG.every(Table).values())).name
    rows = (Row(low=1, high=6, text=f"1d4 × [{other.upper()}], or [nothing] @x"),)
    (result,) = roll_table(Table(name="Marsh", dice="d6", rows=rows), CATALOG)["results"]
    assert result["description"] == f"[[1d4]] × @RollTable[{other}], or [nothing] @x"


def test_foundry_gets_a_character_s_pack_with_weights():
    who = carrying(character(), "3 healing potions, sword +1, 120 gp, ruby (500 gp)")
    made = actor(who, SHEET_CONTEXT)
    things = {
        item["name"]: (item["system"]["quantity"]["value"], item["system"]["weight"])
        for item in made["items"]
        if item["type"] == "item"
    }
    assert things == {"Potion of Healing": (3, 10), "Ruby": (1, 1), "GP": (120, 1)}
    assert all("weight" in item["system"] for item in made["items"])
    assert made["prototypeToken"] == {"actorLink": True}


def test_foundry_gets_the_saves_of_attacks_and_spells():
    def items_of(who):
        return {each["name"]: each["system"] for each in actor(who, SHEET_CONTEXT)["items"]}

    assert items_of(beast("ghoul"))["Bite"]["save"] == "paralysis"
    assert items_of(beast("ogre"))["Club"]["save"] == ""
    spells = items_of(character("magic-user", 3, spells=("charm-person", "sleep")))
    assert (spells["Charm Person"]["save"], spells["Sleep"]["save"]) == ("spell", "")


def test_foundry_gets_every_weapon_in_a_pack_and_lists_no_gear_twice():
    who = carrying(character(), "6 torches, 2 healing potions, 30 gp")
    made = actor(who, SHEET_CONTEXT)["items"]
    (torch,) = (each for each in made if each["name"] == "Torch")
    assert (torch["system"]["quantity"]["value"], torch["system"]["weight"]) == (6, 0)
    assert not [each for each in made if each["type"] == "ability"]


def test_a_stat_block_has_gear_movement_and_what_a_hit_brings():
    who = carrying(character(armour="plate"), "2 healing potions, 30 gp")
    block = fenced(stat_block_note(stat_block(who, SHEET_CONTEXT)))
    traits = {each["name"]: each["desc"] for each in block["traits"]}
    assert (traits["Carried"], traits["Purse"]) == ("2 × Potion of Healing", "30 gp")
    assert (traits["Saves"][:8], block["speed"]) == ("Death 12", "60'")
    claw, _ = stat_block(beast("ghoul"), SHEET_CONTEXT).actions
    assert claw == ("Claw (x2)", "+1 to hit, 1d3, paralysis (paralysis save)")


def test_an_obsidian_note():
    note = stat_block_note(stat_block(beast("ogre", morale=10), SHEET_CONTEXT))
    block = fenced(note)
    assert note.startswith("---\nstatblock: inline\n---\n```statblock\n")
    assert (block["ac"], block["hp"], block["hit_dice"]) == ("5 [14]", 19, "4d8+1")
    assert {"name": "Morale", "desc": "10"} in block["traits"]
    assert block["actions"] == [{"name": "Club", "desc": "+4 to hit, 1d10"}]


@given(st.one_of(MARKUP, st.text(max_size=20), st.sampled_from(["no", "null", "12", NASTY])))
def test_any_name_survives_yaml(text):
    name = " ".join(text.split()) or "x"
    who = creature(name, notes=text, traits=(Special(name=name, text=text),))
    assert fenced(stat_block_note(stat_block(who, SHEET_CONTEXT)))["name"] == name
    foe = {"creature": name} if "," in name else name
    assert fenced(encounter_block(name, [(3, name)])) == {"name": name, "creatures": [{3: foe}]}


def test_a_comma_stays_in_a_foe_s_name():
    block = fenced(encounter_block("Den", [(2, "Bear, Cave")]))
    assert block["creatures"] == [{2: {"creature": "Bear, Cave"}}]


def test_nothing_repeats_that_fantasy_statblocks_would_drop():
    for who in (*CATALOG.every(Creature).values(), *CATALOG.every(Villain).values()):
        block = fenced(stat_block_note(stat_block(who, SHEET_CONTEXT)))
        for part, key in (("actions", "desc"), ("actions", "name"), ("traits", "name")):
            values = [each[key] for each in block.get(part, [])]
            assert len(values) == len(set(values)), who.name
    furor = stat_block_note(
        stat_block(CATALOG.get_document("villain/furor", Villain), SHEET_CONTEXT)
    )
    assert "Addicted to Rage" in furor
    assert "Sociopath" in furor


def test_improved_initiative():
    blocks = {"a.b/c": beast("goblin"), "d": character(scores={"dexterity": 16})}
    made = library_of({key: stat_block(who, SHEET_CONTEXT) for key, who in blocks.items()})
    (key, goblin), (_, fighter) = json.loads(json.dumps(made)).items()
    assert key.split(".") == ["Creatures", goblin["Id"]]
    assert (goblin["HP"], goblin["AC"]["Value"]) == ({"Value": 3, "Notes": "(1d8-1)"}, 13)
    assert (goblin["Player"], fighter["Player"]) == ("", "player")
    assert [*fighter["Abilities"].items()][:3] == [("Str", 10), ("Dex", 16), ("Con", 10)]
