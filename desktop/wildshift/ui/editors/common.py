"""Pieces that several editors use."""

from typing import TypeVar, get_args

from PySide6.QtWidgets import QAbstractButton

from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document
from wildshift.rules.fantasy.character import Alignment
from wildshift.rules.fantasy.spells import Spell, spells_by_level
from wildshift.rules.templates import reroll
from wildshift.ui.forms.form import titled
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import button, small_button

D = TypeVar("D", bound=Document)

ALIGNMENTS: dict[Alignment, str] = titled(*get_args(Alignment))


def reroll_button(opened: OpenEntry[D], part: str, text: str = "") -> QAbstractButton:
    """Rolls one of a document's random parts again."""

    def roll() -> None:
        opened.roll(lambda document, catalog, roller: reroll(document, part, catalog, roller))

    if text:
        return button(text, roll, "dice-5-outline")
    return small_button(f"Roll {part}", roll, "dice-5-outline")


def spell_title(spell_id: str, spell_list: str, catalog: Catalog) -> str:
    spell = catalog.get_document(spell_id, Spell)
    return f"{spell.name} (level {spell.level_on(spell_list)})"


def spell_titles(spell_list: str, catalog: Catalog) -> dict[str, str]:
    """A list's spells for a picker, by level."""
    levels = spells_by_level(spell_list, catalog, choices=True).values()
    return {key: spell_title(key, spell_list, catalog) for ids in levels for key in ids}
