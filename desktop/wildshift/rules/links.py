"""The library entries that a document depends on, and doing without one of them."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from wildshift.rules.catalog import is_shipped
from wildshift.rules.document import Document
from wildshift.rules.encounter import COMBATANT_KINDS, Encounter, Member, Party
from wildshift.rules.fantasy.character import Character, Present, Wielded
from wildshift.rules.fantasy.classes import CharacterClass, Kit
from wildshift.rules.fantasy.creature import Creature, Detail, Sorcery
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Hero, Villain

_ID_FIELDS: dict[type, tuple[str, ...]] = {
    Character: ("class_id", "spell_book", "memorised"),
    CharacterClass: ("name_table",),
    Creature: ("spells",),
    Detail: ("table",),
    Encounter: ("party", "rules"),
    Hero: ("chart",),
    Kit: ("weapons",),
    Member: ("entry",),
    Present: ("memory",),
    RuleSet: ("tables",),
    Sorcery: ("disciplines", "signature"),
    Villain: ("chart",),
    Wielded: ("weapon",),
}


def links(document: Document) -> set[str]:
    """The ids of the user's own entries that a document names."""
    return {entry_id for entry_id in _ids(document, holds_ids=False) if not is_shipped(entry_id)}


def inline(document: Document, entry_id: str, entry: Document) -> Document:
    """The document with its own copy of a combatant or party in place of the link to it."""

    def copied(members: tuple[Member, ...]) -> tuple[Member, ...]:
        return tuple(
            replace(member, entry=None, own=entry)
            if member.entry == entry_id and isinstance(entry, COMBATANT_KINDS)
            else member
            for member in members
        )

    match document:
        case Party():
            return replace(document, members=copied(document.members))
        case Encounter() if document.party == entry_id and isinstance(entry, Party):
            return replace(document, party=None, allies=entry.members + document.allies)
        case Encounter():
            return replace(document, allies=copied(document.allies), foes=copied(document.foes))
    return document


def _ids(value: object, *, holds_ids: bool) -> Iterator[str]:
    if isinstance(value, Struct):
        for name in value.__struct_fields__:
            yield from _ids(getattr(value, name), holds_ids=name in _ID_FIELDS.get(type(value), ()))
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _ids(item, holds_ids=holds_ids)
    elif holds_ids and isinstance(value, str):
        yield value
