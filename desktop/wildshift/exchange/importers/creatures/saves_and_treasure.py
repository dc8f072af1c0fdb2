"""Reading a creature's saving throws and treasure type."""

import re

from wildshift.exchange.importers.built_ins import class_called
from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.rules.fantasy.classes import TOP_LEVEL, CharacterClass
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.saves import Saves

SAVES_IN_SHORT = r"(?:[FCTEDH]|MU?)[0-9]{1,2}"
SAVE_WITH_NO_BONUS = 14
"""What a save needs in place of a Fortitude, Reflex or Will roll of +0."""

_FIVE_SAVES = re.compile(
    "[ ,;/]*+".join(
        rf"(?:{letter}[a-z/]{{0,15}}:? ?)?([12][0-9]|[1-9])(?![0-9])" for letter in "dwpbs"
    )
    + r"(?![ ,/]*+[0-9])"
)
_ONE_SAVE = re.compile(r"(1[0-9]|20|[2-9])\+?(?= \(|$)")
_THREE_BONUSES = re.compile(
    "[ ,;]*".join(rf"{name}[a-z]* ?([-+][0-9]{{1,2}})" for name in ("fort", "ref", "will"))
)
_SAVES_AS = re.compile(
    r"(?:as )?(?:an? )?(?:(?P<name>[a-z][a-z -]{0,20}?)[ :]*(?:level )?(?P<level>[0-9]{1,2})|"
    r"(?:level )?(?P<nth>[0-9]{1,2})(?:st|nd|rd|th)?[ -](?:level )?(?P<of>[a-z][a-z -]{2,20}?))"
    r"(?= \(|$)"
)
_IN_PROSE = re.compile(r"\bsaves?(?: are made)? as ([a-z0-9 :-]{2,40}?)(?= and | but |[.,;(]|$)")
_NORMAL_HUMAN = re.compile(r"(?:as )?(?:a )?(?:nm|nh|normal (?:man|human)|[fl]? ?0$)")
_TREASURE = re.compile(r"[A-V](?: ?[+,] ?[A-V])*(?: [x×] ?[0-9]| \+ [0-9,]+ ?gp| \([A-V]\))?")


def read_saves(draft: CreatureDraft, hit_dice: HitDice) -> None:
    """Saves that are the usual ones for its Hit Dice aren't stored, so that they follow those."""
    text, progress = (
        draft.figures("save") or _unlabelled(draft),
        draft.context.catalog.monster_progress,
    )
    saves: Saves | None = None
    if found := _FIVE_SAVES.match(text):
        death, wands, paralysis, breath, spells = map(int, found.groups())
        saves = death, wands, paralysis, breath, spells
    elif found := _ONE_SAVE.match(text):
        saves = (int(found[1]),) * 5
    elif found := _THREE_BONUSES.match(text):
        body, speed, mind = (min(max(SAVE_WITH_NO_BONUS - int(n), 2), 20) for n in found.groups())
        saves = body, speed, body, speed, mind
        draft.guess("Saves", draft.block.get("save"), "D{} W{} P{} B{} S{}".format(*saves))
    elif found := _NORMAL_HUMAN.match(text):
        saves = progress.saves_for(0)
    elif found := _SAVES_AS.match(text):
        saves = _class_saves(found, draft)
    if found is None or saves is None:
        if re.search("[0-9]", text):
            draft.guess("Saves", draft.block.get("save"), "the usual ones for its Hit Dice")
        return
    if saves != progress.saves_for(hit_dice.dice):
        draft.stats.saves = saves
    if found.end() == len(text) and found.re is not _THREE_BONUSES:
        draft.fully_read.add("save")


def read_saves_in_prose(text: str, draft: CreatureDraft) -> bool:
    """Take "It saves as a 6th-level fighter". Returns whether its saves are now as stated."""
    found = _IN_PROSE.search(text.lower())
    if found is None or draft.block.get("save"):
        return False
    if _NORMAL_HUMAN.match(found[1]):
        draft.stats.saves = draft.context.catalog.monster_progress.saves_for(0)
    elif stated := _SAVES_AS.match(found[1]):
        draft.stats.saves = _class_saves(stated, draft)
    return draft.stats.saves is not None


def _unlabelled(draft: CreatureDraft) -> str:
    """The "F1" of "HD 1 AC 7 1d6 F1 MV 12"."""
    loose = (field.value for field in draft.block.fields if not field.label)
    return next((each.lower() for each in loose if re.fullmatch(SAVES_IN_SHORT, each)), "")


def _class_saves(stated: re.Match[str], draft: CreatureDraft) -> Saves | None:
    found = class_called(stated["name"] or stated["of"], draft.context.catalog)
    level = int(stated["level"] or stated["nth"])
    if found is None or not 1 <= level <= TOP_LEVEL:
        return None
    return draft.context.catalog.get_document(found, CharacterClass).at(level).saves


def read_treasure(draft: CreatureDraft) -> None:
    """A hoard class is left as printed, because its Roman numerals aren't type letters."""
    source = draft.block.get("treasure")
    if source and source.label[:1].lower() == "t" and _TREASURE.fullmatch(source.value):
        draft.stats.treasure = source.value
        draft.fully_read.add("treasure")
