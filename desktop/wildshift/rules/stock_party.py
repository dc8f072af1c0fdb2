"""The stock party: six ordinary adventurers of any level, to measure an adventure against."""

from itertools import cycle, islice

from msgspec import field
from msgspec.structs import replace

from wildshift.dice import RandomRoller
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Part
from wildshift.rules.encounter import Member, Members, Rank
from wildshift.rules.fantasy.abilities import Abilities
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_builder import blank_character
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.shopping import go_shopping

LEVELS_OF_A_PLUS = (3, 7, 11)
"""Its weapons gain a magical plus at each of these."""


class StockMember(Part, frozen=True, kw_only=True):
    """One of the stock party, at no level in particular."""

    class_id: str = field(name="class")
    abilities: Abilities
    rank: Rank = "front"
    spells: tuple[tuple[str, ...], ...] = ()
    """What it memorises, for each level of spell."""


def party_at_level(party: tuple[StockMember, ...], level: int, catalog: Catalog) -> Members:
    """It is the same every time."""
    members = []
    for seed, member in enumerate(party):
        character_class = catalog.get_document(member.class_id, CharacterClass)
        by_level = zip(member.spells, character_class.at(level).slots, strict=False)
        spells = tuple(spell for known, slots in by_level for spell in islice(cycle(known), slots))
        character = replace(
            blank_character(member.class_id, catalog, level),
            name=character_class.name,
            abilities=member.abilities,
            memorised=spells,
            spell_book=tuple(dict.fromkeys(spells)) if character_class.spell_book else (),
        )
        equipped = go_shopping(character, catalog, RandomRoller(seed))
        members.append(Member(own=_with_magic_weapons(equipped), rank=member.rank))
    return tuple(members)


def _with_magic_weapons(character: Character) -> Character:
    """Without them, one monster that only magic can hurt would stop a party of any level."""
    plus = sum(character.level >= level for level in LEVELS_OF_A_PLUS)
    return replace(character, weapons=tuple(replace(it, plus=plus) for it in character.weapons))
