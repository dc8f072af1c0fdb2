"""What a printout contains, before it is laid out on pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
class PrintSection:
    """One section of a printout: a sheet, and how it is placed on pages.

    `runs-on` follows the sheet before if it fits there. `new-page` starts a page. `one-page` is
    scaled up or down to fill one.
    """

    sheet: Sheet
    room: Literal["runs-on", "new-page", "one-page"] = "runs-on"
    write_in: Sequence[str] = ()
    """Headings for lines to write on, which take what is left of its last page."""
    columns: Literal[1, 2] = 2
    cover_page: Sheet | None = None
    """An issue's front cover, which has a page to itself before the sheet."""

    def saving_ink(self) -> "PrintSection":
        cover_page = self.cover_page.saving_ink() if self.cover_page else None
        return replace(self, sheet=self.sheet.saving_ink(), cover_page=cover_page)


@dataclass(frozen=True)
class Printout:
    """Everything to be printed, before it is divided into pages."""

    title: str
    sections: Sequence[PrintSection]
    cards: bool = False
