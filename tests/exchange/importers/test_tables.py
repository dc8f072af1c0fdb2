import pytest

from pasting import read_all, read_one, sample
from wildshift.workspace.importing.reading import read_paste

WEATHER = [(1, 2, "Fog"), (3, 5, "1d4 hours of rain"), (6, 6, "Hail")]
STYLES = {
    "plain": "Weather\n1-2 Fog\n3–5 1d4 hours of rain\n6 Hail",
    "open ends": "Weather (d6)\n2 or less: Fog\n3-5: 1d4 hours of rain\n6+: Hail",
    "pairs": "Weather\n1 or 2 Fog\n3 to 5 1d4 hours of rain\n6 Hail",
    "wrapped": "Weather\n1-2. Fog\n3-5. 1d4 hours\nof rain\n6. Hail",
    "one line": "Weather: 1-2) Fog, 3-5) 1d4 hours of rain, 6) Hail",
    "markdown": "# Weather\n\n|d6|Result|\n|-|-|\n|1-2|Fog|\n|3-5|1d4 hours of rain|\n|6|**Hail**|",
    "sideways": "# Weather\n\n| 1-2 | 3-5 | 6 |\n|-|-|-|\n| Fog | 1d4 hours of rain | Hail |",
    "csv": "Weather;\n;\nRoll;Result\n1-2;Fog\n;\n3-5;1d4 hours of rain\n6;Hail",
    "from and to": "From,To,Weather\n1,2,Fog\n3,5,1d4 hours of rain\n6,6,Hail",
    "rolls last": "Weather,d6\nFog,1-2\n1d4 hours of rain,3-5\nHail,6",
    "quoted tabs": '"d6"\t"Weather"\n"1-2"\t"Fog"\n"3-5"\t"1d4 hours of rain"\n"6"\t"Hail"',
}


def rows(table):
    return [(row.low, row.high, row.text) for row in table.rows]


@pytest.mark.parametrize("style", STYLES)
def test_every_style_gives_the_same_table(style):
    table, guesses = read_one(STYLES[style])
    assert (table.name, table.dice, rows(table), guesses) == ("Weather", "d6", WEATHER, [])


def test_a_wrapped_line_that_starts_with_a_number_is_not_a_row():
    table, guesses = read_one(
        "Finds (d3)\n1 A jar of\n2 dozen pins.\n2 A pole,\n10 feet long.\n3 Soap"
    )
    assert rows(table) == [
        (1, 1, "A jar of 2 dozen pins."),
        (2, 2, "A pole, 10 feet long."),
        (3, 3, "Soap"),
    ]
    assert guesses == []


def test_percentile_rows():
    table, guesses = read_one(sample("omens.txt"))
    assert (table.name, table.dice, guesses) == ("Fen omens", "d100", [])
    assert [(row.low, row.high) for row in table.rows] == [(1, 5), (6, 50), (51, 95), (96, 100)]


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Names\n11-36 Ab\n41-66 Cad", "d66"),
        ("Omens\n- A crow\n- A halo\n- Sour milk", "d3"),
        ("Omens\n1. A crow\n1. A halo\n1. Sour milk\n1. Frost", "d4"),
        ("Slips: 2d6, take the lower\n1-3 Trip\n4-6 Fall", "2d6kl1"),
    ],
)
def test_dice_follow_from_the_rows(text, dice):
    table, guesses = read_one(text)
    assert (table.dice, guesses) == (dice, [])


def test_dice_that_are_not_named_or_plain_are_a_guess():
    table, guesses = read_one("Mood\n2-6 Sour\n7-12 Sweet")
    assert table.dice == "2d6"
    assert guesses == ["Dice: None are named, so rows 2 to 12 are rolled on 2d6."]


def test_rolls_that_a_spreadsheet_made_into_dates_are_guessed_back():
    table, guesses = read_one("d6,Weather\n2-Jan,Fog\n2024-05-03,1d4 hours of rain\n6,Hail")
    assert rows(table) == WEATHER
    assert guesses[0] == 'Rows: "2-Jan" is taken as 1-2, which a spreadsheet made into a date.'


def test_gaps_and_overlaps_are_reported():
    assert read_one("Luck (d10)\n1-3 Bad\n3-6 Fair\n9-10 Good\n11 Never")[1] == [
        "Rows: There is a gap: no row covers 7–8.",
        "Rows: There is an overlap: several rows cover 3.",
        "Rows: d10 can't roll 11.",
    ]


def test_each_column_of_results_is_a_table():
    day, night = read_all("# Road\n\n|d2|Day|Night|\n|-|-|-|\n|1|Cart|Owl|\n|2|Monk|Ghoul|")
    assert (day.name, night.name, night.at(2)) == ("Road: Day", "Road: Night", "Ghoul")


def test_foundry_ranges_are_believed_over_weights():
    table, _ = read_one(sample("foundry.json"))
    assert (table.name, table.dice, table.notes) == ("Flotsam", "1d6", "What the tide leaves.")
    assert rows(table) == [(1, 4, "1d4 eels & a boot"), (5, 6, "A café sign")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"results": [{"range": [1, "x"]}]}', "Result 1's range must be two whole numbers."),
        ('{"results": []}', "has no results"),
        ('{"results": [}', "isn't valid JSON"),
        ('{"name": "\\ud800", "results": []}', "broken character"),
        ('{"colour": "red"}', "not a Wildshift export"),
        ("Far\n1-2 Near\n3-5000 Far", "the largest die is a d1000"),
    ],
)
def test_a_table_that_cannot_be_read_names_the_cause(text, cause):
    batch = read_paste(text)
    assert batch.imported_entries == []
    assert cause in batch.problems[0]
