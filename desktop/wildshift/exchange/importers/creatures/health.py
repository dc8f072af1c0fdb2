"""Reading Hit Dice and hit points."""

import re

from wildshift.dice import Dice, mean
from wildshift.dice.finding import dice_from, first_dice
from wildshift.exchange.importers.blocks.block import BlockField
from wildshift.exchange.importers.creatures.draft import NOTHING, CreatureDraft
from wildshift.exchange.importers.page import outside_brackets
from wildshift.rules.fantasy.character import MOST_HIT_POINTS
from wildshift.rules.fantasy.hit_dice import MOST_HIT_DICE, HitDice

ABOUT = "Hit Dice"
HALF = HitDice(0.5)

_POINTS = r"(?:h\.?p\.?|hit ?points?|points?|hits)"
_ONLY_POINTS = re.compile(
    rf"([0-9]{{1,4}}(?: ?- ?[0-9]+)?|[0-9]*d[0-9]+(?:[-+][0-9]+)?) ?{_POINTS}"
)
_DICE = re.compile(r"(?P<dice>[0-9]{0,4})d(?P<sides>[0-9]{1,4})(?: ?(?P<bonus>[-+] ?[0-9]{1,4}))?")
_RATING = re.compile(
    r"(?:(?P<half>½|1/2|0?[.,]5)|(?P<less>¼|1/[3-8]|< ?1|0(?![0-9]))|"
    r"(?P<dice>[0-9]{1,4})(?:[.,]0+)?)"
    r"(?![0-9])(?: ?(?P<sign>[-+]) ?(?P<bonus>[0-9]{1,4}(?: ?[-d] ?[0-9]{1,4})?))?(?: ?hd\b)?"
)
_REMARK = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_STATED_POINTS = re.compile(rf"(?:{_POINTS}:? ?)?([0-9]{{1,6}})(?: ?{_POINTS})?(?: each)?")
_TRAILING_POINTS = re.compile(rf"[,;/ ] ?([0-9]{{1,6}} ?{_POINTS})$")
_EACH_ONE = re.compile(r"[0-9]{1,4}(?:(?:,? (?:and|&) |, ?)[0-9]{1,4})+")
_SEVERAL_ALIKE = re.compile(r"([0-9]{1,4}) ?\(?x ?([0-9]{1,2})\b\)?")
_LEVEL = re.compile(r"\b(?:[FCTMDEH]|(?:Ftr|MU|Fighter|Cleric|Thief|Level) ?)([0-9]{1,2})\b")


def read_health(draft: CreatureDraft) -> HitDice:
    source = draft.block.get("hd")
    text = draft.figures("hd")
    draft.stats.specials = min(text.count("*"), 20)
    text = _TRAILING_POINTS.sub(r" (\1)", text.replace("*", "").strip())
    if source and "/" in source.label:
        text = re.sub(r"/ ?([0-9]+)$", r" (\1)", text)
    hit_dice, sure = _hit_dice(_REMARK.sub("", text).strip(), draft)
    remarks = [_read_remark(remark.strip(), draft) for remark in _REMARK.findall(text)]
    _read_hit_points(draft)
    if hit_dice is None:
        source = source or draft.block.get("level")
        hit_dice, sure = _from_the_rest(draft), False
    hit_dice = HitDice(
        draft.within(ABOUT, int(hit_dice.dice), 0, MOST_HIT_DICE) or 0.5,
        draft.within(ABOUT, hit_dice.bonus, -99, 999),
    )
    if sure and all(remarks):
        if "see" not in text:
            draft.fully_read.add("hd")
    else:
        draft.guess(ABOUT, source, f"{hit_dice} HD")
    draft.stats.hit_dice = str(hit_dice).replace("½", "1/2").replace("−", "-")
    return hit_dice


