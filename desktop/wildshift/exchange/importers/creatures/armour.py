"""Reading armour class, which may descend, ascend, do both, or name a suit of armour."""

import re

from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.exchange.importers.page import outside_brackets
from wildshift.rules.fantasy.creature import Stated
from wildshift.rules.fantasy.equipment import ARMOURS, armour_class_of, ascending

ABOUT = "Armour class"
UNARMOURED = 9
PAIR_SUMS = (19, 20)

_FIGURE = re.compile(
    r"(?P<first>[-+]? ?[0-9]{1,4})(?:[.,]0\b)?\**"
    r"(?: ?(?P<how>[\[(/]) ?(?:aac |asc\w* )?(?P<second>[-+]?[0-9]{1,4})(?![0-9d]) ?[\])]?)?"
)
_SUITS = {"plate": 3, "banded": 4, "splint": 4, "chain": 5, "mail": 5, "scale": 6, "leather": 7}
_BARE = re.compile(r"none|unarmou?red|no armou?r")
_UNPLAYED = re.compile(r"\bonly\b|immune|^-$")


def read_armour(draft: CreatureDraft) -> None:
    if draft.block.get("ac/defence") and _read_with_defence(draft):
        return
    source = draft.block.get("ac", "aac", "ac/defence", "armour")
    text = draft.figures(source.key) if source else ""
    before_brackets = outside_brackets(text).partition("\0")[0]
    found = _FIGURE.search(text) if _FIGURE.search(before_brackets) else None
    if text.startswith(("as ", "#")):  # As in "as chain +1", or a spreadsheet's "#DIV/0!".
        found = None
    if source is None or not found or text[found.end() :].startswith("d"):
        draft.stats.ac, sure = _ac_of_named_armour(text)
    else:
        sure = _read_figures(draft, source.key, found) and not found.start()
        rest = text[found.end() :]
        sure &= not (re.search("[0-9]", outside_brackets(rest)) or _UNPLAYED.search(rest))
        if sure and not rest and not (found["second"] and found["how"] == "("):
            draft.fully_read.add(source.key)
    if not sure:
        ac, stated = draft.stats.ac, draft.stats.stated_ac
        draft.guess(ABOUT, source, f"AC {ac} [{stated.figure if stated else ascending(ac)}]")


def _read_figures(draft: CreatureDraft, key: str, found: re.Match[str]) -> bool:
    """Set the AC from the figures found. Returns whether they are unambiguous."""
    first = int(found["first"].replace(" ", ""))
    other = _FIGURE.match(draft.figures("aac")) if key == "ac" else None
    second = found["second"] or (other["first"].replace(" ", "") if other else None)
    if second and first + int(second) in PAIR_SUMS:
        pair = (first, int(second))
        swapped = first > 10 or key == "aac" or (pair == (10, 9) and not _descends(draft))
        _set_ac(draft, *(pair[::-1] if swapped else pair))
        return True
    if second and found["how"] != "(" and found["how"] != "/" and first < int(second):
        _set_ac(draft, first, int(second))
        return False
    sure = not second or found["how"] == "("
    if key == "armour" and first in range(len(ARMOURS)) and not draft.block.get("hd"):
        # Games without Hit Dice count points of armour, from none to plate.
        ac = armour_class_of(ARMOURS[first])
        _set_ac(draft, ac, ascending(ac))
        return False
    if found["first"].startswith("+"):
        _set_ac(draft, UNARMOURED - first, ascending(UNARMOURED - first))
        return False
    ascends = key == "aac" or first > 10 or draft.game.ascending_ac
    if ascends or (first == 10 and not _descends(draft)):
        base = 20 if draft.game.unarmoured_is_eleven and first > 10 else 19
        _set_ac(draft, base - first, first)
        return sure and ascends
    _set_ac(draft, first, ascending(first))
    return sure and key != "armour"


def _set_ac(draft: CreatureDraft, down: int, up: int) -> None:
    draft.stats.ac = ac = draft.within(ABOUT, down, -20, 20)
    if ac == down and up != ascending(down):
        draft.stats.stated_ac = Stated(figure=up, played=ac)


def _descends(draft: CreatureDraft) -> bool:
    """Whether the rest of the block is from a game in which AC 10 is the worst there is."""
    if draft.block.get("thac0", "frequency"):
        return True
    return not (draft.block.get("bonus") or "+" in draft.figures("attacks")[:1])


def _ac_of_named_armour(text: str) -> tuple[int, bool]:
    suit = next((ac for name, ac in _SUITS.items() if name in text), None)
    if suit is None and _BARE.search(text):
        suit = UNARMOURED
    ac = UNARMOURED if suit is None else suit
    if "shield" in text:
        ac -= 1
    return ac, suit is not None and not re.search(r"[0-9]| or ", text)


def _read_with_defence(draft: CreatureDraft) -> bool:
    """Read "3/2": armour from 1 (none) to 4 (plate), then a bonus. Returns whether it could."""
    found = re.match(r"([1-4]) ?/ ?\+?([0-9])(?![0-9])", draft.figures("ac/defence"))
    if found:
        armour = ARMOURS[int(found[1]) - 1]
        draft.stats.armour = armour
        draft.stats.ac = armour_class_of(armour) - int(found[2])
    return found is not None
