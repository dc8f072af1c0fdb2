"""Reading a creature's speeds from the words of its stat block."""

import re
from dataclasses import dataclass

WALKING = 120
LARGEST_IN_INCHES = 48
"""Older books give movement in inches, which are tens of feet."""

_NUMBER = r"([0-9]{1,4})"
_FLY_FIRST = re.compile(rf"\bfl(?:y|ying|ies|ight)\W{{0,3}}{_NUMBER}", re.I)
_FLY_LAST = re.compile(rf"{_NUMBER}\W{{0,2}}(?: ?\([^)]{{0,9}}\))? ?\(?fl(?:y|ying)", re.I)
_STILL = re.compile(r"\W*(?:none|nil|immobile)", re.I)


@dataclass(frozen=True)
class Speeds:
    """In feet a turn."""

    best: int
    flies: bool


def speeds_in(move: str) -> Speeds:
    """With no figure, it walks as a person does."""
    if _STILL.match(move):
        return Speeds(0, flies=False)
    first, flight = re.search(_NUMBER, move), _FLY_FIRST.search(move) or _FLY_LAST.search(move)
    figures = [int(found[1]) for found in (first, flight) if found]
    in_feet = re.search(r"['’\N{PRIME}]|f(?:ee)?t", move) is not None
    feet = [n if in_feet or n > LARGEST_IN_INCHES else 10 * n for n in figures]
    return Speeds(max(feet, default=WALKING), flies=flight is not None)
