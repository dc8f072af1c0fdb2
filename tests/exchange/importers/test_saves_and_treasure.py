import pytest

from pasting import read_one


def wolf(fields):
    return read_one(f"Ash Wolf: AC 6, HD 4, Att 1 × bite (1d6), ML 8, {fields}")[0]


@pytest.mark.parametrize(
    ("stated", "saves"),
    [
        ("D8 W9 P10 B13 S12", (8, 9, 10, 13, 12)),
        ("D12 W13 P14 B15 S16 (2)", (12, 13, 14, 15, 16)),
        ("F2", (12, 13, 14, 15, 16)),
        ("Cleric 1", (11, 12, 14, 16, 15)),
        ("MU1", (13, 14, 13, 16, 15)),
        ("13", (13, 13, 13, 13, 13)),
        ("8/9/10/13/12", (8, 9, 10, 13, 12)),
        ("Fighter: 2 (as Hit Dice)", (12, 13, 14, 15, 16)),
        ("1st-level cleric", (11, 12, 14, 16, 15)),
        ("Fort +4, Ref +1, Will -1", (10, 13, 10, 13, 15)),
        ("Normal Man", (14, 15, 16, 17, 18)),
    ],
)
def test_saves_are_read(stated, saves):
    assert wolf(f"SV {stated}").saves == saves


def test_the_usual_saves_go_on_following_hit_dice():
    assert wolf("SV F4").saves is None


@pytest.mark.parametrize("stated", ["F99", "Bard 3", "D0 W9 P10 B13 S12"])
def test_other_saves_are_kept_as_printed(stated):
    read = wolf(f"SV {stated}")
    assert (read.saves, read.printed) == (None, {"SV": stated})


@pytest.mark.parametrize(
    ("field", "treasure"),
    [("TT C", "C"), ("TT P (B)", "P (B)"), ("TT 12", ""), ("TT None", ""), ("Hoard Class V", "")],
)
def test_only_type_letters_are_read_as_treasure(field, treasure):
    read = wolf(field)
    assert read.treasure == treasure
    assert bool(read.printed) == (not treasure)
