"""A module's tables of wandering monsters, and the rooms that each is for."""

import pytest

from module_keys import key_of
from pasting import MODULE

UPPER = "## 1. Gate\nA door.\n## 2. Hall\n3 orcs guard it.\n"
LOWER = "## 3. Crypt\nA tomb.\n## 4. Well\nDry.\n"
ORCS, GHOULS = "1. 2 orcs\n2. 3 kobolds\n", "1. 2 ghouls\n2. 1 wight\n"


def rows_of(table):
    return [(row.weight, [foe.appearing or foe.count for foe in row.foes]) for row in table.rows]


def test_a_table_on_two_dice_is_weighted_by_their_odds():
    rows = "\n".join(f"{total}. 1d4 kobolds" for total in range(2, 9))
    text = MODULE.replace("## Rumours", f"Random encounters (2d4)\n{rows}\n\n## Tales")
    assert [row.weight for row in key_of(text).tables[0].rows] == [1, 2, 3, 4, 3, 2, 1]


@pytest.mark.parametrize("sign", ["Fresh tracks of a troll", "Something stirs in the shadows"])
def test_a_row_that_is_only_a_sign_has_no_foes(sign):
    row = key_of(MODULE.replace("A cold draught", sign)).tables[0].rows[2]
    assert (row.foes, row.text) == ((), sign)


@pytest.mark.parametrize(
    ("table", "weight"),
    [
        ("Wandering (d3, 2 in 6 each turn): 1-2 d6 giant rats; 3 2 ghouls", 2),
        ("Wandering monsters, 2 in 6 a turn. 1) 1d6 giant rats, 2) Two ghouls", 1),
        ("## Random happenings (2 in 6)\n- 1d6 giant rats\n- 2 ghouls", 1),
    ],
)
def test_a_table_may_be_one_line_or_have_no_numbers(table, weight):
    (found,) = key_of(f"{table}\n\n{UPPER}{LOWER}").tables
    assert (found.chance, rows_of(found)) == (2, [(weight, ["d6"]), (1, [2])])


def test_a_table_that_sums_up_the_key_brings_no_wanderers():
    table = "## Encounter table\n| Area | Encounter |\n|---|---|\n| 1 | Door |\n| 2 | 3 orcs |\n"
    assert key_of(f"{table}\n{UPPER}{LOWER}").tables == []


@pytest.mark.parametrize(
    "text",
    [
        f"## Wandering monsters\n{ORCS}{UPPER}## Wandering monsters below\n{GHOULS}{LOWER}",
        f"{UPPER}## Wandering monsters\n{ORCS}{LOWER}## Wandering monsters\n{GHOULS}",
        f"## Wandering monsters (first level)\n{ORCS}## Wandering monsters (level 2)\n{GHOULS}"
        f"# Level 1\n{UPPER}# Second Level\n{LOWER}",
        f"## Wandering monsters, rooms 1-2\n{ORCS}## Wandering monsters, rooms 3-4\n{GHOULS}"
        f"{UPPER}{LOWER}",
        f"# The Keep\n{UPPER}# The Crypts\n{LOWER}# Appendix\n"
        f"## Random encounters in the keep\n{ORCS}## Random encounters in the crypts\n{GHOULS}",
        "## Wandering monsters\n| d2 | Level 1 | Level 2 |\n|-|-|-|\n| 1 | 2 orcs | 2 ghouls |"
        f"\n| 2 | 3 kobolds | 1 wight |\n\n{UPPER}{LOWER.replace('3.', '1.').replace('4.', '2.')}",
        "## Wandering monsters\n- Level one: 2 orcs\n- Levels two and three: 2 ghouls\n"
        f"# Level 1\n{UPPER}# Level 3\n{LOWER}",
    ],
)
def test_each_room_has_the_table_of_its_level_or_area(text):
    adventure = key_of(text).adventure
    tables = (adventure.wandering_tables[stop.wandering_table] for stop in adventure.stops)
    assert [it.rows[0].text for it in tables] == ["2 orcs", "2 orcs", "2 ghouls", "2 ghouls"]


def test_rows_may_run_on_in_a_line_and_checks_be_timed_in_minutes():
    table = "Check every 30 minutes.\n\nWandering monsters: 1 = d6 giant rats 2 = 2 ghouls"
    (found,) = key_of(f"{table}\n\n{UPPER}{LOWER}").tables
    assert (found.every, rows_of(found)) == (3, [(1, ["d6"]), (1, [2])])


def test_a_list_of_remarks_is_no_table():
    remarks = "- Add wandering monsters if you like.\n- Swap the orcs for goats.\n- Add 2 ghouls."
    assert key_of(f"{remarks}\n\n{UPPER}{LOWER}").tables == []
