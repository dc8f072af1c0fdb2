"""What an ability becomes, and the pieces that every builder of specials uses."""

import re
from dataclasses import dataclass, field
from typing import Any

from msgspec import to_builtins

from wildshift.dice import mean, parse
from wildshift.errors import WildshiftError
from wildshift.exchange.importers.abilities.phrases import Figures
from wildshift.exchange.importers.abilities.vocabulary import Outcome, vocabulary
from wildshift.exchange.importers.damage_dice import damage_dice
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.kinds import convert

Data = dict[str, Any]
"""A special, its mechanics or an effect as it is stored, so that `checked` can test its limits."""
ELEMENTS = ("fire", "cold", "lightning", "acid", "poison")


@dataclass
class Built:
    """The specials for one ability, and what had to be assumed."""

    specials: list[Special] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    is_whole: bool = True
    """Nothing that was read had to be left out."""
    needs_no_special: bool = False
    """It is played in some other way, as being undead is."""

    @property
    def is_played(self) -> bool:
        return bool(self.specials) or self.needs_no_special


def checked(special: Data) -> list[Special]:
    """The special, unless one of its figures is out of range or a fight can't play it."""
    try:
        made = convert(special, Special)
    except WildshiftError:
        return []
    return [made] if made.mechanics.is_simulated(made.use) else []


def effect_of(outcome: Outcome, figures: Figures) -> Data:
    """The outcome's effect, with the figure from the text in place of its usual one."""
    effect: Data = to_builtins(outcome.special.mechanics.effects[0])
    if outcome.figure and figures:
        usual = effect[outcome.figure]
        if isinstance(usual, int):
            effect[outcome.figure] = average_of(figures[0])
        elif figures[0][0] in "-+":
            effect[outcome.figure] = figures[0].removeprefix("+")
        else:
            sign = "-" if usual.startswith("-") else ""
            effect[outcome.figure] = sign + damage_dice(figures[0])
    return effect


def average_of(amount: str) -> int:
    """It is 0 for dice that can't be read."""
    return round(mean(parse(damage_dice(amount) or "0")))


def elements_in(words: str) -> list[str]:
    things = vocabulary().things
    words = re.sub(r"\bvs (?:poison|death)", "", words)
    return [element for element in ELEMENTS if words in things[element].words]


def element_in(words: str) -> str:
    return next(iter(elements_in(words)), "")


def set_struck_by(special: Data, words: str) -> None:
    """Limit a reaction to the kinds of harm that the words name."""
    cues = vocabulary().cues
    if words in cues["not-by-fire"]:
        special.update(struck_by=[], not_struck_by=["fire"])
    elif words in cues["by-edged"]:
        special["struck_by"] = ["edged"]
    elif words in cues["by-mundane"]:
        special["struck_by"] = ["mundane"]
    elif special["mechanics"]["target"] == "self" and not special["struck_by"]:
        special["struck_by"] = elements_in(words)
