"""Checking that each link in an imported document leads to the right kind of entry.

No kind may link back to itself, directly or through others, so this also rules out cycles.
"""

from collections.abc import Iterable, Iterator

from msgspec import Struct, structs

from wildshift.errors import WildshiftError, quoted
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, kind_of
from wildshift.rules.encounter import COMBATANT_KINDS, Encounter, Member, Party
from wildshift.rules.fantasy.character import Character, Wielded
from wildshift.rules.fantasy.classes import CharacterClass, Kit
from wildshift.rules.fantasy.creature import Creature, Detail, Sorcery
from wildshift.rules.fantasy.equipment import Weapon
from wildshift.rules.fantasy.goods import Carried
from wildshift.rules.fantasy.items import AsWeapon, Item
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.journal import JournalEntry
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Archetype, Hero, Villain
from wildshift.rules.tables import Table

Link = tuple[str, tuple[type[Document], ...]]
"""An entry's id, and the kinds that the entry may be."""


def check_links(document: Document, catalog: Catalog) -> None:
    for entry_id, kinds in typed_links(document):
        target = catalog.get_document(entry_id, Document)
        if target is document:
            raise WildshiftError("It contains itself.")
        if not isinstance(target, kinds):
            wanted = " or ".join(map(kind_of, kinds))
            raise WildshiftError(
                f"It uses the {kind_of(target)} {quoted(target.name)} as its {wanted}."
            )


def typed_links(value: object) -> Iterator[Link]:
    """Every link in a document, or in any part of one."""
    if isinstance(value, Struct):
        yield from _group_and_super_links(value)
        yield from _fantasy_links(value)
        yield from typed_links(structs.astuple(value))
    elif isinstance(value, dict):
        yield from typed_links(tuple(value.values()))
    elif isinstance(value, tuple):
        for item in value:
            yield from typed_links(item)


def _group_and_super_links(part: Struct) -> list[Link]:
    match part:
        case Member():
            return _to([part.entry], *COMBATANT_KINDS) + _to([part.employer], Character)
        case JournalEntry():
            return _to([part.party], Party)
        case Encounter():
            tables = _to([part.reaction_table, part.treasure_table], Table)
            return _to([part.party], Party) + _to([part.rules], RuleSet) + tables
        case Adventure():
            return _to([part.party], Party) + _to([part.rules], RuleSet)
        case Stop():
            return _to([part.encounter], Encounter)
        case RuleSet():
            return _to(part.tables.values(), Table)
        case Villain():
            return _to([part.chart], Table) + _to([part.archetype], Archetype)
        case Hero():
            return _to([part.chart], Table)
    return []


def _fantasy_links(part: Struct) -> list[Link]:
    match part:
        case Character():
            spells = [*part.spell_book, *part.memorised, *part.present.memory.values()]
            return _to([part.class_id], CharacterClass) + _to(spells, Spell)
        case Wielded() | AsWeapon():
            return _to([part.weapon], Weapon)
        case Carried():
            return _to([part.item], Item, Weapon) + _to(part.spells, Spell)
        case CharacterClass():
            return _to([part.name_table], Table)
        case Kit():
            return _to(part.weapons, Weapon)
        case Creature():
            return _to(part.spells, Spell)
        case Sorcery():
            return _to([*part.disciplines, *part.signature], Spell)
        case Detail():
            return _to([part.table], Table)
    return []


def _to(entry_ids: Iterable[str | None], *kinds: type[Document]) -> list[Link]:
    return [(entry_id, kinds) for entry_id in entry_ids if entry_id is not None]
