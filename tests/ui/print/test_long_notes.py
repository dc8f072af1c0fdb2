"""The work of showing and printing notes grows in step with their length."""

import pytest
from PySide6.QtGui import QTextLayout

from makers import CATALOG, creature, rules
from pdfs import pages_of
from wildshift.exchange.print.model import Printout, PrintSection
from wildshift.exchange.sheets import SheetContext, sheet_of
from wildshift.exchange.sheets.long_words import LONGEST_WORD, ZERO_WIDTH_SPACE
from wildshift.rules.fantasy.effects import Special
from wildshift.ui.print.pages import typesetting
from wildshift.ui.print.pages.paged_document import PagedDocument
from wildshift.ui.theme import apply_theme
from wildshift.ui.widgets.sheet_view import SheetView

SHEET_CONTEXT = SheetContext(rules(), CATALOG)


@pytest.fixture
def layouts(qapp, monkeypatch):
    """Every paragraph that is laid out for a page."""
    apply_theme("light")
    made = []

    def record(*arguments):
        made.append(QTextLayout(*arguments))
        return made[-1]

    record.FormatRange = QTextLayout.FormatRange
    monkeypatch.setattr(typesetting, "QTextLayout", record)
    return made


def pages_for(beast, *, cards):
    return PagedDocument(
        Printout("Long", [PrintSection(sheet_of(beast, SHEET_CONTEXT), "one-page")], cards), "a4"
    )


def longest_word(text):
    return max(map(len, text.replace(ZERO_WIDTH_SPACE, " ").split()))


@pytest.mark.parametrize(("cards", "passes"), [(True, 1), (False, 2)])
def test_many_short_lines_take_few_passes_and_keep_no_glyphs(layouts, tmp_path, cards, passes):
    paged = pages_for(creature(notes="zq\n" * 1_000), cards=cards)
    lines = [layout for layout in layouts if layout.text() == "zq"]
    assert len(lines) == 1_000 * passes
    assert not any(layout.cacheEnabled() for layout in lines)
    (path := tmp_path / "long.pdf").write_bytes(paged.pdf())
    assert " ".join(pages_of(path)).count("zq") == 1_000


@pytest.mark.parametrize("cards", [True, False])
def test_an_unbroken_word_is_printed_in_pieces(layouts, cards):
    pages_for(creature(notes="Ж" * 20_000), cards=cards)
    assert longest_word(" ".join(layout.text() for layout in layouts)) == LONGEST_WORD


def test_an_unbroken_word_is_shown_whole_but_in_pieces(qtbot):
    word = "<Ж&" * 10_000
    qtbot.addWidget(view := SheetView())
    view.show_document(
        creature(notes=word, traits=(Special(name="Lore", text=word),)), SHEET_CONTEXT, None
    )
    shown = view.toPlainText()
    assert longest_word(shown) == LONGEST_WORD
    assert shown.replace(ZERO_WIDTH_SPACE, "").count(word) == 2


def test_ordinary_long_text_is_shown_untouched(qtbot):
    notes = "See https://example.org/" + "a" * 500 + " for the rest, " * 500 + "and more."
    qtbot.addWidget(view := SheetView())
    view.show_document(creature(notes=notes), SHEET_CONTEXT, None)
    assert " ".join(notes.split()) in view.toPlainText()
