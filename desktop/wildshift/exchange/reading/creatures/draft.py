"""A creature while it is being read."""

from dataclasses import dataclass, field
from typing import Any

from wildshift.errors import quoted
from wildshift.exchange.reading.blocks.block import Block, Field
from wildshift.exchange.reading.found import Guess, Lore
from wildshift.exchange.reading.page import plain_figures
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.fantasy.effects import Special

NOTHING = frozenset({"", "none", "nil", "n/a", "na", "-", "--", "0", "no", "standard"})


@dataclass
class Draft:
    block: Block
    lore: Lore
    values: dict[str, Any] = field(default_factory=dict)
    """The creature's fields, by name."""
    traits: list[Special] = field(default_factory=list)
    guesses: list[Guess] = field(default_factory=list)
    absorbed: set[str] = field(default_factory=set)
    """The keys of the fields that the creature says in full. The others are kept as printed."""
    bonus: int | None = None
    """Its attack bonus, wherever that was found."""
    weapon_bonus: int | None = None
    """The plus beside an attack, which is either its whole bonus or only the weapon's magic."""

    def figures(self, *keys: str) -> str:
        """A field's value in lower case and keyboard signs, cut to a length worth reading."""
        return plain_figures(self.block.value(*keys)[:LONGEST_LINE]).lower()

    def guess(self, about: str, source: Field | None, outcome: str) -> None:
        """Note that a field, or the lack of one, was taken to mean `outcome`."""
        if source is None:
            self.guesses.append(Guess(about, f"None is given, so it is taken as {outcome}."))
        else:
            message = f"{quoted(source.value)} is taken as {outcome}."
            self.guesses.append(Guess(about, message, source.value, source.label))

    def within(self, about: str, number: int, low: int, high: int) -> int:
        nearest = min(max(number, low), high)
        if nearest != number:
            message = f"{number:,} is out of range, and is taken as {nearest:,}."
            self.guesses.append(Guess(about, message, str(number)))
        return nearest
