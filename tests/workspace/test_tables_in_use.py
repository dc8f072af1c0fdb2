import pytest

from makers import Loaded
from pasting import bring_in
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.encounter import Encounter
from wildshift.rules.fantasy.rule_tables import MISHAPS
from wildshift.rules.prep import roll_reaction
from wildshift.rules.table_rolls import roll_within
from wildshift.rules.tables import Table, roll_on
from wildshift.workspace.play.stand_ins import place_of, replaceable, stand_in
from wildshift.workspace.play.wandering import Bestiary

ROAD = Table(name="Road")


def table(workspace, name, *results):
    rows = "".join(f"\n{n} {text}" for n, text in enumerate(results, start=1))
    return bring_in(workspace, f"{name} (d2){rows}")[0].id


@pytest.mark.parametrize(
    ("row", "faces", "name"),
    [
        ("Goblin (2d4)", (3, 4), "Goblin (7)"),
        ("Goblins (2–8)", (1, 2), "Goblin (3)"),
        ("Beetle, Fire (1d8)", (5,), "Fire beetle (5)"),
        ("1d4+1 hungry dire wolves", (2,), "Dire wolf (3)"),
        ("An ogre and three lizard men", (), "Ogre (1), Lizard man (3)"),
        ("Harpies x2, zombies: 1d6", (6,), "Harpy (2), Zombie (6)"),
        ("A troll with 2d6 gp", (), "Troll (1)"),
        ("Orcs (1d4-3)", (1,), "Orc (1)"),
        ("2-8 mire imps (AC 7; HD 1; #AT 1; D 1-6)", (4, 4), "Mire imps (8)"),
    ],
)
def test_a_row_becomes_an_encounter(workspace, row, faces, name):
    dice = Loaded(*faces)
    assert Bestiary(workspace.library).encounter(row, ROAD, dice).name == name
    assert dice.faces == []


def test_a_row_prefers_the_users_creature_and_follows_other_tables(workspace):
    (goblin,) = bring_in(workspace, "Goblin: AC 2, HD 3, Att 1 pike (1d8)")
    table(workspace, "Raiders", "Goblin (1d6)", "Orc")
    (foe,) = Bestiary(workspace.library).encounter("[Raiders]", ROAD, Loaded(1, 4)).foes
    assert (foe.entry, foe.count) == (goblin.id, 4)


def test_a_row_with_no_known_creature_says_so(workspace):
    bestiary = Bestiary(workspace.library)
    assert not bestiary.has_foes("Snarks (1d6)")
    with pytest.raises(WildshiftError, match="names no creature in the library"):
        bestiary.encounter("Snarks (1d6)", ROAD, Loaded())


def test_a_table_stands_in_wherever_the_built_in_one_is_rolled(workspace):
    library, dice, table_id = (
        workspace.library,
        RandomRoller(1),
        table(workspace, "Ours", "Ab", "Ab"),
    )
    stand_in(workspace, table_id, "table/names")
    assert roll_on("table/names", library, dice) == "Ab"
    assert roll_within("[Names: human]", ROAD, library, dice) == "Ab"
    stand_in(workspace, table_id, "table/reaction")
    assert roll_reaction(Encounter(name="Ford"), library, dice).reaction == "Ab"
    assert roll_on("table/names", library, dice) != "Ab"


def test_a_new_stand_in_takes_the_place_in_one_undo_step(workspace):
    first, second = table(workspace, "First", "a", "b"), table(workspace, "Second", "c", "d")
    stand_in(workspace, first, "table/names")
    stand_in(workspace, second, "table/names")
    assert (place_of(workspace, first), place_of(workspace, second)) == ("", "table/names")
    workspace.history.undo()
    assert (place_of(workspace, first), place_of(workspace, second)) == ("table/names", "")


def test_a_house_rule_table_stands_in_within_a_copy_of_the_rules(workspace):
    slips = table(workspace, "Slips", "Legs: falls", "Head: stunned 2")
    assert MISHAPS not in replaceable(workspace)
    workspace.use_rules("ruleset/feats-and-mishaps")
    assert MISHAPS in replaceable(workspace)
    stand_in(workspace, slips, MISHAPS)
    assert workspace.rules.table(MISHAPS) == slips
    stand_in(workspace, slips, "")
    assert workspace.rules.tables == {}


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("Slips (d2)\n1 falls\n2 sneezes", MISHAPS, 'Unknown outcome "sneezes"'),
        ("Ours (d4)\n1 Ab\n2 Cad", "table/names", "no row covers 3–4"),
    ],
)
def test_a_table_that_would_not_work_cannot_stand_in(workspace, text, place, cause):
    workspace.use_rules("ruleset/feats-and-mishaps")
    (entry,) = bring_in(workspace, text)
    with pytest.raises(WildshiftError, match=cause):
        stand_in(workspace, entry.id, place)
    assert place_of(workspace, entry.id) == ""
