"""A combatant's sheet for the table: in full with boxes to tick, or in brief."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from wildshift.dice import Roller
from wildshift.exchange.sheets import Setting, Sheet, sheet_of
from wildshift.exchange.sheets.model import (
    Block,
    Cell,
    Grid,
    Lines,
    Prose,
    Stats,
    Track,
    Tracks,
    filled,
)
from wildshift.rules.document import Document
from wildshift.rules.encounter import Combatant
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.ranks import fight

_SHORT_LABELS = {"Hit points": "HP", "Armour class": "AC", "Armour shifts": "Shifts"}


def sheet_to_play(who: Character | Super, setting: Setting) -> Sheet:
    sheet = sheet_of(who, replace(setting, rolls_needed=True))
    if isinstance(who, Character):
        tracks = [Track("Hit points", _fixed_points(who, setting))]
    else:
        tracks = [Track("Fight", _fixed_points(who, setting)), Track("Points", who.max_points)]
    headline = [block for block in sheet.blocks if isinstance(block, Stats) and not block.title]
    rest = [block for block in sheet.blocks if block not in headline]
    boxes = Tracks("", [track for track in tracks if track.points])
    return replace(sheet, blocks=[]).add(*headline, boxes, *rest, _spells(who, setting))


def brief_sheet(document: Document, setting: Setting) -> Sheet:
    """All that is needed in play, with few headings and none of its history."""
    if isinstance(document, Super):
        document = structs.replace(document, rolls=(), origin="", uniform="")
    elif isinstance(document, Creature):
        document = structs.replace(document, printed={})
    sheet = sheet_of(document, replace(setting, rolls_needed=True, brief=True))
    return replace(sheet, warnings=[], blocks=[*map(_brief, sheet.blocks)])


def tracks_of(
    who: Combatant, given: Sequence[int | None], setting: Setting, roller: Roller
) -> Iterator[Track]:
    """A track for each one of a kind, and for its limbs. Points that aren't `given` are rolled."""
    for number, points in enumerate(given, start=1):
        label = f"No. {number}" if len(given) > 1 else "Fight" if isinstance(who, Super) else "HP"
        if not isinstance(who, Creature):
            yield Track(label, points or _fixed_points(who, setting))
            continue
        numbers = CreatureNumbers(who, setting.catalog)
        yield Track(label, points or max(1, roller.roll(numbers.hit_points, who.name).total))
        if limbs := who.limbs:
            dice = numbers.hit_points_of(HitDice.read(limbs.hit_dice))
            for limb in range(1, limbs.count + 1):
                yield Track(f"{limbs.name} {limb}", max(1, roller.roll(dice, limbs.name).total))


def _fixed_points(who: Character | Super, setting: Setting) -> int:
    if isinstance(who, Character):
        return CharacterNumbers(who, setting.rules, setting.catalog).hit_points.value
    return fight(who, RANK_LADDERS[setting.rules.ranks]).value


def _spells(who: Character | Super, setting: Setting) -> Lines:
    """What each spell does, so that the player needs no book."""
    known = (*who.memorised, *who.spell_book) if isinstance(who, Character) else ()
    spells = [setting.catalog.get(spell_id, Spell) for spell_id in dict.fromkeys(known)]
    return Lines("What the spells do", filled(*((each.name, each.notes) for each in spells)))


def _brief(block: Block) -> Block:
    match block:
        case Stats(title=""):
            return Stats(
                "", [(_SHORT_LABELS.get(name, name), cell) for name, cell in block.content]
            )
        case Stats(title="Saves"):
            saves = "  ".join(f"{name[0]}{cell.text}" for name, cell in block.content)
            return Lines("", [(block.title, Cell(saves))])
        case Stats():
            # No-break spaces keep each figure with its name.
            figures = (f"{name}: {cell.text}".replace(" ", "\xa0") for name, cell in block.content)
            return Lines("", [(block.title, Cell(", ".join(figures)))])
        case Grid(header=("", *columns)):
            rows = [[Cell(c.text) if c.odds else c for c in row] for row in block.content]
            return Grid("", (block.title, *columns), rows)
        case Lines() | Prose():
            return replace(block, title="")
    return block
