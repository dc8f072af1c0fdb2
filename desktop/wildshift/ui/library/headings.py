"""The headings of the library's list: one for each kind of document, and a few more."""

from collections.abc import Iterable
from typing import Any

from wildshift.rules.document import kind_of
from wildshift.rules.games import Game
from wildshift.ui.editors.registry import CAMPAIGN_KINDS, RULEBOOK_KINDS, KindView
from wildshift.ui.widgets.entry_model import Heading
from wildshift.workspace.storage.listing import BESTIARY, SET_ASIDE, TEMPLATES, TRASH


def _headings_of(views: Iterable[KindView[Any]]) -> dict[str, Heading]:
    return {kind_of(view.kind): Heading(view.heading, view.icon) for view in views}


HEADINGS = {
    SET_ASIDE: Heading("Set aside", "alert-outline"),
    **_headings_of(CAMPAIGN_KINDS),
    TEMPLATES: Heading("Templates", "content-copy"),
    BESTIARY: Heading("Bestiary", "book-open-page-variant-outline"),
    **_headings_of(RULEBOOK_KINDS),
    TRASH: Heading("Trash", "delete-outline"),
}
"""The heading of each shelf (a section of the list), in the order that they are listed."""
EXPANDED_AT_FIRST = frozenset({SET_ASIDE, *_headings_of(CAMPAIGN_KINDS)}) - {"journal"}
TITLES: dict[Game | None, dict[str, str]] = {
    "fantasy": {},
    "supers": {"adventure": "Issues", "encounter": "Scenes", "party": "Teams"},
    None: {"encounter": "Encounters and scenes", "party": "Parties and teams"},
}
"""What the shelves that both games use are called, by the game that the library shows."""
