"""Sheets: a document's derived numbers, laid out once and written as HTML or plain text."""

from wildshift.errors import WildshiftError
from wildshift.exchange.sheets.adventure import adventure_sheet
from wildshift.exchange.sheets.character import character_sheet
from wildshift.exchange.sheets.creature import creature_sheet
from wildshift.exchange.sheets.groups import (
    encounter_sheet,
    fight_sheet,
    party_sheet,
)
from wildshift.exchange.sheets.journal import journal_sheet
from wildshift.exchange.sheets.model import Prose, Sheet, SheetContext
from wildshift.exchange.sheets.rulebook import rulebook_sheet
from wildshift.exchange.sheets.scenes import stock_scene_sheet
from wildshift.exchange.sheets.supers import super_sheet
from wildshift.rules.adventure import Adventure
from wildshift.rules.document import Document
from wildshift.rules.encounter import Encounter, Party
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fight import Fight
from wildshift.rules.journal import JournalEntry
from wildshift.rules.stock_scenes import StockScene
from wildshift.rules.supers.hero import Super

__all__ = ["Sheet", "SheetContext", "sheet_of", "sheet_or_problem"]


def sheet_of(document: Document, context: SheetContext) -> Sheet:
    """The sheet for any kind of document."""
    match document:
        case Character():
            sheet = character_sheet(document, context)
        case Creature():
            sheet = creature_sheet(document, context)
        case Super():
            sheet = super_sheet(document, context)
        case Party():
            sheet = party_sheet(document, context)
        case Encounter():
            sheet = encounter_sheet(document, context)
        case StockScene():
            sheet = stock_scene_sheet(document)
        case Adventure():
            sheet = adventure_sheet(document, context)
        case Fight():
            sheet = fight_sheet(document, context)
        case JournalEntry():
            return journal_sheet(document, context.catalog)
        case _:
            return rulebook_sheet(document, context.catalog)
    sheet.add(Prose("Notes", document.notes, role="notes"))
    return sheet


def sheet_or_problem(document: Document, context: SheetContext) -> Sheet:
    """The document's sheet or, if that can't be worked out, a sheet that says why."""
    try:
        return sheet_of(document, context)
    except WildshiftError as error:
        return Sheet(document.name, "Its sheet can't be worked out.", [str(error)])
