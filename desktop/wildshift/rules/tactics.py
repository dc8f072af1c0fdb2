"""How a side goes about a fight."""

from typing import Annotated, Literal

from msgspec import Meta

from wildshift.rules.document import Part

Style = Literal["careless", "typical", "sharp"]
Headcount = Annotated[int, Meta(ge=1, le=500)]


class Tactics(Part, frozen=True, kw_only=True):
    """How one side behaves in a fight, and the ground that it fights on."""

    style: Style = "typical"
    """How well it plays. The settings below come before it, where they aren't at their defaults."""
    targets: Literal["random", "weakest", "toughest", "casters"] = "random"
    spells: Literal["spend", "in-trouble", "save"] = "spend"
    items: Literal["use", "keep"] = "use"
    """Whether it spends potions, flasks, charges and scrolls when they are worth it."""
    surprise: bool = False
    """It catches the other side unaware, and has the first round to itself."""
    frontage: Headcount | None = None
    """How many can fight in melee at once."""
    retreat: Headcount | None = None
    """The rest run once this many are out of the fight."""
    poor_footing: bool = False
    """It gets no save against falling."""
    calms: bool = True
    """Heroes try to calm a dangerous mob."""
