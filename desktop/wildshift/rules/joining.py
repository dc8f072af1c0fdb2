"""Putting library entries into a party, an encounter or an adventure."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from wildshift.rules.adventure import Adventure, Stop, new_room
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document
from wildshift.rules.encounter import CombatantDocument, Encounter, Member, Members, Party, Rank
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.classes import CharacterClass


def usual_rank(who: CombatantDocument, catalog: Catalog) -> Rank:
    """A character whose class can't wear metal armour marches behind."""
    if not isinstance(who, Character):
        return "front"
    return (
        "front" if "chain" in catalog.get_document(who.class_id, CharacterClass).armours else "back"
    )


def with_more(members: Members, entry_id: str, catalog: Catalog, count: int = 1) -> Members:
    """The members with an entry added. If it is there already, its count goes up."""
    Member(entry=entry_id).resolve(catalog)
    for index, member in enumerate(members):
        if member.entry == entry_id:
            more = replace(member, count=member.count + count)
            return (*members[:index], more, *members[index + 1 :])
    return (*members, Member(entry=entry_id, count=count))


def join_encounter(
    encounter: Encounter, side: Literal["allies", "foes"], ids: Sequence[str], catalog: Catalog
) -> Encounter:
    """Add entries to one side. A party becomes the encounter's party, or its members foes."""
    for entry_id in ids:
        members, found = getattr(encounter, side), catalog.get_document(entry_id, Document)
        if not isinstance(found, Party):
            encounter = replace(encounter, **{side: with_more(members, entry_id, catalog)})
        elif side == "foes":
            encounter = replace(encounter, foes=members + found.members)
        else:
            encounter = replace(encounter, party=entry_id)
    return encounter


def join_party(party: Party, ids: Sequence[str], catalog: Catalog) -> Party:
    """Add the entries that aren't in the party already."""
    for entry_id in ids:
        if all(member.entry != entry_id for member in party.members):
            party = replace(party, members=(*party.members, new_member(entry_id, catalog)))
    return party


def new_member(entry_id: str, catalog: Catalog) -> Member:
    """A library entry as it joins a party."""
    return Member(entry=entry_id, rank=usual_rank(Member(entry=entry_id).resolve(catalog), catalog))


def join_adventure(adventure: Adventure, ids: Sequence[str], catalog: Catalog) -> Adventure:
    """A party becomes its party. An encounter becomes a room, and a foe gets a room of its own."""
    for entry_id in ids:
        match found := catalog.get_document(entry_id, Document):
            case Party():
                adventure = replace(adventure, party=entry_id)
            case Encounter():
                adventure = replace(adventure, stops=(*adventure.stops, Stop(encounter=entry_id)))
            case _:
                lair = new_room(found.name, foes=with_more((), entry_id, catalog))
                adventure = replace(adventure, stops=(*adventure.stops, lair))
    return adventure
