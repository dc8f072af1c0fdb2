"""A sheet's headings are only for people, so rewording them changes nothing else."""

from dataclasses import replace

import pytest

from makers import CATALOG, character, rules
from wildshift.dice import RandomRoller
from wildshift.exchange.exporters.obsidian import stat_block_note
from wildshift.exchange.exporters.stat_block import stat_block
from wildshift.exchange.print.combatants import brief_sheet
from wildshift.exchange.sheets import Sheet, SheetContext, sheet_of
from wildshift.workspace.play.rolling import roll_up

SHEET_CONTEXT = SheetContext(rules("feats-and-mishaps"), CATALOG)
KINDS = ["magic-user", "thief", "mind-devil", "hero", "villain"]


def reword_headings(monkeypatch):
    add = Sheet.add

    def add_reworded(sheet, *blocks):
        return add(sheet, *(replace(b, title=f"New {b.title}") if b.title else b for b in blocks))

    monkeypatch.setattr(Sheet, "add", add_reworded)


def test_retitling_spells_does_not_lose_an_export_its_spells(monkeypatch):
    reword_headings(monkeypatch)
    mage = character("magic-user", spells=("sleep",))
    assert "New Spells" in [block.title for block in sheet_of(mage, SHEET_CONTEXT).blocks]
    assert ("Level 1 spells", "Sleep") in stat_block(mage, SHEET_CONTEXT).figures


@pytest.mark.parametrize("kind", KINDS)
def test_exports_do_not_depend_on_headings(monkeypatch, kind):
    who = roll_up(kind, CATALOG, RandomRoller(1))
    before = stat_block_note(stat_block(who, SHEET_CONTEXT))
    reword_headings(monkeypatch)
    assert stat_block_note(stat_block(who, SHEET_CONTEXT)) == before


@pytest.mark.parametrize("kind", KINDS)
def test_a_brief_sheet_is_shortened_in_the_same_way_whatever_the_headings(monkeypatch, kind):
    who = roll_up(kind, CATALOG, RandomRoller(1))
    before = repr(brief_sheet(who, SHEET_CONTEXT).blocks)
    reword_headings(monkeypatch)
    after = repr(brief_sheet(who, SHEET_CONTEXT).blocks)
    assert after != before
    assert after.replace("'New ", "'") == before
