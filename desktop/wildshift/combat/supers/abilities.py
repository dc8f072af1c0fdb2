"""A hero or villain as the kernel sees it: abilities that hold ranks, and are given up in order."""

from dataclasses import dataclass

from wildshift.rules.supers.tags import ConflictNumbers, Tags


@dataclass(frozen=True, kw_only=True)
class Ability:
    name: str
    tags: Tags
    power: bool
    steps: int
    """The ranks above Average that it starts with."""
    most: int
    """More than `steps` for one that a Stunt can grow."""
    capped_by: int | None = None
    """For part of a Meta-Power, the place of the whole. The part itself takes no damage."""
    mends: bool = True


@dataclass(frozen=True, kw_only=True)
class Talents:
    abilities: tuple[Ability, ...]
    losing_order: tuple[int, ...]
    """Places in `abilities`, least useful first."""
    step: int
    points: int
    max_points: int
    stunt: str | None
    growth: str | None
    """The Stunt that turns feeding into ranks."""
    penalty: int
    targets: str | None
    numbers: ConflictNumbers

    def with_knack(self, knack: str) -> int | None:
        found = (place for place, each in enumerate(self.abilities) if each.tags.knack == knack)
        return next(found, None)
