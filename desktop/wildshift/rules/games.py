"""The two games, and which of them a document belongs to."""

from typing import Literal

from wildshift.rules.adventure import Adventure
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, kind_of
from wildshift.rules.encounter import Encounter, Member, Party
from wildshift.rules.fight import Fight
from wildshift.rules.journal import JournalEntry
from wildshift.rules.links import links

Game = Literal["fantasy", "supers"]

SUPERS_RULES = "Truth & Justice"
"""What a supers scene is played under, whichever rule set is chosen."""

GAME_OF_KIND: dict[str, Game] = {
    "character": "fantasy",
    "creature": "fantasy",
    "class": "fantasy",
    "weapon": "fantasy",
    "item": "fantasy",
    "spell": "fantasy",
    "hero": "supers",
    "villain": "supers",
    "power": "supers",
    "archetype": "supers",
    "scene": "supers",
}
"""The kinds that only one game has. The other kinds serve both."""


def game_of(document: Document | None, catalog: Catalog) -> Game | None:
    """A group belongs to the game of whoever is in it. None is either game, as when it is empty."""
    if document is None:
        return None
    if kind_of(document) in GAME_OF_KIND:
        return GAME_OF_KIND[kind_of(document)]
    games = (game_of(each, catalog) for each in _contents(document, catalog))
    return next(filter(None, games), None)


def _contents(document: Document, catalog: Catalog) -> list[Document | None]:
    def who(*members: Member) -> list[Document | None]:
        return [each.own or catalog.find_document(each.entry or "") for each in members]

    match document:
        case Party():
            return who(*document.members)
        case Encounter():
            party = catalog.find_document(document.party) if document.party else None
            return [*who(*document.foes, *document.allies), party]
        case Fight():
            return who(*(each.member for each in document.steps[0].roster or ()))
        case Adventure():
            party = catalog.find_document(document.party) if document.party else None
            linked = map(catalog.find_document, sorted(links(document)))
            rooms = (stop.own for stop in document.stops)
            return [party, *who(*document.own_party), *linked, *rooms]
        case JournalEntry():
            return [catalog.find_document(document.party)] if document.party else []
    return []
