"""Finding dice in running text, such as the 2d6 × 100 of "2d6 × 100 gp"."""

import re

from wildshift.dice.expression import Dice
from wildshift.dice.notation import parse
from wildshift.errors import WildshiftError

_POOL = r"[0-9]{0,4}[dD](?:[0-9]{1,4}|%)(?:k[hl][0-9]{0,3})?"
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?![0-9]|[dD][0-9%]|\.[0-9])"
DICE_IN_TEXT = rf"(?<![\w.]){_POOL}(?: ?[-+−–] ?{_POOL}| ?[-+−–x×*] ?{_NUMBER}){{0,8}}+(?![0-9])"
"""A pattern for a whole expression. In "1d4+2" it never matches only the "1d4"."""

_DICE_IN_TEXT = re.compile(DICE_IN_TEXT)


def dice_from(text: str) -> Dice | None:
    """The dice that the whole of `text` spells, or None. "1,000" is a thousand."""
    try:
        return parse(text.replace(",", ""))
    except WildshiftError:
        return None


def first_dice(text: str) -> Dice | None:
    found = _DICE_IN_TEXT.search(text)
    return dice_from(found[0]) if found else None
