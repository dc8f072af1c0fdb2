"""Pieces that several editors use."""

from typing import Any

from PySide6.QtWidgets import QAbstractButton

from wildshift.rules.templates import reroll
from wildshift.ui.desk import OpenEntry
from wildshift.ui.widgets.basics import button, small_button


def reroll_button(opened: OpenEntry[Any], part: str, text: str = "") -> QAbstractButton:
    """Rolls one of a document's random parts again."""

    def roll() -> None:
        opened.roll(lambda document, catalog, roller: reroll(document, part, catalog, roller))

    if text:
        return button(text, roll, "dice-5-outline")
    return small_button(f"Roll {part}", roll, "dice-5-outline")
