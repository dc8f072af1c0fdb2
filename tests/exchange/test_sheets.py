import json
from collections import defaultdict

import pytest

from makers import character, creature, rules
from wildshift.exchange.sheets import SheetContext, sheet_of
from wildshift.exchange.sheets.data import to_data
from wildshift.exchange.sheets.html import to_html
from wildshift.exchange.sheets.text import to_text
from wildshift.rules.fantasy.effects import Special

COLOURS = defaultdict(lambda: "black")


@pytest.mark.parametrize("preset", ["feats-and-mishaps", "die-shift"])
def test_every_entry_has_a_sheet_in_every_form(workspace, preset):
    context = SheetContext(rules(preset), workspace.library)
    for summary in workspace.library.search():
        document = workspace.library.get_entry(summary.id).document
        sheet = sheet_of(document, context)
        assert to_text(sheet).startswith(summary.name)
        assert 'class="title"' in to_html(sheet, COLOURS)
        assert json.loads(json.dumps(to_data(document, context)))["kind"] == summary.kind


def test_users_text_stays_text(catalog):
    nasty = '<img src="x">{{ 7*7 }}'
    beast = creature(nasty, notes=nasty, move=nasty, traits=(Special(name=nasty, text=nasty),))
    html = to_html(sheet_of(beast, SheetContext(rules(), catalog)), COLOURS)
    assert html.count("&lt;img src=&#34;x&#34;&gt;{{ 7*7 }}") == 5
    assert '<img src="x"' not in html


def test_a_sheet_shows_any_ladder_under_any_rules(catalog):
    context = SheetContext(rules("classic"), catalog, ladder="d6", arrows=True)
    sheet = sheet_of(character(level=6), context)
    (row,) = next(block for block in sheet.blocks if block.title == "Damage against").content
    assert [cell.text for cell in row] == ["Sword", "<3D", ">2D", "d6", "<2D"]
    assert "1: 11/36" in row[-1].why
