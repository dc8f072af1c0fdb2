"""What a Quality or Power does in a conflict."""

from typing import Literal

from wildshift.rules.document import Part

Realm = Literal["physical", "mental"]


class Tags(Part, frozen=True, kw_only=True):
    """What a Quality or Power does in a conflict: attack or defend, how, and at what scale."""

    role: Literal["none", "attack", "defence", "both"] = "none"
    realm: Realm = "physical"
    scale: Literal["normal", "super"] = "normal"
    knack: Literal["invulnerable", "stuns", "enrages", "feeds"] | None = None

    @property
    def attacks(self) -> bool:
        return self.role in ("attack", "both")

    @property
    def defends(self) -> bool:
        return self.role in ("defence", "both")

    @property
    def matters(self) -> bool:
        """Whether the ability has any effect in a conflict."""
        return self.role != "none" or self.knack in ("invulnerable", "feeds")
