"""A combatant's sheet for the table: in full with boxes to tick, or in brief."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, repeat, takewhile

from msgspec import structs

from wildshift.dice import Roller
from wildshift.exchange.sheets import Sheet, SheetContext, sheet_of
from wildshift.exchange.sheets.model import (
    Block,
    Cell,
    Grid,
    Lines,
    Prose,
    Role,
    Stats,
    Track,
    Tracks,
    filled,
)
from wildshift.rules.document import Document
from wildshift.rules.encounter import CombatantDocument, Member
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.rank_totals import fight, ranks_lost
from wildshift.rules.supers.roll_look import look_of

_OBVIOUS_ROLES: tuple[Role, ...] = ("specials", "equipment", "house rules", "notes")
"""On a brief sheet, these blocks are understood without a heading."""


def sheet_to_play(who: Character | Super, context: SheetContext) -> Sheet:
    sheet = sheet_of(who, replace(context, rolls_needed=True))
    if isinstance(who, Character):
        tracks = [own_track("Hit points", who, context)]
    else:
        spent = max(0, who.max_points - who.points)
        tracks = [own_track("Fight", who, context), Track("Points", who.max_points, spent)]
    return with_tracks(sheet, tracks).add(_spells(who, context))


def brief_sheet(document: Document, context: SheetContext) -> Sheet:
    """A sheet for a card or a run sheet: only what is needed in play, with few headings."""
    if isinstance(document, Super):
        look = look_of(document)  # It may be read from the text that is left out.
        document = structs.replace(document, look=look, rolls=(), origin="", uniform="")
    elif isinstance(document, Creature):
        document = structs.replace(document, printed={})
    sheet = sheet_of(document, replace(context, rolls_needed=True, brief=True))
    return replace(sheet, warnings=[], blocks=[*map(_brief, sheet.blocks)])


def with_tracks(sheet: Sheet, tracks: Iterable[Track]) -> Sheet:
    """The sheet with boxes to tick under its headline figures."""
    headline = [*takewhile(lambda b: isinstance(b, Stats) and not b.title, sheet.blocks)]
    boxes = Tracks("", [track for track in tracks if track.points])
    return replace(sheet, blocks=[]).add(*headline, boxes, *sheet.blocks[len(headline) :])


def tracks_of(
    member: Member, who: CombatantDocument, context: SheetContext, roller: Roller
) -> Iterator[Track]:
    """A track for each individual in a line, and for its limbs. Missing hit points are rolled."""
    given = repeat(member.hp) if member.hp else chain(member.rolled_hp, repeat(None))
    alone = "Fight" if isinstance(who, Super) else "HP"
    for number, points in enumerate(islice(given, member.count), start=1):
        label = f"No. {number}" if member.count > 1 else alone
        if not isinstance(who, Creature):
            yield Track(label, points) if points else own_track(label, who, context)
            continue
        numbers = CreatureNumbers(who, context.catalog)
        yield Track(label, points or max(1, roller.roll(numbers.hit_points, who.name).total))
        if limbs := who.limbs:
            dice = numbers.hit_points_of(HitDice.read(limbs.hit_dice))
            for limb in range(1, limbs.count + 1):
                yield Track(f"{limbs.name} {limb}", max(1, roller.roll(dice, limbs.name).total))


def hit_points_of(
    member: Member, who: Creature, context: SheetContext, roller: Roller
) -> Iterator[int]:
    """For any number of a line's creatures: those that are given, and then rolled ones."""
    yield from repeat(member.hp) if member.hp else member.rolled_hp
    dice = CreatureNumbers(who, context.catalog).hit_points
    while True:
        yield max(1, roller.roll(dice, who.name).total)


def own_track(label: str, who: Character | Super, context: SheetContext) -> Track:
    """A track of the combatant's hit points or Fight, with any damage already ticked."""
    if isinstance(who, Character):
        numbers = CharacterNumbers(who, context.rules, context.catalog)
        return Track(label, numbers.hit_points.value, who.present.damage)
    return Track(label, fight(who, context.ranks).value, ranks_lost(who))


def _spells(who: Character | Super, context: SheetContext) -> Lines:
    """What each spell does, so that the player needs no book."""
    known = (*who.memorised, *who.spell_book) if isinstance(who, Character) else ()
    spells = [context.catalog.get_document(spell_id, Spell) for spell_id in dict.fromkeys(known)]
    return Lines("What the spells do", filled(*((each.name, each.notes) for each in spells)))


def _brief(block: Block) -> Block:
    match block:
        case Stats(title=""):
            return block
        case Stats(role="saves"):
            saves = "  ".join(f"{name[0]}{cell.text}" for name, cell in block.content)
            return Lines("", [(block.title, Cell(saves))])
        case Stats():
            # No-break spaces keep each figure with its name.
            figures = (f"{name}: {cell.text}".replace(" ", "\xa0") for name, cell in block.content)
            return Lines("", [(block.title, Cell(", ".join(figures)))])
        case Grid(header=("", *columns)):
            rows = [[Cell(c.text) if c.odds else c for c in row] for row in block.content]
            return Grid("", (block.title, *columns), rows)
        case Lines() | Prose() if block.role in _OBVIOUS_ROLES:
            return replace(block, title="")
    return block
