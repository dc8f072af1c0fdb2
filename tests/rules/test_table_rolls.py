import pytest

from wildshift.dice import RandomRoller, Roll, Roller
from wildshift.errors import WildshiftError
from wildshift.rules.table_rolls import roll_out
from wildshift.rules.tables import Row, Table


class Highest(Roller):
    def roll(self, dice, why):
        return Roll(dice, tuple(dice.sides))


def table(name, *results):
    rows = tuple(Row(low=n, high=n, text=text) for n, text in enumerate(results, 1))
    return Table(name=name, dice=f"d{len(results)}", rows=rows)


@pytest.mark.parametrize(
    ("result", "rolled"),
    [
        ("2d6 × 100 gp", "1,200 gp"),
        ("1d8x1,000 sp and 1d4+2 rings", "8,000 sp and 6 rings"),
        ("3d6gp", "18gp"),
        ("Goblin (2d4)", "Goblin (8)"),
        ("Wolves [[1d4]]", "Wolves 4"),
        ("a purse of [gems]", "a purse of 6 opals"),
        ("1d3 × [Gems]", "6 opals, 6 opals, 6 opals"),
        ("2 x [[Gems]]", "6 opals, 6 opals"),
        ("1d4 × [No such table]", "4 × [No such table]"),
        ("Guard, AC 5 [14], aged 20-30, in ward4", "Guard, AC 5 [14], aged 20-30, in ward4"),
        ("0d6 of nothing", "0d6 of nothing"),
    ],
)
def test_a_result_has_its_dice_and_tables_rolled(workspace, result, rolled):
    workspace.add(table("Gems", "a garnet", "1d6 opals"))
    assert roll_out(table("Hoard", result), workspace.library, Highest()) == rolled


def test_a_table_may_name_itself_if_it_can_end(catalog):
    again = table("Loot", "coins", "coins", "coins", "[Loot] and [Loot]")
    results = {roll_out(again, catalog, RandomRoller(seed)) for seed in range(40)}
    assert {"coins", "coins and coins"} <= results
    assert not any("[" in result for result in results)


def test_tables_that_name_each_other_without_end_are_refused(workspace):
    workspace.add(table("Egg", "[Hen]", "a [Hen] and [Gems]"), table("Gems", "a garnet"))
    with pytest.raises(WildshiftError, match='"Hen" names itself, or tables that do, without end'):
        roll_out(table("Hen", "[Egg]"), workspace.library, RandomRoller(1))


def test_a_roll_that_keeps_growing_is_stopped(catalog):
    with pytest.raises(WildshiftError, match='"Hydra" goes on without end'):
        roll_out(table("Hydra", "a head", "9 × [Hydra]"), catalog, Highest())
