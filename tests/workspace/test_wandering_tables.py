import re

import pytest

from makers import CATALOG
from wildshift.dice import RandomRoller, parse
from wildshift.rules.tables import Table
from wildshift.workspace.play.wandering import Bestiary

TABLES = {key: each for key, each in CATALOG.every(Table).items() if "/wandering-" in key}


def test_there_is_a_table_for_each_depth_and_for_the_wilds():
    assert {f"table/wandering-level-{n}" for n in (1, 2, 3, 4, 6, 8)} < TABLES.keys()
    assert "table/wandering-forest" in TABLES


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_row_becomes_an_encounter_with_the_creature_and_number_that_it_names(table):
    bestiary = Bestiary(CATALOG)
    for row in table.rows:
        foes = bestiary.encounter(row.text, table, RandomRoller(1)).foes
        if found := re.match(r"(?P<name>[^(]+) \((?P<number>[^)]+)\)", row.text):
            (foe,), dice = foes, parse(found["number"].replace("×", "*"))
            assert foe.resolve(CATALOG).name == found["name"]
            assert dice.lowest <= foe.count <= dice.highest, row.text
        else:
            assert sum(foe.count for foe in foes) >= 4, row.text
