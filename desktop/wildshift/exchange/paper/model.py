"""A printout, before it is set in type."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wildshift.exchange.sheets import Sheet

Paper = Literal["a4", "letter"]
Layout = Literal["sheets", "cards", "reference"]

PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}
LAYOUTS: dict[Layout, str] = {
    "sheets": "Full sheets",
    "cards": "Cards, nine to a page",
    "reference": "Rules reference",
}


@dataclass(frozen=True)
class Leaf:
    """A sheet, and the room that it takes.

    One that `runs-on` follows the sheet before, if it fits there. A `one-page` sheet is set as
    large or as small as it must be to fill one.
    """

    sheet: Sheet
    room: Literal["runs-on", "new-page", "one-page"] = "runs-on"
    write_in: Sequence[str] = ()
    """Headings for lines to write on, which take what is left of its last page."""


@dataclass(frozen=True)
class Printout:
    title: str
    leaves: Sequence[Leaf]
    cards: bool = False
