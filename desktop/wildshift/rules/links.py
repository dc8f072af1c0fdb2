"""The library entries that a document depends on, and doing without one of them."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.document import Document
from wildshift.rules.encounter import COMBATANT_KINDS, Encounter, Member, Party
from wildshift.rules.fantasy.character import Character, Present, Wielded
from wildshift.rules.fantasy.classes import CharacterClass, Kit
from wildshift.rules.fantasy.creature import Creature, Detail, Sorcery
from wildshift.rules.fight import Step
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Hero, Villain

_ID_FIELDS: dict[type, tuple[str, ...]] = {
    Adventure: ("party", "rules"),
    Character: ("class_id", "spell_book", "memorised"),
    CharacterClass: ("name_table",),
    Creature: ("spells",),
    Detail: ("table",),
    Encounter: ("party", "rules", "reaction_table", "treasure_table"),
    Hero: ("chart",),
    Kit: ("weapons",),
    Member: ("entry",),
    Present: ("memory",),
    RuleSet: ("tables",),
    Sorcery: ("disciplines", "signature"),
    Stop: ("encounter",),
    Villain: ("chart", "archetype"),
    Wielded: ("weapon",),
}


def links(document: Document) -> set[str]:
    """The ids of the entries that a document names."""
    found: set[str] = set()

    def note(entry_id: str) -> str:
        found.add(entry_id)
        return entry_id

    _with_ids(document, note)
    return found


def relink(document: Document, old: str, new: str) -> Document:
    changed: Document = _with_ids(document, lambda entry_id: new if entry_id == old else entry_id)
    return changed


def inline(document: Document, entry_id: str, entry: Document) -> Document:
    """The document with a copy of a combatant, party or encounter in place of the link."""

    def copied(members: tuple[Member, ...]) -> tuple[Member, ...]:
        return tuple(
            replace(member, entry=None, own=entry)
            if member.entry == entry_id and isinstance(entry, COMBATANT_KINDS)
            else member
            for member in members
        )

    def stop_freed(stop: Stop) -> Stop:
        if stop.encounter == entry_id and isinstance(entry, Encounter):
            return replace(stop, encounter=None, own=replace(entry, party=None))
        return replace(stop, own=stop.own and inline(stop.own, entry_id, entry))

    match document:
        case Party():
            return replace(document, members=copied(document.members))
        case Encounter() if document.party == entry_id and isinstance(entry, Party):
            return replace(document, party=None, allies=entry.members + document.allies)
        case Encounter():
            return replace(document, allies=copied(document.allies), foes=copied(document.foes))
        case Adventure() if document.party == entry_id and isinstance(entry, Party):
            stops = tuple(map(stop_freed, document.stops))
            return replace(document, party=None, own_party=entry.members, stops=stops)
        case Adventure():
            stops = tuple(map(stop_freed, document.stops))
            return replace(document, own_party=copied(document.own_party), stops=stops)
    return document


def _with_ids(value: Any, change: Callable[[str], str], *, holds_ids: bool = False) -> Any:
    if isinstance(value, Step) and value.roster is None:
        return value  # a long fight has hundreds, and only its roster names entries
    if isinstance(value, Struct):
        id_fields = _ID_FIELDS.get(type(value), ())
        fields = {
            name: _with_ids(getattr(value, name), change, holds_ids=name in id_fields)
            for name in value.__struct_fields__
        }
        return replace(value, **fields)
    if isinstance(value, dict):
        return {key: _with_ids(each, change, holds_ids=holds_ids) for key, each in value.items()}
    if isinstance(value, tuple):
        return tuple(_with_ids(each, change, holds_ids=holds_ids) for each in value)
    return change(value) if holds_ids and isinstance(value, str) else value
