"""Reading dice as people write them: 3d6+1, 4d6kh3, <3D, d%, d66, 2-12, 3d10x10."""

import re
from functools import lru_cache

from wildshift.dice.expression import Dice, Pool, die
from wildshift.errors import WildshiftError, check_range, quoted

MOST_DICE = 1_000
MOST_SIDES = 1_000
MOST_CHARACTERS = 200
MOST_BRACKETS = 10
LARGEST_TOTAL = 10**9
COMMON_SIDES = (3, 4, 6, 8, 10, 12, 20, 100)

_SPELLINGS = str.maketrans({"−": "-", "–": "-", "—": "-", "×": "x", "*": "x"})
_RANGE = re.compile(r"([0-9]+) ?- ?([0-9]+)")
_TOKEN = re.compile(
    r" ?(?P<text>"
    r"(?P<arrow>[<>])? ?(?P<count>[0-9]+)?d(?P<sides>[0-9]+|%)?(?:k(?P<end>[hl])(?P<keep>[0-9]*))?"
    r"|[0-9]+|[-+x()])"
)


@lru_cache(maxsize=1024)
def parse(text: str) -> Dice:
    """The dice that `text` names, or a WildshiftError that says what is wrong with it."""
    try:
        dice = _read(" ".join(text.translate(_SPELLINGS).lower().split()))
        if len(dice.sides) > MOST_DICE:
            raise WildshiftError(f"The most at once is {MOST_DICE:,} dice.")
        if max(dice.highest, -dice.lowest) > LARGEST_TOTAL:
            raise WildshiftError(f"The total could pass {LARGEST_TOTAL:,}.")
    except WildshiftError as error:
        raise WildshiftError(f"Can't read the dice {quoted(text)}. {error}") from None
    return dice


def _read(text: str) -> Dice:
    if not text:
        raise WildshiftError("Type something like 3d6+1.")
    if len(text) > MOST_CHARACTERS:
        raise WildshiftError(f"The most is {MOST_CHARACTERS} characters.")
    if span := _RANGE.fullmatch(text):
        return _dice_spanning(int(span[1]), int(span[2]))
    parser = _Parser(text)
    dice = parser.sum(depth=0)
    if parser.rest:
        raise parser.syntax_error()
    return dice


def _dice_spanning(low: int, high: int) -> Dice:
    """The dice that an old module means by a range: 2-12 is 2d6, and 2-7 is d6+1."""
    if low >= high:
        raise WildshiftError("A range runs from low to high, like 2-12.")
    for count in (low, *range(1, min(low, 10))):
        if 0 < count <= MOST_DICE and (high - low) % count == 0:
            sides = (high - low) // count + 1
            if sides in COMMON_SIDES:
                return die(sides, count) + (low - count)
    check_range("A die's sides", high - low + 1, 1, MOST_SIDES)
    return die(high - low + 1) + (low - 1)


class _Parser:
    """A recursive-descent parser of sums, products and brackets."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def sum(self, depth: int) -> Dice:
        dice = self._product(depth)
        while sign := self._accept("+", "-"):
            dice += self._product(depth) * (1 if sign == "+" else -1)
        return dice

    def syntax_error(self) -> WildshiftError:
        if not self.rest:
            return WildshiftError("It stops too soon.")
        return WildshiftError(f"{quoted(self.rest.strip())} makes no sense there; try 3d6+1.")

    def _product(self, depth: int) -> Dice:
        dice = self._value(depth)
        while self._accept("x"):
            other = self._value(depth)
            if dice.pools and other.pools:
                raise WildshiftError("Dice can only be multiplied by a number.")
            dice = other * dice.bonus if other.pools else dice * other.bonus
        return dice

    def _value(self, depth: int) -> Dice:
        sign = -1 if self._accept("+", "-") == "-" else 1
        if self._accept("("):
            if depth == MOST_BRACKETS:
                raise WildshiftError(f"Brackets nest at most {MOST_BRACKETS} deep.")
            dice = self.sum(depth + 1)
            if not self._accept(")"):
                raise WildshiftError("A bracket is left open.")
            return dice * sign
        token = _TOKEN.match(self.rest)
        if token is None or token["text"] in "+-x)":
            raise self.syntax_error()
        self.rest = self.rest[token.end() :]
        return (Dice(bonus=int(token["text"])) if token["text"].isdigit() else _pool(token)) * sign

    def _accept(self, *symbols: str) -> str | None:
        text = self.rest.lstrip()
        if not text.startswith(symbols):
            return None
        self.rest = text[1:]
        return text[0]


def _pool(token: re.Match[str]) -> Dice:
    arrow, end = token["arrow"], token["end"]
    if not token["sides"] and not arrow:
        raise WildshiftError("Say how many sides the die has, as in d6.")
    if arrow and end:
        raise WildshiftError("Use either an arrow or kh/kl, not both.")
    count = int(token["count"] or 1)
    sides = 100 if token["sides"] == "%" else int(token["sides"] or 6)
    check_range("The number of dice", count, 2 if arrow else 1, MOST_DICE)
    check_range("A die's sides", sides, 1, MOST_SIDES)
    if sides in (66, 666):
        if arrow or end:
            raise WildshiftError(f"A d{sides} is read as digits, so none of it can be dropped.")
        return Dice((Pool(len(str(sides)), 6, digits=True),) * count)
    keep = count - 1 if arrow else int(token["keep"] or 1) if end else count
    check_range("The number of dice kept", keep, 1, count)
    keep_low = keep < count and (arrow == "<" or end == "l")
    return Dice((Pool(count, sides, drop=count - keep, keep_high=not keep_low),))