def _hit_dice(text: str, draft: CreatureDraft) -> tuple[HitDice | None, bool]:
    """The Hit Dice nearest to what the text says, and whether they are exact."""
    if (found := _ONLY_POINTS.match(text)) and (points := dice_from(found[1])):
        if not points.pools:
            _set_hit_points(draft, points.bonus)
        return _hit_dice_for(points), points == HALF.roll and found.end() == len(text)
    if found := _DICE.match(text):
        count, bonus = int(found["dice"] or 1), int((found["bonus"] or "0").replace(" ", ""))
        half = count == 1 and int(found["sides"]) <= 4
        usual = found["sides"] == ("4" if half else "8")
        return HitDice(0.5 if half else count, bonus), usual and found.end() == len(text)
    found = _RATING.search(text)
    if found is None:
        return None, False
    dice = int(found["dice"]) if found["dice"] else 0.5
    sure = found[0] == text and not found["less"]
    if not found["bonus"]:
        return HitDice(dice), sure
    if not found["bonus"].isdigit():
        extra = dice_from(found["bonus"]) if found["sign"] == "+" else None
        return HitDice(dice, int(mean(extra)) if extra else 0), False
    bonus = int(found["sign"] + found["bonus"])
    is_range = -bonus > max(dice, 1)
    return HitDice(dice, 0 if is_range else bonus), sure and not is_range


def _hit_dice_for(points: Dice) -> HitDice:
    """The Hit Dice that give about these hit points."""
    average = float(mean(points))
    if average < 3:
        return HALF
    return HitDice(1, -1) if average <= 4 and points.pools else HitDice(round(average / 4.5))


def _read_remark(remark: str, draft: CreatureDraft) -> bool:
    """Take in what was in brackets after the Hit Dice. Returns whether it was understood."""
    if re.fullmatch(r"\+ ?[0-9]{1,2}", remark):
        draft.bonus = int(remark[1:])
    elif found := _STATED_POINTS.fullmatch(remark):
        _set_hit_points(draft, int(found[1]))
    elif _EACH_ONE.fullmatch(listed := re.sub(f"{_POINTS}:?", "", remark).strip()):
        draft.block.fields.append(BlockField("hp", "hp", listed))
    else:
        return bool(_ONLY_POINTS.fullmatch(remark) or _DICE.fullmatch(remark)) or "see " in remark
    return True


def _read_hit_points(draft: CreatureDraft) -> None:
    source, text = draft.block.get("hp"), draft.figures("hp")
    text = _SEVERAL_ALIKE.sub(lambda found: ", ".join([found[1]] * int(found[2])), text)
    if found := _DICE.match(text):
        text = text[found.end() :].strip(" ()")
    if source is None or text in NOTHING - {"0"} or (found and not text.isdecimal()):
        return
    bare = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)|[.,]0+$", "", outside_brackets(text))
    numbers = re.findall(r"[0-9]{1,9}", bare)
    if len(numbers) > 1 and _EACH_ONE.fullmatch(bare):
        each = (draft.within("Hit points", int(n), 1, MOST_HIT_POINTS) for n in numbers)
        draft.hit_points = tuple(each)
        if len(set(numbers)) > 1:
            return
    if numbers:
        _set_hit_points(draft, int(numbers[0]))
    if len(set(numbers)) != 1:
        outcome = f"{draft.stats.hp} hp" if numbers else "rolled from its Hit Dice"
        draft.guess("Hit points", source, outcome)
    elif _STATED_POINTS.fullmatch(text) and not found:
        draft.fully_read.add("hp")


def _set_hit_points(draft: CreatureDraft, points: int) -> None:
    draft.stats.hp = draft.within("Hit points", points, 1, MOST_HIT_POINTS)


def _from_the_rest(draft: CreatureDraft) -> HitDice:
    """Guess the Hit Dice of a block that gives none, from its name, level or hit points."""
    block = draft.block
    named = re.search(r"([0-9]{1,2}) ?HD\b|\bHD ?([0-9]{1,2})", block.name)
    loose = " ".join(field.value[:200] for field in block.fields if not field.label)
    level = named or re.match(r"([0-9]{1,2})", block.value("level"))
    level = level or _LEVEL.search(f"{block.name} {loose}")
    if level:
        return HitDice(int(level[level.lastindex or 1]))
    if dice := first_dice(draft.figures("hp")):
        return HitDice(dice.pools[0].count, dice.bonus)
    return _hit_dice_for(Dice(bonus=draft.stats.hp or 4))
