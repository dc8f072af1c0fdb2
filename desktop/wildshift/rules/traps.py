"""Traps and hazards: what a room does to a party without a fight."""

from typing import Annotated

from msgspec import Meta

from wildshift.dice import parse
from wildshift.errors import check_range
from wildshift.rules.document import Line, Part, Text
from wildshift.rules.encounter import MOST_COMBATANTS
from wildshift.rules.fantasy.equipment import check_damage
from wildshift.rules.fantasy.saves import Save

ALWAYS = 6
"""The chance in 6 of a hazard that nobody can avoid."""


class Trap(Part, frozen=True, kw_only=True, omit_defaults=True):
    """A trap or hazard. If it neither does damage nor kills, it is known only by its words."""

    name: Line = "Trap"
    text: Text = ""
    chance: Annotated[int, Meta(ge=1, le=ALWAYS)] = 2
    """Its chance in 6 of springing."""
    victims: Line = "1"
    """Dice for how many it catches. If empty, it catches everyone."""
    attack: Annotated[int, Meta(ge=-10, le=30)] | None = None
    """The bonus of an attack roll that it must make. With None, it can't miss."""
    damage: Line = ""
    kills: bool = False
    save: Save | None = None
    """If it kills, a save avoids only that. Otherwise a save avoids the damage."""
    save_halves: bool = False
    """A save halves the damage instead."""
    unplayed: Line = ""
    """Whatever else it does, which forecasts list as not simulated."""

    def __post_init__(self) -> None:
        if self.damage:
            check_damage(self.damage)
        if self.victims:
            dice = parse(self.victims)
            for extreme in (dice.lowest, dice.highest):
                check_range("The number caught", extreme, 1, MOST_COMBATANTS)

    @property
    def is_played(self) -> bool:
        return bool(self.damage) or self.kills
