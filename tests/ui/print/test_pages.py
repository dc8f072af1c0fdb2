import re
from dataclasses import replace

import pytest

from makers import character, creature, many, rules
from pdfs import pages_of, paper_of, picture_of, plain_picture, word_boxes
from wildshift.exchange.print.model import Printout, PrintSection
from wildshift.exchange.sheets import Sheet
from wildshift.exchange.sheets.model import Cell, Grid, Lines, Prose
from wildshift.rules.encounter import Encounter
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.supers.hero import Hero, Power
from wildshift.ui.print.pages.paged_document import PagedDocument
from wildshift.ui.theme import apply_theme
from wildshift.ui.widgets.sheet_view import SheetView
from wildshift.workspace.exporting import printing


@pytest.fixture
def pdf(qapp, workspace, tmp_path):
    """Prints a printout, or else documents and ids."""
    apply_theme("light")

    def write(*what, layout="sheets", paper="a4"):
        printout = what[0]
        if not isinstance(printout, Printout):
            ids = [each if isinstance(each, str) else workspace.add(each)[0] for each in what]
            printout = printing.prepare_printout(workspace, ids, layout).printout
        path = tmp_path / "out.pdf"
        path.write_bytes(PagedDocument(printout, paper).pdf())
        return path

    return write


def numbered(mark, count):
    return " ".join(f"{mark}{n}z" for n in range(count))


def check_margins(path):
    for (width, height), words in word_boxes(path):
        for left, top, right, bottom in words:
            assert 18 < left < right < width - 18
            assert 18 < top < bottom < height - 18


@pytest.mark.parametrize(("layout", "paper"), [("sheets", "letter"), ("cards", "a4")])
def test_long_text_flows_on_and_is_never_cut(pdf, layout, paper):
    marks = {"a": 70, "b": 2500, "c": 900, "e": 900, "f": 900}
    text = {mark: numbered(mark, count) for mark, count in marks.items()}
    beast = creature(text["a"], notes=text["b"], traits=(Special(name="Lore", text=text["c"]),))
    path = pdf(
        Encounter(name="Long", foes=(many(1, beast),)),
        Hero(name="Wordy", powers=(Power(name="Talk", note=text["e"]),)),
        character(gear=text["f"], notes="Ж" * 3000),
        layout=layout,
        paper=paper,
    )
    printed = " ".join(pages_of(path))
    for mark, whole in text.items():
        assert " ".join(dict.fromkeys(re.findall(rf"\b{mark}\d+z", printed))) == whole
    assert printed.count("Ж") == 3000
    assert "continued" in printed
    assert paper_of(path) == paper
    check_margins(path)


@pytest.mark.parametrize("layout", ["sheets", "cards"])
def test_every_entry_prints_within_the_margins(pdf, workspace, layout):
    found = [each for each in workspace.library.search() if each.kind not in ("spell", "power")]
    path = pdf(*(each.id for each in found), layout=layout)
    printed = " ".join(pages_of(path))
    named = (each.name for each in found if each.kind not in ("party", "encounter", "adventure"))
    assert [name for name in named if name not in printed] == []
    check_margins(path)


def test_whole_alphabets_can_be_searched_for(pdf):
    codes = (*range(0xC0, 0x180), *range(0x3A3, 0x3CF), *range(0x400, 0x460))
    letters = " ".join(map(chr, codes))
    sheet = Sheet(letters, letters).add(Lines("", [(letters, Cell(letters))]))
    (page,) = pages_of(pdf(Printout("T", [PrintSection(sheet)])))
    assert page.count(letters) == 4


def test_a_long_table_repeats_its_header(pdf):
    grid = Grid("Rows", ("Which", "Worth"), [[Cell(f"r{n}"), Cell("1")] for n in range(150)])
    pages = pages_of(pdf(Printout("T", [PrintSection(Sheet("T", "").add(grid))])))
    assert [page.count("Which Worth") for page in pages] == [2, 2]
    assert "2 of 2" in pages[1]


def test_a_heading_never_ends_a_column(pdf):
    blocks = [Prose(f"Head{n}", f"start{n} " + "words " * (20 + 37 * n % 150)) for n in range(40)]
    pages = pages_of(pdf(Printout("T", [PrintSection(Sheet("T", "").add(*blocks))])))
    assert all(any(f"Head{n} start{n}" in page for page in pages) for n in range(40))


def test_cards_go_nine_to_a_page(pdf):
    pages = pages_of(pdf(*(creature(f"Beast{n}") for n in range(10)), layout="cards"))
    assert [page.count("Beast") for page in pages] == [9, 1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_reference_fits_one_page_with_every_rule_on(pdf, paper):
    everything = rules(
        "feats-and-mishaps",
        crits="saves",
        sweep=True,
        pooled_attackers=True,
        wounds=True,
        wounds_fell="kill",
    )
    (page,) = pages_of(pdf(everything, paper=paper))
    assert "Second Wind" in page


@pytest.mark.parametrize(("layout", "kind"), [("sheets", "PNG"), ("cards", "JPEG")])
def test_a_portrait_prints_top_right(pdf, workspace, layout, kind):
    (key,) = workspace.add(character())
    workspace.set_portrait(key, plain_picture("#00c000", kind))
    picture = picture_of(pdf(key, layout=layout))
    red, green, *_ = picture.pixelColor(*{"sheets": (520, 90), "cards": (190, 75)}[layout]).getRgb()
    assert green - red > 150


def test_a_portrait_shows_on_screen_and_a_broken_one_is_left_out(qtbot, pdf):
    sheet, view = Sheet("Odda", "Fighter", portrait=plain_picture("#00c000")), SheetView()
    qtbot.addWidget(view)
    view.resize(400, 300)
    for colour in ("#00c000", "#c00000"):
        view.show_sheet(replace(sheet, portrait=plain_picture(colour)))
        assert view.grab().toImage().pixelColor(340, 60).name() == colour
    broken = replace(sheet, portrait=b"not a picture")
    view.show_sheet(broken)
    assert view.grab().toImage().pixelColor(340, 60).name() == "#ffffff"
    assert "Odda" in pages_of(pdf(Printout("T", [PrintSection(broken)])))[0]
