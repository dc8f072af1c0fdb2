"""Whatever is pasted is read or refused, and whatever is read can be saved, shown and used."""

import json
import re
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from makers import CATALOG, character, rules
from pasting import SAMPLES, read_one, sample
from wildshift.dice import RandomRoller, parse
from wildshift.dice.finding import first_dice
from wildshift.errors import WildshiftError
from wildshift.exchange.sheets import SheetContext, sheet_of
from wildshift.forecast.encounter import forecast
from wildshift.forecast.lineups.build import line_up
from wildshift.rules import kinds
from wildshift.rules.encounter import Member, Sides
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.table_rolls import roll_out
from wildshift.rules.tables import Table
from wildshift.workspace.importing.reading import read_paste

FIGURES = "0 1 2 7 12 00 66 99999 -1 +3 ½ ² ٣ 1/2 1-6 6-1 2d6 d0 0d6 d% 1d4+2 999d999 3/2 x10"
TERMS = "hp or and each bite claws poison leather Nil n/a to per Good [+2] [-9] -- AC HD"
WORDS = [*FIGURES.split(), *TERMS.split(), *'()[]|*,;:."#/\t\n×–\0😀', "or less", "\n\n"]
LABELS = re.findall(
    r"[^|]+",
    "AC|AAC|Armour|Armour Class/Defense|HD|hp|Level|Attacks|Damage|THAC0|Move|Morale|XP|CL/XP|"
    "Special|Name|Smell|Disciplines|Motivation|Fight|Qualities|Powers|Stunts|Hero Points",
)


def joined(parts, most, joints=("", " ")):
    return st.builds(str.join, st.sampled_from(joints), st.lists(parts, max_size=most))


values = joined(st.sampled_from(WORDS), 6)
fields = joined(st.builds("{}: {}".format, st.sampled_from(LABELS), values), 6, ("\n", "; "))
blocks = st.one_of(
    st.builds("Newt\n{}\nAC: {}\nHD: {}\nAttacks: {}".format, fields, values, values, values),
    st.builds("Vex\nMotivation: {}\nPowers: {}\n{}".format, values, values, fields),
)
ABILITY_WORDS = (
    "save vs poison|or die|immune to|only|silver|fire|not|half damage|per round|a day|within|bite|"
    "breath|gaze|swallowed|drains|levels|regenerates|summons|wolves|splits into|heads|casts|sleep|"
    "Spells:|for|rounds|0|3|999|1d6|0d0|99d999|6-1|-2|+9|0-in-0|200%|0'|999 feet|HD or less|"
    ",|.|;|(|)"
)
abilities = joined(st.sampled_from(ABILITY_WORDS.split("|")), 12, (" ",))
described = st.builds(
    "{}: AC 7, HD 2, Att {}\n* Knack: {}\n{}".format,
    st.sampled_from(["Newt", "Oda (Cleric 3)", "Oda, F1"]),
    st.builds("{} ({})".format, st.sampled_from(["bite", "breath", "gaze", "sword"]), abilities),
    abilities,
    abilities,
)
spans = st.sampled_from(["1", "2", "1-3", "6-4", "00", "0", "96-00", "2 or less", "7+", "11", "-3"])
tables = st.sampled_from(["{} {}", "|{}|{}|", "{},{}", "{}\t{}"]).flatmap(
    lambda row: st.builds(
        "{}\n{}".format, values, joined(st.builds(row.format, spans, values), 6, ("\n",))
    )
)
scalars = st.none() | st.integers(-2, 10**5) | st.floats() | values
results = st.dictionaries(
    st.sampled_from(["range", "weight", "text", "name"]), scalars | st.lists(scalars, max_size=3)
)
foundry = st.fixed_dictionaries({"formula": scalars, "results": st.lists(results, max_size=3)})


@st.composite
def damaged_samples(draw):
    text = sample(draw(st.sampled_from(sorted(path.name for path in SAMPLES.iterdir()))))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(values) + text[start + draw(st.integers(0, 12)) :]
    return text


def check(text):
    batch = read_paste(text)
    assert batch.imported_entries or batch.problems or batch.encounters
    for imported in batch.imported_entries:
        document = imported.entry.document
        assert kinds.decode(kinds.encode(document)) == document
        assert sheet_of(document, SheetContext(rules(), CATALOG)).title == document.name
        for guess in imported.guesses:
            assert guess.place_in(text, imported.place_in(text)).stop <= len(text)
        if isinstance(document, Creature | Character):
            hero = character()
            sides = Sides([(Member(own=hero), hero)], [(Member(own=document), document)])
            assert forecast(line_up(sides, rules(), CATALOG), 2, 1).fights == 2
        if isinstance(document, Table):
            with suppress(WildshiftError):
                roll_out(document, CATALOG, RandomRoller(1))


@settings(max_examples=100)
@given(blocks)
def test_any_stat_block(text):
    check(text)


@settings(max_examples=100)
@given(described)
def test_any_ability(text):
    check(text)


@settings(max_examples=150)
@given(tables | foundry.map(json.dumps))
def test_any_table(text):
    check(text)


@given(damaged_samples() | st.text())
def test_any_damage_to_a_file(text):
    check(text)


@given(
    st.integers(1, 9), st.sampled_from([2, 4, 6, 8, 10, 12, 20]), st.integers(-1, 30), st.booleans()
)
def test_dice_are_never_read_in_part(count, sides, bonus, spaced):
    written = f"{count}d{sides}{bonus:+}"
    typed = written.replace("+", " + ").replace("-", " – ") if spaced else written
    creature, _ = read_one(f"Newt: AC 7, HD 2, Att 1 bite ({typed}), ML 7")
    assert parse(creature.attacks[0].damage) == first_dice(f"Lose {typed} coins.") == parse(written)
