"""The export formats. They are kept apart so that listing them imports no exporter."""

from typing import NamedTuple


class Format(NamedTuple):
    """A kind of file that entries can be exported as."""

    name: str
    suffix: str
    about: str
    paged: bool = False
    """It is made from a printout, and so has a layout."""
    picture: bool = False
    """It is a portrait of each entry."""
    portrait_side: int = 0
    """The size in pixels of the portraits that are drawn for it, if any are."""


FORMATS = {
    "pdf": Format("PDF", ".pdf", "Pages to print or to read on a tablet.", True),
    "markdown": Format("Markdown", ".md", "The same sheets as text, for a wiki or a blog.", True),
    "png": Format(
        "Portrait (PNG)", ".png", "A square picture of each.", picture=True, portrait_side=800
    ),
    "token": Format(
        "Token (PNG)",
        ".png",
        "A round picture of each, for a virtual tabletop.",
        picture=True,
        portrait_side=400,
    ),
    "json": Format(
        "Wildshift JSON",
        ".json",
        "With everything that these entries depend on. It imports back without loss.",
    ),
    "foundry": Format(
        "Foundry VTT",
        ".json",
        "Actors for the Old-School Essentials system, and roll tables. In Foundry, make an actor "
        "or table, right-click it, and choose Import Data.",
        portrait_side=400,
    ),
    "obsidian": Format(
        "Obsidian",
        ".md",
        "Notes for the Fantasy Statblocks plug-in. Put them in your vault.",
        portrait_side=400,
    ),
    "improved-initiative": Format(
        "Improved Initiative",
        ".json",
        "Under Local Data, choose the import that adds. The other one deletes your library there.",
        portrait_side=160,  # They all go in one file.
    ),
}
