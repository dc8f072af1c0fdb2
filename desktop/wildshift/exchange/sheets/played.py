"""Showing which of a combatant's special abilities a forecast plays, and which it only lists."""

from wildshift.exchange.sheets.mechanics import describe_special
from wildshift.exchange.sheets.model import Block, Cell, Lines, Sheet
from wildshift.rules.document import Document
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.effects import Special

PLAYED = "Played in forecasts"
LISTED = "Only listed, as not simulated"


def show_what_is_played(sheet: Sheet, document: Document) -> None:
    """Split the sheet's specials in two. Those that are played say what a forecast does."""
    if not isinstance(document, Creature):
        return
    for index, block in enumerate(sheet.blocks):
        if isinstance(block, Lines) and block.role == "specials":
            sheet.blocks[index : index + 1] = _split(block, document.traits)
            return


def _split(block: Lines, traits: tuple[Special, ...]) -> list[Block]:
    played, listed = [], []
    for trait in traits:
        if trait.mechanics.is_simulated(trait.use):
            played.append((trait.name, Cell(describe_special(trait))))
        else:
            listed.append((trait.name, Cell(trait.text or "No more is said about it.")))
    shown = {(trait.name, trait.text or describe_special(trait)) for trait in traits}
    played += ((label, cell) for label, cell in block.content if (label, cell.text) not in shown)
    return [Lines(title, lines) for title, lines in ((PLAYED, played), (LISTED, listed)) if lines]
