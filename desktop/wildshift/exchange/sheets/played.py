"""Showing which of a combatant's special abilities a forecast plays, and which it only lists."""

from dataclasses import replace
from itertools import takewhile

from wildshift.exchange.sheets.mechanics import describe_special
from wildshift.exchange.sheets.model import Cell, Lines, Sheet, Stats
from wildshift.rules.document import Document
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.effects import Special

PLAYED = "Played in forecasts"
LISTED = "Only listed, as not simulated"


def show_what_is_played(sheet: Sheet, document: Document) -> None:
    """Move its specials to the top, in two lists. Those that are played say what they do."""
    if not isinstance(document, Creature | Character):
        return
    played, listed = [], []
    for trait in document.traits:
        if trait.mechanics.is_simulated(trait.use):
            played.append((trait.name, Cell(describe_special(trait))))
        elif trait.name.endswith("…") and trait.text.startswith(trait.name[:-1]):
            # Its name is only the opening words of its text.
            listed.append((trait.name[:-1], Cell(trait.text[len(trait.name) - 1 :].strip())))
        else:
            listed.append((trait.name, Cell(trait.text)))
    blocks = [
        _without(block, document.traits) if isinstance(block, Lines) else block
        for block in sheet.blocks
    ]
    top = len(list(takewhile(lambda block: isinstance(block, Stats), blocks)))
    blocks[top:top] = Lines(PLAYED, played), Lines(LISTED, listed)
    sheet.blocks = [block for block in blocks if block.content]


def _without(block: Lines, traits: tuple[Special, ...]) -> Lines:
    moved = {(trait.name, trait.text or describe_special(trait)) for trait in traits}
    return replace(block, content=[(a, b) for a, b in block.content if (a, b.text) not in moved])
