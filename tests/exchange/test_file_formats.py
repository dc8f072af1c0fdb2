"""Every format gives what the plain text gives, and a file that can't be read says why."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from documents import docx_of, html_of, ods_of, pdf_of, typeset, xlsx_of, zip_of
from pasting import MODULE, read_one
from wildshift.exchange.exporters.foundry_actor import actor
from wildshift.exchange.formats import texts_in
from wildshift.exchange.formats.notes import plain_notes
from wildshift.exchange.formats.pdf import MOST_PAGES
from wildshift.exchange.sheets import SheetContext
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.workspace.importing.reading import read_files, read_paste

SHEETS = {
    "Read me": [["Made for the spring campaign"]],
    "Monsters": [
        ["Name", "AC", "HD", "Damage"],
        ["Mire Newt", 7, 2, "1d6"],
        ["Émeu", 5, "3+1", "2d4"],
    ],
    "Omens": [["d4", "Omen"], [1, "A crow"], ["2-3", 'Bells, "far off"'], [4, "Frost"]],
}
LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'a' * 64}>/U<{'b' * 64}>>>/ID[<01><01>]"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    def save(data, name="module.bin"):
        path = tmp_path_factory.mktemp("files") / name
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return save


def outline(batch):
    assert batch.problems == []
    key = batch.imported_entries[0].key
    rooms = [(room.key, room.name, room.text, room.summary, room.hoard) for room in key.rooms]
    wandering = [(row.weight, len(row.foes)) for row in key.tables[0].rows]
    return (
        key.name,
        rooms,
        wandering,
        sorted(it.entry.document.name for it in batch.imported_entries),
    )


@pytest.mark.parametrize(
    "data",
    [
        typeset(MODULE),
        typeset(MODULE, lines_a_column=13),
        typeset(MODULE, lines_a_column=19, across=True),
        docx_of(MODULE),
        html_of(MODULE),
        html_of(MODULE).replace("<body>", "<table><tr><td>").replace("</body>", "</td></table>"),
        MODULE.replace("silt men", "[[Silt Man|silt men]]")
        .replace("### 4", "![[map.png]]\n\n### 4")
        .replace("2d4 giant", "`dice: 2d4` giant"),
    ],
    ids=[
        "PDF",
        "short pages",
        "drawn across",
        "Word",
        "web page",
        "laid out by a table",
        "Obsidian",
    ],
)
def test_a_module_reads_the_same_in_every_format(saved, data):
    assert outline(read_files([str(saved(data))])) == outline(read_paste(MODULE))


def test_a_hyphen_that_belongs_stays_and_running_heads_go(saved):
    def page(number, *lines):
        body = [(44, 700 - 11 * n, 9, line) for n, line in enumerate(lines)]
        return [(44, 760, 8, "The Fen"), *body, (300, 30, 8, str(number))]

    first = page(1, "A snake-man is guarded by a snake-", "man, who waits for them with 2-")
    second = page(2, "8 friends behind the great port-", "cullis.")
    (read,) = texts_in(saved(pdf_of([first, second])))
    assert read.text.strip() == (
        "A snake-man is guarded by a snake-man, who waits for them with 2-8 friends behind the "
        "great portcullis."
    )


def test_a_letter_that_its_font_leaves_unexplained_does_not_make_28_of_2_to_8(saved):
    page = [(44, 700, 9, "There are 2\x168 wolves in the den\x17 and no more than that.")]
    (read,) = texts_in(saved(pdf_of([page])))
    assert read.text == "There are 2-8 wolves in the den\ufffd and no more than that."


def test_a_table_across_a_page_is_not_taken_for_columns(saved):
    rows = [
        ("Name", "AC", "HD", "Damage"),
        *((f"Eel {n}", "7", str(n), "1d6") for n in range(1, 9)),
    ]
    page = [
        (44 + 130 * x, 700 - 12 * y, 9, cell)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
    ]
    eels = read_files([str(saved(pdf_of([page])))]).imported_entries
    assert [each.entry.document.hit_dice for each in eels] == list("12345678")


def lines_in(path):
    return [line for line in texts_in(path)[0].text.splitlines() if line]


def test_columns_part_before_the_numbers_that_hang_beside_a_list(saved):
    left = [(44, 700 - 11 * n, 9, f"{n} wet stones line the long hall.") for n in range(30)]
    right = [(250, 700 - 11 * n, 9, "It is cold, and water drips here.") for n in range(30)]
    numbers = [(233.8, 700 - 110 * n, 9, f"1{n}.") for n in range(3)]
    text = "\n".join(lines_in(saved(pdf_of([left + numbers + right]))))
    assert text.rindex("stones") < text.index("10.") < text.index("drips")


def test_a_head_that_touches_the_text_goes_and_a_wrapped_heading_is_one(saved):
    def page(number, word):
        body = [(44, 689, 9, f"The {word} is very damp."), (44, 678, 9, f"Mind the {word}!")]
        return [(44, 700, 9, "The Fen"), *body, (44, 667, 9, f"Page {number}")]

    title = [(44, 700, 16, "The Tomb of"), (44, 682, 16, "Old Kings")]
    lines = lines_in(saved(pdf_of([title, page(2, "well"), page(3, "stair")])))
    assert lines[0] == "# The Tomb of Old Kings"
    assert " ".join(lines[1:]) == (
        "The well is very damp. Mind the well! The stair is very damp. Mind the stair!"
    )


def test_a_cell_that_fills_its_column_ends_where_the_others_do(saved):
    rows = [("Eel", "7"), ("Skeletal Horse", "6"), ("Newt", "5")]
    page = [(44 + 81 * x, 700 - 12 * y, 9, row[x]) for y, row in enumerate(rows) for x in (0, 1)]
    assert lines_in(saved(pdf_of([page]))) == ["\t".join(row) for row in rows]


def test_a_rows_number_may_stand_half_way_down_its_text(saved):
    page = [(44, 695, 9, "1"), (70, 700, 9, "Two orcs, who carry a"), (70, 689, 9, "ladder.")]
    assert lines_in(saved(pdf_of([page]))) == ["1\tTwo orcs, who carry a ladder."]


@pytest.mark.parametrize(
    ("style", "label", "keys"),
    [
        ("decimal", "%1.", ["1.", "2.", "3.", "1."]),
        ("upperLetter", "Area %1:", ["Area A:", "Area B:", "Area C:", "Area A:"]),
        ("lowerRoman", "%1)", ["i)", "ii)", "iii)", "i)"]),
    ],
)
def test_words_own_numbers_run_on_and_start_again_as_the_file_says(saved, style, label, keys):
    text = "1. Hall\n2. Hall\n\n## Below\n\n3. Hall\n\nLevel two\n\n1. Hall"
    lines = lines_in(saved(docx_of(text, style, label)))
    assert [line.removesuffix(" Hall") for line in lines if line.endswith("Hall")] == keys


def test_a_web_page_may_leave_tags_open_and_break_its_lines_anywhere():
    page = "<ol><li>Two\n orcs<li>A pit<ul><li>deep</ul><li value=7>Stairs</ol>"
    page += "<table><tr><td>1<td>Rats<tr><td>2<td>Bats</table>"
    lines = [line.strip() for line in plain_notes(page).splitlines() if line]
    assert lines[:4] == ["1. Two orcs", "2. A pit", "- deep", "7. Stairs"]
    assert (lines[4], lines[-1]) == ("| 1 | Rats |", "| 2 | Bats |")


@pytest.mark.parametrize("mark", ",;")
def test_a_key_may_be_a_csv_file(saved, mark):
    text = 'Room|Name|Monsters\n1|Gate|4 orcs\n2|Yard|\n3|Stable|"Wolves (3), a bugbear"\n'
    (read, *_) = read_files([str(saved(text.replace("|", mark), "fort.csv"))]).imported_entries
    assert [room.summary for room in read.key.rooms] == ["4 × Orc", "", "3 × Wolf, 1 × Bugbear"]


def test_reading_a_pdf_reports_steady_progress(saved):
    shares = []
    read_files([str(saved(typeset(MODULE, lines_a_column=6), "mill.pdf"))], shares.append)
    assert max(later - earlier for earlier, later in zip([0, *shares], shares, strict=False)) < 0.25
    assert 0.9 < max(shares) <= 1


@pytest.mark.parametrize(
    "book",
    [xlsx_of(SHEETS), xlsx_of(SHEETS, first_row=3), ods_of(SHEETS)],
    ids=["xlsx", "lower down", "ods"],
)
def test_each_sheet_of_a_workbook_is_read(saved, book):
    batch = read_files([str(saved(book))])
    newt, emu, omens = (each.entry.document for each in batch.imported_entries)
    assert batch.problems == []
    assert (newt.name, newt.ac, newt.hit_dice, emu.name, emu.hit_dice) == (
        "Mire Newt",
        7,
        "2",
        "Émeu",
        "3+1",
    )
    assert (omens.name, omens.rows[1].high, omens.rows[1].text) == ("Omens", 3, 'Bells, "far off"')


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: pdf_of([[], [(300, 30, 8, "2")]]), "It is a scan"),
        (lambda: pdf_of([[(44, 700, 9, "A b c")]], LOCK), "locked with a password"),
        (lambda: typeset(MODULE)[:300], "damaged PDF"),
        (lambda: pdf_of([[]] * (MOST_PAGES + 1)), "It has 601 pages, and the most is 600."),
        (lambda: docx_of(MODULE)[:-40], "damaged"),
        (lambda: zip_of({"word/document.xml": "<w:"}), "damaged Word file"),
        (lambda: zip_of({"xl/workbook.xml": "<w"}), "damaged workbook"),
        (lambda: zip_of({"word/document.xml": " " * 41_000_000}), "unpacks to more than 40 MB"),
        (lambda: zip_of({"maps/level 1.txt": "x"}), "It is an archive"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "locked"),
        (lambda: xlsx_of({"Far": [["x"] * 20]}, first_row=1_000_000), "span more than"),
        (lambda: ods_of({"Vast": [["x"]]}, repeats=9_000), "span more than"),
        (lambda: xlsx_of({"Nothing": []}), "It is empty."),
        (lambda: "<html>" + "<div>" * 5_000, "too broken"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_reason(saved, make, reason):
    batch = read_files([str(saved(make()))])
    (problem,) = batch.problems
    assert reason in problem
    assert batch.imported_entries == []


def test_a_pdf_that_is_mostly_pictures_says_so(saved):
    page = [(44, 700, 9, "Newt: AC 7, HD 2, Att 1 bite (1d4)")]
    batch = read_files([str(saved(pdf_of([[], page, []])))])
    assert len(batch.imported_entries) == 1
    assert "2 of its 3 pages are pictures" in batch.problems[0]


@given(
    st.sampled_from([typeset(MODULE), docx_of(MODULE), xlsx_of(SHEETS), ods_of(SHEETS)]),
    st.lists(st.tuples(st.floats(0, 0.999), st.integers(0, 255)), min_size=1, max_size=8),
)
def test_a_file_with_wrong_bytes_is_read_or_refused(saved, data, changes):
    damaged = bytearray(data)
    for place, byte in changes:
        damaged[int(place * len(data))] = byte
    batch = read_files([str(saved(bytes(damaged)))])
    assert batch.imported_entries or batch.problems


def test_a_web_pages_entities_and_tags_are_not_text():
    wolf, _ = read_one(
        "<p>Fen &amp; Fell Wolf: <b>AC</b> 6, HD 2, Att 2 &times; claw (1d4&#43;2)</p>"
    )
    assert (wolf.name, wolf.attacks[0].count, wolf.attacks[0].damage) == (
        "Fen & Fell Wolf",
        2,
        "1d4+2",
    )


@pytest.mark.parametrize("slug", ["ogre", "ghoul", "giant-rat", "kobold", "troll", "black-bear"])
@pytest.mark.parametrize("version", ["system", "data"])
def test_a_foundry_monster_comes_back_with_its_figures(workspace, slug, version):
    def figures(creature):
        numbers = CreatureNumbers(creature, workspace.library)
        saves = [each.value for each in numbers.saves.values()]
        blows = [(each.count, each.damage.removeprefix("1")) for each in creature.attacks]
        return (
            creature.name,
            creature.ac,
            creature.hit_dice,
            numbers.attack_bonus.value,
            saves,
            blows,
        )

    original = workspace.library.get_document(f"creature/{slug}", Creature)
    exported = json.dumps(actor(original, SheetContext(workspace.rules, workspace.library)))
    read, _ = read_one(exported.replace('"system"', f'"{version}"'))
    assert figures(read) == figures(original)
    assert {each.name for each in read.traits} >= {each.name for each in original.traits}


def test_a_foundry_character_comes_back_as_a_character(workspace):
    library = workspace.library
    odo = library.get_document(library.identify("Brother Odo", "", Character), Character)
    read, _ = read_one(json.dumps(actor(odo, SheetContext(workspace.rules, library))))
    kept = ("name", "class_id", "level", "abilities", "armour", "shield", "memorised")
    assert [getattr(read, key) for key in kept] == [getattr(odo, key) for key in kept]


def test_what_a_foundry_attack_says_of_itself_is_read():
    sting = {"damage": "1d4", "description": "<p>Save vs. poison or die in [[/r 1d6]] turns.</p>"}
    wasp = {
        "name": "Tomb Wasp",
        "type": "monster",
        "system": {"hp": {"hd": "2d8", "max": 9}, "ac": {"value": 6}},
        "items": [{"name": "Sting", "type": "weapon", "system": sting}],
    }
    (poison,) = read_one(json.dumps(wasp))[0].traits
    assert poison.use == "hit"
    assert "or die in 1d6 turns" in poison.text


def test_an_actor_of_another_system_is_refused():
    other = {"name": "Imp", "type": "npc", "system": {"attributes": {}}, "items": []}
    assert "not one of Old-School Essentials" in read_paste(json.dumps(other)).problems[0]
