"""The six abilities."""

import re
from bisect import bisect_left
from typing import Annotated, Literal, get_args

from msgspec import Meta

from wildshift.dice import Roller, parse
from wildshift.errors import WildshiftError, check_range
from wildshift.rules.document import Part

Ability = Literal["str", "int", "wis", "dex", "con", "cha"]
AbilityDice = Literal["3d6", "4d6kh3"]
Score = Annotated[int, Meta(ge=3, le=18)]

ABILITIES: tuple[Ability, ...] = get_args(Ability)
ABILITY_NAMES: dict[Ability, str] = {
    "str": "Strength",
    "int": "Intelligence",
    "wis": "Wisdom",
    "dex": "Dexterity",
    "con": "Constitution",
    "cha": "Charisma",
}


class Abilities(
    Part,
    frozen=True,
    kw_only=True,
    rename={name.lower(): key for key, name in ABILITY_NAMES.items()},
):
    """A character's six ability scores."""

    strength: Score = 10
    intelligence: Score = 10
    wisdom: Score = 10
    dexterity: Score = 10
    constitution: Score = 10
    charisma: Score = 10

    def score(self, ability: Ability) -> int:
        return int(getattr(self, ABILITY_NAMES[ability].lower()))


def modifier(score: int) -> int:
    return bisect_left((3, 5, 8, 12, 15, 17), score) - 3


def typed_abilities(text: str) -> Abilities:
    """Six scores in the usual order, such as "13 9 10 12 8 11"."""
    words = text.replace(",", " ").split()
    if len(words) != len(ABILITIES) or not all(re.fullmatch("[0-9]{1,9}", word) for word in words):
        raise WildshiftError(f"Type six scores, in the order {', '.join(ABILITY_NAMES.values())}.")
    scores = dict(zip(ABILITY_NAMES.values(), map(int, words), strict=True))
    for name, score in scores.items():
        check_range(name, score, 3, 18)
    return Abilities(**{name.lower(): score for name, score in scores.items()})


def roll_abilities(dice: AbilityDice, roller: Roller, best: Ability | None = None) -> Abilities:
    """Six rolls in order. If `best` is given, it swaps scores with the highest."""
    scores = {key: roller.roll(parse(dice), name).total for key, name in ABILITY_NAMES.items()}
    if best:
        highest = max(scores, key=scores.__getitem__)
        scores[best], scores[highest] = scores[highest], scores[best]
    return Abilities(**{ABILITY_NAMES[key].lower(): score for key, score in scores.items()})
