"""What a Quality or Power does in a conflict."""

from typing import Literal

from wildshift.rules.document import Part

Realm = Literal["physical", "mental"]


class Tags(Part, frozen=True, kw_only=True):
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
        return self.role != "none" or self.knack in ("invulnerable", "feeds")


class ConflictNumbers(Part, frozen=True, kw_only=True):
    """The figures behind our rulings on conflict."""

    weakness_penalty: int
    stunt_bonus: int
    second_wind: str
    crowd_target: int
    people_a_point: int
    smallest_mob: int
    largest_mob_bonus: int
