"""Reading a creature's morale, attack bonus and XP."""

import re
from fractions import Fraction

from wildshift.dice import die, mean, odds
from wildshift.exchange.importers.creatures.draft import NOTHING, CreatureDraft
from wildshift.exchange.importers.page import outside_brackets
from wildshift.rules.fantasy.character import MOST_XP
from wildshift.rules.fantasy.creature import NEVER_FLEES, Stated
from wildshift.rules.fantasy.equipment import thac0
from wildshift.rules.fantasy.hit_dice import HitDice

MORALE_OVER_BONUS = 3
USUAL_MORALE = 8
"""The score that a morale bonus is added to, unless the block has Armour Class/Defense."""
HIGHEST_ON_2D10 = 20

_FEARLESS = re.compile(r"never|fearless|unbreakable")
_XP = re.compile(
    r"(?P<base>[0-9]{1,3}(?:[,. '’][0-9]{3}){1,3}(?![0-9])|[0-9]{1,12})(?:[.,]0{1,2}\b)?"
    r"(?: ?\+ ?(?P<each>[0-9]{1,3}) ?(?:/|per) ?(?:hp|hit point))?(?: ?xp)?"
)


def read_morale(draft: CreatureDraft) -> None:
    source, text = draft.block.get("morale"), draft.figures("morale").removesuffix(".0")
    if source is None or text in NOTHING - {"0"}:
        return
    found = re.search(r"([-+]?)([0-9]{1,4})", text)
    if found is None:
        draft.stats.morale = NEVER_FLEES if _FEARLESS.search(text) else None
        if not draft.stats.morale:
            draft.guess("Morale", source, "never fleeing")
        return
    figure = int(found[2])
    sure = not found.start() and not re.search("[0-9]", outside_brackets(text)[found.end() :])
    if found[1]:
        known = draft.block.get("ac/defence") is not None
        played = int(found[0]) + (MORALE_OVER_BONUS if known else USUAL_MORALE)
        sure &= known
    elif figure > HIGHEST_ON_2D10 or "%" in text:
        played = _on_2d6(Fraction(figure, 100))
    elif figure > NEVER_FLEES or re.match(r"[a-z ]+\(", text):
        played, sure = _on_2d6(1 - odds(die(10, 2)).chance_of_at_least(figure + 1)), False
    else:
        played = figure
    draft.stats.morale = played = draft.within("Morale", played, 2, NEVER_FLEES)
    if played != figure and not found[1]:
        draft.stats.stated_morale = Stated(figure=figure, played=played)
    if not sure:
        draft.guess("Morale", source, f"{played} on 2d6")
    elif text.isdecimal():
        draft.fully_read.add("morale")


def _on_2d6(holds: Fraction) -> int:
    """The 2d6 morale score whose chance of holding is nearest to `holds`."""
    two_dice = odds(die(6, 2))
    scores = range(NEVER_FLEES, 1, -1)
    return min(scores, key=lambda score: abs(1 - two_dice.chance_of_at_least(score + 1) - holds))


def read_attack_bonus(draft: CreatureDraft, hit_dice: HitDice) -> None:
    """Store the difference from the usual bonus, so that it follows a change of Hit Dice."""
    source = draft.block.get("thac0", "bonus")
    if source:
        text = draft.figures(source.key)
        found = re.match(r"[-+]?[0-9]{1,3}(?![0-9d])", text)
        if found:
            draft.bonus = thac0(int(found[0])) if source.key == "thac0" else int(found[0])
        if not found or re.search("[0-9]", outside_brackets(text)[found.end() :]):
            outcome = f"{draft.bonus:+}" if found else "the usual for its Hit Dice"
            draft.guess("Attack bonus", source, outcome)
        elif re.fullmatch(r"[-+0-9 \[\]()]+", text):
            draft.fully_read.add(source.key)
    usual = draft.context.catalog.monster_progress.attack_bonus(hit_dice.rating)
    if draft.bonus is None and (plus := draft.weapon_bonus) is not None:
        whole = plus >= usual - 2 or draft.figures("attacks").startswith(("+", "-"))
        draft.bonus = plus if whole else usual + plus
        if not whole:
            outcome = f"{plus:+} on top of the usual {usual:+}"
            draft.guess("Attack bonus", draft.block.get("attacks", "damage"), outcome)
    if draft.bonus is not None:
        bonus = draft.within("Attack bonus", draft.bonus, -20, 50)
        adjust = bonus - usual
        if abs(adjust) <= 20:
            draft.stats.attack_adjust = adjust
        else:
            draft.stats.attack = bonus


def read_xp(draft: CreatureDraft, hit_dice: HitDice) -> None:
    source = draft.block.get("xp", "rating/xp", "hde/xp")
    if source is None or ((limbs := draft.stats.limbs) and limbs.xp):
        return
    text = draft.figures(source.key)
    text = text if source.key == "xp" else text.partition("/")[2].strip()
    found = _XP.match(text)
    if found is None:
        return
    points = draft.stats.hp or int(mean(hit_dice.roll))
    xp = int(re.sub("[^0-9]", "", found["base"])) + int(found["each"] or 0) * points
    draft.stats.xp = draft.within("XP", xp, 0, MOST_XP)
    if re.search("[0-9]|^k", outside_brackets(text)[found.end() :]):
        draft.guess("XP", source, f"{xp:,}")
    elif found[0] == text and source.key == "xp" and not found["each"]:
        draft.fully_read.add("xp")
