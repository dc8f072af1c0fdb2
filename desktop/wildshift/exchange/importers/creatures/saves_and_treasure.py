"""Reading a creature's saving throws and treasure type."""

import re

from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.rules.catalog import is_shipped
from wildshift.rules.fantasy.classes import TOP_LEVEL, CharacterClass
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.saves import Saves

_FIVE_SAVES = re.compile(
    "[ ,;]*".join(rf"{letter} ?([1-9]|[12][0-9])" for letter in "dwpbs") + r"\b"
)
_SAVES_AS = re.compile(r"(?:as )?(?:a )?(?P<name>[a-z-]+)[ :]*(?P<level>[0-9]{1,2})")
_NORMAL_HUMAN = re.compile(r"(?:as )?(?:a )?(?:nm|nh|normal (?:man|human))")
_TREASURE = re.compile(r"[A-V](?: ?[+,] ?[A-V])*(?: [x×] ?[0-9]| \+ [0-9,]+ ?gp| \([A-V]\))?")


def read_saves(draft: CreatureDraft, hit_dice: HitDice) -> None:
    """Saves that are the usual ones for its Hit Dice aren't stored, so that they follow those."""
    text, progress = draft.figures("save"), draft.context.catalog.monster_progress
    saves: Saves | None = None
    if found := _FIVE_SAVES.match(text):
        death, wands, paralysis, breath, spells = map(int, found.groups())
        saves = death, wands, paralysis, breath, spells
    elif found := _SAVES_AS.fullmatch(text):
        saves = _class_saves(draft, found["name"], int(found["level"]))
    elif found := _NORMAL_HUMAN.fullmatch(text):
        saves = progress.saves_for(0)
    if found is None or saves is None:
        return
    if saves != progress.saves_for(hit_dice.dice):
        draft.stats.saves = saves
    if found.end() == len(text):
        draft.fully_read.add("save")


def _class_saves(draft: CreatureDraft, name: str, level: int) -> Saves | None:
    """The saves of the built-in class that has this name or these initials."""
    for class_id, found in draft.context.catalog.every(CharacterClass).items():
        title = found.name.lower()
        initials = "".join(word[0] for word in title.split("-"))
        if name in (title, initials, initials[0]) and is_shipped(class_id):
            return found.at(level).saves if 1 <= level <= TOP_LEVEL else None
    return None


def read_treasure(draft: CreatureDraft) -> None:
    """A hoard class is left as printed, because its Roman numerals aren't type letters."""
    source = draft.block.get("treasure")
    if source and source.label[:1].lower() == "t" and _TREASURE.fullmatch(source.value):
        draft.stats.treasure = source.value
        draft.fully_read.add("treasure")
