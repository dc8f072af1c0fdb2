"""Where a block starts and ends, what it is called, and how many it stands for."""

import pytest

from makers import CATALOG
from pasting import read_all, read_one
from wildshift.exchange.importers import ReadContext, read_prose
from wildshift.workspace.storage.content import stock_specials

STATS = "AC 7, HD 2, Att 1 × bite (1d6), ML 8"


def found_in(text):
    return read_prose(text, "Unnamed", ReadContext(CATALOG, stock_specials())).found


@pytest.mark.parametrize(
    ("text", "name", "count"),
    [
        (f"6 Peat Men: {STATS}", "Peat Men", "6"),
        (f"Peat men (2d4): {STATS}", "Peat men", "2d4"),
        (f"Peat men x3: {STATS}", "Peat men", "3"),
        (f"## Peat men (4) ##\n{STATS}", "Peat men", "4"),
        (f"The loft holds four peat men ({STATS}).", "Peat men", "4"),
        (f"Here lurk 2–8 peat men [p. 12] ({STATS}).", "Peat men", "2-8"),
        (f"A **Peat Man** ({STATS}) waits.", "Peat Man", "1"),
        (f"### 5 Peat Hounds\n{STATS}", "Peat Hounds", "5"),
        (f"Four (4) peat men ({STATS}) wait.", "Peat men", "4"),
        (f"3. Peat Man: {STATS}", "Peat Man", ""),
        (f"Two lie in the bog. Treasure: a torc, 90 gp.\nPeat Man: {STATS}", "Peat Man", ""),
        (f"# Peat Man\n\nFound in: The Bog\n\nWants: warmth\n\n{STATS}", "Peat Man", ""),
    ],
)
def test_the_name_and_the_count(text, name, count):
    (found,) = found_in(text)
    assert (found.document.name, found.count, found.guesses) == (name, count, ())


@pytest.mark.parametrize(
    ("health", "each"),
    [
        ("HD 2; hp 9, 4, 12", (9, 4, 12)),
        ("HD 2; hp 9, 4 and 12", (9, 4, 12)),
        ("HD 2; hp 9 (x2), 4", (9, 9, 4)),
        ("HD 2 (hp 9, 4, 12)", (9, 4, 12)),
    ],
)
def test_a_list_of_hit_points_is_one_for_each(health, each):
    found, group = found_in(f"Newts: AC 7; {health}; #AT 1; D 1-6")
    assert (found.hit_points, found.count, found.guesses) == (each, "3", ())
    assert (found.document.hp, found.document.appearing) == (None, "3")
    (foes,) = group.document.foes
    assert (foes.own, foes.count, foes.rolled_hp) == (found.document, 3, each)


def test_a_name_taken_from_the_sentence_before_is_a_guess():
    who, guesses = read_one(f"Old Marl sits and mends a long net. {STATS}")
    assert (who.name, guesses) == ("Old Marl", ["Name: None is clear, so it is called Old Marl."])


def test_each_knows_its_lines():
    text = f"Intro.\n\n## Newt\nAC: 7\nHD: 2\n\nShy.\n\nAn eel ({STATS}) waits.\n"
    assert [each.lines for each in found_in(text)] == [range(2, 5), range(8, 9)]


@pytest.mark.parametrize(
    "key", ["## 3. Loft", "## The loft", "3. Loft.", "Room 3: Loft.", "**3** Loft.", "C: Loft."]
)
def test_the_next_room_is_not_in_a_monsters_notes(key):
    (newt,) = read_all(f"## 2. Hall\nNewt: {STATS}\nIt is shy.\n\n{key}\nSave or die of the smell.")
    assert (newt.notes, newt.traits, "smell" in newt.original) == ("It is shy.", (), False)


def test_a_monsters_own_subheadings_and_lists_stay_with_it():
    text = f"## Newt\n{STATS}\n\n### Moods\nIt is one of:\n1. Shy.\n2. Glum.\n\n## Maps\nSee over."
    (newt,) = read_all(text)
    assert newt.notes.endswith("2. Glum.")


def test_a_block_in_brackets_takes_only_the_sentences_about_it():
    (newt,) = read_all(f"A newt ({STATS}) waits. It is shy. The floor is wet. It drips.")
    assert newt.notes == "It is shy."


def test_a_column_of_something_else_is_not_taken_for_names():
    newt, guesses = read_one("AC,HD,Damage,Colour\n7,2,1d6,green")
    assert (newt.name, newt.printed) == ("Unnamed", {"Colour": "green"})
    assert guesses == ["Name: None is clear, so it is called Unnamed."]
