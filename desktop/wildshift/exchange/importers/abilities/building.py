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


def build_standing(key: str, figures: Figures) -> Built:
    """A special for an outcome that needs no trigger, such as regeneration."""
    outcome = vocabulary().outcomes[key]
    special = to_builtins(outcome.special) | {"name": outcome.name}
    special["mechanics"]["effects"] = [effect_of(outcome, figures)]
    assumed = [outcome.assumed] if outcome.assumed and not figures else []
    return Built(checked(special), assumed)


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
        else:
            sign = "-" if usual.startswith("-") else ""
            effect[outcome.figure] = sign + damage_dice(figures[0])
    return effect


def average_of(amount: str) -> int:
    """It is 0 for dice that can't be read."""
    return round(mean(parse(damage_dice(amount) or "0")))


def element_in(words: str) -> str:
    things = vocabulary().things
    words = re.sub(r"\bvs \w+", "", words)
    return next((element for element in ELEMENTS if words in things[element].words), "")
